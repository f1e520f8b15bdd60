use std::ops::{Add, AddAssign, Div, Mul, MulAssign, Sub};

/// The level of each side at one moment.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Frame {
    pub left: f32,
    pub right: f32,
}

#[doc(hidden)]
impl Frame {
    pub const ZERO: Self = Self::new(0.0, 0.0);

    pub const fn new(left: f32, right: f32) -> Self {
        Self { left, right }
    }

    pub const fn from_mono(level: f32) -> Self {
        Self::new(level, level)
    }
}

impl Add for Frame {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.left + other.left, self.right + other.right)
    }
}

impl Sub for Frame {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::new(self.left - other.left, self.right - other.right)
    }
}

impl Mul<f32> for Frame {
    type Output = Self;

    fn mul(self, gain: f32) -> Self {
        Self::new(self.left * gain, self.right * gain)
    }
}

impl AddAssign for Frame {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl MulAssign<f32> for Frame {
    fn mul_assign(&mut self, gain: f32) {
        *self = *self * gain;
    }
}

impl Div<f32> for Frame {
    type Output = Self;

    fn div(self, by: f32) -> Self {
        Self::new(self.left / by, self.right / by)
    }
}
