//! MIDI, played on oscillators with no sound bank.

mod channel;
mod drums;
mod instruments;
mod room;
mod score;
mod synthesizer;
mod voice;

pub use score::{Score, is_midi};
pub use synthesizer::Synthesizer;

/// Frames made at a time. Notes, envelopes and controllers change between blocks.
const BLOCK: usize = 64;
const BLOCK_SECONDS: f32 = BLOCK as f32 / super::SAMPLE_RATE as f32;
/// Added to whatever dies away for ever, since sums on subnormal numbers are very slow.
const FLOOR: f32 = 1e-12;
