use std::marker::PhantomData;
use std::path::{Path, PathBuf};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::replayed_saves::{FIRST_FOUND, REPLAYED, Texts, dev_folder, name_of};
use crate::{Error, Recording, Result, files};
use follet_core::files::{disk, warnings};

const MOST_NUMBERED: u32 = 1_000_000;

/// The folder where a game keeps its files. In a browser that is a part of `localStorage`.
#[derive(Clone, Debug)]
pub struct Storage {
    folder: PathBuf,
    /// These stand in for the files on disk.
    replayed: Texts,
}

impl Storage {
    /// The folder called `game` in the user's data folder, or in `FOLLET_DATA_DIR` if that is
    /// set. Nothing is created until something is saved.
    pub fn of(game: &str) -> Result<Self> {
        Ok(Self::at(disk::data_folder()?.join(game)))
    }

    pub(crate) fn folder(&self) -> &std::path::Path {
        &self.folder
    }

    /// Any folder.
    pub fn at(folder: impl Into<PathBuf>) -> Self {
        Self { folder: disk::for_keeping(folder.into()), replayed: REPLAYED.clone() }
    }

    /// The same folder with the files that `recording` started from, to replay it in a test. Those
    /// files change in memory alone. `FOLLET_REPLAY` does this by itself.
    #[must_use]
    pub fn as_in(self, recording: &Recording) -> Self {
        Self { replayed: Texts::of(recording), ..self }
    }

    /// The JSON file `name` in the folder. Raise `version` when older programs could not keep
    /// all that the file holds; they then leave it alone.
    pub fn file<T>(&self, name: &str, version: u32) -> SaveFile<T> {
        SaveFile {
            path: self.folder.join(name),
            version,
            replayed: self.replayed.clone(),
            contents: PhantomData,
        }
    }

    /// Writes `bytes` to the first free one of `stem-001.extension`, `stem-002.extension` and so
    /// on, and returns its path. In a browser the file downloads.
    pub fn add(&self, stem: &str, extension: &str, bytes: &[u8]) -> Result<PathBuf> {
        let _lock = lock_folder_of(&self.folder.join(stem))?;
        let path = free_name(|number| self.folder.join(format!("{stem}-{number:03}.{extension}")));
        let path = disk::for_the_player(path);
        files::write(&path, bytes).map(|()| path)
    }
}

/// A small file of a game's, which crashes and other running copies of the game cannot spoil.
///
/// ```
/// # use follet::prelude::*;
/// # let folder = tempfile::tempdir().unwrap();
/// # let storage = Storage::at(folder.path());
/// let best: SaveFile<u32> = storage.file("best.json", 1);
/// best.update(|best| *best = 120.max(*best))?;
/// assert_eq!(best.load()?, 120);
/// # Ok::<(), follet::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct SaveFile<T> {
    path: PathBuf,
    version: u32,
    replayed: Texts,
    contents: PhantomData<fn() -> T>,
}

#[derive(Serialize, Deserialize)]
struct Versioned<T> {
    version: u32,
    data: T,
}

#[derive(Deserialize)]
struct Version {
    version: u32,
}

enum Found<T> {
    Whole(T),
    Damaged(serde_json::Error),
}

impl<T: Default + Serialize + DeserializeOwned> SaveFile<T> {
    /// What the file holds, or the default if there is none.
    ///
    /// A damaged file counts as none. It is set aside under another name, and the player is told.
    pub fn load(&self) -> Result<T> {
        if let Found::Whole(data) = self.read()? {
            return Ok(data);
        }
        let mended = lock_folder_of(&self.path).and_then(|_lock| self.read_or_set_aside());
        // A game that cannot write its folder can still be played.
        Ok(mended.unwrap_or_else(|error| {
            warnings::add(format!("{} is damaged; {error}", self.path.display()));
            T::default()
        }))
    }

    /// Reads the file as [`load`](Self::load) does, lets `change` alter it and writes it back, all
    /// under a lock, so that two programs lose nothing of each other's. Returns what was written.
    ///
    /// A file from a newer version is left untouched.
    pub fn update(&self, change: impl FnOnce(&mut T)) -> Result<T> {
        let is_in_memory = self.is_in_memory();
        let _lock = if is_in_memory { None } else { Some(lock_folder_of(&self.path)?) };
        let mut data = self.read_or_set_aside()?;
        change(&mut data);
        let file = Versioned { version: self.version, data };
        let json = serde_json::to_string_pretty(&file)
            .map_err(|cause| Error::new(cause).at(self.path.display()))?;
        if is_in_memory {
            self.replayed.all().insert(name_of(&self.path), json);
        } else {
            files::write(&self.path, json.as_bytes())?;
        }
        Ok(file.data)
    }

    /// Neither a replay nor live editing changes the real file.
    fn is_in_memory(&self) -> bool {
        self.replayed.all().contains_key(&name_of(&self.path)) || dev_folder().is_some()
    }

    fn read(&self) -> Result<Found<T>> {
        let name = name_of(&self.path);
        let replayed = self.replayed.all().get(&name).cloned();
        let text = match &replayed {
            Some(text) if text.is_empty() => None,
            Some(text) => Some(text.clone()),
            None if disk::exists(&self.path) => Some(files::text(&files::read(&self.path)?)),
            None => None,
        };
        FIRST_FOUND.all().entry(name).or_insert_with(|| text.clone().unwrap_or_default());
        let Some(text) = text else { return Ok(Found::Whole(T::default())) };
        if serde_json::from_str(&text).is_ok_and(|Version { version }| version > self.version) {
            return Err(Error::new(format!(
                "{} is from a newer version and is left as it is; update the game",
                self.path.display()
            )));
        }
        Ok(match serde_json::from_str::<Versioned<T>>(&text) {
            Ok(file) => Found::Whole(file.data),
            // It counts as none, and the file on this disk must not be set aside.
            Err(_) if self.is_in_memory() => Found::Whole(T::default()),
            Err(damage) => Found::Damaged(damage),
        })
    }

    fn read_or_set_aside(&self) -> Result<T> {
        let damage = match self.read()? {
            Found::Whole(data) => return Ok(data),
            Found::Damaged(damage) => damage,
        };
        let aside = free_name(|number| self.path.with_added_extension(format!("damaged-{number}")));
        disk::rename(&self.path, &aside).map_err(|cause| {
            Error::new(format!("cannot set the damaged {} aside: {cause}", self.path.display()))
        })?;
        warnings::add(format!("A damaged file was set aside as {} ({damage})", aside.display()));
        Ok(T::default())
    }
}

fn free_name(numbered: impl Fn(u32) -> PathBuf) -> PathBuf {
    // A folder that cannot be read would seem to hold every name.
    (1..MOST_NUMBERED)
        .map(&numbered)
        .find(|path| !disk::exists(path))
        .unwrap_or_else(|| numbered(0))
}

/// Creates the file's folder and holds it until the result is dropped.
fn lock_folder_of(file: &Path) -> Result<impl Sized + use<>> {
    let folder = file.parent().unwrap_or(file);
    disk::lock(folder)
        .map_err(|cause| Error::new(format!("cannot save in {}: {cause}", folder.display())))
}
