use follet_core::prelude::*;
use serde::Serialize;

use super::{Mark, Presses};

/// All of a game that decides its outcome, and the only part that is hashed.
///
/// Rules know nothing of the view, the clock or the disk.
pub trait Rules: Clone + Serialize + Send + 'static {
    /// Something that the view may answer with a sound or an effect.
    type Happening: Clone + Send;

    /// `mode` is an index into the game's modes.
    fn new(mode: usize, seed: u64) -> Self;

    /// Advances one tick. It is not called once the run has ended.
    fn advance(&mut self, presses: &Presses, happened: &mut Vec<Self::Happening>);

    /// Takes a letter that was typed, before the tick advances.
    fn type_letter(&mut self, _: char, _: &mut Vec<Self::Happening>) {}

    fn status(&self) -> Status;

    fn player_on_field(&self) -> Rect {
        self.status().player
    }

    /// Whether the bot is to play for now.
    fn wants_bot(&self) -> bool {
        false
    }

    /// After a crash: how many more ticks it would have taken to be past what was hit.
    fn ticks_to_clear(&self) -> u64 {
        0
    }

    /// Further numbers for `simulate` to print.
    fn details(&self) -> Vec<(&'static str, u64)> {
        Vec::new()
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    #[default]
    Playing,
    Lost,
    Won,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Status {
    pub score: u64,
    pub outcome: Outcome,
    pub player: Rect,
    /// Why the run must stay out of the records, if it must.
    pub mark: Option<Mark>,
    /// A best score to show in place of the true one.
    pub pretended_best: Option<u64>,
    /// Letting go of this would change the move that is under way.
    pub action_in_use: Option<Action>,
    pub follows_pointer: bool,
}
