use std::collections::BTreeMap;

use crate::{Error, Music, Result, Sound, Surface};

/// A game's pictures, sounds and music, loaded by name.
#[derive(Clone, Debug)]
pub struct Assets {
    files: BTreeMap<String, &'static [u8]>,
}

impl Assets {
    /// Files built into the program, each a name with its bytes, as from `include_bytes!`.
    pub fn embedded(files: impl IntoIterator<Item = (impl Into<String>, &'static [u8])>) -> Self {
        let files = files.into_iter().map(|(name, bytes)| (name.into(), bytes));
        Self { files: files.collect() }
    }

    /// The contents of a file.
    pub fn bytes(&self, name: &str) -> Result<&'static [u8]> {
        let known = self.files.keys().map(String::as_str);
        self.files.get(name).copied().ok_or_else(|| Error::unknown("asset", name, known))
    }

    /// A picture.
    pub fn image(&self, name: &str) -> Result<Surface> {
        Surface::decode(self.bytes(name)?).map_err(|error| error.at(name))
    }

    /// A sound. Its [`Sound::name`] is `name`.
    pub fn sound(&self, name: &str) -> Result<Sound> {
        Sound::decode(name, self.bytes(name)?)
    }

    /// A tune. Its [`Music::name`] is `name`.
    pub fn music(&self, name: &str) -> Result<Music> {
        Music::decode(name, self.bytes(name)?)
    }
}
