//! A cue in kira's terms.

use kira::sound::static_sound::{StaticSoundData, StaticSoundSettings};
use kira::{Decibels, Frame, Panning, PlaybackRate};

use super::volume::decibels;
use crate::Cue;

pub struct Voicing {
    pub volume: Decibels,
    pub panning: Panning,
    pub rate: PlaybackRate,
}

impl Voicing {
    pub fn is_valid(cue: &Cue) -> bool {
        cue.volume >= 0.0 && cue.pitch > 0.0 && cue.pan.is_finite()
    }

    pub fn of(cue: &Cue) -> Self {
        Self {
            volume: decibels(cue.volume),
            panning: Panning(cue.pan.clamp(-1.0, 1.0)),
            rate: PlaybackRate(cue.pitch.clamp(1.0 / 16.0, 16.0).into()),
        }
    }
}

pub fn data_of(cue: &Cue) -> Option<StaticSoundData> {
    let data = cue.sound.for_speaker(|| StaticSoundData {
        sample_rate: cue.sound.sample_rate(),
        frames: cue.sound.samples().map(|[left, right]| Frame::new(left, right)).collect(),
        settings: StaticSoundSettings::new(),
        slice: None,
    })?;
    let Voicing { volume, panning, rate } = Voicing::of(cue);
    Some(data.volume(volume).panning(panning).playback_rate(rate))
}
