use std::path::Path;
use std::sync::Arc;

use crate::error::Result;
use crate::files;
use crate::graphics::{Surface, decode};

/// Pictures shown in turn, for ever or [once](Self::once). Cloning is cheap.
///
/// It holds no time of its own: ask it for the picture of a tick that your game counts.
///
/// ```
/// # use follet_core::prelude::*;
/// let (wind_up, strike) = (Surface::new(8, 8), Surface::new(16, 8));
/// let attack = Animation::timed([(wind_up, 20), (strike, 5)]).once();
/// assert_eq!(attack.frame(100).width(), 16);
/// assert!(attack.is_done(25));
/// ```
#[derive(Clone, Debug)]
pub struct Animation {
    frames: Arc<[Surface]>,
    /// The tick at which each frame gives way to the next.
    ends: Arc<[u64]>,
    loops: bool,
}

impl Animation {
    /// Shows each of `frames` for `ticks_each` ticks. With no frames it shows nothing.
    pub fn new(frames: impl Into<Vec<Surface>>, ticks_each: u32) -> Self {
        Self::timed(frames.into().into_iter().map(|frame| (frame, ticks_each.max(1))))
    }

    /// Shows each picture for its own number of ticks.
    pub fn timed(frames: impl IntoIterator<Item = (Surface, u32)>) -> Self {
        let (mut pictures, mut ends, mut end) = (Vec::new(), Vec::new(), 0);
        for (picture, ticks) in frames {
            end += u64::from(ticks);
            pictures.push(picture);
            ends.push(end);
        }
        if pictures.is_empty() {
            return Self::timed([(Surface::default(), 1)]);
        }
        Self { frames: pictures.into(), ends: ends.into(), loops: true }
    }

    /// Loads a GIF file.
    pub fn load(path: impl AsRef<Path>) -> Result<Self> {
        let path = path.as_ref();
        Self::decode(&files::read(path)?).map_err(|error| error.at(path.display()))
    }

    /// Reads the bytes of a GIF, with its timing at 60 ticks a second. This needs the
    /// `image-formats` feature.
    pub fn decode(bytes: &[u8]) -> Result<Self> {
        // The sums are rounded, and not each time, so that a long animation does not drift.
        let ticks_in = |milliseconds: u64| (milliseconds * 60 + 500) / 1000;
        let mut elapsed = 0;
        Ok(Self::timed(decode::frames(bytes)?.into_iter().map(|(frame, milliseconds)| {
            let start = ticks_in(elapsed);
            elapsed += u64::from(milliseconds);
            (frame, (ticks_in(elapsed) - start) as u32)
        })))
    }

    /// The same, but it stays on its last picture.
    #[must_use]
    pub fn once(self) -> Self {
        Self { loops: false, ..self }
    }

    /// The picture shown `tick` ticks after the start.
    pub fn frame(&self, tick: u64) -> &Surface {
        let tick = if self.loops { tick % self.ticks().max(1) } else { tick };
        let index = self.ends.partition_point(|&end| end <= tick);
        &self.frames[index.min(self.frames.len() - 1)]
    }

    /// How long it takes, once through.
    pub fn ticks(&self) -> u64 {
        self.ends[self.ends.len() - 1]
    }

    /// Whether one that plays once has ended, `tick` ticks after the start.
    pub fn is_done(&self, tick: u64) -> bool {
        !self.loops && tick >= self.ticks()
    }

    /// All the pictures.
    pub fn frames(&self) -> &[Surface] {
        &self.frames
    }
}
