use super::Color;
use crate::Anchor;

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
}

impl Default for Look {
    fn default() -> Self {
        Self::new()
    }
}

impl Look {
    /// The picture as it is, placed by its top left corner.
    pub const fn new() -> Self {
        Self { anchor: Anchor::TopLeft, tint: Color::WHITE, blend: Blend::Normal }
    }

    /// The picture as it is, placed by its centre.
    pub const fn centered() -> Self {
        Self::new().anchor(Anchor::Center)
    }

    /// Sets the point of the picture that it is placed by.
    pub const fn anchor(self, anchor: Anchor) -> Self {
        Self { anchor, ..self }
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
}
