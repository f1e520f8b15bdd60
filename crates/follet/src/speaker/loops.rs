//! Sounds that go round for as long as the game asks for them.

use std::time::Duration;

use kira::sound::static_sound::StaticSoundHandle;
use kira::track::TrackHandle;
use kira::{Decibels, Tween};

use super::voicing::{Voicing, data_of};
use crate::{Cue, Sound};

pub const MAX_LOOPS: usize = 16;
/// Longer than a tick, so that the steps of a change run together, and too short to hear as a fade.
const GLIDE: Duration = Duration::from_millis(25);

#[derive(Default)]
pub struct Loops(Vec<(Sound, StaticSoundHandle)>);

impl Loops {
    pub fn follow(&mut self, cues: &[Cue], track: &mut TrackHandle) {
        let glide = Tween { duration: GLIDE, ..Tween::default() };
        let mut earlier = std::mem::take(&mut self.0);
        for cue in loudest(cues) {
            let handle = match earlier.iter().position(|(sound, _)| *sound == cue.sound) {
                Some(index) => Some(earlier.remove(index).1),
                None => start(cue, track),
            };
            let Some(mut handle) = handle else { continue };
            let Voicing { volume, panning, rate } = Voicing::of(cue);
            handle.set_volume(volume, glide);
            handle.set_panning(panning, glide);
            handle.set_playback_rate(rate, glide);
            self.0.push((cue.sound.clone(), handle));
        }
        for (_, mut handle) in earlier {
            handle.stop(glide);
        }
    }
}

/// Those that there is room for, in the order that they came in.
fn loudest(cues: &[Cue]) -> impl Iterator<Item = &Cue> {
    let mut indices: Vec<usize> =
        (0..cues.len()).filter(|&index| Voicing::is_valid(&cues[index])).collect();
    indices.sort_by(|&a, &b| cues[b].volume.total_cmp(&cues[a].volume));
    indices.truncate(MAX_LOOPS);
    indices.sort_unstable();
    indices.into_iter().map(|index| &cues[index])
}

fn start(cue: &Cue, track: &mut TrackHandle) -> Option<StaticSoundHandle> {
    // kira cannot go round a sound of no length.
    let data = data_of(cue).filter(|data| data.num_frames() > 0)?;
    track.play(data.volume(Decibels::SILENCE).loop_region(..)).ok()
}
