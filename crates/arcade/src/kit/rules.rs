use follet::prelude::*;
use serde::Serialize;

/// All of a game that decides its outcome, and the only part that is hashed.
///
/// Rules know nothing of the view, the clock or the disk.
pub trait Rules: Clone + Serialize + Send + 'static {
    /// Something that the view may answer with a sound or an effect.
    type Happening: Clone + Send;

    /// `mode` is an index into the cabinet's modes.
    fn new(mode: usize, seed: u64) -> Self;

    /// Advances one tick. It is not called once the run has ended.
    fn update(&mut self, input: &Input, happened: &mut Vec<Self::Happening>);

    fn status(&self) -> Status;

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
    /// A code was typed, so the run stays out of the records.
    pub used_code: bool,
    pub wants_autopilot: bool,
    /// A best score to show in place of the true one.
    pub pretended_best: Option<u64>,
    /// Letting go of these would change the move that is under way.
    pub keys_in_use: &'static [Key],
    pub follows_pointer: bool,
}
