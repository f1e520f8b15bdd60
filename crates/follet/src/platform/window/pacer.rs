use std::time::Duration;

use web_time::Instant;

/// How often a hidden game gets a tick, and how often a window that lacks the focus asks whether
/// it has been minimised. It is long enough for the clock to take it as a stall.
const DOZE: Duration = Duration::from_millis(400);
/// It takes this many frames to tell that they come faster than the display shows them.
const FRAMES_TIMED: u32 = 30;

/// Decides when to wake, and whether a frame is worth drawing.
pub struct Pacer {
    pub next_step: Instant,
    /// A still game is drawn until a frame has shown this tick, which has its answer to any input.
    tick_to_show: Option<u64>,
    is_occluded: bool,
    is_minimized: bool,
    /// Only set while the window lacks the focus.
    next_peek: Option<Instant>,
    refresh: Duration,
    /// Whether presenting a frame waits for the display.
    is_synced: bool,
    /// When the timing of frames began, and how many there have been since.
    timed: (Instant, u32),
}

impl Pacer {
    pub fn new(now: Instant) -> Self {
        Self {
            next_step: now,
            tick_to_show: Some(0),
            is_occluded: false,
            is_minimized: false,
            next_peek: None,
            refresh: Duration::from_secs(1) / 60,
            is_synced: false,
            timed: (now, 0),
        }
    }

    /// Takes note of the display, and of whether the presenter says that it waits for it.
    pub fn set_display(&mut self, refresh: Duration, claims_sync: bool) {
        (self.refresh, self.is_synced) = (refresh, claims_sync);
    }

    pub fn unsettle(&mut self, tick: u64) {
        self.tick_to_show = Some(tick + 2);
    }

    pub fn is_worth_drawing(&self) -> bool {
        self.tick_to_show.is_some() && !self.is_hidden()
    }

    /// Takes note that a frame has shown `tick`.
    pub fn note_frame(&mut self, now: Instant, tick: u64) {
        self.tick_to_show.take_if(|wanted| tick >= *wanted);
        self.timed.1 += 1;
        if self.timed.1 == FRAMES_TIMED {
            // macOS, and drivers that the user has told not to wait, claim to all the same.
            if now - self.timed.0 < self.refresh * FRAMES_TIMED * 9 / 10 {
                self.is_synced = false;
            }
            self.timed = (now, 0);
        }
    }

    pub fn has_focus(&self) -> bool {
        self.next_peek.is_none()
    }

    pub fn set_focus(&mut self, now: Instant, has_focus: bool) {
        (self.is_minimized, self.next_step) = (false, now);
        self.next_peek = if has_focus { None } else { Some(now + DOZE) };
    }

    pub fn set_occluded(&mut self, now: Instant, is_occluded: bool) {
        (self.is_occluded, self.next_step) = (is_occluded, now);
    }

    /// X11 and Windows send no event when a window is minimised, so it is asked now and then.
    pub fn peek(&mut self, now: Instant, is_minimized: impl FnOnce() -> bool) {
        if self.next_peek.is_some_and(|peek| now >= peek) {
            (self.is_minimized, self.next_peek) = (is_minimized(), Some(now + DOZE));
        }
    }

    pub fn plan_next_step(&mut self, now: Instant) {
        // A synced presenter sets the pace itself, so the loop only has to be early for it.
        let interval = if self.is_synced { self.refresh * 3 / 4 } else { self.refresh };
        // Counting from the last deadline keeps the rate exact; after a slow frame it starts anew.
        let on_time = (self.next_step + interval).max(now + interval / 2);
        self.next_step = if self.is_hidden() { now + DOZE } else { on_time };
    }

    fn is_hidden(&self) -> bool {
        self.is_occluded || self.is_minimized
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_still_game_is_drawn_once_more_however_many_ticks_a_frame_ran() {
        for ticks in 2..7 {
            let mut pacer = Pacer::new(Instant::now());
            pacer.unsettle(10);
            pacer.note_frame(Instant::now(), 10);
            assert!(pacer.is_worth_drawing());
            pacer.note_frame(Instant::now(), 10 + ticks);
            assert!(!pacer.is_worth_drawing());
        }
    }

    #[test]
    fn frames_come_at_the_displays_rate_whether_or_not_a_swap_waits_as_claimed() {
        let (start, refresh) = (Instant::now(), Duration::from_secs(1) / 60);
        for swap_waits in [false, true] {
            let (mut pacer, mut now, mut frames) = (Pacer::new(start), start, 0);
            pacer.set_display(refresh, true);
            while now - start < Duration::from_secs(11) {
                now = now.max(pacer.next_step);
                pacer.plan_next_step(now);
                if swap_waits {
                    now = start + refresh * (1 + (now - start).div_duration_f64(refresh) as u32);
                }
                pacer.note_frame(now, 0);
                frames += u32::from(now - start > Duration::from_secs(1));
            }
            assert!(frames.abs_diff(600) <= 1 && pacer.is_synced == swap_waits, "{frames}");
        }
    }
}
