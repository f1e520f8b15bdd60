//! The pictures and sounds that a scene names.

use std::collections::BTreeMap;
use std::sync::Arc;

use base64::prelude::{BASE64_STANDARD, Engine};
use follet::prelude::*;
use follet::{Error, Result};

use super::table::Table;

/// Of all of a scene's files. A saved scene holds them, and must still be small enough to read.
const MAX_BYTES: usize = 128 << 20;
/// A picture is shrunk to what its ball needs when the world is this many pixels wide.
const WIDEST_WORLD: f64 = 4096.0;
/// Of all the pictures once shrunk, which bounds the memory.
const MAX_KEPT_PIXELS: u64 = 64_000_000;
/// Of all the pictures as they are in their files, which bounds the time.
const MAX_READ_PIXELS: u64 = 2_000_000_000;

/// Each thing with the name of its file.
#[derive(Clone, Default)]
pub struct Media {
    pub pictures: Vec<(String, Surface)>,
    pub music: Option<(String, Music)>,
    pub hit_sound: Option<(String, Sound)>,
    /// The files as they were read, for saving.
    pub(super) files: BTreeMap<String, Arc<[u8]>>,
}

impl Media {
    pub fn file_names(&self) -> impl Iterator<Item = &str> {
        self.files.keys().map(String::as_str)
    }
}

pub struct Loader<'a> {
    media: Media,
    /// The index of each picture, and the longest side that it was allowed.
    loaded: BTreeMap<String, (usize, u32)>,
    kept_pixels: u64,
    read_pixels: u64,
    bytes: usize,
    /// The scene's `[files]` table, which comes before `fetch`.
    enclosed: Option<Table<'a>>,
    fetch: &'a dyn Fn(&str) -> Result<Vec<u8>>,
}

impl<'a> Loader<'a> {
    pub fn new(top: &Table<'a>, fetch: &'a dyn Fn(&str) -> Result<Vec<u8>>) -> Result<Self> {
        let (media, loaded, kept_pixels, read_pixels, bytes) = Default::default();
        Ok(Self {
            media,
            loaded,
            kept_pixels,
            read_pixels,
            bytes,
            enclosed: top.table("files")?,
            fetch,
        })
    }

    /// The index of a picture for a ball that spans this `share` of the world.
    pub fn picture(&mut self, name: &str, share: f64) -> Result<usize> {
        // Rounding up spares reading it again for each slightly larger ball.
        let side = ((share.min(1.0) * WIDEST_WORLD) as u32).next_power_of_two();
        let index = match self.loaded.get(name) {
            Some(&(index, allowed)) if allowed >= side => return Ok(index),
            Some(&(index, _)) => index,
            None => {
                self.media.pictures.push((name.into(), Surface::default()));
                self.media.pictures.len() - 1
            }
        };
        let whole = Surface::decode(&self.file(name)?).map_err(|error| error.at(name))?;
        let (width, height) = (whole.width().min(side), whole.height().min(side));
        self.read_pixels += u64::from(whole.width() * whole.height());
        self.kept_pixels += u64::from(width * height);
        if self.read_pixels > MAX_READ_PIXELS || self.kept_pixels > MAX_KEPT_PIXELS {
            return Err(Error::new("the scene's pictures have too many pixels; scale them down"));
        }
        self.media.pictures[index].1 = whole.scaled(width, height);
        self.loaded.insert(name.into(), (index, side));
        Ok(index)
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
        if let Some(bytes) = self.media.files.get(name) {
            return Ok(bytes.clone());
        }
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
