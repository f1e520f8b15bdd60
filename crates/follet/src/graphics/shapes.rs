use super::{Color, Surface};
use crate::geometry::Bounds;
use crate::{Rect, Vec2, ivec2};

impl Surface {
    /// Paints a rectangle on whole pixels. A translucent colour blends.
    pub fn fill_rect(&mut self, rect: Rect, color: Color) {
        self.canvas().cover(Bounds::of(rect), color.to_pixel());
    }

    /// Paints a border `width` thick just inside a rectangle.
    pub fn stroke_rect(&mut self, rect: Rect, width: f32, color: Color) {
        let outer = Bounds::of(rect);
        let inner =
            Bounds::of(outer.to_rect().inflated(Vec2::splat(-2.0 * width.round().max(1.0))))
                .intersect(outer);
        if inner.is_empty() {
            return self.fill_rect(rect, color);
        }
        let mut canvas = self.canvas();
        for (min, max) in [
            (outer.min, ivec2(outer.max.x, inner.min.y)),
            (ivec2(outer.min.x, inner.max.y), outer.max),
            (ivec2(outer.min.x, inner.min.y), ivec2(inner.min.x, inner.max.y)),
            (ivec2(inner.max.x, inner.min.y), ivec2(outer.max.x, inner.max.y)),
        ] {
            canvas.cover(Bounds { min, max }, color.to_pixel());
        }
    }
}
