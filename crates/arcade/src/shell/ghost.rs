use follet_games::kit::{Play, PlayMoment, SharedRun};

/// An earlier run on the same course, which keeps step with the player's.
pub struct Ghost {
    run: SharedRun,
    now: PlayMoment,
}

impl Ghost {
    pub fn new(run: SharedRun) -> Self {
        Self { now: run.start_unseen(), run }
    }

    pub fn play(&self) -> &dyn Play {
        &*self.now.game
    }

    pub fn final_score(&self) -> u64 {
        self.run.score
    }

    pub fn move_to(&mut self, ticks: u64) {
        if ticks < self.now.game.ticks() {
            self.now = self.run.start_unseen();
        }
        self.run.play_to(&mut self.now, ticks);
    }
}
