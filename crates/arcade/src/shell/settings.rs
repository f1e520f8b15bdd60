use std::collections::BTreeMap;

use follet::prelude::*;
use serde::{Deserialize, Serialize};

use follet_games::kit::{Binding, GameInfo, Keymap};

const FORMAT: u32 = 1;
/// All in per cent.
pub const MAX_VOLUME: u8 = 100;
pub const LEAST_SPEED: u8 = 50;
pub const FULL_SPEED: u8 = 100;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub effects_volume: u8,
    pub music_volume: u8,
    pub muted: bool,
    pub fullscreen: bool,
    pub ghost: bool,
    speed: u8,
    pub reduced_motion: bool,
    pub audio_cues: bool,
    /// For each game, the actions that have been given a key.
    keys: BTreeMap<String, BTreeMap<String, Binding>>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Change {
    EffectsVolume(u8),
    MusicVolume(u8),
    Muted(bool),
    Fullscreen(bool),
    Ghost(bool),
    Speed(u8),
    ReducedMotion(bool),
    AudioCues(bool),
    Key { game: &'static str, name: &'static str, binding: Binding },
    UsualKeys { game: &'static str },
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            effects_volume: MAX_VOLUME,
            music_volume: 70,
            muted: false,
            fullscreen: false,
            ghost: true,
            speed: FULL_SPEED,
            reduced_motion: false,
            audio_cues: false,
            keys: BTreeMap::new(),
        }
    }
}

impl Settings {
    pub fn file(storage: &Storage) -> SaveFile<Self> {
        storage.file("settings.json", FORMAT)
    }

    pub fn speed(&self) -> u8 {
        self.speed.clamp(LEAST_SPEED, FULL_SPEED)
    }

    pub fn keymap(&self, info: &GameInfo) -> Keymap {
        Keymap::new(info, |action| {
            self.keys.get(info.name)?.get(action.name()).copied().filter(|key| !key.is_reserved())
        })
    }

    pub fn apply(&mut self, change: Change) {
        match change {
            Change::EffectsVolume(percent) => self.effects_volume = percent,
            Change::MusicVolume(percent) => self.music_volume = percent,
            Change::Muted(on) => self.muted = on,
            Change::Ghost(on) => self.ghost = on,
            Change::Fullscreen(on) => self.fullscreen = on,
            Change::Speed(percent) => self.speed = percent,
            Change::ReducedMotion(on) => self.reduced_motion = on,
            Change::AudioCues(on) => self.audio_cues = on,
            Change::Key { game, name, binding } => {
                self.keys.entry(game.into()).or_default().insert(name.into(), binding);
            }
            Change::UsualKeys { game } => drop(self.keys.remove(game)),
        }
    }
}

/// The gain for a volume in per cent. Squaring makes equal steps sound about equal.
pub fn gain(percent: u8) -> f32 {
    let share = f32::from(percent.min(MAX_VOLUME)) / f32::from(MAX_VOLUME);
    share * share
}
