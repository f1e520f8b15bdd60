use fearless_simd::prelude::*;

use super::lanes::{self, LANES, Pixels};
use super::widen::{Columns, Filled};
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

impl Stretch<'_> {
    pub fn draw(&self, canvas: &mut Canvas, area: Bounds) {
        let shown = area.intersect(canvas.clip);
        if shown.is_empty() || self.image.pixels().is_empty() {
            return;
        }
        let length = self.image.width() as usize;
        let columns = Columns::new(shown.width(), length, self.taps(0, shown.min.x - area.min.x));
        let rows: Vec<_> =
            (0..shown.rows().len()).map(self.taps(1, shown.min.y - area.min.y)).collect();
        dispatch!(canvas.level, simd => self.draw_rows(simd, canvas, shown, &columns, &rows));
    }

    /// For each target column or row after `from`: the first of the two source ones that it mixes,
    /// and the share of the second out of 256.
    fn taps(&self, axis: usize, from: i32) -> impl Fn(usize) -> (u32, u32) {
        let length = f64::from(self.image.size()[axis]);
        let step = length / f64::from(self.onto.size[axis]);
        let start = f64::from(from) + 0.5 - f64::from(self.onto.position[axis]);
        let sharpness = (1.0 / step.abs()).max(1.0);
        let last_first = (length as u32).saturating_sub(2);
        move |index: usize| {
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
        }
    }

    #[inline(always)]
    fn draw_rows<S: Simd>(
        &self,
        simd: S,
        canvas: &mut Canvas,
        shown: Bounds,
        columns: &Columns,
        rows: &[(u32, u32)],
    ) {
        let width = columns.count();
        let mut scratch = vec![0; 3 * width];
        let (mixed, widened) = scratch.split_at_mut(width);
        // Neighbouring source rows differ in parity, so each has a slot that the other leaves alone.
        let mut held = [(u32::MAX, Filled::NOTHING); 2];
        for (y, &(first, weight)) in shown.rows().zip(rows) {
            let slot = |row: u32| row as usize % 2 * width;
            let mut filled = Filled::NOTHING;
            for (row, is_used) in [(first, weight < 256), (first + 1, weight > 0)] {
                let held = &mut held[row as usize % 2];
                if is_used && held.0 != row {
                    let source = &self.image.pixels_from(ivec2(0, row as i32))
                        [..self.image.width() as usize];
                    *held = (row, columns.widen(simd, source, &mut widened[slot(row)..][..width]));
                }
                if is_used {
                    filled = filled.join(held.1);
                }
            }
            let Filled { start, end, is_solid } = filled;
            if start >= end {
                continue;
            }
            let (upper, lower) =
                (&widened[slot(first)..][start..end], &widened[slot(first + 1)..][start..end]);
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
            let count = end.min(shown.width()) - start;
            let target = &mut canvas.pixels_from(shown.min.with_y(y))[start..];
            if is_solid && self.paint == Paint::PLAIN {
                target[..count].copy_from_slice(&row[..count]);
            } else {
                self.paint.row(simd, target, row, count);
            }
        }
    }
}
