use std::path::PathBuf;

use follet::prelude::*;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::records::{Record, Records};
use super::settings::{Change, Settings};
use crate::balls::scene::Scene;

/// More would not fit in a code.
const MOST_KEPT_BALLS: usize = 10_000;

fn set_up_file(storage: &Storage) -> SaveFile<Option<String>> {
    storage.file("set-up.json", 1)
}

/// What the arcade keeps on disk. It is changed in memory during a tick, and written after it.
///
/// Whatever cannot be written stays in memory and goes out with the next save. Changes are saved,
/// and not whole files, so that two arcades keep each other's.
pub struct Saves {
    storage: follet::Result<Storage>,
    records: Records,
    unsaved_records: Vec<RecordChange>,
    settings: Settings,
    unsaved_changes: Vec<Change>,
    /// The code of the set-up that was last left in the lab.
    set_up: Option<String>,
    is_set_up_unsaved: bool,
    recording: Option<(PathBuf, Recording)>,
    notices: Vec<String>,
}

/// A run's place in the records.
#[derive(Clone)]
pub struct Entry {
    pub game: &'static str,
    pub table: String,
    pub record: Record,
}

/// An entry can be taken back, so it remembers the runs that it pushed out of the table.
pub struct Receipt {
    pub entry: Entry,
    pushed_out: Vec<Record>,
}

enum RecordChange {
    Add(Entry),
    Remove(Entry),
}

impl RecordChange {
    /// Returns the runs that no longer fit.
    fn apply(&self, records: &mut Records) -> Vec<Record> {
        match self {
            Self::Add(entry) => records.add(entry.game, &entry.table, &entry.record),
            Self::Remove(entry) => {
                records.remove(entry.game, &entry.table, &entry.record);
                Vec::new()
            }
        }
    }
}

impl Saves {
    pub fn open(storage: follet::Result<Storage>) -> Self {
        let mut saves = Self {
            storage,
            records: Records::default(),
            unsaved_records: Vec::new(),
            settings: Settings::default(),
            unsaved_changes: Vec::new(),
            set_up: None,
            is_set_up_unsaved: false,
            recording: None,
            notices: Vec::new(),
        };
        saves.records = saves.load(Records::file);
        saves.settings = saves.load(Settings::file);
        saves.set_up = saves.load(set_up_file);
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

    pub fn enter(&mut self, entry: Entry, tick: &mut Tick) -> Receipt {
        let mut pushed_out = self.change_records(RecordChange::Add(entry.clone()), tick);
        pushed_out.retain(|record| *record != entry.record);
        Receipt { entry, pushed_out }
    }

    pub fn take_back(&mut self, Receipt { entry, pushed_out }: Receipt, tick: &mut Tick) {
        self.change_records(RecordChange::Remove(entry.clone()), tick);
        for record in pushed_out {
            self.change_records(RecordChange::Add(Entry { record, ..entry.clone() }), tick);
        }
    }

    pub fn set_up(&self) -> Option<&str> {
        self.set_up.as_deref()
    }

    pub fn keep_set_up(&mut self, scene: &Scene, tick: &mut Tick) {
        let code = (scene.start.skins.len() <= MOST_KEPT_BALLS).then(|| scene.to_code());
        match code.filter(|code| code.len() <= follet::code::MAX_LENGTH) {
            Some(code) if self.set_up() == Some(&code) => {}
            Some(code) => {
                (self.set_up, self.is_set_up_unsaved) = (Some(code), true);
                tick.save();
            }
            None => tick.notify("This set-up is too large to be kept by itself; Save keeps it"),
        }
    }

    pub fn add_recording(&mut self, path: PathBuf, recording: Recording, tick: &mut Tick) {
        self.recording = Some((path, recording));
        tick.save();
    }

    /// Reads the records again, since another arcade may have added to them.
    pub fn read_records(&mut self) {
        // A file that cannot be read has been reported once already.
        if let Ok(mut stored) = self.file(Records::file).and_then(|file| file.load()) {
            self.bring_up_to_date(&mut stored);
            self.records = stored;
        }
    }

    pub fn add_notice(&mut self, notice: String) {
        self.notices.push(notice);
    }

    pub fn give_notices(&mut self, tick: &mut Tick) {
        self.notices.drain(..).for_each(|notice| tick.notify(notice));
    }

    /// Writes whatever is unsaved.
    pub fn write(&mut self) -> follet::Result<()> {
        self.write_recording()
            .and(self.write_records())
            .and(self.write_settings())
            .and(self.write_set_up())
    }

    fn write_set_up(&mut self) -> follet::Result<()> {
        if self.is_set_up_unsaved {
            self.file(set_up_file)
                .and_then(|file| file.update(|stored| stored.clone_from(&self.set_up)))
                .map_err(|error| error.at("The set-up is not saved"))?;
            self.is_set_up_unsaved = false;
        }
        Ok(())
    }

    fn change_records(&mut self, change: RecordChange, tick: &mut Tick) -> Vec<Record> {
        let pushed_out = change.apply(&mut self.records);
        self.unsaved_records.push(change);
        tick.save();
        pushed_out
    }

    fn bring_up_to_date(&self, stored: &mut Records) {
        // The file was damaged while the arcade was open, and only our copy is left.
        if *stored == Records::default() {
            stored.clone_from(&self.records);
        }
        for change in &self.unsaved_records {
            change.apply(stored);
        }
    }

    fn write_recording(&mut self) -> follet::Result<()> {
        if let Some((path, recording)) = &self.recording {
            recording.save(path)?;
            self.recording = None;
        }
        Ok(())
    }

    fn write_records(&mut self) -> follet::Result<()> {
        if !self.unsaved_records.is_empty() {
            self.records = self
                .file(Records::file)
                .and_then(|file| file.update(|stored| self.bring_up_to_date(stored)))
                .map_err(|error| error.at("Records are not saved"))?;
            self.unsaved_records.clear();
        }
        Ok(())
    }

    fn write_settings(&mut self) -> follet::Result<()> {
        if !self.unsaved_changes.is_empty() {
            let apply = |stored: &mut Settings| {
                self.unsaved_changes.iter().for_each(|&change| stored.apply(change))
            };
            self.file(Settings::file)
                .and_then(|file| file.update(apply))
                .map_err(|error| error.at("Settings are not saved"))?;
            self.unsaved_changes.clear();
        }
        Ok(())
    }

    fn file<T>(&self, file: fn(&Storage) -> SaveFile<T>) -> follet::Result<SaveFile<T>> {
        self.storage.as_ref().map(file).map_err(Clone::clone)
    }

    /// What a file holds, or else the default and a notice of why.
    fn load<T: Default + Serialize + DeserializeOwned>(
        &mut self,
        file: fn(&Storage) -> SaveFile<T>,
    ) -> T {
        self.file(file).and_then(|file| file.load()).unwrap_or_else(|error| {
            crate::complain(format_args!("warning: {error}"));
            self.notices.push(error.to_string());
            T::default()
        })
    }
}
