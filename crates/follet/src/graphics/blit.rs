use super::raster::{self, Stamp};
use super::{Look, Surface};
use crate::{Anchor, Vec2, vec2};

impl Surface {
    /// Draws `image` with its top left corner at `position`.
    pub fn blit(&mut self, image: &Surface, position: Vec2) {
        self.blit_with(image, position, Look::new());
    }

    /// Draws `image` at `position`, changed as `look` says.
    pub fn blit_with(&mut self, image: &Surface, position: Vec2, look: Look) {
        Stamp::new(image, position, &look).draw(&mut self.canvas());
    }

    /// Repeats `image` from side to side with its top at `y`, scrolled `distance` to the left.
    /// Layers that scroll at different rates give a scene depth.
    pub fn blit_scrolled(&mut self, image: &Surface, y: f32, distance: f64, look: Look) {
        let width = image.width().max(1);
        let first = (-distance).floor().rem_euclid(width.into()) as i32 - width as i32;
        for x in (first..self.width() as i32).step_by(width as usize) {
            self.blit_with(image, vec2(x as f32, y), look.anchor(Anchor::TopLeft));
        }
    }

    /// Draws many pictures in order. The result is that of a [`blit_with`](Self::blit_with) for
    /// each, but a large batch skips what is hidden and uses every core.
    pub fn blit_all<'a>(&mut self, batch: impl IntoIterator<Item = (&'a Surface, Vec2, Look)>) {
        let stamps: Vec<_> = batch
            .into_iter()
            .map(|(image, position, look)| Stamp::new(image, position, &look))
            .collect();
        raster::draw_batch(&mut self.canvas(), &stamps);
    }
}
