//! Turns picture files into surfaces. PNG and JPEG go straight to their decoders, since the `image`
//! crate would add a sixth to a new project's first build.

#[cfg(feature = "jpeg")]
mod jpeg;
mod orientation;
#[cfg(feature = "image-formats")]
mod others;
mod png;

#[cfg(feature = "image-formats")]
pub use others::frames;

use super::Surface;
use crate::error::{Error, Result};
use crate::geometry::UVec2;
use crate::graphics::Color;

/// A file of a few kilobytes can hold a picture that fills the memory. This is 134 million pixels.
const MAX_DECODED_BYTES: u64 = 512 << 20;

pub fn decode(bytes: &[u8]) -> Result<Surface> {
    #[allow(unreachable_patterns, reason = "a format's feature adds an earlier arm for it")]
    match bytes {
        [0x89, b'P', b'N', b'G', ..] => png::decode(bytes),
        #[cfg(feature = "jpeg")]
        [0xff, 0xd8, 0xff, ..] => jpeg::decode(bytes),
        [0xff, 0xd8, 0xff, ..] => Err(needs("JPEG", "jpeg")),
        [] => Err(Error::new("the file is empty; export it again")),
        #[cfg(feature = "image-formats")]
        _ => others::decode(bytes),
        [b'B', b'M', ..] => Err(needs("BMP", "image-formats")),
        [b'G', b'I', b'F', ..] => Err(needs("GIF", "image-formats")),
        _ => Err(not_a_picture()),
    }
}

/// Each frame of a GIF, with how many milliseconds it shows.
#[cfg(not(feature = "image-formats"))]
pub fn frames(_: &[u8]) -> Result<Vec<(Surface, u32)>> {
    Err(needs("GIF", "image-formats"))
}

fn needs(format: &str, feature: &str) -> Error {
    Error::new(format!(
        "{format} needs follet's `{feature}` feature; run `cargo add follet -F {feature}`, or save it as PNG"
    ))
}

/// Refuses a picture from its header alone.
pub fn check_size(size: UVec2) -> Result<()> {
    if size.max_element() > Surface::MAX_SIDE {
        return Err(Surface::too_large());
    }
    if 4 * u64::from(size.x) * u64::from(size.y) > MAX_DECODED_BYTES {
        return Err(Error::new(format!(
            "its {}×{} pixels take more than the limit of {} MiB; scale it down",
            size.x,
            size.y,
            MAX_DECODED_BYTES >> 20
        )));
    }
    Ok(())
}

/// Each pixel is grey, grey and alpha, RGB or RGBA, by its number of `channels`.
fn surface_of(size: UVec2, channels: usize, bytes: &[u8]) -> Surface {
    fn pixels<const N: usize>(bytes: &[u8], color: impl Fn([u8; N]) -> Color) -> Vec<u32> {
        bytes.as_chunks().0.iter().map(|&pixel| color(pixel).to_pixel()).collect()
    }
    let pixels = match channels {
        1 => pixels(bytes, |[grey]| Color::rgb(grey, grey, grey)),
        2 => pixels(bytes, |[grey, a]| Color::rgba(grey, grey, grey, a)),
        3 => pixels(bytes, |[r, g, b]| Color::rgb(r, g, b)),
        _ => pixels(bytes, |[r, g, b, a]| Color::rgba(r, g, b, a)),
    };
    Surface::from_pixels(size, pixels)
}

fn not_a_picture() -> Error {
    Error::new("this is not a picture that follet reads; save it as PNG")
}

fn damaged(cause: impl ToString) -> Error {
    Error::new(format!("the picture is damaged ({}); export it again", cause.to_string().trim()))
}
