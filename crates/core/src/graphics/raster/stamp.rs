use fearless_simd::prelude::*;

use super::{Canvas, Filter, Paint, Pieces, Spans, Stretch, Turn};
use crate::geometry::{Bounds, IVec2, Rect, UVec2, Vec2, pixel_at, polar, vec2};
use crate::graphics::{Look, Surface};
use crate::simd::dispatch;

/// A picture placed on the pixel grid, ready to draw.
pub struct Stamp<'a> {
    /// The picture to read, which may be a mirrored or halved form of the one asked for.
    pub image: &'a Surface,
    pub area: Bounds,
    paint: Paint,
    warp: Option<Box<Warp>>,
}

/// Both are measured from the area's corner, so moving the area moves the very same pixels.
enum Warp {
    Stretched(Rect, Filter),
    Turned(Turn),
}

impl<'a> Stamp<'a> {
    #[inline]
    pub fn new(image: &'a Surface, position: Vec2, look: &Look) -> Self {
        let paint = Paint::new(look.tint, look.blend);
        if look.keeps_shape() {
            Self::upright(image, position, look, paint)
        } else {
            Self::warped(image, position, look, paint)
        }
    }

    #[inline]
    fn upright(image: &'a Surface, position: Vec2, look: &Look, paint: Paint) -> Self {
        let corner = pixel_at(position - image.size() * look.anchor.fraction());
        Self { image, area: Bounds::new(corner, image.bounds().size()), paint, warp: None }
    }

    fn warped(image: &'a Surface, position: Vec2, look: &Look, paint: Paint) -> Self {
        let (size, angle) = (image.size() * look.scale.abs(), look.angle % 360.0);
        if !(size.min_element() > 0.0
            && size.is_finite()
            && position.is_finite()
            && angle.is_finite())
        {
            return Self { image, area: Bounds::new(IVec2::ZERO, UVec2::ZERO), paint, warp: None };
        }
        if angle == 0.0 && size == image.size() {
            return Self::upright(
                image.mirrored(look.scale.cmplt(Vec2::ZERO)),
                position,
                look,
                paint,
            );
        }
        let image = if look.is_smooth { image.reduced_for(size) } else { image };
        let right = polar(angle, 1.0);
        let center = position + right.rotate(size * (0.5 - look.anchor.fraction()));
        let signed_size = size.copysign(look.scale);
        let (area, warp) = if angle == 0.0 {
            let area = Bounds::abutting(Rect::centered(center + 0.5, size));
            let filter = if look.is_smooth { Filter::Smooth } else { Filter::Nearest };
            (
                area,
                Warp::Stretched(Rect::centered(center - area.min.as_vec2(), signed_size), filter),
            )
        } else {
            // Smoothing spreads the edge by half a texel each way.
            let spread = if look.is_smooth { size + size / image.size() } else { size };
            let extent = right.abs() * spread.x + right.perp().abs() * spread.y;
            let area = Bounds::of(Rect::centered(center + 0.5, extent));
            let to_picture = |offset: Vec2| {
                vec2(offset.dot(right), offset.dot(right.perp())) * image.size() / signed_size
            };
            let origin = image.size() / 2.0 + to_picture(area.min.as_vec2() - center + 0.5);
            (
                area,
                Warp::Turned(Turn {
                    origin,
                    across: to_picture(Vec2::X),
                    down: to_picture(Vec2::Y),
                    is_smooth: look.is_smooth,
                }),
            )
        };
        Self { image, area, paint, warp: Some(Box::new(warp)) }
    }

    /// Whether each pixel of the picture is drawn as it is, at `area`.
    #[inline]
    pub fn is_plain(&self) -> bool {
        self.paint == Paint::PLAIN && self.warp.is_none()
    }

    /// What this draws in `part`, on a clear surface of that size.
    pub fn render(mut self, part: Bounds) -> Surface {
        let mut surface = Surface::new(part.size().x, part.size().y);
        self.area = self.area.moved(-part.min);
        self.draw(&mut surface.canvas());
        surface
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let shown = self.area.intersect(canvas.clip);
        if shown.is_empty() {
            return;
        }
        let Self { image, area, paint, .. } = *self;
        match self.warp.as_deref() {
            None => dispatch!(canvas.level, simd => self.draw_upright(simd, canvas, shown)),
            Some(&Warp::Stretched(onto, filter)) => {
                Stretch { image, onto, filter, paint }.draw(canvas, area)
            }
            Some(Warp::Turned(turn)) => turn.draw(canvas, image, area, paint),
        }
    }

    #[inline(always)]
    fn draw_upright<S: Simd>(&self, simd: S, canvas: &mut Canvas, shown: Bounds) {
        let derived = self.image.derived();
        // Cutting a picture up pays only if it is drawn again before it changes.
        if self.is_plain()
            && (derived.was_drawn.get().is_some() || derived.was_drawn.set(()).is_err())
        {
            if self.image.pixels().len() > Pieces::MAX_PIXELS {
                let spans = derived.spans.get_or_init(|| Spans::new(self.image));
                return spans.draw(simd, canvas, self.image, self.area.min, shown);
            } else if shown.width() == self.area.width() {
                let pieces = derived.pieces.get_or_init(|| Pieces::new(self.image));
                return pieces.draw(simd, canvas, self.area.min);
            }
        }
        for y in shown.rows() {
            let start = shown.min.with_y(y);
            let source = self.image.pixels_from(start - self.area.min);
            self.paint.row(simd, canvas.pixels_from(start), source, shown.width());
        }
    }
}
