use std::time::Duration;

const NANOSECONDS: u64 = 1_000_000_000;
/// A slow frame is made up for, up to this long; beyond it the game slows down.
const MAX_CATCH_UP: Duration = Duration::from_millis(100);
/// The player did not see a gap this long, so it is skipped rather than rushed through.
const STALL: Duration = Duration::from_millis(250);

/// Turns passing time into whole ticks. It counts in integers, so it never drifts.
#[derive(Clone, Debug, Default)]
pub struct Clock {
    /// Billionths of a tick that have passed since the last one.
    owed: u64,
}

impl Clock {
    /// How many ticks fall due in `elapsed`, at `rate` a second.
    pub fn advance(&mut self, elapsed: Duration, rate: u32) -> u64 {
        self.owed += if elapsed > STALL {
            NANOSECONDS
        } else {
            elapsed.min(MAX_CATCH_UP).as_nanos() as u64 * u64::from(rate)
        };
        let due = self.owed / NANOSECONDS;
        self.owed %= NANOSECONDS;
        due
    }

    /// How far it is to the next tick, from 0 to 1.
    pub fn progress(&self) -> f32 {
        self.owed as f32 / NANOSECONDS as f32
    }
}
