//! The score, and the start and game-over pages.

use std::sync::LazyLock;

use follet::prelude::*;

use super::pace::Mode;
use super::rules::{Dino, PASSES_A_MULTIPLIER};
use super::{CABINET, HEIGHT, WIDTH};
use crate::assets;
use crate::kit::theme::{self, CREAM, GOLD, INK, MIST, ORANGE, SLATE, TEAL, heading, plain};
use crate::kit::{Frame, Page};

const MIDDLE: f32 = WIDTH / 2.0;
const PROMPT_Y: f32 = HEIGHT - 36.0;

static REPLAY: LazyLock<Surface> = LazyLock::new(|| assets::image("dino/replay"));

/// `score` is `None` while it blinks.
pub fn draw(screen: &mut Surface, dino: &Dino, frame: &Frame, score: Option<(u64, Color)>) {
    draw_scores(screen, dino, frame, score);
    match frame.page {
        Page::Start => draw_start(screen, dino),
        Page::Over => draw_result(screen, dino, frame),
        Page::Playing => {}
    }
}

fn draw_scores(screen: &mut Surface, dino: &Dino, frame: &Frame, score: Option<(u64, Color)>) {
    let corner = vec2(WIDTH - 24.0, 12.0);
    let digits = |color| plain(color, 3.0).bold().anchor(Anchor::TopRight);
    let best = format!("HI {:05}", frame.best);
    let width = digits(CREAM).measure(&format!("{:05}", dino.score())).x + 28.0;
    let plate =
        Rect::anchored(Anchor::TopRight, corner, digits(MIST).measure(&best) + vec2(width, 0.0));
    theme::draw_plate(screen, plate.inflated(vec2(24.0, 2.0)), 2.0);
    if let Some((score, color)) = score {
        screen.draw_text(&format!("{score:05}"), corner, digits(color));
    }
    screen.draw_text(&best, corner - vec2(width, 0.0), digits(MIST));

    if dino.pace.mode == Mode::Streak && frame.page != Page::Start {
        let multiplier = format!("×{}", dino.multiplier());
        let area =
            screen.draw_text(&multiplier, corner + vec2(0.0, 40.0), digits(GOLD).outline(INK));
        for step in 0..PASSES_A_MULTIPLIER {
            let x = area.left() - 18.0 * (PASSES_A_MULTIPLIER - step) as f32 - 6.0;
            let pip = Rect::new(x, area.top() + 12.0, 14.0, 14.0);
            let is_earned = step < dino.streak % PASSES_A_MULTIPLIER;
            theme::fill_notched(screen, pip, 2.0, INK);
            screen.fill_rect(
                pip.inflated(Vec2::splat(if is_earned { -4.0 } else { -10.0 })),
                if is_earned { GOLD } else { SLATE },
            );
        }
    }
}

fn draw_start(screen: &mut Surface, dino: &Dino) {
    theme::draw_title(screen, "DINO", vec2(MIDDLE, 112.0), 10.0, TEAL);
    let mode = &CABINET.modes[dino.pace.mode as usize];
    screen.draw_text(
        mode.summary,
        vec2(MIDDLE, 196.0),
        plain(INK, 2.0).bold().anchor(Anchor::Center),
    );
    let panel = Rect::anchored(Anchor::MidTop, vec2(MIDDLE, 228.0), vec2(330.0, 122.0));
    theme::draw_panel(screen, panel, 2.0);
    theme::draw_controls(screen, CABINET.controls, panel.position + vec2(108.0, 14.0), 2.0);
    draw_prompt(screen, "Press Space to run");
}

fn draw_result(screen: &mut Surface, dino: &Dino, frame: &Frame) {
    let drop = 1.0 - (frame.page_ticks as f32 / 12.0).min(1.0);
    theme::draw_title(screen, "GAME OVER", vec2(MIDDLE, 124.0 - 160.0 * drop * drop), 6.0, ORANGE);
    let panel = Rect::anchored(Anchor::MidTop, vec2(MIDDLE, 178.0), vec2(330.0, 88.0));
    theme::draw_panel(screen, panel, 2.0);
    let best = if frame.is_new_best { ("★ NEW BEST", GOLD) } else { ("BEST", MIST) };
    for ((label, color), value, x) in
        [(("SCORE", MIST), dino.score(), -80.0), (best, frame.best, 76.0)]
    {
        let top = panel.anchor(Anchor::MidTop) + vec2(x, 10.0);
        screen.draw_text(label, top, plain(color, 2.0).anchor(Anchor::MidTop));
        screen.draw_text(
            &format!("{value:05}"),
            top + vec2(0.0, 28.0),
            plain(CREAM, 3.0).bold().anchor(Anchor::MidTop),
        );
    }
    if frame.accepts_restart() {
        screen.blit_with(&REPLAY, vec2(MIDDLE, 310.0), Look::centered());
        draw_prompt(screen, "Press Space to run again");
    }
}

fn draw_prompt(screen: &mut Surface, prompt: &str) {
    screen.draw_text(prompt, vec2(MIDDLE, PROMPT_Y), heading(CREAM, 3.0).anchor(Anchor::Center));
    screen.draw_text(
        "Q quits",
        vec2(WIDTH - 24.0, PROMPT_Y),
        plain(MIST, 2.0).outline(INK).anchor(Anchor::MidRight),
    );
}
