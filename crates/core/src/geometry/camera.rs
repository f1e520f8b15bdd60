use serde::{Deserialize, Serialize};

use super::{Rect, Vec2, polar};

/// The view moves across a pixel in this many steps.
const OFFSET_STEPS: f64 = 256.0;

/// A view onto a world that is larger than the screen. `Surface::set_camera` draws through it.
///
/// ```
/// # use follet_core::prelude::*;
/// let mut camera = Camera::new(vec2(320.0, 240.0));
/// camera.follow(vec2(1000.0, 120.0), Vec2::splat(40.0));
/// assert_eq!(camera.to_screen(vec2(1000.0, 120.0)), vec2(200.0, 120.0));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Camera {
    /// The point of the world in the middle of the screen.
    pub center: Vec2,
    /// Pixels of the screen for each unit of the world.
    pub zoom: f32,
    /// The width and height of the screen.
    pub size: Vec2,
}

impl Camera {
    /// A camera for a screen of this size, through which the world and the screen coincide.
    pub fn new(size: Vec2) -> Self {
        Self { center: size / 2.0, zoom: 1.0, size }
    }

    /// The same view on a screen of another size, as a [smooth field](crate::run::Field::smooth) has.
    #[must_use]
    pub fn fitted(self, size: Vec2) -> Self {
        Self { zoom: self.zoom * size.x / self.size.x, size, ..self }
    }

    /// The part of the world that is on screen.
    pub fn view(&self) -> Rect {
        Rect::centered(self.center, self.size / self.zoom)
    }

    /// Where a point of the world is on screen.
    #[inline]
    pub fn to_screen(&self, point: Vec2) -> Vec2 {
        // With a round offset the sum is exact, so tiles that abut are whole pixels apart in every frame.
        let zoom = f64::from(self.zoom);
        let offset = self.size.as_dvec2() / 2.0 - self.center.as_dvec2() * zoom;
        let offset = offset.map(|part| (part * OFFSET_STEPS) as i64 as f64 / OFFSET_STEPS);
        (point.as_dvec2() * zoom + offset).as_vec2()
    }

    /// Where a point of the screen is in the world.
    pub fn to_world(&self, point: Vec2) -> Vec2 {
        (point - self.size / 2.0) / self.zoom + self.center
    }

    /// Moves the least way that keeps `target` within `slack` screen pixels of the middle.
    pub fn follow(&mut self, target: Vec2, slack: Vec2) {
        let slack = slack / self.zoom;
        self.center = self.center.max(target - slack).min(target + slack);
    }

    /// Moves this share of the way to `target`. With 0.1 in each tick, it follows softly.
    pub fn glide_to(&mut self, target: Vec2, share: f32) {
        self.center = self.center.lerp(target, share.clamp(0.0, 1.0));
    }

    /// Moves the least way that shows nothing outside `bounds`. Smaller bounds are centred.
    pub fn keep_within(&mut self, bounds: Rect) {
        let room = ((bounds.size - self.view().size) / 2.0).max(Vec2::ZERO);
        self.center = self.center.max(bounds.center() - room).min(bounds.center() + room);
    }

    /// The view knocked `strength` screen pixels aside, another way for each strength. Set a number
    /// at a hit, and let it fall to 0 over some ticks.
    #[must_use]
    pub fn shaken(self, strength: f32) -> Self {
        // No simple fraction of a turn, so that the ways do not repeat.
        const DEGREES_A_PIXEL: f32 = 4137.5;
        let offset = polar(strength * DEGREES_A_PIXEL, strength);
        Self { center: self.center + offset / self.zoom, ..self }
    }
}
