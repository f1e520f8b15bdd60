use std::ops::Range;

use super::{IVec2, Rect, UVec2, Vec2, ivec2};

/// Beyond any surface, yet small enough that sums of coordinates cannot overflow.
const FAR: f32 = (1 << 28) as f32;

/// Two sums for one edge, such as a tile's right and the next one's left, differ by less than this.
const ROUNDING: f32 = 1.0 / 1024.0;

/// The pixel that holds `point`. A NaN lands far off every surface.
#[inline]
pub(crate) fn pixel_at(point: Vec2) -> IVec2 {
    // `floor` is a function call on the x86 baseline; this is not.
    let floor = |value: f32| {
        let value = if value > -FAR { value.min(FAR) } else { -FAR };
        let whole = value as i32;
        whole - i32::from(whole as f32 > value)
    };
    ivec2(floor(point.x), floor(point.y))
}

/// A block of whole pixels: `min` is inside it and `max` is not.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Bounds {
    pub min: IVec2,
    pub max: IVec2,
}

impl Bounds {
    #[inline]
    pub fn new(min: IVec2, size: UVec2) -> Self {
        Self { min, max: min + size.as_ivec2() }
    }

    /// Both corners are floored, so rectangles that share an edge leave no gap.
    #[inline]
    pub fn of(rect: Rect) -> Self {
        Self { min: pixel_at(rect.position), max: pixel_at(rect.position + rect.size) }
    }

    /// As `of`, for a rectangle whose neighbour's edge may be rounded the other way. It leaves no
    /// gap, and overlaps only in the thousandth of a pixel that is least likely to hold an edge.
    #[inline]
    pub fn abutting(rect: Rect) -> Self {
        let far_slack = if rect.is_empty() { ROUNDING } else { 2.0 * ROUNDING };
        Self {
            min: pixel_at(rect.position + ROUNDING),
            max: pixel_at(rect.position + rect.size + far_slack),
        }
    }

    #[inline]
    pub fn intersect(self, other: Self) -> Self {
        Self { min: self.min.max(other.min), max: self.max.min(other.max) }
    }

    /// The part that lies in `rows`.
    #[inline]
    pub fn rows_of(self, rows: Range<i32>) -> Self {
        Self {
            min: self.min.with_y(self.min.y.max(rows.start)),
            max: self.max.with_y(self.max.y.min(rows.end)),
        }
    }

    #[inline]
    pub fn moved(self, offset: IVec2) -> Self {
        Self { min: self.min + offset, max: self.max + offset }
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.max.x <= self.min.x || self.max.y <= self.min.y
    }

    #[inline]
    pub fn size(self) -> UVec2 {
        (self.max - self.min).max(IVec2::ZERO).as_uvec2()
    }

    #[inline]
    pub fn width(self) -> usize {
        self.size().x as usize
    }

    #[inline]
    pub fn area(self) -> u64 {
        u64::from(self.size().x) * u64::from(self.size().y)
    }

    #[inline]
    pub fn rows(self) -> Range<i32> {
        self.min.y..self.max.y
    }

    pub fn to_rect(self) -> Rect {
        Rect { position: self.min.as_vec2(), size: self.size().as_vec2() }
    }
}
