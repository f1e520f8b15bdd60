use std::io::Cursor;
use std::path::Path;

use image::codecs::png::PngEncoder;
use image::{
    DynamicImage, ExtendedColorType, ImageDecoder, ImageEncoder, ImageError, ImageFormat,
    ImageReader, Limits,
};

use super::Surface;
use crate::error::{Error, Result};
use crate::files;
use crate::geometry::uvec2;

const FORMATS: &str =
    if cfg!(feature = "image-formats") { "PNG, JPEG, BMP or GIF" } else { "PNG or JPEG" };

/// A file of a few kilobytes can hold a picture that fills the memory. This is 134 million pixels.
const MAX_DECODED_BYTES: u64 = 512 << 20;

impl Surface {
    /// Loads a file of a kind that [`decode`](Self::decode) reads, whatever its name.
    pub fn load(path: impl AsRef<Path>) -> Result<Self> {
        let path = path.as_ref();
        Self::decode(&files::read(path)?).map_err(|error| error.at(path.display()))
    }

    /// Reads the bytes of a PNG, JPEG, BMP or GIF file. A GIF gives its first frame, and a photo
    /// is turned upright. BMP and GIF need the `image-formats` feature, which is on by default.
    pub fn decode(bytes: &[u8]) -> Result<Self> {
        let format = format_of(bytes)?;
        if format == ImageFormat::Jpeg && !is_whole_jpeg(bytes) {
            return Err(damaged("it ends too soon"));
        }
        let image = read_upright(bytes, format)?;
        let size = uvec2(image.width(), image.height());
        if let DynamicImage::ImageRgb8(image) = &image
            && size.max_element() <= Self::MAX_SIDE
        {
            let solid = |&[r, g, b]: &[u8; 3]| u32::from_le_bytes([r, g, b, 255]);
            return Ok(Self::from_pixels(size, image.as_chunks().0.iter().map(solid).collect()));
        }
        Self::from_rgba(size.x, size.y, &image.into_rgba8())
    }

    /// The bytes of a PNG file of this surface.
    pub fn to_png(&self) -> Result<Vec<u8>> {
        let mut bytes = Vec::new();
        PngEncoder::new(&mut bytes)
            .write_image(&self.to_rgba(), self.width(), self.height(), ExtendedColorType::Rgba8)
            .map_err(|error| Error::new(format!("cannot make a PNG of {self:?}: {error}")))?;
        Ok(bytes)
    }

    /// Saves this surface as a PNG file. A name with any other extension is an error.
    pub fn save(&self, path: impl AsRef<Path>) -> Result<()> {
        let path = path.as_ref();
        let is_misnamed =
            path.extension().is_some_and(|ending| !ending.eq_ignore_ascii_case("png"));
        let is_device = path.exists() && !path.is_file();
        if is_misnamed && !is_device {
            return Err(Error::new(format!(
                "cannot write {}: follet saves pictures only as PNG; name it {}",
                path.display(),
                path.with_extension("png").display()
            )));
        }
        files::write(path, &self.to_png()?)
    }
}

fn format_of(bytes: &[u8]) -> Result<ImageFormat> {
    use ImageFormat::{Bmp, Gif, Jpeg, Png};
    let name = |format: ImageFormat| format!("{format:?}").to_uppercase();
    Err(Error::new(match image::guess_format(bytes) {
        Ok(format @ (Png | Jpeg)) => return Ok(format),
        Ok(format @ (Bmp | Gif)) if cfg!(feature = "image-formats") => return Ok(format),
        Ok(format @ (Bmp | Gif)) => {
            format!("{} needs follet's `image-formats` feature; or save it as PNG", name(format))
        }
        Ok(format) => format!("follet does not read {}; save it as {FORMATS}", name(format)),
        Err(_) if bytes.is_empty() => "the file is empty; export it again".to_owned(),
        Err(_) => format!("this is not a picture that follet reads; save it as {FORMATS}"),
    }))
}

/// The decoder would fill the missing part of a cut JPEG with grey.
fn is_whole_jpeg(bytes: &[u8]) -> bool {
    const START_OF_SCAN: u8 = 0xda;
    const END_OF_IMAGE: [u8; 2] = [0xff, 0xd9];
    // The segments before the scan are skipped, since a thumbnail in one has an end of its own.
    let mut rest = &bytes[2..];
    while let [0xff, marker, high, low, ..] = *rest {
        let length = match marker {
            START_OF_SCAN => break,
            0xff => 1,
            _ => 2 + usize::from(u16::from_be_bytes([high, low])),
        };
        rest = rest.get(length..).unwrap_or_default();
    }
    rest.windows(2).rev().any(|pair| pair == END_OF_IMAGE)
}

fn read_upright(bytes: &[u8], format: ImageFormat) -> Result<DynamicImage> {
    let mut limits = Limits::no_limits();
    limits.max_image_width = Some(Surface::MAX_SIDE);
    limits.max_image_height = Some(Surface::MAX_SIDE);
    // A GIF's frame can be larger than the size in its header.
    limits.max_alloc = Some(MAX_DECODED_BYTES);
    let mut reader = ImageReader::with_format(Cursor::new(bytes), format);
    reader.limits(limits);
    let mut decoder = reader.into_decoder().map_err(explain)?;
    let (width, height) = decoder.dimensions();
    if decoder.total_bytes().max(4 * u64::from(width) * u64::from(height)) > MAX_DECODED_BYTES {
        return Err(Error::new(format!(
            "its {width}×{height} pixels take more than the limit of {} MiB; scale it down",
            MAX_DECODED_BYTES >> 20
        )));
    }
    let orientation = decoder.orientation().map_err(explain)?;
    let mut image = DynamicImage::from_decoder(decoder).map_err(explain)?;
    image.apply_orientation(orientation);
    Ok(image)
}

fn explain(error: ImageError) -> Error {
    match error {
        ImageError::Limits(_) => Surface::too_large(),
        ImageError::Unsupported(cause) => {
            Error::new(format!("follet cannot read this picture ({cause}); save it as PNG"))
        }
        ImageError::IoError(_) => damaged("it ends too soon"),
        cause => damaged(cause.to_string().trim()),
    }
}

fn damaged(cause: &str) -> Error {
    Error::new(format!("the picture is damaged ({cause}); export it again"))
}
