use std::any::Any;
use std::fmt;
use std::path::Path;
use std::sync::{Arc, OnceLock};

use crate::sound::Frame;
use serde::Deserialize;

use super::decoder::Encoded;
use super::{SAMPLE_RATE, Tone, midi};
use crate::error::{Error, Result};
use crate::files;

const MAX_TONES_IN_A_FILE: usize = 256;

/// A short sound, held in memory. Cloning is cheap.
///
/// ```
/// # use follet_core::prelude::*;
/// let rising = Tone { slide_to: Some(880.0), ..Tone::new(Wave::Square, 220.0, 0.25) };
/// let jump = Sound::synthesize("jump", &[rising]);
/// assert_eq!(jump.seconds(), 0.25);
/// ```
#[derive(Clone)]
pub struct Sound {
    name: Arc<str>,
    data: Arc<Samples>,
}

struct Samples {
    sample_rate: u32,
    frames: Arc<[Frame]>,
    for_speaker: OnceLock<Box<dyn Any + Send + Sync>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ToneFile {
    tone: Vec<Tone>,
}

impl Sound {
    /// The longest recording, in seconds. Anything longer is [`Music`](super::Music).
    pub const MAX_SECONDS: f32 = 60.0;

    /// Mixes `tones` into a sound. Tests know it by `name`.
    pub fn synthesize(name: &str, tones: &[Tone]) -> Self {
        let mut mix = Vec::new();
        tones.iter().for_each(|tone| tone.add_to(&mut mix));
        Self::from_frames(name, SAMPLE_RATE, mix.into_iter().map(Frame::from_mono).collect())
    }

    /// Loads a file of a kind that [`decode`](Self::decode) reads. Its name is `path`.
    pub fn load(path: impl AsRef<Path>) -> Result<Self> {
        let path = path.as_ref();
        Self::decode(&path.to_string_lossy(), &files::read(path)?)
    }

    /// Reads the bytes of a file called `name`: WAV, FLAC, OGG, MP3, or TOML with a `[[tone]]` table
    /// for each [`Tone`]. The bytes tell which it is.
    pub fn decode(name: &str, bytes: &[u8]) -> Result<Self> {
        let start = files::text(&bytes[..bytes.len().min(256)]);
        let sound = if bytes.is_empty() {
            Err(Error::new("the file is empty; export it again"))
        } else if midi::is_midi(bytes) {
            Err(Error::new("this is a MIDI file; load it as Music"))
        } else if start.chars().any(|letter| letter.is_control() && !letter.is_whitespace()) {
            Self::from_recording(name, bytes)
        } else {
            Self::from_tone_file(name, bytes)
        };
        sound.map_err(|error| error.at(name))
    }

    fn from_recording(name: &str, bytes: &[u8]) -> Result<Self> {
        let file = Encoded::new(bytes, Self::MAX_SECONDS)?;
        let frames = file.stream(false).first(file.frames as usize);
        Ok(Self::from_frames(name, file.sample_rate, frames))
    }

    fn from_tone_file(name: &str, bytes: &[u8]) -> Result<Self> {
        let file: ToneFile = files::from_toml(bytes)?;
        if file.tone.len() > MAX_TONES_IN_A_FILE {
            return Err(Error::new(format!(
                "it is over the limit of {MAX_TONES_IN_A_FILE} tones; write a tune as MIDI"
            )));
        }
        Ok(Self::synthesize(name, &file.tone))
    }

    fn from_frames(name: &str, sample_rate: u32, frames: Arc<[Frame]>) -> Self {
        let data = Samples { sample_rate, frames, for_speaker: OnceLock::new() };
        Self { name: name.into(), data: Arc::new(data) }
    }

    /// The speaker's own form of the sound, which is made once and lives as long as the sound.
    #[doc(hidden)]
    pub fn for_speaker<T: Any + Send + Sync>(&self, make: impl FnOnce() -> T) -> Option<&T> {
        self.data.for_speaker.get_or_init(|| Box::new(make())).downcast_ref()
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

/// One playing of a sound, as `Tick::play` asks for it.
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

    /// Sets how loud it is.
    #[must_use]
    pub fn volume(self, volume: f32) -> Self {
        Self { volume, ..self }
    }

    /// Sets where it comes from.
    #[must_use]
    pub fn pan(self, pan: f32) -> Self {
        Self { pan, ..self }
    }

    /// Sets how fast it is played.
    #[must_use]
    pub fn pitch(self, pitch: f32) -> Self {
        Self { pitch, ..self }
    }
}

impl From<&Sound> for Cue {
    fn from(sound: &Sound) -> Self {
        Self::new(sound)
    }
}
