//! Sounds, and the synthesiser that makes them without recordings.

mod limiter;
mod mixer;
mod sound;
mod tone;

pub(crate) use mixer::Mixer;
pub use sound::{Cue, Sound};
pub use tone::{Tone, Wave};

/// Samples a second, of the synthesiser and of the mix.
pub const SAMPLE_RATE: u32 = 48_000;
