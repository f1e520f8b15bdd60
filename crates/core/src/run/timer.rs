use serde::{Deserialize, Serialize};

/// Counts ticks, and goes off once or again and again.
///
/// ```
/// # use follet_core::prelude::*;
/// let mut spawn = Timer::every(3);
/// let went_off: Vec<bool> = (0..6).map(|_| spawn.tick()).collect();
/// assert_eq!(went_off, [false, false, true, false, false, true]);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Timer {
    length: u32,
    left: u32,
    repeats: bool,
}

impl Timer {
    /// Goes off once, after this many ticks, and at least one. The default timer is already done.
    pub const fn after(ticks: u32) -> Self {
        let length = if ticks == 0 { 1 } else { ticks };
        Self { length, left: length, repeats: false }
    }

    /// Goes off each time that this many ticks have passed.
    pub const fn every(ticks: u32) -> Self {
        Self { repeats: true, ..Self::after(ticks) }
    }

    /// Counts one tick, and says whether the timer went off. Call it once in each `update`.
    pub fn tick(&mut self) -> bool {
        let goes_off = self.left == 1;
        self.left = self.left.saturating_sub(1);
        if goes_off && self.repeats {
            self.restart();
        }
        goes_off
    }

    /// Starts counting afresh.
    pub fn restart(&mut self) {
        self.left = self.length;
    }

    /// Whether it has gone off for the last time.
    pub fn is_done(&self) -> bool {
        self.left == 0
    }

    /// The ticks until it goes off.
    pub fn ticks_left(&self) -> u32 {
        self.left
    }

    /// How much of its time has passed, from 0 to 1.
    pub fn progress(&self) -> f32 {
        1.0 - self.left as f32 / self.length.max(1) as f32
    }
}
