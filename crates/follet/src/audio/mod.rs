//! Sounds and music, and the synthesiser that makes them without recordings.

mod deck;
mod decoder;
mod effects;
mod limiter;
mod midi;
mod mixer;
mod music;
mod sound;
mod stream;
#[cfg(test)]
mod tests;
mod tone;

pub(crate) use mixer::Mixer;
pub use music::Music;
pub use sound::{Cue, Sound};
pub use tone::{Tone, Wave};

/// Samples a second, of the synthesiser and of the mix.
pub const SAMPLE_RATE: u32 = 48_000;
