//! Mixes sounds and music for a device.

mod deck;
mod effects;
mod mixer;
#[cfg(test)]
mod tests;
mod volume;

pub use mixer::Mixer;
