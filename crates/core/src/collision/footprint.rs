use std::borrow::Cow;

use crate::geometry::{Bounds, IVec2, Rect, Vec2, ivec2};
use crate::graphics::raster::Stamp;
use crate::graphics::{Blend, Color, Look, Mask, Surface};

/// The solid pixels of a picture where it is drawn, turned, scaled and mirrored as it is drawn:
/// what a player sees is what collides.
#[derive(Clone, Debug)]
pub struct Footprint {
    image: Surface,
    position: Vec2,
    look: Look,
    area: Bounds,
}

impl Footprint {
    /// The pixels that [`Surface::blit_with`] would cover with the same arguments. Tint and
    /// opacity make no difference.
    #[inline]
    pub fn new(image: &Surface, position: Vec2, look: Look) -> Self {
        let look = Look { tint: Color::WHITE, blend: Blend::Normal, ..look };
        Self {
            image: image.clone(),
            position,
            look,
            area: Stamp::exact(image, position, &look).area,
        }
    }

    /// The rectangle around the pixels, the clear ones included.
    #[inline]
    pub fn rect(&self) -> Rect {
        self.area.to_rect()
    }

    /// Only the pixels that lie in `part`: a head or a blade, say.
    #[must_use]
    pub fn within(&self, part: Rect) -> Self {
        Self { area: self.area.intersect(Bounds::of(part)), ..self.clone() }
    }

    /// Whether the two share a pixel.
    #[inline]
    pub fn touches(&self, other: &Footprint) -> bool {
        let both = self.area.intersect(other.area);
        !both.is_empty() && self.touches_in(both, other)
    }

    fn touches_in(&self, both: Bounds, other: &Footprint) -> bool {
        let ((mine, corner), (theirs, their_corner)) =
            (self.mask_over(both), other.mask_over(both));
        mine.overlaps(&theirs, their_corner - corner)
    }

    /// Whether any of the pixels lies in `area`.
    pub fn touches_rect(&self, area: Rect) -> bool {
        let part = self.within(area);
        !part.area.is_empty() && part.mask_over(part.area).0.count() > 0
    }

    /// Paints the outline of the solid pixels, to check collisions by eye.
    pub fn draw(&self, screen: &mut Surface, color: Color) {
        let (mask, corner) = self.mask_over(self.area.intersect(screen.bounds()));
        let outline = Surface::from_fn(mask.size().x, mask.size().y, |x, y| {
            let point = ivec2(x as i32, y as i32);
            let is_inner = [IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y]
                .iter()
                .all(|side| mask.get(point + side));
            match (mask.get(point), is_inner) {
                (false, _) => Color::TRANSPARENT,
                (true, true) => color.faded(0.3),
                (true, false) => color,
            }
        });
        screen.blit(&outline, corner.as_vec2());
    }

    /// A mask that covers at least `part`, and its corner.
    fn mask_over(&self, part: Bounds) -> (Cow<'_, Mask>, IVec2) {
        let stamp = Stamp::exact(&self.image, self.position, &self.look);
        if stamp.is_plain() && stamp.area == self.area && !part.is_empty() {
            (Cow::Borrowed(stamp.image.mask()), self.area.min)
        } else {
            (Cow::Owned(Mask::from_surface(&stamp.render(part), Mask::SOLID_ABOVE)), part.min)
        }
    }
}
