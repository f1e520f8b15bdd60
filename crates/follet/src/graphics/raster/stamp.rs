use fearless_simd::{dispatch, prelude::*};

use super::{Canvas, Paint, Pieces};
use crate::geometry::{Bounds, pixel_at};
use crate::{Look, Surface, Vec2};

/// A picture placed on the pixel grid, ready to draw.
pub struct Stamp<'a> {
    pub image: &'a Surface,
    pub area: Bounds,
    paint: Paint,
}

impl<'a> Stamp<'a> {
    #[inline]
    pub fn new(image: &'a Surface, position: Vec2, look: &Look) -> Self {
        let corner = pixel_at(position - image.size() * look.anchor.fraction());
        let area = Bounds::new(corner, image.bounds().size());
        Self { image, area, paint: Paint::new(look.tint, look.blend) }
    }

    /// Whether each pixel of the picture is drawn as it is, at `area`.
    #[inline]
    pub fn is_plain(&self) -> bool {
        self.paint == Paint::PLAIN
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let shown = self.area.intersect(canvas.clip);
        if !shown.is_empty() {
            dispatch!(canvas.level, simd => self.draw_upright(simd, canvas, shown));
        }
    }

    #[inline(always)]
    fn draw_upright<S: Simd>(&self, simd: S, canvas: &mut Canvas, shown: Bounds) {
        let is_small = self.image.pixels().len() <= Pieces::MAX_PIXELS;
        if self.is_plain() && is_small && shown.width() == self.area.width() {
            let pieces = self.image.derived().pieces.get_or_init(|| Pieces::new(self.image));
            return pieces.draw(simd, canvas, self.area.min);
        }
        for y in shown.rows() {
            let start = shown.min.with_y(y);
            let source = self.image.pixels_from(start - self.area.min);
            self.paint.row(simd, canvas.pixels_from(start), source, shown.width());
        }
    }
}
