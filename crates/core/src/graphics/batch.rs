//! Gathers single blits into batches, with the same pixels as if each were drawn at once.

use std::sync::OnceLock;

use super::{Look, Surface};
use crate::geometry::Vec2;

#[derive(Default)]
pub(super) struct Batch {
    blits: Vec<(Surface, Vec2, Look)>,
    /// A copy of the surface with the blits drawn, for whoever reads it before they are.
    preview: OnceLock<Surface>,
}

impl Batch {
    /// How the surface will look, if there is anything to draw on it.
    #[cold]
    pub fn drawn_on(&self, surface: impl FnOnce() -> Surface) -> Option<&Surface> {
        if self.blits.is_empty() {
            return None;
        }
        Some(self.preview.get_or_init(|| {
            let mut surface = surface();
            self.draw(&mut surface);
            surface
        }))
    }

    fn draw(&self, surface: &mut Surface) {
        let blits = self.blits.iter().map(|(image, position, look)| (image, *position, *look));
        // They have been through the camera already.
        surface.unviewed(|surface| surface.blit_all(blits));
    }
}

impl Surface {
    /// Calls `draw`, and makes one batch of each run of blits in it.
    pub(crate) fn batched(&mut self, draw: impl FnOnce(&mut Surface)) {
        if self.is_batching() {
            return draw(self);
        }
        self.batch = Some(Box::default());
        draw(self);
        self.draw_batch();
        self.batch = None;
    }

    #[inline]
    pub(super) fn is_batching(&self) -> bool {
        self.batch.is_some()
    }

    #[inline]
    pub(super) fn add_to_batch(&mut self, image: &Surface, position: Vec2, look: Look) {
        let batch = self.batch.get_or_insert_default();
        batch.preview.take();
        batch.blits.push((image.clone(), position, look));
    }

    /// Draws the blits that have been put off.
    #[inline]
    pub(super) fn draw_batch(&mut self) {
        if let Some(mut batch) = self.batch.take_if(|batch| !batch.blits.is_empty()) {
            batch.preview.take();
            batch.draw(self);
            batch.blits.clear();
            self.batch = Some(batch);
        }
    }
}
