//! Chooses which cues are heard when there are more than an ear can tell apart.

use kira::Tween;
use kira::sound::PlaybackState;
use kira::sound::static_sound::StaticSoundHandle;
use kira::track::TrackHandle;

use super::voicing::{Voicing, data_of};
use crate::Cue;

pub const MAX_VOICES: usize = 32;
pub const MAX_VOICES_OF_A_SOUND: usize = 8;
/// Enough for a chord.
const MAX_STARTS_OF_A_SOUND: usize = 4;

/// The sounds being played.
pub struct Effects {
    pub track: TrackHandle,
    pub voices: Vec<Voice>,
}

pub struct Voice {
    cue: Cue,
    handle: StaticSoundHandle,
}

impl Voice {
    /// A guess, which takes it that sounds die away.
    fn loudness(&self) -> f32 {
        let left = 1.0 - self.handle.position() as f32 / self.cue.sound.seconds();
        self.cue.volume * left * left
    }
}

impl Effects {
    /// Plays the loudest of some cues that came together.
    pub fn play(&mut self, mut cues: Vec<Cue>) {
        self.voices.retain(|voice| voice.handle.state() != PlaybackState::Stopped);
        cues.retain(|cue| cue.volume > 0.0 && Voicing::is_valid(cue));
        cues.sort_by(|a, b| b.volume.total_cmp(&a.volume));
        let mut chosen: Vec<(usize, Cue)> = Vec::new();
        for cue in cues {
            let mut same = chosen.iter().filter(|(_, other)| other.sound == cue.sound);
            let rank = same.clone().count();
            if rank < MAX_STARTS_OF_A_SOUND && !same.any(|(_, other)| are_alike(&cue, other)) {
                chosen.push((rank, cue));
            }
        }
        // Each sound has its first turn before any has a second.
        chosen.sort_by_key(|(rank, _)| *rank);
        chosen.into_iter().take(MAX_VOICES).for_each(|(_, cue)| self.start(cue));
    }

    fn start(&mut self, cue: Cue) {
        if !self.make_room(&cue) {
            return;
        }
        let Some(sound) = data_of(&cue) else { return };
        // It fails only if the device has stalled, so that stopped voices have not gone.
        if let Ok(handle) = self.track.play(sound) {
            self.voices.push(Voice { cue, handle });
        }
    }

    /// If need be, stops the quietest voice of the sound that has the most. False if that voice
    /// has the better claim.
    fn make_room(&mut self, cue: &Cue) -> bool {
        let count =
            |cue: &Cue| self.voices.iter().filter(|voice| voice.cue.sound == cue.sound).count();
        let own = count(cue);
        let is_capped = own >= MAX_VOICES_OF_A_SOUND;
        if !is_capped && self.voices.len() < MAX_VOICES {
            return true;
        }
        let weakest = (self.voices.iter().enumerate())
            .filter(|(_, voice)| !is_capped || voice.cue.sound == cue.sound)
            .map(|(index, voice)| (index, count(&voice.cue), voice.loudness()))
            .min_by(|a, b| b.1.cmp(&a.1).then(a.2.total_cmp(&b.2)));
        match weakest {
            Some((index, theirs, loudness)) if theirs > own + 1 || loudness < cue.volume => {
                self.voices.swap_remove(index).handle.stop(Tween::default());
                true
            }
            _ => false,
        }
    }
}

/// Whether two cues of a sound would be heard as one.
fn are_alike(a: &Cue, b: &Cue) -> bool {
    (a.pitch / b.pitch - 1.0).abs() < 0.03 && (a.pan - b.pan).abs() < 0.5
}
