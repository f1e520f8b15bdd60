use super::Color;
use crate::geometry::{Anchor, Vec2, vec2};

/// How the pixels of a picture combine with those under it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Blend {
    /// The picture covers what is under it.
    #[default]
    Normal,
    /// The picture lightens what is under it, as a glow does.
    Add,
    /// The picture darkens what is under it, as a shadow does.
    Multiply,
}

/// How a picture is drawn by [`Surface::blit_with`](super::Surface::blit_with).
#[derive(Clone, Copy, Debug, PartialEq)]
#[must_use]
pub struct Look {
    pub(crate) anchor: Anchor,
    pub(crate) tint: Color,
    pub(crate) blend: Blend,
    /// Negative where the picture is mirrored.
    pub(crate) scale: Vec2,
    pub(crate) angle: f32,
    pub(crate) is_smooth: bool,
}

impl Default for Look {
    fn default() -> Self {
        Self::new()
    }
}

impl Look {
    /// The picture as it is, placed by its top left corner.
    #[inline]
    pub const fn new() -> Self {
        Self {
            anchor: Anchor::TopLeft,
            tint: Color::WHITE,
            blend: Blend::Normal,
            scale: Vec2::ONE,
            angle: 0.0,
            is_smooth: true,
        }
    }

    /// The picture as it is, placed by its centre.
    #[inline]
    pub const fn centered() -> Self {
        Self::new().anchor(Anchor::Center)
    }

    /// Sets the point of the picture that it is placed by.
    #[inline]
    pub const fn anchor(self, anchor: Anchor) -> Self {
        Self { anchor, ..self }
    }

    /// Multiplies the picture's size.
    pub const fn scale(self, factor: f32) -> Self {
        self.stretch(vec2(factor, factor))
    }

    /// Multiplies the picture's width and height, each by its own factor.
    pub const fn stretch(self, factors: Vec2) -> Self {
        Self { scale: vec2(self.scale.x * factors.x, self.scale.y * factors.y), ..self }
    }

    /// Mirrors the picture in place: from side to side, from top to bottom, or both.
    pub const fn flip(self, across: bool, down: bool) -> Self {
        self.stretch(vec2(if across { -1.0 } else { 1.0 }, if down { -1.0 } else { 1.0 }))
    }

    /// Turns the picture clockwise about its anchor, after any scaling and mirroring.
    pub const fn rotate(self, degrees: f32) -> Self {
        Self { angle: self.angle + degrees, ..self }
    }

    /// Keeps pixels square and hard when the picture is scaled or turned, as pixel art wants.
    pub const fn pixelated(self) -> Self {
        Self { is_smooth: false, ..self }
    }

    /// Fades the picture: 0 is invisible and 1 is unchanged.
    pub const fn opacity(self, opacity: f32) -> Self {
        Self { tint: self.tint.faded(opacity), ..self }
    }

    /// Multiplies the picture by a colour, its opacity included.
    pub const fn tint(self, color: Color) -> Self {
        Self { tint: color.faded(self.tint.a as f32 / 255.0), ..self }
    }

    /// Sets how the picture combines with what is under it.
    pub const fn blend(self, blend: Blend) -> Self {
        Self { blend, ..self }
    }

    /// Whether the picture is neither scaled, mirrored nor turned.
    #[inline]
    pub(crate) fn keeps_shape(&self) -> bool {
        self.scale == Vec2::ONE && self.angle == 0.0
    }
}
