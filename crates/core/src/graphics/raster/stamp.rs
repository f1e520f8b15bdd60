use fearless_simd::prelude::*;

use super::{Canvas, Filter, Paint, Pieces, Spans, Stretch, Turn};
use crate::geometry::{Bounds, IVec2, Rect, UVec2, Vec2, pixel_at, polar, vec2};
use crate::graphics::{Look, Surface};
use crate::simd::dispatch;

/// Where and how a picture lies on the pixel grid.
pub struct Stamp {
    pub area: Bounds,
    /// The picture has been drawn since it last changed, so it is likely to stay as it is.
    pub is_repeat: bool,
    paint: Paint,
    warp: Option<Box<Warp>>,
}

/// All are measured from the area's corner, so moving the area moves the very same pixels.
enum Warp {
    Stretched(Rect, Filter),
    Turned(Turn),
    /// The area shows a part of the picture, whose corner is here.
    Cut(IVec2),
}

impl Stamp {
    /// Also returns the picture to draw it with, which may be a mirrored or halved form of `image`.
    #[inline]
    pub fn new<'a>(image: &'a Surface, position: Vec2, look: &Look) -> (Self, &'a Surface) {
        if look.keeps_shape() {
            (Self::upright(image, position, look), image)
        } else {
            Self::warped(image, position, look)
        }
    }

    /// Of the `part` of `image`, with a look that keeps its shape.
    pub fn cut(image: &Surface, part: Bounds, position: Vec2, look: &Look) -> Self {
        let corner = pixel_at(position - part.size().as_vec2() * look.anchor.fraction());
        Self::of(image, Bounds::new(corner, part.size()), look, Some(Warp::Cut(-part.min)))
    }

    #[inline]
    fn of(image: &Surface, area: Bounds, look: &Look, warp: Option<Warp>) -> Self {
        let is_repeat = image.note_drawn();
        Self { area, is_repeat, paint: Paint::new(look.tint, look.blend), warp: warp.map(Box::new) }
    }

    #[inline]
    fn upright(image: &Surface, position: Vec2, look: &Look) -> Self {
        let corner = pixel_at(position - image.size() * look.anchor.fraction());
        Self::of(image, Bounds::new(corner, image.bounds().size()), look, None)
    }

    fn warped<'a>(image: &'a Surface, position: Vec2, look: &Look) -> (Self, &'a Surface) {
        let (size, angle) = (image.size() * look.scale.abs(), look.angle % 360.0);
        if !(size.min_element() > 0.0
            && size.is_finite()
            && position.is_finite()
            && angle.is_finite())
        {
            return (Self::of(image, Bounds::new(IVec2::ZERO, UVec2::ZERO), look, None), image);
        }
        if angle == 0.0 && size == image.size() {
            let image = image.mirrored(look.scale.cmplt(Vec2::ZERO));
            return (Self::upright(image, position, look), image);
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
        (Self::of(image, area, look, Some(warp)), image)
    }

    /// Whether each pixel of the picture is drawn as it is, at `area`.
    #[inline]
    pub fn is_plain(&self) -> bool {
        self.paint == Paint::PLAIN && self.warp.is_none()
    }

    /// How many pixels could be blended in the time that one of its own takes.
    #[inline]
    pub fn effort(&self) -> u64 {
        match self.warp.as_deref() {
            None | Some(Warp::Cut(_)) => 1,
            Some(Warp::Stretched(..)) => Stretch::EFFORT,
            Some(Warp::Turned(_)) => 4,
        }
    }

    /// What this draws in `part`, on a clear surface of that size.
    pub fn render(mut self, image: &Surface, part: Bounds) -> Surface {
        let mut surface = Surface::new(part.size().x, part.size().y);
        (self.area, self.paint) = (self.area.moved(-part.min), self.paint.unblended());
        self.draw(&mut surface.canvas(), image);
        surface
    }

    pub fn draw(&self, canvas: &mut Canvas, image: &Surface) {
        let (area, paint, shown) = (self.area, self.paint, self.area.intersect(canvas.clip));
        let corner = match self.warp.as_deref() {
            _ if shown.is_empty() => return,
            None => area.min,
            Some(&Warp::Cut(corner)) => area.min + corner,
            Some(&Warp::Stretched(onto, filter)) => {
                return Stretch { image, onto, filter, paint }.draw(canvas, area);
            }
            Some(Warp::Turned(turn)) => return turn.draw(canvas, image, area, paint),
        };
        dispatch!(canvas.level, simd => self.draw_upright(simd, canvas, image, corner, shown));
    }

    #[inline(always)]
    fn draw_upright<S: Simd>(
        &self,
        simd: S,
        canvas: &mut Canvas,
        image: &Surface,
        corner: IVec2,
        shown: Bounds,
    ) {
        // Cutting a picture up pays only if it is drawn again before it changes.
        if self.is_repeat && image.pixels().len() > Pieces::MAX_PIXELS {
            let spans = image.derived().spans.get_or_init(|| Spans::new(image));
            return spans.draw(simd, canvas, image, corner, shown, self.paint);
        }
        if self.is_repeat && self.paint == Paint::PLAIN && shown.width() == image.width() as usize {
            let pieces = image.derived().pieces.get_or_init(|| Pieces::new(image));
            return pieces.draw(simd, canvas, corner, shown);
        }
        for y in shown.rows() {
            let start = shown.min.with_y(y);
            let source = image.pixels_from(start - corner);
            self.paint.row(simd, canvas.pixels_from(start), source, shown.width());
        }
    }
}
