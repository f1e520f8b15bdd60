//! Pictures and drawing. All of it runs on the CPU, so a test can check any pixel.

mod backdrop;
mod batch;
mod blit;
mod clip;
mod color;
pub(crate) mod decode;
#[cfg_attr(not(feature = "fonts"), path = "no_font.rs")]
mod font;
mod gif_writer;
mod image_file;
mod look;
mod mask;
mod nine_slice;
mod pixel_font;
mod pixel_text;
pub(crate) mod raster;
mod shapes;
mod surface;
mod text;
mod text_style;
mod transform;
mod view;

pub(crate) use backdrop::{Backdrop, Rows};
pub use clip::Clip;
pub use color::Color;
pub use font::Font;
pub use look::{Blend, Look};
pub use mask::Mask;
pub use surface::Surface;
pub(crate) use text::{Lettering, Written};
pub use text_style::TextStyle;
