use super::Sprite;
use crate::collision::Footprint;
use crate::geometry::{Bounds, Rect, Vec2};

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

/// The rectangle around the part of `sprite` that collides.
#[inline]
pub(super) fn bounds_of(sprite: &impl Sprite, by: Collide) -> Rect {
    match by {
        Collide::Rect => sprite.rect(),
        // The margin covers rounding, and a circle that is a point.
        Collide::Circle => Rect::centered(
            sprite.rect().center(),
            Vec2::splat(2.0 * sprite.radius().max(0.0) + 1.0),
        ),
        Collide::Mask => sprite.footprint().rect(),
    }
}

/// Whether two sprites touch, by whichever of them has a `touches` of its own.
#[inline(always)]
pub(super) fn sprites_touch(a: &impl Sprite, b: &impl Sprite, by: Collide) -> bool {
    match (a.touches(b, by), b.touches(a, by)) {
        (one, other) if one == other => one,
        // The one that disagrees with the shapes is a sprite's own.
        _ => !shapes_touch(a, b, by),
    }
}

// Inlined, the calls through `dyn` become direct ones, and several times as fast.
#[inline(always)]
pub(super) fn shapes_touch(
    a: &(impl Sprite + ?Sized),
    b: &(impl Sprite + ?Sized),
    by: Collide,
) -> bool {
    match by {
        Collide::Rect => a.rect().overlaps(b.rect()),
        Collide::Circle => {
            let (apart, reach) =
                (a.rect().center() - b.rect().center(), a.radius().max(0.0) + b.radius().max(0.0));
            // Most are ruled out with no square root.
            apart.x.abs() < reach && apart.length() < reach
        }
        Collide::Mask => {
            let ((a_place, a_reach), (b_place, b_reach)) = (reach(a), reach(b));
            (a_place - b_place).abs().max_element() <= a_reach + b_reach
                && !drawn_area(a).intersect(drawn_area(b)).is_empty()
                && a.footprint().touches(&b.footprint())
        }
    }
}

/// Where the picture is anchored, and a distance from there that it stays within however it is turned.
#[inline(always)]
fn reach(sprite: &(impl Sprite + ?Sized)) -> (Vec2, f32) {
    let look = sprite.look();
    let size = sprite.image().size() * look.scale.abs();
    (sprite.rect().anchor(look.anchor), size.x + size.y + 1.0)
}

#[inline(always)]
fn drawn_area(sprite: &(impl Sprite + ?Sized)) -> Bounds {
    let look = sprite.look();
    Footprint::area_of(sprite.image(), sprite.rect().anchor(look.anchor), &look)
}
