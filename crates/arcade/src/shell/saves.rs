use std::path::PathBuf;

use follet::prelude::*;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::records::{Record, Records};

/// What the arcade keeps on disk. It is changed in memory during a tick, and written after it.
///
/// Whatever cannot be written stays in memory and goes out with the next save.
pub struct Saves {
    storage: follet::Result<Storage>,
    records: Records,
    has_new_records: bool,
    recording: Option<(PathBuf, Recording)>,
    notices: Vec<String>,
}

impl Saves {
    pub fn open(storage: follet::Result<Storage>) -> Self {
        let mut saves = Self {
            storage,
            records: Records::default(),
            has_new_records: false,
            recording: None,
            notices: Vec::new(),
        };
        saves.records = saves.load(Records::file);
        saves
    }

    pub fn records(&self) -> &Records {
        &self.records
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

    pub fn give_notices(&mut self, tick: &mut Tick) {
        self.notices.drain(..).for_each(|notice| tick.notify(notice));
    }

    pub fn write(&mut self) -> follet::Result<()> {
        let recorded =
            self.recording.take().map_or(Ok(()), |(path, recording)| recording.save(path));
        if self.has_new_records {
            let file = Records::file(self.storage.as_ref().map_err(Clone::clone)?);
            let merge = || file.update(|stored| stored.merge(&self.records));
            // If the first try only set a damaged file aside, the second one succeeds.
            let merged =
                merge().or_else(|error| merge().inspect(|_| self.notices.push(error.to_string())));
            self.records = merged.map_err(|error| error.at("Records are not saved"))?;
            self.has_new_records = false;
        }
        recorded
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
