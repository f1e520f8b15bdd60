//! The parts that every game's start and result pages have. `pixel` is the font's scale.

use follet_core::prelude::*;

use super::theme::{self, CONTROL_HEIGHT, CREAM, GOLD, MIST, heading, plain};
use super::{Control, Frame};

/// A panel of a game's controls, hanging from `top`.
pub fn draw_instructions(
    screen: &mut Surface,
    controls: &[Control],
    frame: &Frame,
    top: Vec2,
    pixel: f32,
) {
    let (left, right) = theme::controls_extent(controls, &frame.keys);
    // The long name of a chosen key must not run off a narrow field.
    let pixel = if (left + right + 14.0) * pixel > screen.size().x { 1.0 } else { pixel };
    let size = vec2(left + right + 14.0, CONTROL_HEIGHT * controls.len() as f32 + 11.0) * pixel;
    let panel = Rect::anchored(Anchor::MidTop, top, size);
    theme::draw_panel(screen, panel, pixel);
    theme::draw_controls(
        screen,
        controls,
        &frame.keys,
        panel.position + vec2(left + 7.0, 6.0) * pixel,
        pixel,
    );
}

/// The run's score beside the best, hanging from `top`.
pub fn draw_scores(screen: &mut Surface, score: u64, frame: &Frame, top: Vec2, pixel: f32) {
    let panel = Rect::anchored(Anchor::MidTop, top, vec2(176.0, 46.0) * pixel);
    theme::draw_panel(screen, panel, pixel);
    let best = if frame.is_new_best { ("★ NEW BEST", GOLD) } else { ("BEST", MIST) };
    for ((label, color), value, x) in [(("SCORE", MIST), score, -43.0), (best, frame.best, 41.0)] {
        let top = top + vec2(x, 5.0) * pixel;
        screen.draw_text(label, top, plain(color, pixel).anchor(Anchor::MidTop));
        let digits = plain(CREAM, (pixel * 1.5).floor()).bold().anchor(Anchor::Center);
        screen.draw_text(format!("{value:05}"), top + vec2(0.0, 24.0 * pixel), digits);
    }
}

/// The result's title, which drops into place.
pub fn draw_verdict(
    screen: &mut Surface,
    text: &str,
    color: Color,
    frame: &Frame,
    center: Vec2,
    scale: f32,
) {
    let progress = if frame.is_calm { 1.0 } else { frame.page_ticks as f32 / 18.0 };
    let y = Ease::Overshoot.tween(-center.y, center.y, progress);
    theme::draw_title(screen, text, center.with_y(y), scale, color);
}

/// What to press next, once a press would be taken.
pub fn draw_prompt(screen: &mut Surface, goal: &str, frame: &Frame, center: Vec2, pixel: f32) {
    if frame.accepts_start() {
        let key = frame.keys.label(frame.keys.start_actions);
        let text = key.map_or(format!("Tap to {goal}"), |key| format!("Press {key} to {goal}"));
        let fits = heading(CREAM, pixel).measure(&text).x <= screen.size().x;
        let style = heading(CREAM, if fits { pixel } else { 1.0 }).anchor(Anchor::Center);
        screen.draw_text(&text, center, style);
    }
}
