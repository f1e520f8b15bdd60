//! Pictures and drawing. All of it runs on the CPU, so a test can check any pixel.

mod blit;
mod color;
mod image_file;
mod look;
mod pixel_font;
pub(crate) mod raster;
mod shapes;
mod surface;
mod text;
mod transform;

pub use color::Color;
pub use look::{Blend, Look};
pub use surface::Surface;
pub use text::TextStyle;
