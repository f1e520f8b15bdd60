use std::fmt;
use std::sync::Arc;

use kira::Frame;
use kira::sound::static_sound::{StaticSoundData, StaticSoundSettings};
use serde::Deserialize;

use super::{SAMPLE_RATE, Tone};
use crate::{Result, files};

/// A short sound, held in memory. Cloning is cheap.
///
/// ```
/// # use follet::prelude::*;
/// let rising = Tone { slide_to: Some(880.0), ..Tone::new(Wave::Square, 220.0, 0.25) };
/// let jump = Sound::synthesize("jump", &[rising]);
/// assert_eq!(jump.seconds(), 0.25);
/// ```
#[derive(Clone)]
pub struct Sound {
    name: Arc<str>,
    pub(super) data: Arc<StaticSoundData>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ToneFile {
    tone: Vec<Tone>,
}

impl Sound {
    /// Mixes `tones` into a sound. Tests know it by `name`.
    pub fn synthesize(name: &str, tones: &[Tone]) -> Self {
        let mut mix = Vec::new();
        tones.iter().for_each(|tone| tone.add_to(&mut mix));
        let frames = mix.into_iter().map(Frame::from_mono).collect();
        let data = StaticSoundData {
            sample_rate: SAMPLE_RATE,
            frames,
            settings: StaticSoundSettings::new(),
            slice: None,
        };
        Self { name: name.into(), data: Arc::new(data) }
    }

    /// Reads the bytes of a file called `name`: TOML with a `[[tone]]` table for each [`Tone`].
    pub fn decode(name: &str, bytes: &[u8]) -> Result<Self> {
        let file: ToneFile = files::from_toml(bytes).map_err(|error| error.at(name))?;
        Ok(Self::synthesize(name, &file.tone))
    }

    /// The name that it was made or loaded with.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// How long it lasts.
    pub fn seconds(&self) -> f32 {
        self.data.frames.len() as f32 / self.sample_rate() as f32
    }

    /// Samples a second.
    pub fn sample_rate(&self) -> u32 {
        self.data.sample_rate
    }

    /// The left and right level of each sample, from −1 to 1.
    pub fn samples(&self) -> impl ExactSizeIterator<Item = [f32; 2]> {
        self.data.frames.iter().map(|frame| [frame.left, frame.right])
    }
}

impl PartialEq for Sound {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.data, &other.data)
    }
}

impl fmt::Debug for Sound {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "Sound({:?})", self.name)
    }
}

/// One playing of a sound, as [`Tick::play`](crate::Tick::play) asks for it.
#[derive(Clone, Debug, PartialEq)]
pub struct Cue {
    /// What is played.
    pub sound: Sound,
    /// How loud: 0 is silent and 1 is as recorded.
    pub volume: f32,
    /// From −1, the left, to 1, the right.
    pub pan: f32,
    /// How fast: 2 is an octave higher.
    pub pitch: f32,
}

impl Cue {
    /// The sound as it is.
    pub fn new(sound: &Sound) -> Self {
        Self { sound: sound.clone(), volume: 1.0, pan: 0.0, pitch: 1.0 }
    }
}

impl From<&Sound> for Cue {
    fn from(sound: &Sound) -> Self {
        Self::new(sound)
    }
}
