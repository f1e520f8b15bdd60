//! BMP and GIF, and the names of the formats that are not read.

use std::io::Cursor;

use image::{DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader, Limits};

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
    let mut limits = Limits::no_limits();
    // A GIF's frame can be larger than the size in its header.
    limits.max_alloc = Some(MAX_DECODED_BYTES);
    let mut reader = ImageReader::with_format(Cursor::new(bytes), format);
    reader.limits(limits);
    let decoder = reader.into_decoder().map_err(explain)?;
    let size = UVec2::from(decoder.dimensions());
    check_size(size)?;
    let image = DynamicImage::from_decoder(decoder).map_err(explain)?;
    Ok(surface_of(size, image.color().channel_count().into(), image.as_bytes()))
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
