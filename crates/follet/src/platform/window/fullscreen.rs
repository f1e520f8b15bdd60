use std::time::Duration;

use web_time::Instant;

/// A system that has not done as it was asked after this long has refused.
const PATIENCE: Duration = Duration::from_secs(1);

/// Whether the window fills the display. The player can change that too, with no event to say so.
#[derive(Default)]
pub struct Fullscreen {
    /// What the game last asked for and when, until that is done.
    asked: Option<(bool, Instant)>,
    was_on: bool,
    was_left_by_player: bool,
}

impl Fullscreen {
    pub fn ask(&mut self, on: bool, now: Instant) {
        self.asked = Some((on, now));
    }

    /// What to tell the game, given whether it `is_on` in truth.
    pub fn follow(&mut self, is_on: bool, now: Instant) -> bool {
        self.was_left_by_player = self.was_on && !is_on && self.asked.is_none();
        self.was_on = is_on;
        self.asked.take_if(|(on, when)| *on == is_on || now - *when > PATIENCE);
        self.asked.map_or(is_on, |(on, _)| on)
    }

    /// Whether the last `follow` found it off, though the game had not asked for that.
    pub fn was_left_by_player(&self) -> bool {
        self.was_left_by_player
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_follows_the_player_waits_for_the_system_and_accepts_a_refusal() {
        let (mut state, now) = (Fullscreen::default(), Instant::now());
        assert!(state.follow(true, now));
        assert!(!state.follow(false, now) && state.was_left_by_player());

        state.ask(true, now);
        assert!(state.follow(false, now) && !state.follow(false, now + 2 * PATIENCE));

        state.follow(true, now);
        state.ask(false, now);
        assert!(!state.follow(false, now) && !state.was_left_by_player());
    }
}
