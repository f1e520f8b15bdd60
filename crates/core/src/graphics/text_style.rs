use super::font::Font;
use super::pixel_font::LINE_HEIGHT;
use super::{Color, Surface};
use crate::geometry::{Anchor, Bounds, Vec2};

/// The colour, font, size and placing of text. A plain [`Color`] serves as one.
///
/// ```
/// # use follet_core::prelude::*;
/// let mut screen = Surface::new(320, 240);
/// let title = TextStyle::new(Color::GOLD).size(24.0).bold().anchor(Anchor::Center);
/// screen.draw_text("GAME OVER", vec2(160.0, 120.0), title);
/// screen.draw_text("Score: 12", vec2(4.0, 4.0), Color::WHITE);
/// ```
#[derive(Clone, Debug, PartialEq)]
#[must_use]
pub struct TextStyle {
    pub(super) color: Color,
    pub(super) size: f32,
    pub(super) bold: bool,
    pub(super) anchor: Anchor,
    pub(super) outline: Option<Color>,
    pub(super) wrap: f32,
    pub(super) font: Option<Font>,
}

impl TextStyle {
    /// Text of this colour, 12 pixels a line, placed by its top left corner.
    pub const fn new(color: Color) -> Self {
        Self {
            color,
            size: LINE_HEIGHT as f32,
            bold: false,
            anchor: Anchor::TopLeft,
            outline: None,
            wrap: f32::INFINITY,
            font: None,
        }
    }

    /// Uses `font` in place of the built-in one.
    pub fn font(self, font: &Font) -> Self {
        Self { font: Some(font.clone()), ..self }
    }

    /// Sets the height of a line in pixels. The built-in font takes the nearest multiple of 12.
    pub const fn size(mut self, size: f32) -> Self {
        self.size = size;
        self
    }

    /// Makes the letters heavier.
    pub const fn bold(mut self) -> Self {
        self.bold = true;
        self
    }

    /// Sets the point of the text that it is placed by. Its lines align to the same side.
    pub const fn anchor(mut self, anchor: Anchor) -> Self {
        self.anchor = anchor;
        self
    }

    /// Draws an edge around each letter, which keeps it legible on any background.
    pub const fn outline(mut self, color: Color) -> Self {
        self.outline = Some(color);
        self
    }

    /// Breaks lines that are wider than `width` pixels, between words where it can.
    pub const fn wrap(mut self, width: f32) -> Self {
        self.wrap = width;
        self
    }
}

impl From<Color> for TextStyle {
    fn from(color: Color) -> Self {
        Self::new(color)
    }
}

impl From<&TextStyle> for TextStyle {
    fn from(style: &TextStyle) -> Self {
        style.clone()
    }
}

/// Text that has been broken into lines in some font.
pub(super) trait Layout {
    fn size(&self) -> Vec2;

    /// A box, measured from the top left corner, that holds the lines and all their ink.
    fn reach(&self) -> Bounds;

    fn draw(&self, surface: &mut Surface, corner: Vec2);
}
