use std::sync::OnceLock;

use follet_core::prelude::*;
use serde::Serialize;

use super::swimmer::{Sheet, Swimmer};
use crate::kit::Presses;

pub const START_SIZE: u32 = 25;
pub const WINNING_SIZE: u32 = 300;
/// Growth ends here, so that a player who puts off the boss still fits the sea.
pub const MAX_SIZE: u32 = 400;
/// The sizes at which it changes its look.
pub const STAGES: [u32; 2] = [100, 200];
pub const FULL_HEALTH: u32 = 3;
pub const DASH: Action = Action::new("Dash", &[Key::Space, Key::PadSouth]);
pub const UP: Action = Action::new("Up", &[Key::ArrowUp, Key::KeyW, Key::PadUp]);
pub const LEFT: Action = Action::new("Left", &[Key::ArrowLeft, Key::KeyA, Key::PadLeft]);
pub const DOWN: Action = Action::new("Down", &[Key::ArrowDown, Key::KeyS, Key::PadDown]);
pub const RIGHT: Action = Action::new("Right", &[Key::ArrowRight, Key::KeyD, Key::PadRight]);

/// Pixels a tick.
pub const SPEED: f32 = 210.0 / 60.0;
pub const DASH_SPEED: f32 = 2.4 * SPEED;
const DASH_TICKS: u32 = 14;
pub const DASH_COOLDOWN: u32 = 180;
const SHIELD_TICKS: u32 = 120;
const GULP_TICKS: u32 = 10;
/// The part of a push that is left after a tick.
const PUSH_FADE: f32 = 0.86;

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Player {
    pub body: Swimmer,
    pub size: u32,
    pub health: u32,
    /// Ticks left of each.
    pub shield: u32,
    pub cooldown: u32,
    gulp: u32,
    dash_direction: Vec2,
    pub push: Vec2,
    pub follows_pointer: bool,
}

impl Player {
    pub fn new(position: Vec2) -> Self {
        Self {
            body: Swimmer::new(position, Vec2::ZERO, Vec2::splat(START_SIZE as f32)),
            size: START_SIZE,
            health: FULL_HEALTH,
            shield: 0,
            cooldown: 0,
            gulp: 0,
            dash_direction: Vec2::X,
            push: Vec2::ZERO,
            follows_pointer: false,
        }
    }

    /// Swims as `presses` say, and returns whether a dash began.
    pub fn update(&mut self, presses: &Presses, camera: &Camera, may_dash: bool) -> bool {
        for timer in [&mut self.shield, &mut self.cooldown, &mut self.gulp] {
            *timer = timer.saturating_sub(1);
        }
        let wanted = self.wanted_velocity(presses, camera);
        let [.., presses_dash] = presses.pressed;
        let dashes = may_dash && self.cooldown == 0 && (presses_dash || presses.is_clicked);
        if dashes {
            self.cooldown = DASH_COOLDOWN;
            self.dash_direction = Vec2::X * self.body.heading;
        }
        self.dash_direction = wanted.normalize_or(self.dash_direction);
        self.body.velocity =
            if self.is_dashing() { self.dash_direction * DASH_SPEED } else { wanted };
        self.body.swim(camera.zoom);
        // A push moves it without turning it round.
        self.body.position += self.push / camera.zoom;
        self.body.velocity += self.push;
        self.push = if self.push.length() > 0.1 { self.push * PUSH_FADE } else { Vec2::ZERO };
        dashes
    }

    fn wanted_velocity(&mut self, presses: &Presses, camera: &Camera) -> Vec2 {
        let [up, left, down, right, _] = presses.held.map(f32::from);
        let direction = vec2(right - left, down - up).normalize_or(presses.stick);
        self.follows_pointer =
            direction == Vec2::ZERO && (self.follows_pointer || presses.has_pointer_moved);
        if self.follows_pointer {
            // `to_screen` rounds for drawing, which must not change a replay.
            let on_screen = (self.body.position - camera.center) * camera.zoom + camera.size / 2.0;
            (presses.pointer - on_screen).clamp_length_max(SPEED)
        } else {
            direction * SPEED
        }
    }

    pub fn is_dashing(&self) -> bool {
        self.cooldown > DASH_COOLDOWN - DASH_TICKS
    }

    pub fn stage(&self) -> usize {
        STAGES.iter().filter(|&&size| self.size >= size).count()
    }

    pub fn sheet(&self) -> &'static Sheet {
        static SHEETS: [OnceLock<Sheet>; 3] = [const { OnceLock::new() }; 3];
        SHEETS[self.stage()].get_or_init(|| Sheet::load(&format!("player-{}", self.stage() + 1)))
    }

    pub fn can_eat(&self, area: f32) -> bool {
        area <= (self.size * self.size) as f32
    }

    /// Grows by the fifth root of `area`, rounded down, and returns that.
    pub fn eat(&mut self, area: f32) -> u32 {
        let growth = (1..).take_while(|growth: &u32| growth.pow(5) as f32 <= area).count() as u32;
        self.resize(self.size + growth);
        self.gape();
        growth
    }

    pub fn resize(&mut self, size: u32) {
        self.size = size.min(MAX_SIZE);
        self.body.size = Vec2::splat(self.size as f32);
    }

    pub fn gape(&mut self) {
        self.gulp = GULP_TICKS;
    }

    pub fn hurt(&mut self) {
        self.health -= 1;
        self.shield = SHIELD_TICKS;
    }
}

impl Sprite for Player {
    fn image(&self) -> &Surface {
        self.sheet().frame(self.body.stroke, self.gulp > 0)
    }

    fn rect(&self) -> Rect {
        self.body.rect()
    }

    fn look(&self) -> Look {
        self.body.look(self.image())
    }
}
