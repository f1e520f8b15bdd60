//! Finding out what touches what.

mod broad_phase;
mod footprint;

pub use footprint::Footprint;
