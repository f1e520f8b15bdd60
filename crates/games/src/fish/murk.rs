//! A window of any shape is full of water, but no fish shows beyond the view that everyone has.

use follet_core::prelude::*;

use super::VIEW;

/// In pixels of the view: how far a fish swims in before it is solid, and how far out the water is
/// at its darkest.
const FADING_DISTANCE: f32 = 28.0;
const DARKENING_DISTANCE: f32 = 150.0;
const DARKEST: Color = Color::hex(0x0a1238).faded(0.62);
const SHADES: u32 = 25;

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
    let edge = |shade: u32| {
        (margin[axis] - shade as f32 * DARKENING_DISTANCE * scale / SHADES as f32).floor()
    };
    for shade in 0..=SHADES {
        let (inner, outer) = (edge(shade), if shade == SHADES { 0.0 } else { edge(shade + 1) });
        let mut strip = screen.rect();
        strip.size[axis] = inner - outer;
        for start in [outer, size[axis] - inner] {
            strip.position[axis] = start;
            screen.fill_rect(strip, DARKEST.faded(shade as f32 / SHADES as f32));
        }
    }
}
