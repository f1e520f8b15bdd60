//! Finding out what touches what.

mod footprint;
mod mask;

pub use footprint::Footprint;
pub use mask::Mask;
