use super::Sprite;
use crate::{Footprint, Rect, Vec2};

/// What counts as two sprites touching.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Collide {
    /// Their [`rect`](Sprite::rect)s overlap.
    Rect,
    /// Circles of their [`radius`](Sprite::radius), about their centres, overlap.
    Circle,
    /// Their pictures, as drawn, share a solid pixel.
    Mask,
}

/// The part of a sprite that collides.
pub(super) enum Shape {
    Rect(Rect),
    Circle(Vec2, f32),
    Mask(Footprint),
}

impl Shape {
    #[inline]
    pub fn of(sprite: &(impl Sprite + ?Sized), by: Collide) -> Self {
        match by {
            Collide::Rect => Self::Rect(sprite.rect()),
            Collide::Circle => Self::Circle(sprite.rect().center(), sprite.radius().max(0.0)),
            Collide::Mask => Self::Mask(sprite.footprint()),
        }
    }

    #[inline]
    pub fn bounds(&self) -> Rect {
        match self {
            Self::Rect(rect) => *rect,
            // The margin covers rounding, and a circle that is a point.
            Self::Circle(center, radius) => {
                Rect::centered(*center, Vec2::splat(2.0 * radius + 1.0))
            }
            Self::Mask(footprint) => footprint.rect(),
        }
    }

    /// Whether `sprite` touches this, by the same kind of shape. Each arm compiles to its own test.
    #[inline]
    pub fn is_touched_by(&self, sprite: &impl Sprite) -> bool {
        match self {
            Self::Rect(rect) => sprite.rect().overlaps(*rect),
            Self::Circle(..) => Self::of(sprite, Collide::Circle).touches(self),
            Self::Mask(footprint) => {
                let look = sprite.look();
                footprint.is_near(sprite.image(), sprite.rect().anchor(look.anchor), &look)
                    && sprite.footprint().touches(footprint)
            }
        }
    }

    #[inline]
    pub fn touches(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Circle(a, a_radius), Self::Circle(b, b_radius)) => {
                a.distance(*b) < a_radius + b_radius
            }
            (Self::Mask(a), Self::Mask(b)) => a.touches(b),
            (a, b) => a.bounds().overlaps(b.bounds()),
        }
    }
}
