use fearless_simd::{Level, f64x8, i32x8, prelude::*};

use super::lanes::{self, LANES, Pixels};
use super::widen::{Columns, Filled, tap};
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
    /// How many pixels could be blended in the time that one of its own takes.
    pub const EFFORT: u64 = 3;

    pub fn draw(&self, canvas: &mut Canvas, area: Bounds) {
        let shown = area.intersect(canvas.clip);
        if shown.is_empty() || self.image.pixels().is_empty() {
            return;
        }
        let part = shown.moved(-area.min);
        let across = self.places(canvas.level, 0, part.min.x, part.width());
        let columns = Columns::new(&across, self.image.width());
        let rows = self.places(canvas.level, 1, part.min.y, part.rows().len());
        dispatch!(canvas.level, simd => self.draw_rows(simd, canvas, shown, &columns, &rows));
    }

    /// Where each target column or row after `from` lies in the source, in 256ths of a pixel.
    /// The count is rounded up to whole vectors.
    fn places(&self, level: Level, axis: usize, from: i32, count: usize) -> Vec<u32> {
        let length = f64::from(self.image.size()[axis]);
        let step = length / f64::from(self.onto.size[axis]);
        let start = f64::from(from) + 0.5 - f64::from(self.onto.position[axis]);
        let sharpness = (1.0 / step.abs()).max(1.0);
        let mut places = Vec::with_capacity(count.next_multiple_of(LANES));
        dispatch!(level, simd => {
            let mut indices = f64x8::from_fn(simd, |lane| lane as f64);
            while places.len() < count.next_multiple_of(LANES) {
                let points = ((indices + start) * step).max(0.0).min(length);
                let points = match self.filter {
                    Filter::Smooth => points,
                    Filter::Nearest => points.floor() + 0.5,
                    Filter::Sharp => {
                        let seams = (points + 0.5).floor();
                        seams + ((points - seams) * sharpness).max(-0.5).min(0.5)
                    }
                };
                let (low, high) = ((points - 0.5) * 256.0 + 0.5).floor().split();
                let fixed = low.narrow(high).to_int::<i32x8<_>>();
                let fixed = fixed.max(0).min((length as i32 - 1) * 256);
                places.extend(fixed.cast_unsigned().to_array());
                indices += 8.0;
            }
        });
        places
    }

    #[inline(always)]
    fn draw_rows<S: Simd>(
        &self,
        simd: S,
        canvas: &mut Canvas,
        shown: Bounds,
        columns: &Columns,
        rows: &[u32],
    ) {
        let width = columns.count();
        let mut scratch = vec![0; 3 * width];
        let (mixed, widened) = scratch.split_at_mut(width);
        // Neighbouring source rows differ in parity, so each has a slot that the other leaves alone.
        let mut held = [(u32::MAX, Filled::NOTHING); 2];
        for (y, &place) in shown.rows().zip(rows) {
            let (first, weight) = tap(place, self.image.height());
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
            let paint = if is_solid { self.paint.unblended() } else { self.paint };
            paint.row(simd, target, row, count);
        }
    }
}
