use crate::graphics::Surface;

/// Pictures shown in turn, for ever.
///
/// It holds no time of its own: ask it for the picture of a tick that your game counts.
#[derive(Clone, Debug)]
pub struct Animation {
    frames: Vec<Surface>,
    ticks_each: u64,
}

impl Animation {
    /// Shows each of `frames` for `ticks_each` ticks. With no frames it shows nothing.
    pub fn new(frames: impl Into<Vec<Surface>>, ticks_each: u32) -> Self {
        let mut frames = frames.into();
        if frames.is_empty() {
            frames.push(Surface::default());
        }
        Self { frames, ticks_each: ticks_each.max(1).into() }
    }

    /// The picture shown `tick` ticks after the start.
    pub fn frame(&self, tick: u64) -> &Surface {
        &self.frames[(tick / self.ticks_each % self.frames.len() as u64) as usize]
    }

    /// All the pictures.
    pub fn frames(&self) -> &[Surface] {
        &self.frames
    }
}
