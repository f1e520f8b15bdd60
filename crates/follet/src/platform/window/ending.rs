//! How a window ends: with a last tick, and never in silence about what was not saved.

use std::time::Duration;

use web_time::Instant;

use super::app::App;
use crate::platform::system;
use crate::{Event, Result};

/// A window stays open this long to show why it could not save.
const READING_TIME: Duration = Duration::from_secs(4);

#[derive(Default)]
pub struct Ending {
    /// Set once the game is over.
    pub outcome: Option<Result<()>>,
    pub has_had_last_tick: bool,
    /// The outcome of the last save, if the player has yet to see it.
    pub unseen_save: Option<Result<()>>,
    has_failed_to_save: bool,
    pub shown_until: Option<Instant>,
}

impl App {
    pub(super) fn stop(&mut self, outcome: Result<()>) {
        self.ending.outcome.get_or_insert(outcome);
        self.ending.shown_until = None;
    }

    pub(super) fn is_stopped(&self) -> bool {
        self.ending.outcome.is_some()
    }

    pub(super) fn save(&mut self) -> Result<()> {
        let outcome = self.run.game_mut().save();
        self.ending.has_failed_to_save = outcome.is_err();
        self.ending.unseen_save.insert(outcome).clone()
    }

    /// The player has been told why the last save failed, and may have made room since.
    pub(super) fn retry_save(&mut self) {
        if self.ending.has_failed_to_save && self.run.game_mut().save().is_ok() {
            (self.ending.has_failed_to_save, self.ending.unseen_save) = (false, None);
        }
    }

    /// Gives the game a last tick in which to save, however the loop ended.
    pub fn finish(&mut self) -> Result<()> {
        if !std::mem::replace(&mut self.ending.has_had_last_tick, true) {
            self.retry_save();
            self.run.send(Event::Quit).ticks(1);
            self.carry_out_commands();
            let recorded = self.keep_recording();
            let saved = self.ending.unseen_save.take().unwrap_or(Ok(())).and(recorded);
            self.finish_clip();
            // A page shows the outcome by itself.
            if let Err(error) = &saved
                && !system::PACES_FRAMES
            {
                self.notify(error.to_string());
                self.ending.shown_until = Some(Instant::now() + READING_TIME);
            }
            self.ending.outcome = Some(self.ending.outcome.take().unwrap_or(Ok(())).and(saved));
        }
        self.ending.outcome.clone().unwrap_or(Ok(()))
    }
}
