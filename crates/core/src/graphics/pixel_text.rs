//! Text in the built-in font.

use super::pixel_font::{BOLD, Face, Glyph, LINE_HEIGHT, REGULAR};
use super::text_style::Layout;
use super::{Color, Surface, TextStyle};
use crate::geometry::{Bounds, IVec2, Vec2, pixel_at, vec2};

pub struct PixelText<'a> {
    style: &'a TextStyle,
    face: &'static Face,
    scale: i32,
    lines: Vec<&'a str>,
}

impl<'a> PixelText<'a> {
    pub fn new(text: &'a str, style: &'a TextStyle) -> Self {
        let face = if style.bold { &BOLD } else { &REGULAR };
        let scale = ((style.size / LINE_HEIGHT as f32 + 0.5) as i32).clamp(1, 1024);
        let mut this = Self { style, face, scale, lines: Vec::new() };
        for mut rest in text.lines() {
            while let Some(end) = this.line_break(rest) {
                this.lines.push(rest[..end].trim_end());
                rest = rest[end..].trim_start();
            }
            this.lines.push(rest);
        }
        this
    }

    /// Where a line that is too wide must end.
    fn line_break(&self, line: &str) -> Option<usize> {
        let room = self.style.wrap / self.scale as f32 + 1.0;
        let (mut width, mut last_space) = (0.0, None);
        for (index, letter) in line.char_indices() {
            width += self.face.glyph(letter).advance as f32;
            if letter == ' ' {
                last_space = Some(index + 1);
            } else if width > room && index > 0 {
                return last_space.or(Some(index));
            }
        }
        None
    }

    fn width(&self, line: &str) -> f32 {
        let advances: i64 =
            line.chars().map(|letter| i64::from(self.face.glyph(letter).advance)).sum();
        ((advances - 1).max(0) * i64::from(self.scale)) as f32
    }

    fn draw_blocks(
        &self,
        surface: &mut Surface,
        corner: Vec2,
        color: Color,
        part: fn(&Glyph) -> &[Bounds],
    ) {
        let (scale, pixel, width) = (self.scale, color.to_pixel(), self.size().x);
        let rows = Bounds::of(crate::geometry::Rect { position: corner, size: self.size() }).rows();
        // An outline reaches one of the font's pixels further.
        let mut canvas = surface.canvas_over(rows.start - scale..rows.end + scale + 1);
        for (index, line) in self.lines.iter().enumerate() {
            let indent = (width - self.width(line)) * self.style.anchor.fraction().x;
            let mut pen =
                pixel_at(corner + vec2(indent, index as f32 * (LINE_HEIGHT * scale) as f32));
            for glyph in line.chars().map(|letter| self.face.glyph(letter)) {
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

impl Layout for PixelText<'_> {
    fn size(&self) -> Vec2 {
        let width = self.lines.iter().map(|line| self.width(line)).fold(0.0, f32::max);
        vec2(width, self.lines.len() as f32 * (LINE_HEIGHT * self.scale) as f32)
    }

    fn reach(&self) -> Bounds {
        let margin = IVec2::splat(self.style.outline.map_or(0, |_| self.scale));
        Bounds { min: -margin, max: pixel_at(self.size()) + margin }
    }

    fn draw(&self, surface: &mut Surface, corner: Vec2) {
        if let Some(color) = self.style.outline {
            self.draw_blocks(surface, corner, color, |glyph| &glyph.halo);
        }
        self.draw_blocks(surface, corner, self.style.color, |glyph| &glyph.ink);
    }
}
