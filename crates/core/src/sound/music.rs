use std::fmt;
use std::path::Path;
use std::sync::Arc;

use xxhash_rust::xxh64::xxh64;

use super::SAMPLE_RATE;
use super::decoder::Encoded;
use super::midi::{self, Score, Synthesizer};
use super::stream::Stream;
use crate::error::Result;
use crate::files;

/// A tune, which is decoded or synthesised as it plays. It loops. Cloning is cheap.
///
/// Two are equal if they have the same name and contents, and both loop or neither does.
///
/// ```no_run
/// # use follet_core::prelude::*;
/// # fn start(tick: &mut Tick) -> follet_core::Result<()> {
/// let theme = Music::load("theme.mid")?;
/// tick.play_music(&theme);
/// # Ok(()) }
/// ```
#[derive(Clone)]
pub struct Music {
    name: Arc<str>,
    hash: u64,
    contents: Contents,
    loops: bool,
}

#[derive(Clone)]
enum Contents {
    Notes(Arc<Score>),
    Recorded(Arc<Encoded>),
}

impl Music {
    /// The longest tune, in seconds.
    pub const MAX_SECONDS: f32 = 7200.0;

    /// Loads a MIDI, OGG, WAV, FLAC or MP3 file. Its [`name`](Self::name) is `path`.
    pub fn load(path: impl AsRef<Path>) -> Result<Self> {
        let path = path.as_ref();
        Self::decode(&path.to_string_lossy(), &files::read(path)?)
    }

    /// Reads the bytes of a MIDI, OGG, WAV, FLAC or MP3 file called `name`. The bytes tell which it is.
    pub fn decode(name: &str, bytes: &[u8]) -> Result<Self> {
        let contents = if midi::is_midi(bytes) {
            Score::read(bytes).map(|score| Contents::Notes(score.into()))
        } else {
            Encoded::new(bytes, Self::MAX_SECONDS).map(|file| Contents::Recorded(file.into()))
        };
        let contents = contents.map_err(|error| error.at(name))?;
        Ok(Self { name: name.into(), hash: xxh64(bytes, 0), contents, loops: true })
    }

    /// The same tune, played once instead of looping.
    pub fn once(&self) -> Self {
        Self { loops: false, ..self.clone() }
    }

    /// Whether it starts again at its end.
    pub fn loops(&self) -> bool {
        self.loops
    }

    /// The name that it was loaded with.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// How long it lasts, once through.
    pub fn seconds(&self) -> f32 {
        let frames = match &self.contents {
            Contents::Notes(score) => score.frames.into(),
            Contents::Recorded(file) => file.frames,
        };
        (frames as f64 / f64::from(self.sample_rate())) as f32
    }

    /// Samples a second.
    pub fn sample_rate(&self) -> u32 {
        match &self.contents {
            Contents::Notes(_) => SAMPLE_RATE,
            Contents::Recorded(file) => file.sample_rate,
        }
    }

    /// Plays it once through with no device: the left and right level of each sample, from −1
    /// to 1. The last notes of a MIDI file ring on a little past [`seconds`](Self::seconds).
    pub fn samples(&self) -> impl Iterator<Item = [f32; 2]> + use<> {
        self.once().stream().map(|frame| [frame.left, frame.right])
    }

    #[doc(hidden)]
    pub fn stream(&self) -> Stream {
        match &self.contents {
            Contents::Notes(score) => Stream::new(Synthesizer::new(score.clone(), self.loops)),
            Contents::Recorded(file) => file.stream(self.loops),
        }
    }
}

impl PartialEq for Music {
    fn eq(&self, other: &Self) -> bool {
        (self.hash, self.loops, &self.name) == (other.hash, other.loops, &other.name)
    }
}

impl fmt::Debug for Music {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "Music({:?})", self.name)
    }
}
