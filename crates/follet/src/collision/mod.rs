//! Finding out what touches what.

mod broad_phase;
mod footprint;
mod mask;

pub use footprint::Footprint;
pub use mask::Mask;
