use std::time::Duration;

use web_time::Instant;

/// How often a hidden game gets a tick, and how often a window that lacks the focus asks whether
/// it has been minimised. It is long enough for the clock to take it as a stall.
const DOZE: Duration = Duration::from_millis(400);

/// Decides when to wake, and whether a frame is worth drawing.
pub struct Pacer {
    pub next_step: Instant,
    /// A still game is drawn until this tick has run, so that it shows its answer to any input.
    unsettled_until: u64,
    is_occluded: bool,
    is_minimized: bool,
    /// Only set while the window lacks the focus.
    next_peek: Option<Instant>,
}

impl Pacer {
    pub fn new() -> Self {
        let (unsettled_until, is_occluded, is_minimized, next_peek) = Default::default();
        Self { next_step: Instant::now(), unsettled_until, is_occluded, is_minimized, next_peek }
    }

    pub fn unsettle(&mut self, tick: u64) {
        self.unsettled_until = tick + 2;
    }

    pub fn is_worth_drawing(&self, tick: u64) -> bool {
        tick <= self.unsettled_until && !self.is_hidden()
    }

    pub fn has_focus(&self) -> bool {
        self.next_peek.is_none()
    }

    pub fn set_focus(&mut self, has_focus: bool) {
        let now = Instant::now();
        (self.is_minimized, self.next_peek, self.next_step) =
            (false, (!has_focus).then_some(now + DOZE), now);
    }

    pub fn set_occluded(&mut self, is_occluded: bool) {
        (self.is_occluded, self.next_step) = (is_occluded, Instant::now());
    }

    /// X11 and Windows send no event when a window is minimised, so it is asked now and then.
    pub fn peek(&mut self, now: Instant, is_minimized: impl FnOnce() -> bool) {
        if self.next_peek.is_some_and(|peek| now >= peek) {
            (self.is_minimized, self.next_peek) = (is_minimized(), Some(now + DOZE));
        }
    }

    pub fn plan_next_step(&mut self, now: Instant, interval: Duration) {
        // Counting from the last deadline keeps the rate exact; after a slow frame it starts anew.
        let on_time = (self.next_step + interval).max(now + interval / 2);
        self.next_step = if self.is_hidden() { now + DOZE } else { on_time };
    }

    fn is_hidden(&self) -> bool {
        self.is_occluded || self.is_minimized
    }
}
