//! The dinosaur: its jump and its duck.

use follet_core::prelude::*;
use serde::Serialize;

use super::GROUND;
use super::sprites::SPRITES;
use crate::kit::Presses;

pub const LEFT: f32 = 50.0;
pub const JUMP: Action =
    Action::new("Jump", &[Key::Space, Key::ArrowUp, Key::PadSouth, Key::PadUp]);
pub const DUCK: Action = Action::new("Duck", &[Key::ArrowDown, Key::PadDown, Key::PadEast]);

pub const JUMP_SPEED: f32 = 15.0;
pub const GRAVITY: f32 = 1.0;
const MAX_FALL_SPEED: f32 = 15.0;
const DIVE_GRAVITY: f32 = 4.0;
/// A released jump is slowed to this speed once it is this high, and so peaks at 84 or more.
const SHORT_HOP_SPEED: f32 = 6.0;
const SHORT_HOP_HEIGHT: f32 = 69.0;
/// A press this many ticks before landing still jumps.
const EARLY_PRESS_TICKS: u8 = 7;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub enum Pose {
    #[default]
    Running,
    Ducking,
    Jumping,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    TookOff,
    Landed,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Runner {
    pub pose: Pose,
    /// Of the feet above the ground.
    pub height: f32,
    /// Upward.
    speed: f32,
    ticks: u64,
    kept_press: Option<Press>,
    is_full_jump: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
struct Press {
    age: u8,
    is_click: bool,
}

impl Runner {
    pub fn update(&mut self, presses: &Presses) -> Option<Move> {
        self.ticks += 1;
        let [holds_jump, holds_duck, ..] = presses.held;
        self.keep_press(presses);

        let takes_off =
            self.pose != Pose::Jumping && !holds_duck && (holds_jump || self.kept_press.is_some());
        if takes_off {
            self.is_full_jump = self.kept_press.take().is_some_and(|press| press.is_click);
            (self.pose, self.speed) = (Pose::Jumping, JUMP_SPEED);
        }
        let was_in_air = self.pose == Pose::Jumping;
        if was_in_air && self.fly(holds_jump, holds_duck) {
            return takes_off.then_some(Move::TookOff);
        }
        (self.height, self.speed) = (0.0, 0.0);
        self.pose = if holds_duck { Pose::Ducking } else { Pose::Running };
        was_in_air.then_some(Move::Landed)
    }

    fn keep_press(&mut self, presses: &Presses) {
        let (is_click, [presses_jump, ..]) = (presses.is_clicked, presses.pressed);
        self.kept_press = if is_click || presses_jump {
            Some(Press { age: 0, is_click })
        } else {
            // The jump comes in the tick after the landing, hence the one more.
            self.kept_press
                .filter(|press| press.age <= EARLY_PRESS_TICKS)
                .map(|press| Press { age: press.age + 1, ..press })
        };
    }

    /// Moves through the air, and says whether still in it.
    fn fly(&mut self, holds_jump: bool, holds_duck: bool) -> bool {
        if !holds_jump && !self.is_full_jump && self.height >= SHORT_HOP_HEIGHT {
            self.speed = self.speed.min(SHORT_HOP_SPEED);
        }
        self.speed =
            if holds_duck { self.speed.min(0.0) - DIVE_GRAVITY } else { self.speed - GRAVITY };
        self.speed = self.speed.max(-MAX_FALL_SPEED);
        self.height += self.speed;
        self.height >= 0.0
    }

    /// What keeps a jump rising, or a dive diving.
    pub fn action_in_use(&self) -> Option<Action> {
        match self.pose {
            Pose::Jumping if self.speed > 0.0 => Some(JUMP),
            Pose::Jumping => Some(DUCK),
            Pose::Running | Pose::Ducking => None,
        }
    }

    /// How far the last tick lifted it.
    pub fn last_rise(&self) -> f32 {
        self.speed
    }
}

impl Sprite for Runner {
    fn image(&self) -> &Surface {
        match self.pose {
            Pose::Running => SPRITES.running.frame(self.ticks),
            Pose::Ducking => SPRITES.ducking.frame(self.ticks),
            Pose::Jumping => &SPRITES.jumping,
        }
    }

    fn rect(&self) -> Rect {
        Rect::anchored(Anchor::BottomLeft, vec2(LEFT, GROUND - self.height), self.image().size())
    }
}
