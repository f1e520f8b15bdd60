//! A window of any shape is full of water, but no fish shows beyond the view that everyone has.

use follet_core::prelude::*;

use super::VIEW;

/// In pixels of the view: how far a fish swims in before it is solid, and how far out the water is
/// at its darkest.
const FADING_DISTANCE: f32 = 28.0;
const DARKENING_DISTANCE: f32 = 150.0;
const DARKEST: Color = Color::hex(0x0a1238).faded(0.62);

/// Pixels of `screen` for each of the view.
pub fn scale_of(screen: &Surface) -> f32 {
    (screen.size() / VIEW).min_element()
}

/// How solid a fish that takes up `area` of the world is, from 0 to 1.
pub fn clarity(area: Rect, camera: &Camera) -> f32 {
    let Some(inside) = area.intersection(camera.view()) else { return 0.0 };
    (inside.size / area.size.min(Vec2::splat(FADING_DISTANCE / camera.zoom))).min_element().min(1.0)
}

pub fn draw(screen: &mut Surface) {
    let (scale, size) = (scale_of(screen), screen.size());
    let margin = (size - VIEW * scale) / 2.0;
    let axis = usize::from(margin.y > margin.x);
    // One line of pixels, from the window's edge to the view's, is stretched along each side.
    let (mut line, mut stretch, length) = (Vec2::ONE, size, margin[axis].floor());
    (line[axis], stretch[axis]) = (length, 1.0);
    let shade = |x: u32, y: u32| {
        DARKEST.faded(((length - (x + y) as f32) / (DARKENING_DISTANCE * scale)).min(1.0))
    };
    let picture = Surface::from_fn(line.x as u32, line.y as u32, shade);
    let look = Look::new().stretch(stretch).pixelated();
    screen.blit_with(&picture, Vec2::ZERO, look);
    screen.blit_with(&picture, size, look.anchor(Anchor::BottomRight).flip(true, true));
}
