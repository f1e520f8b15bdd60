//! The harbour town behind the pipes, and the quay in front of them.

use std::sync::LazyLock;

use follet_core::prelude::*;

use super::{GROUND, HEIGHT};
use crate::assets;

/// Each layer's name, top, and speed as a part of the ground's.
const BACKDROP: [(&str, f32, f64); 4] =
    [("clouds", 150.0, 0.05), ("far", 260.0, 0.1), ("town", 300.0, 0.25), ("hedge", 366.0, 0.55)];

pub struct Scenery {
    sky: Surface,
    /// A strip of it with no sun or moon, for the sides of a wide window.
    plain_sky: Surface,
    backdrop: [Surface; 4],
    ground: Surface,
}

/// By day and by night.
pub static SCENERY: [LazyLock<Scenery>; 2] =
    [LazyLock::new(|| Scenery::load("day")), LazyLock::new(|| Scenery::load("night"))];

impl Scenery {
    fn load(time: &str) -> Self {
        let layer = |name: &str| assets::image(&format!("flappy/{name}-{time}"));
        let sky = layer("sky");
        let plain_sky = sky.crop(Rect::new(0.0, 0.0, 144.0, sky.size().y));
        Self {
            sky,
            plain_sky,
            backdrop: BACKDROP.map(|(name, ..)| layer(name)),
            ground: layer("ground"),
        }
    }

    pub fn draw_backdrop(&self, screen: &mut Surface, distance: f64) {
        if screen.width() > self.sky.width() {
            screen.blit_scrolled(&self.plain_sky, 0.0, 0.0, Look::new());
        }
        screen.blit(&self.sky, Vec2::ZERO);
        for (layer, (_, top, rate)) in self.backdrop.iter().zip(BACKDROP) {
            screen.blit_scrolled(layer, top, distance * rate, Look::new());
        }
    }

    pub fn draw_ground(&self, screen: &mut Surface, shown: Rect, distance: f64) {
        let below = Rect::new(shown.left(), HEIGHT, shown.size.x, shown.bottom() - HEIGHT);
        screen.fill_rect(below, self.ground.pixel(vec2(0.0, HEIGHT - GROUND)));
        screen.blit_scrolled(&self.ground, GROUND, distance, Look::new());
    }
}
