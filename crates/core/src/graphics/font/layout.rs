//! Text in a [`Font`], placed on the pixel grid as its style asks.

use std::sync::PoisonError;

use super::Font;
use super::glyph::{GlyphKey, Nib, STEPS_A_PIXEL};
use super::shaper::Line;
use crate::geometry::{Bounds, IVec2, Vec2, ivec2, pixel_at, vec2};
use crate::graphics::raster::Stamp;
use crate::graphics::text_style::Layout;
use crate::graphics::{Color, Look, Surface, TextStyle};

/// Lines are no taller than this and wrap no wider, past which floats lose the pixels.
const LONGEST: f32 = 100_000.0;
/// How much a bold stroke is thickened, in ems.
const BOLD_STROKE: f32 = 0.04;
/// Bold text is widened to make room. Spacing its letters instead would part those that join.
const BOLD_WIDTH: f32 = 1.06;
/// The width of an outline in ems. It is at least a pixel.
const OUTLINE: f32 = 0.06;

pub struct FontText<'a> {
    style: &'a TextStyle,
    font: &'a Font,
    lines: Vec<Line>,
    line_height: f32,
    em: Vec2,
    size: Vec2,
}

impl<'a> FontText<'a> {
    pub fn new(text: &str, style: &'a TextStyle, font: &'a Font) -> Self {
        let line_height = if style.size > 0.0 { style.size.min(LONGEST) } else { 0.0 };
        let widening = if style.bold { BOLD_WIDTH } else { 1.0 };
        let em = vec2(widening, 1.0) * line_height / font.0.faces[0].height;
        let wrap = (style.wrap < LONGEST).then(|| style.wrap.floor().max(0.0));
        let lines = (em.x > 0.0).then(|| font.0.shaper.lines(text, em.x, wrap));
        let lines = lines.flatten().unwrap_or_default();
        let width = lines.iter().map(|line| line.width).fold(0.0, f32::max);
        // Rounding errors must not take a full line past the width that it wraps at.
        let size = vec2((width - 0.01).max(0.0).ceil(), lines.len() as f32 * line_height);
        Self { style, font, lines, line_height, em, size }
    }

    /// The outline, if there is one, and then the letters.
    fn layers(&self) -> impl Iterator<Item = (Color, Nib)> {
        let weight = if self.style.bold { BOLD_STROKE * self.em.y } else { 0.0 };
        let outlined = weight + 2.0 * (OUTLINE * self.em.y).max(1.0);
        let outline = self.style.outline.map(|color| (color, Nib::new(self.em, outlined)));
        outline.into_iter().chain([(self.style.color, Nib::new(self.em, weight))])
    }

    /// Each glyph with the pixel of its origin, from the text's top left corner.
    fn glyphs(&self, nib: Nib) -> impl Iterator<Item = (GlyphKey, IVec2)> {
        let ascent = self.font.0.faces[0].ascent * self.em.y;
        self.lines.iter().enumerate().flat_map(move |(index, line)| {
            let indent = (self.size.x - line.width).max(0.0) * self.style.anchor.fraction().x;
            // A baseline on the grid keeps the letters' feet sharp.
            let start = vec2(indent.floor(), (index as f32 * self.line_height + ascent).round());
            line.glyphs.iter().map(move |placed| {
                let point = start + placed.offset * vec2(1.0, self.em.y / self.em.x);
                let IVec2 { x: steps, y } = pixel_at(point * vec2(STEPS_A_PIXEL as f32, 1.0) + 0.5);
                let step = steps.rem_euclid(STEPS_A_PIXEL);
                let key = GlyphKey { face: placed.face, glyph: placed.glyph, step, nib };
                (key, ivec2(steps.div_euclid(STEPS_A_PIXEL), y))
            })
        })
    }
}

impl Layout for FontText<'_> {
    fn size(&self) -> Vec2 {
        self.size
    }

    fn reach(&self) -> Bounds {
        let lines = Bounds { min: IVec2::ZERO, max: pixel_at(self.size.ceil()) };
        let cache = self.font.0.cache.lock().unwrap_or_else(PoisonError::into_inner);
        let widest = self.layers().take(1).flat_map(|(_, nib)| self.glyphs(nib));
        widest
            .map(|(key, origin)| cache.area(&self.font.0.faces, key).moved(origin))
            .filter(|ink| !ink.is_empty())
            .fold(lines, |all, ink| Bounds { min: all.min.min(ink.min), max: all.max.max(ink.max) })
    }

    fn draw(&self, surface: &mut Surface, corner: Vec2) {
        let (corner, bounds) = (pixel_at(corner), surface.bounds());
        // Taking the canvas draws the queue, which must not wait for other threads under the lock.
        let mut canvas = surface.canvas();
        let mut cache = self.font.0.cache.lock().unwrap_or_else(PoisonError::into_inner);
        for (color, nib) in self.layers() {
            let look = Look::new().tint(color);
            self.glyphs(nib).for_each(|(key, origin)| {
                let origin = corner + origin;
                cache.with_picture(
                    &self.font.0.faces,
                    key,
                    bounds.moved(-origin),
                    |picture, area| {
                        let (stamp, picture) =
                            Stamp::new(picture, (origin + area.min).as_vec2(), &look);
                        stamp.draw(&mut canvas, picture);
                    },
                );
            });
        }
    }
}
