//! The score, and the start and game-over pages.

use std::sync::LazyLock;

use follet_core::prelude::*;

use super::INFO;
use super::pace::Mode;
use super::rules::{Dino, PASSES_A_MULTIPLIER};
use crate::assets;
use crate::kit::pages::{self, Verdict};
use crate::kit::theme::{self, GOLD, INK, LINE, MIST, ORANGE, SLATE, heading, plain};
use crate::kit::{Frame, Hud, Page};

/// The side of the replay button, in pixels of the font.
const REPLAY_HEIGHT: f32 = 24.0;

static REPLAY: LazyLock<Surface> = LazyLock::new(|| assets::image("dino/replay"));

pub fn draw(screen: &mut Surface, dino: &Dino, frame: &Frame, hud: &Hud, score_color: Color) {
    match (frame.page, hud.bar) {
        (Page::Start, _) => {
            pages::draw_start(screen, &INFO, dino.pace.mode as usize, frame, hud);
        }
        (Page::Over, _) => draw_result(screen, dino, frame, hud),
        (Page::Playing, Some(bar)) => draw_scores(screen, dino, frame, bar, hud.pixel, score_color),
        (Page::Playing, None) => {}
    }
}

fn draw_scores(
    screen: &mut Surface,
    dino: &Dino,
    frame: &Frame,
    bar: Rect,
    pixel: f32,
    color: Color,
) {
    let pixel = if bar.size.x >= 400.0 * pixel { 2.0 * pixel } else { pixel };
    let corner = bar.anchor(Anchor::TopRight) + vec2(-4.0, 1.0) * pixel;
    let digits = |color| plain(color, pixel).bold().anchor(Anchor::TopRight);
    let (best, score) = (format!("HI {:05}", frame.best), format!("{:05}", dino.score()));
    let width = digits(color).measure(&score).x + 8.0 * pixel;
    let size = digits(MIST).measure(&best) + vec2(width, 0.0);
    let plate = Rect::anchored(Anchor::TopRight, corner, size).inflated(vec2(8.0, 1.0) * pixel);
    theme::draw_plate(screen, plate, pixel);
    screen.draw_text(&score, corner, digits(color));
    screen.draw_text(&best, corner - vec2(width, 0.0), digits(MIST));

    if dino.pace.mode == Mode::Streak {
        let (multiplier, style) = (format!("×{}", dino.multiplier()), heading(GOLD, pixel));
        let top = corner + vec2(0.0, (LINE + 1.0) * pixel);
        let area = screen.draw_text(&multiplier, top, style.anchor(Anchor::TopRight));
        for step in 0..PASSES_A_MULTIPLIER {
            let offset = vec2(-8.0 * (PASSES_A_MULTIPLIER - step) as f32 - 2.0, 3.0);
            let pip =
                Rect { position: area.position + offset * pixel, size: Vec2::splat(7.0 * pixel) };
            let is_earned = step < dino.streak % PASSES_A_MULTIPLIER;
            let (rim, color) = if is_earned { (2.0, GOLD) } else { (4.0, SLATE) };
            screen.fill_notched_rect(pip, pixel, INK);
            screen.fill_rect(pip.inflated(Vec2::splat(-rim * pixel)), color);
        }
    }
}

fn draw_result(screen: &mut Surface, dino: &Dino, frame: &Frame, hud: &Hud) {
    let verdict = Verdict { title: "GAME OVER", color: ORANGE, score: dino.score(), medal: None };
    let mut room = pages::draw_result(screen, &INFO, verdict, frame, hud);
    if frame.is_ready && room.height() >= REPLAY_HEIGHT + 4.0 {
        let look = Look::centered().scale(REPLAY_HEIGHT * hud.pixel / REPLAY.size().y).pixelated();
        screen.blit_with(&REPLAY, room.take_top(REPLAY_HEIGHT + 4.0).center().floor(), look);
    }
}
