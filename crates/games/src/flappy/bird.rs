use std::sync::LazyLock;

use follet_core::prelude::*;
use serde::Serialize;

use super::HEIGHT;
use crate::assets;

pub const SIZE: Vec2 = vec2(34.0, 24.0);
pub const CENTER_X: f32 = 36.0 + SIZE.x / 2.0;
pub const COLORS: usize = 4;

/// In pixels a second, and for gravity a second again.
const FLAP_SPEED: f32 = 270.0;
const GRAVITY: f32 = 1024.0;
const MAX_FALL_SPEED: f32 = 320.0;

/// In degrees, clockwise.
const FLAP_TILT: f32 = -22.0;
const DIVE_TILT: f32 = 85.0;
const TILT_UP_A_TICK: f32 = 22.0;
const TILT_DOWN_A_TICK: f32 = 3.2;
/// The nose stays up for this long after a flap.
const CLIMB_TICKS: u32 = 18;

/// For each colour: wing up, level and down, then knocked out. All colours share their outlines.
static SHEET: LazyLock<Vec<Surface>> =
    LazyLock::new(|| assets::image("flappy/bird").frames(4, COLORS as u32));

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Bird {
    /// Of its centre.
    pub y: f32,
    pub tilt: f32,
    /// Ticks flown since the last flap.
    pub glide: u32,
}

impl Default for Bird {
    fn default() -> Self {
        Self { y: HEIGHT / 2.0, tilt: 0.0, glide: 0 }
    }
}

/// How far the bird sinks in the tick that follows `glide` ticks without a flap.
pub fn sink(glide: u32) -> f32 {
    // The speed in the middle of the tick, which gives the true parabola.
    (GRAVITY * (glide as f32 + 0.5) / 60.0 - FLAP_SPEED).min(MAX_FALL_SPEED) / 60.0
}

impl Bird {
    pub fn update(&mut self, flaps: bool) {
        if flaps {
            self.glide = 0;
        }
        self.y += sink(self.glide);
        self.glide += 1;
        let turn = if self.glide <= CLIMB_TICKS { -TILT_UP_A_TICK } else { TILT_DOWN_A_TICK };
        self.tilt = (self.tilt + turn).clamp(FLAP_TILT, DIVE_TILT);
    }

    pub fn picture(&self, color: usize) -> &'static Surface {
        let wing = if self.glide < 36 { [2, 1, 0, 1][self.glide as usize / 4 % 4] } else { 0 };
        &SHEET[4 * color + wing]
    }

    pub fn knocked_out(color: usize) -> &'static Surface {
        &SHEET[4 * color + 3]
    }
}

impl Sprite for Bird {
    fn image(&self) -> &Surface {
        self.picture(0)
    }

    fn rect(&self) -> Rect {
        Rect::centered(vec2(CENTER_X, self.y), SIZE)
    }

    fn look(&self) -> Look {
        Look::centered().rotate(self.tilt).pixelated()
    }
}
