use fearless_simd::prelude::*;

use super::lanes::{self, LANES, Pixels};
use super::{Canvas, Paint};
use crate::geometry::{Bounds, Rect, ivec2};
use crate::graphics::Surface;
use crate::simd::dispatch;

/// How a scaled pixel is read from the picture.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Filter {
    /// A blend of the four nearest source pixels.
    Smooth,
    /// The nearest source pixel.
    Nearest,
    /// Whole source pixels, blended only across the one screen pixel where two of them meet.
    Sharp,
}

/// A picture scaled onto a rectangle, one axis after the other.
pub struct Stretch<'a> {
    pub image: &'a Surface,
    /// Measured from the corner of the area that is drawn. A negative width or height mirrors the picture.
    pub onto: Rect,
    pub filter: Filter,
    pub paint: Paint,
}

/// For each target column or row, the first of the two source ones that it mixes, and the share
/// of the second out of 256.
struct Taps {
    firsts: Vec<u32>,
    weights: Vec<u32>,
}

impl Stretch<'_> {
    pub fn draw(&self, canvas: &mut Canvas, area: Bounds) {
        let shown = area.intersect(canvas.clip);
        if shown.is_empty() || self.image.pixels().is_empty() {
            return;
        }
        let columns = self.taps(0, shown.min.x - area.min.x, shown.width().next_multiple_of(LANES));
        let rows = self.taps(1, shown.min.y - area.min.y, shown.rows().len());
        dispatch!(canvas.level, simd => self.draw_rows(simd, canvas, shown, &columns, &rows));
    }

    fn taps(&self, axis: usize, from: i32, count: usize) -> Taps {
        let length = f64::from(self.image.size()[axis]);
        let step = length / f64::from(self.onto.size[axis]);
        let start = f64::from(from) + 0.5 - f64::from(self.onto.position[axis]);
        let sharpness = (1.0 / step.abs()).max(1.0);
        let last_first = (length as u32).saturating_sub(2);
        let tap = |index: usize| {
            let point = ((start + index as f64) * step).clamp(0.0, length);
            let point = match self.filter {
                Filter::Smooth => point,
                Filter::Nearest => f64::from(point as u32) + 0.5,
                Filter::Sharp => {
                    let seam = f64::from((point + 0.5) as u32);
                    seam + ((point - seam) * sharpness).clamp(-0.5, 0.5)
                }
            };
            let fixed = ((point - 0.5).clamp(0.0, length - 1.0) * 256.0 + 0.5) as u32;
            let first = (fixed >> 8).min(last_first);
            (first, fixed - (first << 8))
        };
        let (firsts, weights) = (0..count).map(tap).unzip();
        Taps { firsts, weights }
    }

    #[inline(always)]
    fn draw_rows<S: Simd>(
        &self,
        simd: S,
        canvas: &mut Canvas,
        shown: Bounds,
        columns: &Taps,
        rows: &Taps,
    ) {
        let width = columns.firsts.len();
        let mut scratch = vec![0; 3 * width];
        let (mixed, widened) = scratch.split_at_mut(width);
        // Neighbouring source rows differ in parity, so each has a slot that the other leaves alone.
        let mut held = [u32::MAX; 2];
        for ((y, &first), &weight) in shown.rows().zip(&rows.firsts).zip(&rows.weights) {
            let slot = |row: u32| row as usize % 2 * width..(row as usize % 2 + 1) * width;
            for (row, is_used) in [(first, weight < 256), (first + 1, weight > 0)] {
                if is_used && held[row as usize % 2] != row {
                    held[row as usize % 2] = row;
                    let source = &self.image.pixels_from(ivec2(0, row as i32))
                        [..self.image.width() as usize];
                    widen(simd, source, columns, &mut widened[slot(row)]);
                }
            }
            let (upper, lower) = (&widened[slot(first)], &widened[slot(first + 1)]);
            let row = match weight {
                0 => upper,
                256 => lower,
                _ => {
                    let weight = Pixels::splat(simd, weight);
                    let pairs =
                        upper.as_chunks::<LANES>().0.iter().zip(lower.as_chunks::<LANES>().0);
                    for (out, (upper, lower)) in
                        mixed.as_chunks_mut::<LANES>().0.iter_mut().zip(pairs)
                    {
                        lanes::store(
                            lanes::mix(lanes::load(simd, upper), lanes::load(simd, lower), weight),
                            out,
                        );
                    }
                    &*mixed
                }
            };
            self.paint.row(simd, canvas.pixels_from(shown.min.with_y(y)), row, shown.width());
        }
    }
}

/// Scales one source row to the target's width.
#[inline(always)]
fn widen<S: Simd>(simd: S, source: &[u32], columns: &Taps, out: &mut [u32]) {
    let taps =
        columns.firsts.as_chunks::<LANES>().0.iter().zip(columns.weights.as_chunks::<LANES>().0);
    for (out, (firsts, weights)) in out.as_chunks_mut::<LANES>().0.iter_mut().zip(taps) {
        let lowest = firsts[0].min(firsts[LANES - 1]);
        let highest = firsts[0].max(firsts[LANES - 1]) + 1;
        // Unless the picture shrinks a lot, all the taps lie in two vectors, and a shuffle picks them.
        let base = (lowest as usize).min(source.len().saturating_sub(2 * LANES));
        let (left, right) = if source.len() >= 2 * LANES && highest as usize - base < 2 * LANES {
            let (low, high) =
                (lanes::load(simd, &source[base..]), lanes::load(simd, &source[base + LANES..]));
            let bytes = (lanes::load(simd, firsts) - base as u32) * 0x0404_0404 + 0x0302_0100;
            (
                low.concat_swizzle_dyn(high, bytes.to_bytes()),
                low.concat_swizzle_dyn(high, (bytes + 0x0404_0404).to_bytes()),
            )
        } else {
            let at = |index: u32| source[(index as usize).min(source.len() - 1)];
            (
                Pixels::from_fn(simd, |lane| at(firsts[lane])),
                Pixels::from_fn(simd, |lane| at(firsts[lane] + 1)),
            )
        };
        lanes::store(lanes::mix(left, right, lanes::load(simd, weights)), out);
    }
}
