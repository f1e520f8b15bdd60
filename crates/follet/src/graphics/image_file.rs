use std::io::Cursor;
use std::path::Path;

use image::codecs::png::PngEncoder;
use image::{ExtendedColorType, ImageEncoder, ImageError, ImageReader, Limits};

use super::{Color, Surface};
use crate::{Error, Result, files, uvec2};

impl Surface {
    /// Loads a PNG file.
    pub fn load(path: impl AsRef<Path>) -> Result<Self> {
        let path = path.as_ref();
        Self::decode(&files::read(path)?).map_err(|error| error.at(path.display()))
    }

    /// Reads the bytes of a PNG file.
    pub fn decode(bytes: &[u8]) -> Result<Self> {
        let mut reader =
            ImageReader::new(Cursor::new(bytes)).with_guessed_format().map_err(Error::new)?;
        let mut limits = Limits::no_limits();
        limits.max_image_width = Some(Self::MAX_SIDE);
        limits.max_image_height = Some(Self::MAX_SIDE);
        reader.limits(limits);
        let image = reader.decode().map_err(explain)?.into_rgba8();
        let pixels =
            image.as_chunks().0.iter().map(|&[r, g, b, a]| Color::rgba(r, g, b, a).to_pixel());
        Ok(Self::from_pixels(uvec2(image.width(), image.height()), pixels.collect()))
    }

    /// The bytes of a PNG file of this surface.
    pub fn to_png(&self) -> Result<Vec<u8>> {
        let mut bytes = Vec::new();
        PngEncoder::new(&mut bytes)
            .write_image(&self.to_rgba(), self.width(), self.height(), ExtendedColorType::Rgba8)
            .map_err(|error| Error::new(format!("cannot make a PNG of {self:?}: {error}")))?;
        Ok(bytes)
    }

    /// Saves this surface as a PNG file.
    pub fn save(&self, path: impl AsRef<Path>) -> Result<()> {
        files::write(path, &self.to_png()?)
    }
}

fn explain(error: ImageError) -> Error {
    Error::new(match error {
        ImageError::Limits(_) => {
            format!("the picture is over {} pixels a side; scale it down", Surface::MAX_SIDE)
        }
        ImageError::Unsupported(_) => {
            "this is not a picture that follet reads; save it as PNG".to_owned()
        }
        error => format!("the picture is damaged ({error}); export it again"),
    })
}
