//! Drag, as changes of velocity before and after a substep in which the balls fly on parabolas.

use super::ball::within;

/// The factors with which a free ball ends a substep in exactly the right place, at exactly the
/// right speed.
#[derive(Clone, Copy)]
pub struct Drag {
    /// Of the velocity, before the flight and after it.
    pub before: f64,
    pub after: f64,
    /// Of the pull during the flight.
    pub pull: f64,
}

impl Drag {
    pub fn new(drag: f64, seconds: f64) -> Self {
        let rate = within(drag * seconds, 0.0, 1e12);
        // For slight drag the formula for the pull would be all rounding.
        let pull = if rate < 1e-4 {
            1.0 - rate / 3.0 + rate * rate / 12.0
        } else {
            2.0 * (rate + libm::expm1(-rate)) / (rate * rate)
        };
        let before = if rate > 0.0 { -libm::expm1(-rate) / rate } else { 1.0 };
        Self { before, after: libm::exp(-rate) / before, pull }
    }

    /// The part of the flight's acceleration that is still to be added after it.
    pub fn last_kick(&self) -> f64 {
        self.before / self.pull - self.after
    }
}
