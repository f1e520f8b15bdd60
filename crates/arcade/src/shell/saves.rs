use std::path::PathBuf;

use follet::prelude::*;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::records::{Record, Records};
use super::settings::{Change, Settings};

/// What the arcade keeps on disk. It is changed in memory during a tick, and written after it.
///
/// Whatever cannot be written stays in memory and goes out with the next save.
pub struct Saves {
    storage: follet::Result<Storage>,
    records: Records,
    has_new_records: bool,
    settings: Settings,
    unsaved_changes: Vec<Change>,
    recording: Option<(PathBuf, Recording)>,
    notices: Vec<String>,
}

impl Saves {
    pub fn open(storage: follet::Result<Storage>) -> Self {
        let mut saves = Self {
            storage,
            records: Records::default(),
            has_new_records: false,
            settings: Settings::default(),
            unsaved_changes: Vec::new(),
            recording: None,
            notices: Vec::new(),
        };
        saves.records = saves.load(Records::file);
        saves.settings = saves.load(Settings::file);
        saves
    }

    pub fn storage(&self) -> &follet::Result<Storage> {
        &self.storage
    }

    pub fn records(&self) -> &Records {
        &self.records
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn change(&mut self, change: Change, tick: &mut Tick) {
        self.settings.apply(change);
        self.unsaved_changes.push(change);
        tick.save();
    }

    pub fn add_record(&mut self, game: &str, mode: &str, record: &Record, tick: &mut Tick) {
        if self.records.add(game, mode, record) {
            self.has_new_records = true;
            tick.save();
        }
    }

    pub fn add_recording(&mut self, path: PathBuf, recording: Recording, tick: &mut Tick) {
        self.recording = Some((path, recording));
        tick.save();
    }

    pub fn add_notice(&mut self, notice: String) {
        self.notices.push(notice);
    }

    pub fn give_notices(&mut self, tick: &mut Tick) {
        self.notices.drain(..).for_each(|notice| tick.notify(notice));
    }

    pub fn write(&mut self) -> follet::Result<()> {
        let recorded =
            self.recording.take().map_or(Ok(()), |(path, recording)| recording.save(path));
        recorded.and(self.write_records()).and(self.write_settings())
    }

    fn write_records(&mut self) -> follet::Result<()> {
        if self.has_new_records {
            let ours = self.records.clone();
            self.records = self
                .update(Records::file, |stored| stored.merge(&ours))
                .map_err(|error| error.at("Records are not saved"))?;
            self.has_new_records = false;
        }
        Ok(())
    }

    fn write_settings(&mut self) -> follet::Result<()> {
        if !self.unsaved_changes.is_empty() {
            let changes = self.unsaved_changes.clone();
            let apply =
                |stored: &mut Settings| changes.iter().for_each(|&change| stored.apply(change));
            self.update(Settings::file, apply)
                .map_err(|error| error.at("Settings are not saved"))?;
            self.unsaved_changes.clear();
        }
        Ok(())
    }

    fn update<T: Default + Serialize + DeserializeOwned>(
        &mut self,
        file: fn(&Storage) -> SaveFile<T>,
        change: impl Fn(&mut T),
    ) -> follet::Result<T> {
        let file = file(self.storage.as_ref().map_err(Clone::clone)?);
        // If the first try only set a damaged file aside, the second one succeeds.
        file.update(&change)
            .or_else(|error| file.update(&change).inspect(|_| self.notices.push(error.to_string())))
    }

    /// What a file holds, or else the default and a notice of why.
    fn load<T: Default + Serialize + DeserializeOwned>(
        &mut self,
        file: fn(&Storage) -> SaveFile<T>,
    ) -> T {
        let file = self.storage.as_ref().map(file).map_err(Clone::clone);
        // Updating is what sets a damaged file aside.
        file.and_then(|file| file.load().or_else(|_| file.update(|_| ()))).unwrap_or_else(|error| {
            eprintln!("warning: {error}");
            self.notices.push(error.to_string());
            T::default()
        })
    }
}
