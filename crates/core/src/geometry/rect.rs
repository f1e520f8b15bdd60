use serde::{Deserialize, Serialize};

use super::{Vec2, vec2};

/// One of the nine points of a rectangle that things are placed by.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Anchor {
    /// The top left corner.
    #[default]
    TopLeft,
    /// The middle of the top edge.
    MidTop,
    /// The top right corner.
    TopRight,
    /// The middle of the left edge.
    MidLeft,
    /// The centre.
    Center,
    /// The middle of the right edge.
    MidRight,
    /// The bottom left corner.
    BottomLeft,
    /// The middle of the bottom edge.
    MidBottom,
    /// The bottom right corner.
    BottomRight,
}

impl Anchor {
    /// How far across and down the point lies, each from 0 to 1.
    #[inline]
    pub fn fraction(self) -> Vec2 {
        vec2((self as u8 % 3) as f32, (self as u8 / 3) as f32) / 2.0
    }
}

/// A rectangle. It holds its top and left edges, but not its bottom and right ones.
///
/// ```
/// # use follet_core::prelude::*;
/// let mut player = Rect::anchored(Anchor::MidBottom, vec2(160.0, 200.0), vec2(20.0, 40.0));
/// assert_eq!(player.top(), 160.0);
/// player.set_left(0.0);
/// assert!(player.overlaps(Rect::new(10.0, 190.0, 50.0, 50.0)));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Rect {
    /// The top left corner.
    pub position: Vec2,
    /// Width and height. A rectangle with either at or below zero is empty.
    pub size: Vec2,
}

impl Rect {
    /// A rectangle from its top left corner and its size.
    #[inline]
    pub const fn new(x: f32, y: f32, width: f32, height: f32) -> Self {
        Self { position: vec2(x, y), size: vec2(width, height) }
    }

    /// A rectangle of `size` whose `anchor` is at `point`.
    #[inline]
    pub fn anchored(anchor: Anchor, point: Vec2, size: Vec2) -> Self {
        Self { position: point - size * anchor.fraction(), size }
    }

    /// A rectangle of `size` around `center`.
    #[inline]
    pub fn centered(center: Vec2, size: Vec2) -> Self {
        Self::anchored(Anchor::Center, center, size)
    }

    /// The x of the left edge.
    #[inline]
    pub fn left(self) -> f32 {
        self.position.x
    }

    /// The x of the right edge.
    #[inline]
    pub fn right(self) -> f32 {
        self.position.x + self.size.x
    }

    /// The y of the top edge.
    #[inline]
    pub fn top(self) -> f32 {
        self.position.y
    }

    /// The y of the bottom edge.
    #[inline]
    pub fn bottom(self) -> f32 {
        self.position.y + self.size.y
    }

    /// The centre.
    #[inline]
    pub fn center(self) -> Vec2 {
        self.anchor(Anchor::Center)
    }

    /// Where `anchor` is.
    #[inline]
    pub fn anchor(self, anchor: Anchor) -> Vec2 {
        self.position + self.size * anchor.fraction()
    }

    /// Moves the rectangle so that its left edge is at `x`.
    pub fn set_left(&mut self, x: f32) {
        self.position.x = x;
    }

    /// Moves the rectangle so that its right edge is at `x`.
    pub fn set_right(&mut self, x: f32) {
        self.position.x = x - self.size.x;
    }

    /// Moves the rectangle so that its top edge is at `y`.
    pub fn set_top(&mut self, y: f32) {
        self.position.y = y;
    }

    /// Moves the rectangle so that its bottom edge is at `y`.
    pub fn set_bottom(&mut self, y: f32) {
        self.position.y = y - self.size.y;
    }

    /// Moves the rectangle so that its centre is at `point`.
    pub fn set_center(&mut self, point: Vec2) {
        self.set_anchor(Anchor::Center, point);
    }

    /// Moves the rectangle sideways so that its centre is at `x`.
    pub fn set_center_x(&mut self, x: f32) {
        self.position.x = x - self.size.x / 2.0;
    }

    /// Moves the rectangle up or down so that its centre is at `y`.
    pub fn set_center_y(&mut self, y: f32) {
        self.position.y = y - self.size.y / 2.0;
    }

    /// Moves the rectangle so that `anchor` is at `point`.
    pub fn set_anchor(&mut self, anchor: Anchor, point: Vec2) {
        *self = Self::anchored(anchor, point, self.size);
    }

    /// The same rectangle, shifted by `offset`.
    #[inline]
    #[must_use]
    pub fn moved(self, offset: Vec2) -> Self {
        Self { position: self.position + offset, ..self }
    }

    /// The rectangle grown by `amount` in all, around the same centre. A negative amount shrinks it.
    #[inline]
    #[must_use]
    pub fn inflated(self, amount: Vec2) -> Self {
        Self { position: self.position - amount / 2.0, size: self.size + amount }
    }

    /// The rectangle moved the least way into `area`, or centred on it along an axis where it does not fit.
    #[must_use]
    pub fn clamped(self, area: Rect) -> Self {
        let room = area.size - self.size;
        let inside = self.position.max(area.position).min(area.position + room);
        let position = Vec2::select(room.cmpgt(Vec2::ZERO), inside, area.position + room / 2.0);
        Self { position, ..self }
    }

    /// The smallest rectangle that holds both.
    #[must_use]
    pub fn union(self, other: Rect) -> Self {
        let position = self.position.min(other.position);
        Self { position, size: self.end().max(other.end()) - position }
    }

    /// The part that both share, if they overlap.
    pub fn intersection(self, other: Rect) -> Option<Self> {
        let position = self.position.max(other.position);
        let size = self.end().min(other.end()) - position;
        self.overlaps(other).then_some(Self { position, size })
    }

    /// Whether the two share any area. Rectangles that only meet at an edge do not.
    #[inline]
    pub fn overlaps(self, other: Rect) -> bool {
        let crossing = self.position.cmplt(other.end()) & other.position.cmplt(self.end());
        crossing.all() && !self.is_empty() && !other.is_empty()
    }

    /// Whether `point` is inside.
    #[inline]
    pub fn contains(self, point: Vec2) -> bool {
        (point.cmpge(self.position) & point.cmplt(self.end())).all()
    }

    /// Whether all of `other` is inside.
    pub fn encloses(self, other: Rect) -> bool {
        self.contains(other.position) && other.end().cmple(self.end()).all()
    }

    /// Whether the rectangle has no area.
    #[inline]
    pub fn is_empty(self) -> bool {
        !self.size.cmpgt(Vec2::ZERO).all()
    }

    #[inline]
    fn end(self) -> Vec2 {
        self.position + self.size
    }
}
