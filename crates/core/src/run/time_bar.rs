//! The bar along which a paused game's past is dragged. It lies on the overlay.

use crate::geometry::{Anchor, Rect, Vec2, vec2};
use crate::graphics::{Color, Surface, TextStyle};

const HEIGHT: f32 = 30.0;
const MARGIN: f32 = 8.0;

pub fn area(overlay: Vec2) -> Rect {
    Rect::new(0.0, overlay.y - HEIGHT, overlay.x, HEIGHT)
}

fn track(overlay: Vec2) -> Rect {
    Rect::new(MARGIN, overlay.y - 11.0, overlay.x - 2.0 * MARGIN, 4.0)
}

/// How many ticks back, of the `kept` ones, the pointer is over.
pub fn ticks_back_at(pointer: Vec2, overlay: Vec2, kept: usize) -> usize {
    let track = track(overlay);
    let share = (track.right() - pointer.x) / track.size.x;
    (share.clamp(0.0, 1.0) * kept as f32).round() as usize
}

pub fn draw(overlay: &mut Surface, number: u64, ticks_back: usize, kept: usize) {
    let (area, track) = (area(overlay.size()), track(overlay.size()));
    let past = track.size.x * (1.0 - ticks_back as f32 / kept.max(1) as f32);
    overlay.fill_rect(area, Color::BLACK.faded(0.75));
    overlay.fill_rect(track, Color::WHITE.faded(0.3));
    overlay.fill_rect(Rect { size: track.size.with_x(past), ..track }, Color::GOLD);
    overlay.fill_circle(vec2(track.left() + past, track.center().y), 5.0, Color::WHITE);
    overlay.draw_text(format!("Tick {number}"), vec2(MARGIN, area.top() + 2.0), Color::GOLD);
    let style = TextStyle::new(Color::WHITE).anchor(Anchor::TopRight);
    overlay.draw_text("F6 F7 step   F2 play", vec2(track.right(), area.top() + 2.0), style);
}
