use follet::prelude::*;
use serde::{Deserialize, Serialize};

const FORMAT: u32 = 1;
pub const MAX_VOLUME: u8 = 100;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// In per cent.
    pub effects_volume: u8,
    pub music_volume: u8,
    pub fullscreen: bool,
}

/// Changes, rather than all the settings, are what is saved, so that two arcades keep each other's.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Change {
    EffectsVolume(u8),
    MusicVolume(u8),
    Fullscreen(bool),
}

impl Default for Settings {
    fn default() -> Self {
        Self { effects_volume: MAX_VOLUME, music_volume: 70, fullscreen: false }
    }
}

impl Settings {
    pub fn file(storage: &Storage) -> SaveFile<Self> {
        storage.file("settings.json", FORMAT)
    }

    pub fn apply(&mut self, change: Change) {
        match change {
            Change::EffectsVolume(percent) => self.effects_volume = percent,
            Change::MusicVolume(percent) => self.music_volume = percent,
            Change::Fullscreen(on) => self.fullscreen = on,
        }
    }
}

/// The gain for a volume in per cent. Squaring makes equal steps sound about equal.
pub fn gain(percent: u8) -> f32 {
    let share = f32::from(percent.min(MAX_VOLUME)) / f32::from(MAX_VOLUME);
    share * share
}
