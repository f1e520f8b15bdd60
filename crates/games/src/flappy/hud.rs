//! The score, the get-ready page and the result card.

use std::sync::LazyLock;

use follet_core::prelude::*;

use super::INFO;
use super::rules::Flappy;
use crate::assets;
use crate::kit::pages::{self, Verdict};
use crate::kit::theme::{self, CREAM, GOLD, LINE, ORANGE, heading};
use crate::kit::{Frame, Hud, Page};

const POINTS_A_MEDAL: u64 = 10;

static MEDALS: LazyLock<[Surface; 4]> = LazyLock::new(|| assets::frames("flappy/medals"));

pub fn draw(
    screen: &mut Surface,
    flappy: &Flappy,
    frame: &Frame,
    hud: &Hud,
    ticks_since_point: u32,
) {
    let pixel = hud.pixel;
    match frame.page {
        Page::Start => {
            let mut room = pages::draw_start(screen, &INFO, flappy.mode, frame, hud);
            if room.height() >= 4.0 * LINE {
                let style = heading(GOLD, pixel).anchor(Anchor::Center);
                screen.draw_text("Get ready!", room.take_top(LINE).center(), style);
            }
        }
        Page::Playing => {
            let Some(bar) = hud.bar else { return };
            let hop = Ease::Out.tween(-3.0, 0.0, ticks_since_point as f32 / 12.0);
            let center = vec2(hud.page.center().x, bar.top() + (22.0 + hop) * pixel);
            theme::draw_title(screen, &flappy.score.to_string(), center, 3.0 * pixel, CREAM);
        }
        Page::Over => {
            let medal = match (flappy.score / POINTS_A_MEDAL).min(4).checked_sub(1) {
                Some(rank) => (&MEDALS[rank as usize], Look::new()),
                None => (&MEDALS[0], Look::new().tint(theme::SLATE.faded(0.5))),
            };
            let (score, medal) = (flappy.score, Some(medal));
            let verdict = Verdict { title: "GAME OVER", color: ORANGE, score, medal };
            pages::draw_result(screen, &INFO, verdict, frame, hud);
        }
    }
}
