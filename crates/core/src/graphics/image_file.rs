use std::path::Path;

use super::{Surface, decode};
use crate::error::{Error, Result};
use crate::files;

impl Surface {
    /// Loads a file of a kind that [`decode`](Self::decode) reads, whatever its name.
    pub fn load(path: impl AsRef<Path>) -> Result<Self> {
        let path = path.as_ref();
        Self::decode(&files::read(path)?).map_err(|error| error.at(path.display()))
    }

    /// Reads the bytes of a PNG, JPEG, BMP or GIF file. A GIF gives its first frame, and a photo
    /// is turned upright. JPEG needs the `jpeg` feature, and BMP and GIF need `image-formats`.
    pub fn decode(bytes: &[u8]) -> Result<Self> {
        decode::decode(bytes)
    }

    /// The bytes of a PNG file of this surface.
    pub fn to_png(&self) -> Result<Vec<u8>> {
        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, self.width(), self.height());
        encoder.set_color(png::ColorType::Rgba);
        encoder.set_compression(png::Compression::Fast);
        encoder
            .write_header()
            .and_then(|mut writer| writer.write_image_data(&self.to_rgba()))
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
