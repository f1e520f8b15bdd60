use kira::backend::Backend;
use kira::track::{MainTrackBuilder, TrackBuilder, TrackHandle};
use kira::{AudioManager, AudioManagerSettings, Decibels, Panning, PlaybackRate, Tween};

use super::Cue;
use super::limiter::Limiter;
use crate::{Error, Result};

/// More sounds than this at once are a roar, so later ones are dropped.
const MAX_VOICES: usize = 32;

/// Plays cues into a kira back end.
pub struct Mixer<B: Backend> {
    manager: AudioManager<B>,
    effects: TrackHandle,
}

impl<B: Backend<Settings: Default, Error: std::fmt::Debug>> Mixer<B> {
    pub fn new() -> Result<Self> {
        let settings = AudioManagerSettings {
            main_track_builder: MainTrackBuilder::new()
                .with_built_effect(Box::new(Limiter::default())),
            ..Default::default()
        };
        let mut manager =
            AudioManager::new(settings).map_err(|cause| Error::new(format!("{cause:?}")))?;
        let effects = manager
            .add_sub_track(TrackBuilder::new().sound_capacity(MAX_VOICES))
            .map_err(Error::new)?;
        Ok(Self { manager, effects })
    }

    pub fn backend(&mut self) -> &mut B {
        self.manager.backend_mut()
    }

    pub fn play(&mut self, cue: &Cue) {
        if cue.volume > 0.0 && cue.pitch > 0.0 && cue.pan.is_finite() {
            let sound = cue
                .sound
                .data
                .volume(decibels(cue.volume))
                .panning(Panning(cue.pan.clamp(-1.0, 1.0)));
            // The only failure is that every voice is busy.
            self.effects
                .play(sound.playback_rate(PlaybackRate(cue.pitch.clamp(1.0 / 16.0, 16.0).into())))
                .ok();
        }
    }

    pub fn set_sound_volume(&mut self, volume: f32) {
        self.effects.set_volume(decibels(volume), Tween::default());
    }
}

fn decibels(volume: f32) -> Decibels {
    if volume > 0.001 { Decibels(20.0 * volume.min(16.0).log10()) } else { Decibels::SILENCE }
}
