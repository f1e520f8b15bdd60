use std::borrow::Cow;
use std::collections::BTreeMap;

use crate::error::{Error, Result};
use crate::files::AssetFolder;
use crate::graphics::Surface;
use crate::sound::{Music, Sound};
use crate::sprite::Animation;
use crate::tiles::TileMap;

/// A game's pictures, sounds, music and fonts, loaded by name.
///
/// Load each once, when the game starts, and keep it. Clones of it are cheap.
///
/// ```no_run
/// # use follet_core::prelude::*;
/// let assets = Assets::new();
/// let cactus = assets.image("cactus.png")?;
/// let error = assets.image("catcus.png").unwrap_err();
/// assert!(error.to_string().contains("did you mean \"cactus.png\"?"));
/// # Ok::<(), follet_core::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Assets(Source);

#[derive(Clone, Debug)]
enum Source {
    Folder(AssetFolder),
    Embedded(BTreeMap<String, &'static [u8]>),
}

impl Assets {
    /// The files in the game's `assets` folder. It is found from any working directory: beside the
    /// program, or else beside `Cargo.toml`.
    pub fn new() -> Self {
        Self::folder("assets")
    }

    /// The files in a folder with another name, which is found in the same way.
    pub fn folder(name: &str) -> Self {
        Self(Source::Folder(AssetFolder::find(name)))
    }

    /// Files built into the program, each a name with its bytes, as from `include_bytes!`. For a
    /// list that is no array, `collect` such pairs.
    pub fn embedded<const N: usize>(files: [(&str, &'static [u8]); N]) -> Self {
        files.into_iter().collect()
    }

    /// The contents of a file. A name may lead through folders, as `levels/1.txt` does.
    pub fn bytes(&self, name: &str) -> Result<Cow<'static, [u8]>> {
        match &self.0 {
            Source::Folder(folder) => folder.read(name).map(Cow::Owned),
            Source::Embedded(files) => files
                .get(name)
                .map(|&bytes| Cow::Borrowed(bytes))
                .ok_or_else(|| Error::unknown("asset", name, files.keys().map(String::as_str))),
        }
    }

    /// The text of a file.
    pub fn text(&self, name: &str) -> Result<String> {
        Ok(crate::files::text(&self.bytes(name)?))
    }

    /// A picture.
    pub fn image(&self, name: &str) -> Result<Surface> {
        Surface::decode(&self.bytes(name)?).map_err(|error| error.at(name))
    }

    /// An animated GIF.
    pub fn animation(&self, name: &str) -> Result<Animation> {
        Animation::decode(&self.bytes(name)?).map_err(|error| error.at(name))
    }

    /// A map from Tiled, with the tile sets and pictures that it names.
    pub fn map(&self, name: &str) -> Result<TileMap> {
        TileMap::read(name, &|name| self.bytes(name).map(Cow::into_owned))
    }

    /// A sound. Its [`Sound::name`] is `name`.
    pub fn sound(&self, name: &str) -> Result<Sound> {
        Sound::decode(name, &self.bytes(name)?)
    }

    /// A tune. Its [`Music::name`] is `name`.
    pub fn music(&self, name: &str) -> Result<Music> {
        Music::decode(name, &self.bytes(name)?)
    }

    /// A TrueType or OpenType font.
    pub fn font(&self, name: &str) -> Result<crate::graphics::Font> {
        crate::graphics::Font::decode(&self.bytes(name)?).map_err(|error| error.at(name))
    }
}

impl<Name: Into<String>> FromIterator<(Name, &'static [u8])> for Assets {
    fn from_iter<Files: IntoIterator<Item = (Name, &'static [u8])>>(files: Files) -> Self {
        let files = files.into_iter().map(|(name, bytes)| (name.into(), bytes));
        Self(Source::Embedded(files.collect()))
    }
}

impl Default for Assets {
    fn default() -> Self {
        Self::new()
    }
}
