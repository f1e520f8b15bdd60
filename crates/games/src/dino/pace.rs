//! How each mode speeds up and closes up.

use follet_core::prelude::*;
use serde::Serialize;

/// Any slower, and even the least cactus is under the dinosaur for most of a jump.
const START_SPEED: f32 = 9.5;
/// In how many ticks a jump may start: at first, and after [`NARROWING_TICKS`]. The last is seven
/// for the player, and one for the ground speeding up in mid-jump.
const FIRST_WINDOW: f32 = 14.0;
const LAST_WINDOW: f32 = 8.0;
const NARROWING_TICKS: f32 = 4.0 * 60.0 * 60.0;
const LEAST_GAP: f32 = 40.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Mode {
    Classic,
    Streak,
}

/// A mode's numbers, as functions of the tick.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Pace {
    pub mode: Mode,
    /// Speed added by a typed code.
    pub boost: f32,
}

impl Pace {
    pub fn distance_points(self, tick: u64) -> u64 {
        match self.mode {
            Mode::Classic => tick / 5,
            Mode::Streak => tick / 2,
        }
    }

    /// Of the ground, in pixels a tick.
    pub fn speed(self, tick: u64) -> f32 {
        let gained = match self.mode {
            Mode::Classic => 0.1 * (tick / 100) as f32,
            Mode::Streak => 0.25 * (self.distance_points(tick) / 100) as f32,
        };
        (START_SPEED + gained + self.boost).min(self.top_speed())
    }

    pub fn top_speed(self) -> f32 {
        if self.mode == Mode::Classic { 20.0 } else { 10.0 }
    }

    /// The least that any obstacle leaves a jump, in ticks.
    pub fn window(self, tick: u64) -> f32 {
        Ease::Linear.tween(FIRST_WINDOW, LAST_WINDOW, tick as f32 / NARROWING_TICKS)
    }

    /// The ticks from an obstacle that arrives at `tick` to the next one.
    pub fn gap(self, tick: u64, random: &mut Random) -> u64 {
        match self.mode {
            Mode::Classic => {
                let least = (100.0 - 0.5 * (tick / 100) as f32).max(LEAST_GAP);
                (least * random.number(1.0..1.3)).ceil() as u64
            }
            Mode::Streak => {
                let least = Ease::Linear.tween(60.0, LEAST_GAP, tick as f32 / NARROWING_TICKS);
                let chance = if self.distance_points(tick) < 500 { 0.01 } else { 0.015 };
                least.ceil() as u64
                    + std::iter::repeat_with(|| random.chance(chance))
                        .take_while(|due| !due)
                        .count() as u64
            }
        }
    }

    pub fn pterodactyl_share(self) -> f32 {
        if self.mode == Mode::Classic { 0.1 } else { 0.5 }
    }

    pub fn double_share(self, tick: u64) -> f32 {
        if self.mode == Mode::Streak && self.distance_points(tick) >= 1500 { 0.3 } else { 0.0 }
    }
}
