//! BMP and GIF, and the names of the formats that are not read.

use std::io::Cursor;
use std::time::Duration;

use image::codecs::gif::GifDecoder;
use image::{
    AnimationDecoder, DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader, Limits,
};

use super::{MAX_DECODED_BYTES, check_size, damaged, not_a_picture, surface_of};
use crate::error::{Error, Result};
use crate::geometry::UVec2;
use crate::graphics::Surface;

pub fn decode(bytes: &[u8]) -> Result<Surface> {
    let format = image::guess_format(bytes).map_err(|_| not_a_picture())?;
    if !matches!(format, ImageFormat::Bmp | ImageFormat::Gif) {
        let name = format!("{format:?}").to_uppercase();
        return Err(Error::new(format!(
            "follet does not read {name}; save it as PNG, JPEG, BMP or GIF"
        )));
    }
    let mut reader = ImageReader::with_format(Cursor::new(bytes), format);
    reader.limits(limits());
    let decoder = reader.into_decoder().map_err(explain)?;
    let size = UVec2::from(decoder.dimensions());
    check_size(size)?;
    let image = DynamicImage::from_decoder(decoder).map_err(explain)?;
    Ok(surface_of(size, image.color().channel_count().into(), image.as_bytes()))
}

/// Each frame of a GIF, with how many milliseconds it shows.
pub fn frames(bytes: &[u8]) -> Result<Vec<(Surface, u32)>> {
    if !bytes.starts_with(b"GIF") {
        return Err(Error::new("this is not a GIF; cut a sprite sheet up with `Surface::frames`"));
    }
    let mut decoder = GifDecoder::new(Cursor::new(bytes)).map_err(explain)?;
    let size = UVec2::from(decoder.dimensions());
    check_size(size)?;
    decoder.set_limits(limits()).map_err(explain)?;
    // Even a frame of one pixel takes room to keep.
    let (mut frames, frame_bytes) = (Vec::new(), 4 * u64::from(size.element_product()).max(1024));
    for frame in decoder.into_frames() {
        if (frames.len() as u64 + 1) * frame_bytes > MAX_DECODED_BYTES {
            let limit = MAX_DECODED_BYTES >> 20;
            return Err(Error::new(format!(
                "its frames take more than the limit of {limit} MiB; shorten it"
            )));
        }
        let frame = frame.map_err(explain)?;
        let stated = Duration::from(frame.delay()).as_millis() as u32;
        // Browsers show such a frame for a tenth of a second, and files rely on it.
        let milliseconds = if stated <= 10 { 100 } else { stated };
        frames.push((surface_of(size, 4, frame.buffer()), milliseconds));
    }
    Ok(frames)
}

/// A GIF's frame can be larger than the size in its header.
fn limits() -> Limits {
    let mut limits = Limits::no_limits();
    limits.max_alloc = Some(MAX_DECODED_BYTES);
    limits
}

fn explain(error: ImageError) -> Error {
    match error {
        ImageError::Limits(_) => Surface::too_large(),
        ImageError::Unsupported(cause) => {
            Error::new(format!("follet cannot read this picture ({cause}); save it as PNG"))
        }
        ImageError::IoError(_) => damaged("it ends too soon"),
        cause => damaged(cause),
    }
}
