use std::fmt;
use std::sync::{Arc, Mutex, PoisonError};

use super::Surface;
use super::gif_writer::GifWriter;
use crate::error::{Error, Result};

/// Moving pictures that are drawn only when they are made into a GIF, so that asking for one costs
/// a game no time. `Tick::save_clip` saves one in the background.
///
/// ```
/// # use follet_core::prelude::*;
/// let frames = (0..30).map(|age| {
///     let mut frame = Surface::new(64, 64);
///     frame.fill_circle(vec2(32.0, 32.0), age as f32, Color::GOLD);
///     frame
/// });
/// assert!(Clip::new(frames, 30).to_gif()?.starts_with(b"GIF89a"));
/// # Ok::<(), follet_core::Error>(())
/// ```
#[derive(Clone)]
pub struct Clip(Arc<Mutex<Making>>);

struct Making {
    frames: Box<dyn Iterator<Item = Surface> + Send>,
    rate: u32,
    writer: Option<GifWriter>,
    outcome: Option<Result<Vec<u8>>>,
}

impl Clip {
    /// Shows `frames`, all of one size, at this rate: at most 50 a second, as GIF allows.
    pub fn new(frames: impl Iterator<Item = Surface> + Send + 'static, rate: u32) -> Self {
        let (frames, rate) = (Box::new(frames), rate.clamp(1, 50));
        Self(Arc::new(Mutex::new(Making { frames, rate, writer: None, outcome: None })))
    }

    /// The bytes of a looping GIF file.
    pub fn to_gif(&self) -> Result<Vec<u8>> {
        loop {
            if let Some(outcome) = self.work() {
                return outcome;
            }
        }
    }

    /// Adds one frame, or returns the file if there are no more.
    #[doc(hidden)]
    pub fn work(&self) -> Option<Result<Vec<u8>>> {
        let mut making = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if making.outcome.is_none() {
            making.outcome = making.add_frame().transpose();
        }
        making.outcome.clone()
    }
}

impl Making {
    fn add_frame(&mut self) -> Result<Option<Vec<u8>>> {
        let Some(frame) = self.frames.next() else {
            let writer = self.writer.take().ok_or_else(|| Error::new("the clip has no frames"))?;
            return writer.finish().map(Some);
        };
        let writer = match &mut self.writer {
            Some(writer) => writer,
            none => none.insert(GifWriter::new(frame.bounds().size(), self.rate)?),
        };
        writer.add(&frame).map(|()| None)
    }
}

impl PartialEq for Clip {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl fmt::Debug for Clip {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("Clip")
    }
}
