use crate::geometry::{Rect, Vec2};
use crate::graphics::{Color, Font, Look, Surface, TextStyle};
use crate::sound::Sound;

/// How [`Menus`](super::Menus) look. Start from `..Skin::default()`.
#[derive(Clone, Debug)]
pub struct Skin {
    /// The colour of labels.
    pub text: Color,
    /// The colour of titles, values and the focus.
    pub accent: Color,
    /// The colour of the panel, if it has no picture.
    pub panel: Color,
    /// The colour of each control.
    pub control: Color,
    /// Laid over the game behind the panel.
    pub shade: Color,
    /// A picture to stretch over the panel, and the width of its border, which keeps its shape.
    pub panel_image: Option<(Surface, f32)>,
    /// In place of the built-in font, which has Latin, Greek and Cyrillic letters.
    pub font: Option<Font>,
    /// Played when the focus moves, or a value steps.
    pub move_sound: Option<Sound>,
    /// Played when a control is chosen.
    pub choose_sound: Option<Sound>,
}

impl Default for Skin {
    fn default() -> Self {
        Self {
            text: Color::hex(0xfff4dc),
            accent: Color::hex(0xffc845),
            panel: Color::hex(0x221c33),
            control: Color::hex(0x40385c),
            shade: Color::BLACK.faded(0.3),
            panel_image: None,
            font: None,
            move_sound: None,
            choose_sound: None,
        }
    }
}

impl Skin {
    /// `unit` is the pixels of the overlay for each of the built-in font.
    pub(super) fn style(&self, color: Color, unit: f32) -> TextStyle {
        let style = TextStyle::new(color).size(12.0 * unit);
        match &self.font {
            Some(font) => style.font(font),
            None => style,
        }
    }

    pub(super) fn draw_panel(&self, overlay: &mut Surface, area: Rect, unit: f32) {
        match &self.panel_image {
            Some((image, border)) => {
                let size = (image.size() * unit).as_uvec2();
                let mut scaled = Surface::new(size.x, size.y);
                scaled.blit_with(image, Vec2::ZERO, Look::new().scale(unit).pixelated());
                overlay.blit_nine(&scaled, border * unit, area);
            }
            None => overlay.fill_notched_rect(area, unit, self.panel),
        }
    }
}
