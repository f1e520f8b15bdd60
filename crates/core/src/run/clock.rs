use std::time::Duration;

/// Time is counted in billionths of a tick.
const TICK: i64 = 1_000_000_000;
/// A slow frame is made up for, up to this long; beyond it the game slows down.
const MAX_CATCH_UP: Duration = Duration::from_millis(100);
/// The player did not see a gap this long, so it is skipped rather than rushed through.
const STALL: Duration = Duration::from_millis(250);
/// Frames come earlier or later than the display shows them, by up to about this much.
const JITTER: i64 = TICK / 5;
/// The usual length of a frame is a mean of about this many.
const FRAMES_AVERAGED: i64 = 16;

/// Turns passing time into whole ticks. It counts in integers, so it never drifts.
///
/// On a display that runs at nearly the tick rate, or a multiple or a fraction of it, frames count
/// as exactly that long. Otherwise jitter would give one frame no tick and the next one two.
#[derive(Clone, Debug, Default)]
pub struct Clock {
    /// The time since the last tick.
    owed: i64,
    /// How much more time has passed than the frames were counted as.
    error: i64,
    usual_frame: i64,
}

impl Clock {
    /// How many ticks fall due in `elapsed`, at `rate` a second.
    pub fn advance(&mut self, elapsed: Duration, rate: u32) -> u64 {
        self.owed += if elapsed > STALL {
            TICK
        } else {
            self.evened(elapsed.min(MAX_CATCH_UP).as_nanos() as i64 * i64::from(rate))
        };
        let due = self.owed.max(0) / TICK;
        self.owed -= due * TICK;
        due as u64
    }

    /// How far it is to the next tick, from 0 to 1.
    pub fn progress(&self) -> f32 {
        self.owed.max(0) as f32 / TICK as f32
    }

    /// What a frame of this length counts as.
    fn evened(&mut self, frame: i64) -> i64 {
        self.usual_frame += (frame - self.usual_frame) / FRAMES_AVERAGED;
        self.error += frame;
        let counted = match self.even_frame() {
            Some(even) if (frame - even).abs() < even / 2 => {
                let slack = even / 2 + JITTER;
                match self.error - even {
                    behind if behind > slack => 2 * even,
                    behind if behind < -slack => 0,
                    _ => even,
                }
            }
            _ => self.error,
        };
        self.error -= counted;
        counted
    }

    /// The whole number of ticks, or the simple part of one, that frames last to within 4%.
    fn even_frame(&self) -> Option<i64> {
        let lengths = [TICK / 4, TICK / 3, TICK / 2, TICK, 2 * TICK, 3 * TICK, 4 * TICK];
        lengths.into_iter().find(|length| (self.usual_frame - length).abs() < length / 25)
    }
}
