use std::path::PathBuf;
use std::time::Duration;

use web_time::Instant;

use crate::{Clip, Result};

/// There are no threads, so a clip is made in about this much of each frame.
const CLIP_TIME: Duration = Duration::from_millis(4);

type Save = dyn FnOnce(&[u8]) -> Result<PathBuf>;

/// A GIF that is being made while the game goes on.
pub struct ClipMaker(Clip, Box<Save>);

impl ClipMaker {
    pub fn start(
        clip: Clip,
        save: impl FnOnce(&[u8]) -> Result<PathBuf> + 'static,
    ) -> Result<Self> {
        Ok(Self(clip, Box::new(save)))
    }

    pub fn is_done(&self) -> bool {
        let start = Instant::now();
        while start.elapsed() < CLIP_TIME {
            if self.0.work().is_some() {
                return true;
            }
        }
        false
    }

    pub fn finish(self) -> Result<PathBuf> {
        self.1(&self.0.to_gif()?)
    }
}
