//! The harbour town behind the pipes, and the quay in front of them.

use std::sync::LazyLock;

use follet_core::prelude::*;

use super::GROUND;
use crate::assets;

/// Each layer's name, top, and speed as a part of the ground's.
const BACKDROP: [(&str, f32, f64); 5] = [
    ("sky", 0.0, 0.0),
    ("clouds", 150.0, 0.05),
    ("far", 260.0, 0.1),
    ("town", 300.0, 0.25),
    ("hedge", 366.0, 0.55),
];

pub struct Scenery {
    backdrop: [Surface; 5],
    ground: Surface,
}

/// By day and by night.
pub static SCENERY: [LazyLock<Scenery>; 2] =
    [LazyLock::new(|| Scenery::load("day")), LazyLock::new(|| Scenery::load("night"))];

impl Scenery {
    fn load(time: &str) -> Self {
        let layer = |name: &str| assets::image(&format!("flappy/{name}-{time}"));
        Self { backdrop: BACKDROP.map(|(name, ..)| layer(name)), ground: layer("ground") }
    }

    pub fn draw_backdrop(&self, screen: &mut Surface, distance: f64) {
        for (layer, (_, top, rate)) in self.backdrop.iter().zip(BACKDROP) {
            screen.blit_scrolled(layer, top, distance * rate, Look::new());
        }
    }

    pub fn draw_ground(&self, screen: &mut Surface, distance: f64) {
        screen.blit_scrolled(&self.ground, GROUND, distance, Look::new());
    }
}
