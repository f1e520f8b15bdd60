use fearless_simd::{i32x16, prelude::*};
use glam::DVec2;

use super::lanes::{self, LANES};
use super::{Canvas, Paint};
use crate::geometry::{Bounds, UVec2, Vec2};
use crate::graphics::Surface;
use crate::simd::dispatch;

/// Picture coordinates have this many bits of fraction.
const FRACTION: u32 = 16;
/// A row is sampled this many pixels at a time.
const RUN: usize = 128;
/// Stepping along a row drifts, so it starts anew every this many pixels from the area's edge.
const RESTART: i32 = 2048;

/// Where each pixel of an area lies in a turned picture.
#[derive(Clone, Copy)]
pub struct Turn {
    /// The point of the picture under the centre of the area's first pixel.
    pub origin: Vec2,
    /// How that point moves with a step right, and with a step down.
    pub across: Vec2,
    pub down: Vec2,
    pub is_smooth: bool,
}

/// A picture inside a clear border, so that sampling needs no test for its edges. The border is
/// one pixel wide at the top and left, and two at the bottom and right.
pub struct Bordered {
    pixels: Vec<u32>,
    stride: usize,
}

impl Bordered {
    fn new(image: &Surface) -> Self {
        let (width, stride) = (image.width() as usize, image.width() as usize + 3);
        let mut pixels = vec![0; stride * (image.height() as usize + 3)];
        for (row, source) in pixels.chunks_mut(stride).skip(1).zip(image.pixels().chunks(width)) {
            row[1..=width].copy_from_slice(source);
        }
        Self { pixels, stride }
    }
}

/// Working a run through these in separate passes keeps the vector and scalar parts from
/// waiting on each other.
struct Scratch {
    indices: [u32; RUN],
    weights: [u32; RUN],
    upper: [[u32; 2]; RUN],
    lower: [[u32; 2]; RUN],
    sampled: [u32; RUN],
}

impl Turn {
    pub fn draw(&self, canvas: &mut Canvas, image: &Surface, area: Bounds, paint: Paint) {
        dispatch!(canvas.level, simd => self.draw_rows(simd, canvas, image, area, paint));
    }

    #[inline(always)]
    fn draw_rows<S: Simd>(
        &self,
        simd: S,
        canvas: &mut Canvas,
        image: &Surface,
        area: Bounds,
        paint: Paint,
    ) {
        let source = image.derived().bordered.get_or_init(|| Bordered::new(image));
        let shown = area.intersect(canvas.clip);
        let left = area.min.x + (shown.min.x - area.min.x) / RESTART * RESTART;
        let (across, down) = (self.across.as_dvec2(), self.down.as_dvec2());
        let origin = self.origin.as_dvec2()
            + across * f64::from(left - area.min.x)
            + if self.is_smooth { 0.5 } else { 1.0 };
        let limit = image.bounds().size() + 1;
        let fixed = |point: DVec2| {
            (point * f64::from(1 << FRACTION)).to_array().map(|value| (value + 0.5) as i64 as i32)
        };
        let (step, pixels_a_texel) = (fixed(across), across.recip());
        let mut scratch = Scratch {
            indices: [0; RUN],
            weights: [0; RUN],
            upper: [[0; 2]; RUN],
            lower: [[0; 2]; RUN],
            sampled: [0; RUN],
        };

        for y in shown.rows() {
            let start = origin + down * f64::from(y - area.min.y);
            let (enter, leave) =
                (-start * pixels_a_texel, (limit.as_dvec2() - start) * pixels_a_texel);
            let mut x =
                (enter.min(leave).max_element() as i32).saturating_add(left).max(shown.min.x);
            let end = (enter.max(leave).min_element() as i32)
                .saturating_add(left)
                .saturating_add(1)
                .min(shown.max.x);
            let start = fixed(start);
            while x < end {
                let count = ((end - x) as usize).min(RUN);
                let first =
                    [0, 1].map(|axis| start[axis].wrapping_add(step[axis].wrapping_mul(x - left)));
                scratch.locate(simd, first, step, count, limit, source.stride);
                if self.is_smooth {
                    scratch.blend_four(simd, source, count);
                } else {
                    scratch.pick_one(source, count);
                }
                paint.row(
                    simd,
                    canvas.pixels_from(shown.min.with_x(x).with_y(y)),
                    &scratch.sampled,
                    count,
                );
                x += count as i32;
            }
        }
    }
}

impl Scratch {
    /// Finds each pixel's texel, and how far past it the pixel lies on each axis, out of 256.
    #[inline(always)]
    fn locate<S: Simd>(
        &mut self,
        simd: S,
        first: [i32; 2],
        step: [i32; 2],
        count: usize,
        limit: UVec2,
        stride: usize,
    ) {
        let lane = i32x16::from_fn(simd, |lane| lane as i32);
        let (mut u, mut v) = (lane * step[0] + first[0], lane * step[1] + first[1]);
        let out = self
            .indices
            .as_chunks_mut::<LANES>()
            .0
            .iter_mut()
            .zip(self.weights.as_chunks_mut::<LANES>().0);
        for (indices, weights) in out.take(count.div_ceil(LANES)) {
            // A negative coordinate wraps round to a large one, and so lands on the border too.
            let x = u.cast_unsigned().min(limit.x << FRACTION);
            let y = v.cast_unsigned().min(limit.y << FRACTION);
            lanes::store((y >> FRACTION) * stride as u32 + (x >> FRACTION), indices);
            lanes::store((y & 0xff00) | ((x >> 8) & 0xff), weights);
            u += step[0].wrapping_mul(LANES as i32);
            v += step[1].wrapping_mul(LANES as i32);
        }
    }

    #[inline(always)]
    fn pick_one(&mut self, source: &Bordered, count: usize) {
        for (pixel, &index) in self.sampled[..count].iter_mut().zip(&self.indices) {
            *pixel = source.pixels[index as usize];
        }
    }

    #[inline(always)]
    fn blend_four<S: Simd>(&mut self, simd: S, source: &Bordered, count: usize) {
        let below = &source.pixels[source.stride..];
        let above = &source.pixels[..below.len()];
        for ((upper, lower), &index) in
            self.upper[..count].iter_mut().zip(&mut self.lower).zip(&self.indices)
        {
            let pair = index as usize..index as usize + 2;
            upper.copy_from_slice(&above[pair.clone()]);
            lower.copy_from_slice(&below[pair]);
        }
        for at in (0..count).step_by(LANES) {
            let weights = lanes::load(simd, &self.weights[at..]);
            let (upper, lower) = (self.upper[at..].as_flattened(), self.lower[at..].as_flattened());
            let upper = lanes::load(simd, upper).deinterleave(lanes::load(simd, &upper[LANES..]));
            let lower = lanes::load(simd, lower).deinterleave(lanes::load(simd, &lower[LANES..]));
            let (upper, lower) = (
                lanes::mix(upper.0, upper.1, weights & 0xff),
                lanes::mix(lower.0, lower.1, weights & 0xff),
            );
            lanes::store(lanes::mix(upper, lower, weights >> 8), &mut self.sampled[at..]);
        }
    }
}
