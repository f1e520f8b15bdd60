use std::sync::Arc;

use crate::sound::Frame;

/// Something that makes sound a little at a time.
pub trait Source: Send {
    /// Adds the next few frames to `out`, which is empty. It adds none at the end.
    fn refill(&mut self, out: &mut Vec<Frame>);
}

/// The frames of a source, one by one.
pub struct Stream {
    source: Box<dyn Source>,
    frames: Vec<Frame>,
    taken: usize,
}

#[doc(hidden)]
impl Stream {
    pub fn new(source: impl Source + 'static) -> Self {
        Self { source: Box::new(source), frames: Vec::new(), taken: 0 }
    }

    /// The first `count` frames, or as many as there are, a block at a time.
    pub fn first(mut self, count: usize) -> Arc<[Frame]> {
        let mut all: Arc<[Frame]> = std::iter::repeat_n(Frame::ZERO, count).collect();
        let mut rest = Arc::make_mut(&mut all);
        while !rest.is_empty() {
            self.frames.clear();
            self.source.refill(&mut self.frames);
            if self.frames.is_empty() {
                let found = count - rest.len();
                return all[..found].into();
            }
            let block;
            (block, rest) = rest.split_at_mut(self.frames.len().min(rest.len()));
            block.copy_from_slice(&self.frames[..block.len()]);
        }
        all
    }
}

impl Iterator for Stream {
    type Item = Frame;

    #[inline]
    fn next(&mut self) -> Option<Frame> {
        if self.taken >= self.frames.len() {
            self.frames.clear();
            self.taken = 0;
            self.source.refill(&mut self.frames);
        }
        self.taken += 1;
        self.frames.get(self.taken - 1).copied()
    }
}
