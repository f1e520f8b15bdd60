//! The pictures and sounds that a scene names.

use std::collections::BTreeMap;
use std::sync::Arc;

use base64::prelude::{BASE64_STANDARD, Engine};
use follet::prelude::*;
use follet::{Error, Result};

use super::table::Table;

/// Of all of a scene's files. A saved scene holds them, and must still be small enough to read.
const MAX_BYTES: usize = 128 << 20;

/// Each thing with the name of its file.
#[derive(Clone, Default)]
pub struct Media {
    pub pictures: Vec<(String, Surface)>,
    pub music: Option<(String, Music)>,
    pub hit_sound: Option<(String, Sound)>,
    /// The files as they were read, for saving.
    pub(super) files: BTreeMap<String, Arc<[u8]>>,
}

pub struct Loader<'a> {
    media: Media,
    picture_indices: BTreeMap<String, usize>,
    bytes: usize,
    /// The scene's `[files]` table, which comes before `fetch`.
    enclosed: Option<Table<'a>>,
    fetch: &'a dyn Fn(&str) -> Result<Vec<u8>>,
}

impl<'a> Loader<'a> {
    pub fn new(top: &Table<'a>, fetch: &'a dyn Fn(&str) -> Result<Vec<u8>>) -> Result<Self> {
        let (media, picture_indices) = Default::default();
        Ok(Self { media, picture_indices, bytes: 0, enclosed: top.table("files")?, fetch })
    }

    /// The index of a picture, which is loaded at its first use.
    pub fn picture(&mut self, name: &str) -> Result<usize> {
        if !self.picture_indices.contains_key(name) {
            let picture = Surface::decode(&self.file(name)?).map_err(|error| error.at(name))?;
            self.picture_indices.insert(name.into(), self.media.pictures.len());
            self.media.pictures.push((name.into(), picture));
        }
        Ok(self.picture_indices[name])
    }

    pub fn finish(mut self, top: &Table) -> Result<Media> {
        let music =
            top.parsed("music", |name| Ok((name.into(), Music::decode(name, &self.file(name)?)?)))?;
        let hit_sound = top.parsed("hit_sound", |name| {
            Ok((name.into(), Sound::decode(name, &self.file(name)?)?))
        })?;
        Ok(Media { music, hit_sound, ..self.media })
    }

    fn file(&mut self, name: &str) -> Result<Arc<[u8]>> {
        let enclosed = self.enclosed.as_ref().map_or(Ok(None), |files| files.text(name))?;
        let bytes: Arc<[u8]> = Arc::from(match enclosed {
            Some(text) => BASE64_STANDARD.decode(text).map_err(|_| {
                Error::new(format!("{name} is damaged under [files]; remove it there"))
            })?,
            None => (self.fetch)(name).map_err(|error| {
                Error::new(format!("{error}; check the name, which is relative to the scene file"))
            })?,
        });
        self.bytes += bytes.len();
        if self.bytes > MAX_BYTES {
            let limit = MAX_BYTES >> 20;
            return Err(Error::new(format!(
                "the scene's files pass {limit} MiB; use smaller ones"
            )));
        }
        self.media.files.insert(name.into(), bytes.clone());
        Ok(bytes)
    }
}
