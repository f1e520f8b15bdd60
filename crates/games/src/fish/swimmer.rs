//! The body that the player and every other fish has.

use std::sync::OnceLock;

use follet_core::prelude::*;
use serde::Serialize;

use crate::assets;

const STROKE_FRAMES: usize = 4;
/// In degrees.
const MAX_TILT: f32 = 22.0;
/// How much of its width a fish still shows half way through a turn.
const NARROWEST: f32 = 0.3;
/// From −1, facing left, to 1.
const TURN_A_TICK: f32 = 0.25;

/// A swim cycle, and the same with the mouth open.
pub struct Sheet(Vec<Surface>, OnceLock<Surface>);

impl Sheet {
    pub fn load(name: &str) -> Self {
        Self(
            assets::image(&format!("fish/{name}")).frames(STROKE_FRAMES as u32, 2),
            OnceLock::new(),
        )
    }

    /// Its shape in white, which takes any tint.
    pub fn silhouette(&self) -> &Surface {
        let image = &self.0[0];
        self.1.get_or_init(|| {
            Surface::from_fn(image.width(), image.height(), |x, y| Color {
                a: image.pixel(vec2(x as f32, y as f32)).a,
                ..Color::WHITE
            })
        })
    }

    pub fn frame(&self, stroke: f32, is_gaping: bool) -> &Surface {
        &self.0[stroke as usize % STROKE_FRAMES + STROKE_FRAMES * usize::from(is_gaping)]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Swimmer {
    /// Of its centre.
    pub position: Vec2,
    /// Pixels of the view a tick.
    pub velocity: Vec2,
    pub size: Vec2,
    /// 1 or −1: the way that it faces, or is turning to.
    pub heading: f32,
    /// How far through the swim cycle it is, in frames.
    pub stroke: f32,
    facing: f32,
    /// Degrees by which the nose is down.
    dip: f32,
}

impl Swimmer {
    pub fn new(position: Vec2, velocity: Vec2, size: Vec2) -> Self {
        let heading = velocity.x.signum();
        Self { position, velocity, size, heading, stroke: 0.0, facing: heading, dip: 0.0 }
    }

    pub fn swim(&mut self, zoom: f32) {
        self.position += self.velocity / zoom;
        if self.velocity.x.abs() > 0.2 {
            self.heading = self.velocity.x.signum();
        }
        self.facing = (self.facing + self.heading * TURN_A_TICK).clamp(-1.0, 1.0);
        let speed = self.velocity.length();
        self.dip += (MAX_TILT * self.velocity.y / speed.max(1.0) - self.dip) * 0.15;
        self.stroke += 0.08 + 0.045 * speed;
        if self.stroke >= STROKE_FRAMES as f32 {
            self.stroke -= STROKE_FRAMES as f32;
        }
    }

    /// Eases its velocity towards `wanted`, by at most `agility` pixels a tick.
    pub fn steer(&mut self, wanted: Vec2, agility: f32) {
        self.velocity += (wanted - self.velocity).clamp_length_max(agility);
    }

    pub fn rect(&self) -> Rect {
        Rect::centered(self.position, self.size)
    }

    /// The front half, as it is drawn.
    pub fn head(&self) -> Rect {
        let anchor = if self.shown_heading() > 0.0 { Anchor::MidLeft } else { Anchor::MidRight };
        Rect::anchored(anchor, self.position, 2.0 * self.size)
    }

    pub fn look(&self, image: &Surface) -> Look {
        let heading = self.shown_heading();
        let squeeze = vec2(heading * self.facing.abs().max(NARROWEST), 1.0);
        Look::centered().stretch(self.size / image.size() * squeeze).rotate(heading * self.dip)
    }

    fn shown_heading(&self) -> f32 {
        if self.facing < 0.0 { -1.0 } else { 1.0 }
    }
}
