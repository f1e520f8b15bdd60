//! The score, and the start and game-over pages.

use std::sync::LazyLock;

use follet_core::prelude::*;

use super::pace::Mode;
use super::rules::{Dino, PASSES_A_MULTIPLIER};
use super::{HEIGHT, INFO, WIDTH};
use crate::assets;
use crate::kit::theme::{self, CREAM, GOLD, INK, MIST, ORANGE, SLATE, TEAL, plain};
use crate::kit::{Frame, Page, pages};

const MIDDLE: f32 = WIDTH / 2.0;
const PROMPT_Y: f32 = HEIGHT - 36.0;

static REPLAY: LazyLock<Surface> = LazyLock::new(|| assets::image("dino/replay"));

pub fn draw(screen: &mut Surface, dino: &Dino, frame: &Frame, score_color: Color) {
    draw_scores(screen, dino, frame, score_color);
    match frame.page {
        Page::Start => draw_start(screen, dino, frame),
        Page::Over => draw_result(screen, dino, frame),
        Page::Playing => {}
    }
}

fn draw_scores(screen: &mut Surface, dino: &Dino, frame: &Frame, color: Color) {
    let corner = vec2(WIDTH - 24.0, 12.0);
    let digits = |color| plain(color, 3.0).bold().anchor(Anchor::TopRight);
    let best = format!("HI {:05}", frame.best);
    let width = digits(CREAM).measure(&format!("{:05}", dino.score())).x + 28.0;
    let plate =
        Rect::anchored(Anchor::TopRight, corner, digits(MIST).measure(&best) + vec2(width, 0.0));
    theme::draw_plate(screen, plate.inflated(vec2(24.0, 2.0)), 2.0);
    screen.draw_text(format!("{:05}", dino.score()), corner, digits(color));
    screen.draw_text(&best, corner - vec2(width, 0.0), digits(MIST));

    if dino.pace.mode == Mode::Streak && frame.page != Page::Start {
        let multiplier = format!("×{}", dino.multiplier());
        let area =
            screen.draw_text(&multiplier, corner + vec2(0.0, 40.0), digits(GOLD).outline(INK));
        for step in 0..PASSES_A_MULTIPLIER {
            let x = area.left() - 18.0 * (PASSES_A_MULTIPLIER - step) as f32 - 6.0;
            let pip = Rect::new(x, area.top() + 12.0, 14.0, 14.0);
            let is_earned = step < dino.streak % PASSES_A_MULTIPLIER;
            screen.fill_notched_rect(pip, 2.0, INK);
            screen.fill_rect(
                pip.inflated(Vec2::splat(if is_earned { -4.0 } else { -10.0 })),
                if is_earned { GOLD } else { SLATE },
            );
        }
    }
}

fn draw_start(screen: &mut Surface, dino: &Dino, frame: &Frame) {
    theme::draw_title(screen, "DINO", vec2(MIDDLE, 112.0), 10.0, TEAL);
    let mode = &INFO.modes[dino.pace.mode as usize];
    screen.draw_text(
        mode.summary,
        vec2(MIDDLE, 196.0),
        plain(INK, 2.0).bold().anchor(Anchor::Center),
    );
    pages::draw_instructions(screen, INFO.controls, frame, vec2(MIDDLE, 228.0), 2.0);
    draw_prompt(screen, "run", frame);
}

fn draw_result(screen: &mut Surface, dino: &Dino, frame: &Frame) {
    pages::draw_verdict(screen, "GAME OVER", ORANGE, frame, vec2(MIDDLE, 124.0), 6.0);
    pages::draw_scores(screen, dino.score(), frame, vec2(MIDDLE, 176.0), 2.0);
    if frame.accepts_start() {
        screen.blit_with(&REPLAY, vec2(MIDDLE, 310.0), Look::centered());
    }
    draw_prompt(screen, "run again", frame);
}

fn draw_prompt(screen: &mut Surface, goal: &str, frame: &Frame) {
    pages::draw_prompt(screen, goal, frame, vec2(MIDDLE, PROMPT_Y), 3.0);
    if frame.keys.device == Device::Keyboard && frame.keys.is_unchanged(Key::KeyQ) {
        let style = theme::heading(CREAM, 2.0).anchor(Anchor::MidRight);
        screen.draw_text("Q quits", vec2(WIDTH - 24.0, PROMPT_Y), style);
    }
}
