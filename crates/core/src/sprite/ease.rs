use std::ops::{Add, Mul, Sub};

/// The pace of a tween: a change from one value to another over some ticks.
///
/// ```
/// # use follet_core::prelude::*;
/// let age = 10;
/// let card = Ease::Out.tween(vec2(0.0, 400.0), vec2(0.0, 0.0), age as f32 / 20.0);
/// assert_eq!(card.y, 50.0);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ease {
    /// Even.
    Linear,
    /// Starts slowly.
    In,
    /// Ends slowly.
    Out,
    /// Starts and ends slowly.
    InOut,
    /// Goes a little too far, and settles back.
    Overshoot,
}

impl Ease {
    /// The value when `progress`, from 0 to 1, of the time has passed. It rests at either end.
    pub fn tween<T>(self, from: T, to: T, progress: f32) -> T
    where
        T: Copy + Add<Output = T> + Sub<Output = T> + Mul<f32, Output = T>,
    {
        let done = progress.clamp(0.0, 1.0);
        let left = 1.0 - done;
        from + (to - from)
            * match self {
                Self::Linear => done,
                Self::In => done * done * done,
                Self::Out => 1.0 - left * left * left,
                Self::InOut => done * done * (3.0 - 2.0 * done),
                Self::Overshoot => 1.0 + left * left * (2.0 - 3.0 * left),
            }
    }
}
