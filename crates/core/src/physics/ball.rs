use std::f64::consts::PI;

use glam::DVec2;
use serde::{Deserialize, Serialize};

/// Places, speeds and pulls are cut to this, so that no product of them overflows.
pub(super) const HUGE: f64 = 1e12;
const TINY: f64 = 1e-6;

/// A ball. It does not spin, and has no friction.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ball {
    /// Its centre.
    pub position: DVec2,
    /// Pixels a second.
    pub velocity: DVec2,
    /// Its radius.
    pub radius: f64,
    /// Its mass.
    pub mass: f64,
    /// A constant push of its own, on top of gravity.
    pub acceleration: DVec2,
    /// Its own gravity, in place of the world's.
    pub gravity: Option<DVec2>,
    /// Its own drag, in place of the world's.
    pub drag: Option<f64>,
    /// Whether the walls stop it, in place of the world's law.
    pub walls: Option<bool>,
}

impl Ball {
    /// A ball at rest, whose mass is its area.
    pub fn new(position: DVec2, radius: f64) -> Self {
        let (velocity, acceleration) = (DVec2::ZERO, DVec2::ZERO);
        Self {
            position,
            velocity,
            radius,
            mass: PI * radius * radius,
            acceleration,
            gravity: None,
            drag: None,
            walls: None,
        }
    }

    /// Its acceleration from everything but the other balls.
    #[inline]
    pub(super) fn pull(&self, laws: &Laws) -> DVec2 {
        within_range(self.gravity.unwrap_or(laws.gravity) + self.acceleration)
    }

    #[inline]
    pub(super) fn within_range(&self) -> Self {
        let (radius, mass) =
            (within(self.radius, TINY, HUGE), within(self.mass, TINY * TINY, HUGE * HUGE * HUGE));
        Self {
            position: within_range(self.position),
            velocity: within_range(self.velocity),
            radius,
            mass,
            ..*self
        }
    }
}

/// The rules that hold in a [`World`](super::World). Any of them may change between two steps.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Laws {
    /// Whether the world's edges stop the balls. They do by default.
    pub walls: bool,
    /// Whether balls hit each other. They do by default.
    pub collisions: bool,
    /// The acceleration of every ball.
    pub gravity: DVec2,
    /// Speeds are multiplied by exp(−drag × t).
    pub drag: f64,
    /// The part of its closing speed that a hit gives back, from 0 to 1. It is 1 by default.
    pub bounce: f64,
    /// G in G·m₁·m₂/d², the pull between two balls. It fades to nothing as they overlap.
    pub attraction: f64,
}

impl Default for Laws {
    fn default() -> Self {
        Self {
            walls: true,
            collisions: true,
            gravity: DVec2::ZERO,
            drag: 0.0,
            bounce: 1.0,
            attraction: 0.0,
        }
    }
}

/// A ball hitting another, or a wall. Balls that merely rest on each other do not hit.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hit {
    /// The index of a ball.
    pub ball: usize,
    /// The index of the other ball, or `None` for a wall.
    pub other: Option<usize>,
    /// Where they touched.
    pub position: DVec2,
    /// How fast they were closing.
    pub speed: f64,
    /// The momentum that passed between them.
    pub impulse: f64,
}

/// Like `clamp`, but NaN gives `least`.
#[inline]
pub(super) fn within(value: f64, least: f64, most: f64) -> f64 {
    if value > least { if value < most { value } else { most } } else { least }
}

/// The vector, cut to [`HUGE`] and with zero for NaN.
#[inline]
pub(super) fn within_range(vector: DVec2) -> DVec2 {
    if vector.abs().element_sum() < HUGE {
        vector
    } else {
        vector.map(|value| if value.is_nan() { 0.0 } else { value.clamp(-HUGE, HUGE) })
    }
}

/// Unlike `max`, it is one instruction.
#[inline(always)]
pub(super) fn greater(a: f64, b: f64) -> f64 {
    if a > b { a } else { b }
}

#[inline(always)]
pub(super) fn lesser(a: f64, b: f64) -> f64 {
    if a < b { a } else { b }
}
