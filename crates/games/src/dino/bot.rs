use follet_core::prelude::*;

use super::clearance::take_off_window;
use super::obstacle::{Kind, Obstacle};
use super::rules::Dino;
use super::runner::{DUCK, LEFT};
use crate::kit::{Bot, Hands};

/// Long enough for a full jump, even from a press just before landing.
const HOLD_TICKS: u32 = 16;
/// Obstacles closer together than this many ticks are one jump.
const DOUBLE_TICKS: f32 = 25.0;
const DUCK_EARLY_TICKS: f32 = 14.0;
/// The ground may speed up in mid-jump, so early is safer than late.
const EARLINESS: f32 = 0.2;

#[derive(Clone, Debug, Default)]
pub struct DinoBot {
    /// Where the far side of the last obstacle jumped for is by now.
    handled_x: f32,
}

impl Bot for DinoBot {
    type Rules = Dino;

    fn play(&mut self, dino: &Dino, hands: &mut Hands) {
        let (speed, lead) = (dino.speed(), hands.lead() as f32);
        let reach = dino.runner.rect().right() + (DUCK_EARLY_TICKS + lead) * speed;
        let must_duck = |obstacle: &Obstacle| {
            obstacle.kind == Kind::MiddlePterodactyl
                && obstacle.x < reach
                && obstacle.rect().right() > LEFT
        };
        hands.set(DUCK, dino.obstacles_in_view().any(must_duck));

        self.handled_x = (self.handled_x - speed).max(LEFT);
        let ahead = dino
            .obstacles_in_view()
            .filter(|obstacle| obstacle.kind.needs_jump() && obstacle.x > self.handled_x);
        let Some(first) = ahead.clone().next() else { return };
        let group = ahead.take_while(|obstacle| obstacle.x < first.x + DOUBLE_TICKS * speed);
        let window = take_off_window(group.clone(), speed);
        if (window.start.midpoint(window.end) - EARLINESS).round() <= lead {
            hands.tap(super::runner::JUMP, HOLD_TICKS);
            self.handled_x = group.last().unwrap_or(first).rect().right();
        }
    }
}
