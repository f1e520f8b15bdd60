//! What the environment variables ask of a window.

use std::env;
use std::path::PathBuf;

use crate::platform::presenter::Choice;
use crate::platform::replayed_saves::FIRST_FOUND;
use crate::{Error, Recording, Result, files};

pub struct Environment {
    pub presenter: Choice,
    pub frames_left: Option<u64>,
    pub record_to: Option<PathBuf>,
    pub replay: Option<Recording>,
    /// The recording is to be replaced by a longer one, so it must be played to its end first.
    pub records_over_replay: bool,
}

impl Environment {
    pub fn read(allows_recording: bool) -> Result<Self> {
        let path = |name| {
            env::var_os(name).filter(|path| allows_recording && !path.is_empty()).map(PathBuf::from)
        };
        let (record_to, replay) = (path("FOLLET_RECORD"), path("FOLLET_REPLAY"));
        if let Some(path) = &record_to {
            files::check_writable(path)?;
        }
        let both = record_to.as_ref().zip(replay.as_ref());
        Ok(Self {
            records_over_replay: both.is_some_and(|(one, other)| files::is_same(one, other)),
            presenter: Choice::from_environment()?,
            frames_left: frame_limit()?,
            record_to,
            replay: replay.map(Recording::load).transpose()?,
        })
    }

    /// Refuses another game's recording, and warns of one that lacks a file that this game has read.
    pub fn check_replay(&self, name: &str) -> Result<()> {
        let Some(replay) = &self.replay else { return Ok(()) };
        if let Some(game) = replay.game.as_ref().filter(|game| *game != name) {
            return Err(Error::new(format!(
                "FOLLET_REPLAY is a recording of {game:?}, not of {name:?}; if the game has only been renamed, change the recording's \"game\" line"
            )));
        }
        for (file, text) in FIRST_FOUND.all().iter() {
            if !text.is_empty() && !replay.saved.contains_key(file) {
                files::warnings::add(format!(
                    "The replay may not be exact: the recording lacks {file}, so your own is used"
                ));
            }
        }
        Ok(())
    }
}

fn frame_limit() -> Result<Option<u64>> {
    let Some(text) = env::var("FOLLET_FRAMES").ok().filter(|text| !text.is_empty()) else {
        return Ok(None);
    };
    text.trim().parse().map(Some).map_err(|_| {
        Error::new(format!("FOLLET_FRAMES is {text:?}; set it to a whole number, or unset it"))
    })
}
