//! Finding out what touches what.

mod bands;
mod broad_phase;
mod footprint;
mod radix;

pub use footprint::Footprint;
