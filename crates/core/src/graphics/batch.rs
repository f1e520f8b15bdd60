//! Puts off a long run of drawing calls, with the same pixels as if each were drawn at once.

use std::cell::Cell;
use std::sync::OnceLock;

use super::Surface;
use super::raster::{Call, Queue, WORK_WORTH_THREADS};
use crate::geometry::Bounds;

/// A shorter run is drawn at once, so a small scene pays nothing for the queue.
const CALLS_WORTH_QUEUEING: u32 = 16;
/// This bounds the queue's memory.
const MOST_CALLS: usize = 1 << 16;

thread_local! {
    /// An empty one is kept for the next frame, since fresh memory is slow to fill.
    static SPARE: Cell<Option<Box<Batch>>> = const { Cell::new(None) };
}

#[derive(Default)]
pub(super) struct Batch {
    queue: Queue,
    /// The calls in a row that were drawn at once but could have waited, and their work.
    run: (u32, u64),
    /// A copy of the surface with the queue drawn, for whoever reads it before that.
    preview: OnceLock<Surface>,
}

impl Batch {
    /// How the surface will look, if there is anything to draw on it.
    #[cold]
    pub fn drawn_on(&self, surface: impl FnOnce() -> Surface) -> Option<&Surface> {
        (self.queue.len() > 0).then(|| {
            self.preview.get_or_init(|| {
                let mut surface = surface();
                self.queue.draw(&mut surface.canvas());
                surface
            })
        })
    }
}

impl Surface {
    /// Calls `draw`, and makes one batch of each long run of pictures and shapes in it.
    #[inline]
    pub(crate) fn batched(&mut self, draw: impl FnOnce(&mut Surface)) {
        let is_outermost = self.batch.is_none();
        if is_outermost {
            self.batch.insert(SPARE.take().unwrap_or_default()).run = (0, 0);
        }
        draw(self);
        if is_outermost {
            self.draw_batch();
            SPARE.set(self.batch.take());
        }
    }

    /// Whether a call that takes this much work should be [put off](Self::put_off).
    #[inline]
    pub(super) fn is_worth_putting_off(&mut self, work: u64) -> bool {
        let Some(batch) = &mut self.batch else { return false };
        if batch.preview.get().is_some() || batch.queue.len() >= MOST_CALLS {
            self.draw_batch();
            return false;
        }
        if batch.queue.len() > 0 {
            return true;
        }
        batch.run = (batch.run.0 + 1, batch.run.1 + work);
        batch.run.0 > CALLS_WORTH_QUEUEING || batch.run.1 > WORK_WORTH_THREADS
    }

    #[inline]
    pub(super) fn put_off(
        &mut self,
        area: Bounds,
        work: u64,
        call: impl FnOnce(&mut Queue) -> Call,
    ) {
        let queue = &mut self.batch.get_or_insert_default().queue;
        let call = call(queue);
        queue.add(area, work, call);
    }

    /// Draws the calls that have been put off.
    #[inline]
    pub(super) fn draw_batch(&mut self) {
        if let Some(batch) = self.batch.take_if(|batch| batch.queue.len() > 0) {
            self.empty(batch);
        }
    }

    fn empty(&mut self, mut batch: Box<Batch>) {
        // Whoever read it once may do so after each call, and so gets no more batches.
        if let Some(preview) = batch.preview.take() {
            return self.take_pixels_of(preview);
        }
        batch.queue.draw(&mut self.canvas_over(batch.queue.rows()));
        batch.queue.clear();
        batch.run = (0, 0);
        self.batch = Some(batch);
    }
}
