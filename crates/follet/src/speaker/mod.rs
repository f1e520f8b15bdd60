//! Mixes sounds and music for a device.

mod deck;
mod effects;
mod loops;
mod mixer;
#[cfg(test)]
mod tests;
mod voicing;
mod volume;

pub use mixer::Mixer;
