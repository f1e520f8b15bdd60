//! The shape of one glyph at one size and weight.

use super::face::Face;
use crate::geometry::{Bounds, IVec2, Vec2, pixel_at, vec2};
use crate::graphics::Color;
use crate::graphics::raster::{Canvas, Ink, fill_polygon, stroke};

/// A glyph is placed across to this fraction of a pixel.
pub const STEPS_A_PIXEL: i32 = 4;

/// All that decides a glyph's pixels.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct GlyphKey {
    pub face: usize,
    pub glyph: u16,
    /// How many steps right of a whole pixel it starts.
    pub step: i32,
    pub nib: Nib,
}

/// The size of an em and the width of the stroke along each edge, as the bits of their floats.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Nib([u32; 3]);

impl Nib {
    pub fn new(em: Vec2, stroke_width: f32) -> Self {
        Self([em.x, em.y, stroke_width].map(f32::to_bits))
    }
}

pub struct Glyph {
    contours: Vec<Vec<Vec2>>,
    stroke_width: f32,
    /// The pixels that it may touch, from its origin on the baseline.
    pub area: Bounds,
}

impl Glyph {
    pub fn new(faces: &[Face], key: GlyphKey) -> Self {
        let [width, height, stroke_width] = key.nib.0.map(f32::from_bits);
        let mut contours = faces[key.face].contours(key.glyph, vec2(width, height));
        let shift = key.step as f32 / STEPS_A_PIXEL as f32;
        contours.iter_mut().flatten().for_each(|point| point.x += shift);
        let points = || contours.iter().flatten().copied();
        let margin = stroke_width / 2.0;
        let area = match points().reduce(Vec2::min).zip(points().reduce(Vec2::max)) {
            Some((min, max)) => {
                Bounds { min: pixel_at(min - margin), max: pixel_at((max + margin).ceil()) }
            }
            None => Bounds { min: IVec2::ZERO, max: IVec2::ZERO },
        };
        Self { contours, stroke_width, area }
    }

    /// Draws it in white, with its origin at `origin`.
    pub fn draw(&self, canvas: &mut Canvas, origin: IVec2) {
        let ink = Ink { pixel: Color::WHITE.to_pixel(), is_smooth: true };
        let mut polygon = Vec::new();
        for contour in &self.contours {
            let start = polygon.len();
            polygon.extend(contour.iter().map(|&point| point + origin.as_vec2()));
            if self.stroke_width > 0.0 {
                stroke(canvas, &polygon[start..], true, self.stroke_width, ink);
            }
            // The edges to each contour and back cancel out, so that holes stay holes.
            polygon.extend([polygon[start], polygon[0]]);
        }
        fill_polygon(canvas, &polygon, ink);
    }
}
