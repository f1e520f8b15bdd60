use super::Field;
use crate::geometry::{Bounds, IVec2, Rect, UVec2, Vec2, uvec2};

/// In CSS pixels. The built-in font's letters take three quarters of its line.
pub const LEAST_LINE: f32 = 16.0;
pub const LEAST_TARGET: f32 = 44.0;

/// The least size of the overlay, along the window's longer and shorter side.
const OVERLAY_SIDES: (u32, u32) = (400, 240);

/// How the field and the overlay lie in a window.
///
/// The field is scaled to fit and centred. The overlay spans the window at the greatest whole
/// scale that leaves it at least 400×240 pixels, or 240×400 in an upright window.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Viewport {
    #[doc(hidden)]
    pub window: UVec2,
    #[doc(hidden)]
    pub field: Field,
    /// Pixels of the window for each CSS pixel.
    pub(crate) density: f32,
    /// What notches take of the left, top, right and bottom, in CSS pixels.
    pub(crate) insets: [f32; 4],
}

impl Viewport {
    #[doc(hidden)]
    pub fn new(window: UVec2, field: Field) -> Self {
        Self { window: window.max(UVec2::ONE), field, density: 1.0, insets: [0.0; 4] }
    }

    /// The width and height of the overlay.
    pub fn overlay_size(&self) -> Vec2 {
        (self.window.as_vec2() / self.overlay_scale()).ceil()
    }

    /// How many pixels of the overlay make this many CSS pixels, which are about the same real size
    /// on every screen. A finger needs 44.
    pub fn css_to_overlay(&self, length: f32) -> f32 {
        length * self.density / self.overlay_scale()
    }

    /// The least whole scale at which the built-in font is legible on the overlay.
    pub fn text_scale(&self) -> f32 {
        // The slack keeps a scale of exactly 4 to 3 from rounding up.
        (self.css_to_overlay(LEAST_LINE) / 12.0 - 0.001).ceil().clamp(1.0, 64.0)
    }

    /// The window's width over its height.
    pub fn aspect(&self) -> f32 {
        self.window.x as f32 / self.window.y as f32
    }

    /// The part of the overlay that no notch or rounded corner hides.
    pub fn safe_area(&self) -> Rect {
        let [left, top, right, bottom] = self.insets.map(|inset| self.css_to_overlay(inset).ceil());
        let whole = (self.window.as_vec2() / self.overlay_scale()).floor();
        Rect::new(left, top, (whole.x - left - right).max(1.0), (whole.y - top - bottom).max(1.0))
    }

    /// The point of the overlay that is over this point of the field.
    pub fn to_overlay(&self, field_point: Vec2) -> Vec2 {
        let area = self.field_area().to_rect();
        (area.position + field_point * area.size / self.field.size.as_vec2()) / self.overlay_scale()
    }

    /// The point of the field that is under this point of the overlay.
    pub fn to_field(&self, overlay_point: Vec2) -> Vec2 {
        self.window_to_field(overlay_point * self.overlay_scale())
    }

    /// Where a rectangle of the overlay is, in pixels of the window.
    #[doc(hidden)]
    pub fn overlay_to_window(&self, rect: Rect) -> Rect {
        Rect {
            position: rect.position * self.overlay_scale(),
            size: rect.size * self.overlay_scale(),
        }
    }

    #[doc(hidden)]
    pub fn window_to_field(&self, window_point: Vec2) -> Vec2 {
        let area = self.field_area().to_rect();
        (window_point - area.position) * self.field.size.as_vec2() / area.size
    }

    /// Where the field is, in pixels of the window.
    #[doc(hidden)]
    pub fn field_rect(&self) -> Rect {
        self.field_area().to_rect()
    }

    pub(crate) fn field_area(&self) -> Bounds {
        let field = self.field.size.as_vec2();
        let scale = (self.window.as_vec2() / field).min_element();
        let size = (field * scale).round().as_uvec2().clamp(UVec2::ONE, self.window);
        Bounds::new(((self.window - size) / 2).as_ivec2(), size)
    }

    /// Where the overlay is, in pixels of the window. Its last row and column may be cut.
    #[doc(hidden)]
    pub fn overlay_area(&self) -> Rect {
        Rect { position: Vec2::ZERO, size: self.overlay_size() * self.overlay_scale() }
    }

    pub(crate) fn window_area(&self) -> Bounds {
        Bounds::new(IVec2::ZERO, self.window)
    }

    /// How many pixels the game's screen has.
    pub(crate) fn screen_size(&self) -> UVec2 {
        if self.field.is_smooth {
            self.field_area().size().min((self.field.size.as_vec2() * self.field.finest).as_uvec2())
        } else {
            self.field.size
        }
    }

    fn overlay_scale(&self) -> f32 {
        let (long, short) = OVERLAY_SIDES;
        let least =
            if self.window.x >= self.window.y { uvec2(long, short) } else { uvec2(short, long) };
        let scale = (self.window.as_vec2() / least.as_vec2()).min_element();
        // The floor keeps the overlay of a sliver of a window from growing without limit.
        if scale >= 1.0 { scale.floor() } else { scale.max(0.5) }
    }
}
