use super::pixel_font::{BOLD, Face, Glyph, LINE_HEIGHT, REGULAR};
use super::{Color, Surface};
use crate::geometry::{Bounds, pixel_at};
use crate::{Anchor, Rect, Vec2, vec2};

/// The colour, size and placing of text. A plain [`Color`] serves as one.
///
/// ```
/// # use follet::prelude::*;
/// let mut screen = Surface::new(320, 240);
/// let title = TextStyle::new(Color::GOLD).size(24.0).bold().anchor(Anchor::Center);
/// screen.draw_text("GAME OVER", vec2(160.0, 120.0), title);
/// screen.draw_text("Score: 12", vec2(4.0, 4.0), Color::WHITE);
/// ```
#[derive(Clone, Debug, PartialEq)]
#[must_use]
pub struct TextStyle {
    color: Color,
    size: f32,
    bold: bool,
    anchor: Anchor,
    outline: Option<Color>,
    wrap: f32,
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
        }
    }

    /// Sets the height of a line in pixels. The built-in font takes the nearest multiple of 12.
    pub const fn size(mut self, size: f32) -> Self {
        self.size = size;
        self
    }

    /// Uses the heavy face.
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

    /// The width and height that `text` takes in this style.
    pub fn measure(&self, text: &str) -> Vec2 {
        self.extent(&self.lines(text))
    }

    fn face(&self) -> &'static Face {
        if self.bold { &BOLD } else { &REGULAR }
    }

    fn scale(&self) -> i32 {
        ((self.size / LINE_HEIGHT as f32 + 0.5) as i32).clamp(1, 1024)
    }

    fn width(&self, line: &str) -> f32 {
        let advances: i64 =
            line.chars().map(|letter| i64::from(self.face().glyph(letter).advance)).sum();
        ((advances - 1).max(0) * i64::from(self.scale())) as f32
    }

    fn extent(&self, lines: &[&str]) -> Vec2 {
        let width = lines.iter().map(|line| self.width(line)).fold(0.0, f32::max);
        vec2(width, lines.len() as f32 * (LINE_HEIGHT * self.scale()) as f32)
    }

    fn lines<'a>(&self, text: &'a str) -> Vec<&'a str> {
        let mut lines = Vec::new();
        for mut rest in text.lines() {
            while let Some(end) = self.line_break(rest) {
                lines.push(rest[..end].trim_end());
                rest = rest[end..].trim_start();
            }
            lines.push(rest);
        }
        lines
    }

    /// Where a line that is too wide must end.
    fn line_break(&self, line: &str) -> Option<usize> {
        let room = self.wrap / self.scale() as f32 + 1.0;
        let (mut width, mut last_space) = (0.0, None);
        for (index, letter) in line.char_indices() {
            width += self.face().glyph(letter).advance as f32;
            if letter == ' ' {
                last_space = Some(index + 1);
            } else if width > room && index > 0 {
                return last_space.or(Some(index));
            }
        }
        None
    }
}

impl From<Color> for TextStyle {
    fn from(color: Color) -> Self {
        Self::new(color)
    }
}

impl Surface {
    /// Draws `text` at `position` and returns the area that it takes.
    pub fn draw_text(&mut self, text: &str, position: Vec2, style: impl Into<TextStyle>) -> Rect {
        self.draw_styled(text, position, &style.into())
    }

    fn draw_styled(&mut self, text: &str, position: Vec2, style: &TextStyle) -> Rect {
        let lines = style.lines(text);
        let area = Rect::anchored(style.anchor, position, style.extent(&lines));
        if let Some(color) = style.outline {
            self.draw_blocks(&lines, area, style, color, |glyph| &glyph.halo);
        }
        self.draw_blocks(&lines, area, style, style.color, |glyph| &glyph.ink);
        area
    }

    fn draw_blocks(
        &mut self,
        lines: &[&str],
        area: Rect,
        style: &TextStyle,
        color: Color,
        part: fn(&Glyph) -> &[Bounds],
    ) {
        let (scale, pixel) = (style.scale(), color.to_pixel());
        let mut canvas = self.canvas();
        for (index, line) in lines.iter().enumerate() {
            let indent = (area.size.x - style.width(line)) * style.anchor.fraction().x;
            let mut pen =
                pixel_at(area.position + vec2(indent, index as f32 * (LINE_HEIGHT * scale) as f32));
            for glyph in line.chars().map(|letter| style.face().glyph(letter)) {
                if pen.x - scale > canvas.clip.max.x {
                    break;
                }
                for block in part(glyph) {
                    canvas.cover(
                        Bounds { min: pen + block.min * scale, max: pen + block.max * scale },
                        pixel,
                    );
                }
                pen.x += glyph.advance * scale;
            }
        }
    }
}
