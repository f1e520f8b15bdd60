//! The score, the get-ready page and the result card.

use std::sync::LazyLock;

use follet_core::prelude::*;

use super::rules::Flappy;
use super::{HEIGHT, INFO, WIDTH};
use crate::assets;
use crate::kit::theme::{self, CREAM, GOLD, INK, MIST, ORANGE, RED, heading, plain};
use crate::kit::{Frame, Page, pages};

pub const CARD_DELAY: u32 = 8;
const POINTS_A_MEDAL: u64 = 10;
const MIDDLE: f32 = WIDTH / 2.0;
const PROMPT: Vec2 = vec2(MIDDLE, 482.0);

static MEDALS: LazyLock<[Surface; 4]> = LazyLock::new(|| assets::frames("flappy/medals"));

pub fn draw(screen: &mut Surface, flappy: &Flappy, frame: &Frame, ticks_since_point: u32) {
    match frame.page {
        Page::Start => {
            theme::draw_title(screen, "FLAPPY", vec2(MIDDLE, 64.0), 5.0, ORANGE);
            let centered = |style: TextStyle| style.wrap(WIDTH - 40.0).anchor(Anchor::Center);
            screen.draw_text("Get ready!", vec2(MIDDLE, 122.0), centered(heading(GOLD, 3.0)));
            let (summary, style) = (INFO.modes[flappy.mode].summary, centered(plain(CREAM, 2.0)));
            let plate =
                Rect::centered(vec2(MIDDLE, 180.0), style.measure(summary) + vec2(16.0, 8.0));
            theme::draw_plate(screen, plate, 2.0);
            screen.draw_text(summary, plate.center(), style);
            if frame.best > 0 {
                let best = format!("Best {}", frame.best);
                screen.draw_text(
                    &best,
                    vec2(MIDDLE + 30.0, HEIGHT / 2.0),
                    centered(heading(GOLD, 2.0)),
                );
            }
            pages::draw_instructions(screen, INFO.controls, frame, vec2(MIDDLE, 306.0), 2.0);
            pages::draw_prompt(screen, "fly", frame, PROMPT, 2.0);
        }
        Page::Playing => {
            let hop = Ease::Out.tween(-8.0, 0.0, ticks_since_point as f32 / 12.0);
            theme::draw_title(
                screen,
                &flappy.score.to_string(),
                vec2(MIDDLE, 64.0 + hop),
                5.0,
                CREAM,
            );
        }
        Page::Over => {
            pages::draw_verdict(screen, "GAME OVER", ORANGE, frame, vec2(MIDDLE, 120.0), 3.0);
            let slid = frame.page_ticks.saturating_sub(CARD_DELAY) as f32 / 16.0;
            let top = Ease::Out.tween(
                HEIGHT + 8.0,
                164.0,
                if frame.is_calm { slid.ceil() } else { slid },
            );
            draw_card(screen, Rect::new(24.0, top.floor(), 240.0, 140.0), flappy.score, frame);
            pages::draw_prompt(screen, "retry", frame, PROMPT, 2.0);
        }
    }
}

fn draw_card(screen: &mut Surface, card: Rect, score: u64, frame: &Frame) {
    theme::draw_panel(screen, card, 2.0);
    let socket = card.position + vec2(58.0, 84.0);
    let rank = (score / POINTS_A_MEDAL).min(4);
    let name = ["MEDAL", "BRONZE", "SILVER", "GOLD", "PLATINUM"][rank as usize];
    screen.draw_text(name, socket - vec2(0.0, 62.0), plain(MIST, 2.0).anchor(Anchor::Center));
    match rank.checked_sub(1) {
        Some(medal) => screen.blit_with(
            &MEDALS[medal as usize],
            socket,
            Look::centered().scale(2.0).pixelated(),
        ),
        None => {
            screen.blit_with(
                &MEDALS[0],
                socket,
                Look::centered().scale(2.0).pixelated().tint(Color::BLACK.faded(0.35)),
            );
            screen.draw_text(
                format!("at {POINTS_A_MEDAL}"),
                socket,
                plain(MIST, 2.0).anchor(Anchor::Center),
            );
        }
    }
    for (label, value, y) in [("SCORE", score, 10.0), ("BEST", frame.best, 72.0)] {
        let corner = card.anchor(Anchor::TopRight) + vec2(-16.0, y);
        screen.draw_text(label, corner, plain(MIST, 2.0).anchor(Anchor::TopRight));
        screen.draw_text(
            value.to_string(),
            corner + vec2(0.0, 22.0),
            plain(CREAM, 3.0).bold().anchor(Anchor::TopRight),
        );
    }
    if frame.is_new_best {
        let badge = Rect::new(126.0, 77.0, 38.0, 16.0).moved(card.position);
        screen.fill_notched_rect(badge, 2.0, RED);
        screen.draw_text(
            "NEW",
            badge.center(),
            plain(CREAM, 1.0).bold().outline(INK).anchor(Anchor::Center),
        );
    }
}
