use std::path::PathBuf;
use std::thread::{self, JoinHandle};

use crate::{Clip, Error, Result};

/// A GIF that is being made and saved while the game goes on.
pub struct ClipMaker(JoinHandle<Result<PathBuf>>);

impl ClipMaker {
    pub fn start(
        clip: Clip,
        save: impl FnOnce(&[u8]) -> Result<PathBuf> + Send + 'static,
    ) -> Result<Self> {
        thread::Builder::new().spawn(move || save(&clip.to_gif()?)).map(Self).map_err(Error::new)
    }

    pub fn is_done(&self) -> bool {
        self.0.is_finished()
    }

    /// Waits for the file.
    pub fn finish(self) -> Result<PathBuf> {
        self.0.join().unwrap_or_else(|_| Err(Error::new("drawing the clip failed")))
    }
}
