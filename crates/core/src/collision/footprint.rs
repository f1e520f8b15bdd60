use crate::geometry::{Bounds, IVec2, Rect, UVec2, Vec2, ivec2, pixel_at, polar, vec2};
use crate::graphics::{Color, Look, Mask, Surface};

/// The solid pixels of a picture where it is drawn, turned, scaled and mirrored as it is drawn:
/// what a player sees is what collides, to within a pixel.
///
/// It reads the picture's own mask and draws nothing, so faster drawing cannot change a replay.
#[derive(Clone, Debug)]
pub struct Footprint {
    image: Surface,
    area: Bounds,
    placing: Placing,
}

#[derive(Clone, Copy, Debug)]
enum Placing {
    /// Pixel for pixel, with its corner here.
    Upright(IVec2),
    /// Where in the picture the middle of the pixel `corner` is, and how that changes with a step
    /// across and a step down.
    Warped { corner: IVec2, origin: Vec2, across: Vec2, down: Vec2 },
}

impl Footprint {
    /// The pixels that [`Surface::blit_with`] would cover with the same arguments. Tint and
    /// opacity make no difference.
    #[inline]
    pub fn new(image: &Surface, position: Vec2, look: Look) -> Self {
        if look.keeps_shape() {
            Self::upright(image, position, &look)
        } else {
            Self::warped(image, position, &look)
        }
    }

    #[inline]
    fn upright(image: &Surface, position: Vec2, look: &Look) -> Self {
        let area = upright_area(image, position, look);
        Self { image: image.clone(), area, placing: Placing::Upright(area.min) }
    }

    /// For an upright picture it is far cheaper than a footprint.
    #[inline]
    pub(crate) fn area_of(image: &Surface, position: Vec2, look: &Look) -> Bounds {
        if look.keeps_shape() {
            upright_area(image, position, look)
        } else {
            Self::warped(image, position, look).area
        }
    }

    fn warped(image: &Surface, position: Vec2, look: &Look) -> Self {
        let (size, angle) = (image.size() * look.scale.abs(), look.angle % 360.0);
        let is_finite = size.is_finite() && position.is_finite() && angle.is_finite();
        if !is_finite || size.min_element() <= 0.0 {
            let area = Bounds::new(IVec2::ZERO, UVec2::ZERO);
            return Self { image: image.clone(), area, placing: Placing::Upright(IVec2::ZERO) };
        }
        if angle == 0.0 && size == image.size() {
            return Self::upright(image.mirrored(look.scale.cmplt(Vec2::ZERO)), position, look);
        }
        let right = polar(angle, 1.0);
        let center = position + right.rotate(size * (0.5 - look.anchor.fraction()));
        let extent = right.abs() * size.x + right.perp().abs() * size.y;
        let area = Bounds::of(Rect::centered(center + 0.5, extent));
        let to_picture =
            |offset: Vec2| vec2(offset.dot(right), offset.dot(right.perp())) / look.scale;
        let placing = Placing::Warped {
            corner: area.min,
            origin: image.size() / 2.0 + to_picture(area.min.as_vec2() - center + 0.5),
            across: to_picture(Vec2::X),
            down: to_picture(Vec2::Y),
        };
        Self { image: image.clone(), area, placing }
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
        let (mine, theirs) = (self.image.mask(), other.image.mask());
        if self.is_whole() && other.is_whole() {
            return mine.overlaps(theirs, other.area.min - self.area.min);
        }
        any_pixel(both, |pixel| self.has(mine, pixel) && other.has(theirs, pixel))
    }

    /// Whether any of the pixels lies in `area`.
    pub fn touches_rect(&self, area: Rect) -> bool {
        let mask = self.image.mask();
        any_pixel(self.area.intersect(Bounds::of(area)), |pixel| self.has(mask, pixel))
    }

    /// Paints the outline of the solid pixels, to check collisions by eye.
    pub fn draw(&self, screen: &mut Surface, color: Color) {
        let shown = self.area.intersect(Bounds::of(screen.camera().view()));
        if shown.is_empty() {
            return;
        }
        let is_solid = |pixel: IVec2| {
            self.rect().contains(pixel.as_vec2()) && self.has(self.image.mask(), pixel)
        };
        let outline = Surface::from_fn(shown.size().x, shown.size().y, |x, y| {
            let pixel = shown.min + ivec2(x as i32, y as i32);
            let sides = [IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y];
            if !is_solid(pixel) {
                Color::TRANSPARENT
            } else if sides.iter().all(|side| is_solid(pixel + side)) {
                color.faded(0.3)
            } else {
                color
            }
        });
        screen.blit(&outline, shown.min.as_vec2());
    }

    /// Whether it is all of the picture's mask, as that is.
    fn is_whole(&self) -> bool {
        matches!(self.placing, Placing::Upright(_))
            && self.area.size() == self.image.bounds().size()
    }

    /// Whether a pixel of the area is solid. `mask` is the picture's, looked up once for many pixels.
    #[inline]
    fn has(&self, mask: &Mask, pixel: IVec2) -> bool {
        match self.placing {
            Placing::Upright(corner) => mask.get(pixel - corner),
            Placing::Warped { corner, origin, across, down } => {
                let steps = (pixel - corner).as_vec2();
                let point = origin + down * steps.y + across * steps.x;
                point.min_element() >= 0.0 && mask.get(point.as_ivec2())
            }
        }
    }
}

#[inline]
fn upright_area(image: &Surface, position: Vec2, look: &Look) -> Bounds {
    Bounds::new(pixel_at(position - image.size() * look.anchor.fraction()), image.bounds().size())
}

fn any_pixel(area: Bounds, mut is_it: impl FnMut(IVec2) -> bool) -> bool {
    area.rows().any(|y| (area.min.x..area.max.x).any(|x| is_it(ivec2(x, y))))
}
