//! Sounds and music as plain data, and the synthesiser that makes them without recordings.

mod decoder;
mod frame;
mod limiter;
mod midi;
mod music;
mod sample;
mod stream;
mod tone;

pub use music::Music;
pub use sample::{Cue, Sound};
pub use tone::{Tone, Wave};
#[doc(hidden)]
pub use {frame::Frame, limiter::Limiter, stream::Stream};

/// Samples a second, of the synthesiser and of the mix.
pub const SAMPLE_RATE: u32 = 48_000;
