//! A scratch grid in which a shape is gathered, so that each of its pixels is painted once.

use std::cell::RefCell;

use fearless_simd::{Level, i32x16, prelude::*, u32x8};
use glam::DVec2;

use super::Canvas;
use super::ink::{FULL, Ink};
use super::lanes::{self, LANES, Pixels};
use crate::geometry::{Bounds, pixel_at};
use crate::simd::dispatch;

/// A larger shape is gathered a band at a time, which bounds the grid's memory.
const MOST_CELLS: usize = 1 << 20;
/// The bits of a change in cover that lie below those of a weight.
pub const SPARE_BITS: u32 = 6;

/// Changes are gathered half a block at a time, since most edges cross fewer cells than that in a row.
pub const STEP: usize = LANES / 2;

thread_local! {
    /// The values and marks, all zero between shapes, so that no shape pays to clear its box.
    static SCRATCH: RefCell<(Vec<u32>, Vec<u64>)> = const { RefCell::new((Vec::new(), Vec::new())) };
}

/// What the cells hold.
#[derive(Clone, Copy, PartialEq)]
pub enum Content {
    Weights,
    /// How much more a pixel is covered than the last one before its step.
    Changes,
}

/// A cell for each pixel of `area`, in whole blocks. Columns and rows count from the area's corner.
pub struct Cells<'a> {
    pub area: Bounds,
    pub level: Level,
    values: &'a mut [u32],
    stride: usize,
    /// A bit for each block of sixteen cells that has been written.
    marks: &'a mut [u64],
    mark_stride: usize,
}

/// The pixels of `clip` that the box between two corners touches.
#[inline]
pub fn touched(clip: Bounds, min: DVec2, max: DVec2) -> Bounds {
    Bounds { min: pixel_at(min.as_vec2()), max: pixel_at(max.as_vec2()) + 1 }.intersect(clip)
}

impl Cells<'_> {
    /// Paints what `gather` puts in the cells of `area`, which must lie within the clip.
    pub fn draw(
        canvas: &mut Canvas,
        area: Bounds,
        content: Content,
        ink: Ink,
        gather: &dyn Fn(&mut Cells),
    ) {
        if area.is_empty() {
            return;
        }
        let stride = (area.width() + 2).next_multiple_of(LANES);
        let mark_stride = (stride / LANES).div_ceil(64);
        let height = area.rows().len().min(MOST_CELLS / stride);
        SCRATCH.with_borrow_mut(|(values, marks)| {
            values.resize(values.len().max(height * stride), 0);
            marks.resize(marks.len().max(height * mark_stride), 0);
            for top in area.rows().step_by(height) {
                let max = area.max.with_y(area.max.y.min(top + height as i32));
                let area = Bounds { min: area.min.with_y(top), max };
                let mut cells =
                    Cells { area, level: canvas.level, values, stride, marks, mark_stride };
                gather(&mut cells);
                dispatch!(canvas.level, simd => cells.paint(simd, canvas, content, ink));
            }
        });
    }

    #[inline(always)]
    fn cells_from(&mut self, column: usize, row: usize) -> &mut [u32] {
        let block = column / LANES;
        self.marks[row * self.mark_stride + block / 64] |= 1 << (block % 64);
        &mut self.values[row * self.stride + column..]
    }

    /// Adds to the step that starts at `column`.
    #[inline(always)]
    pub fn add<S: Simd>(&mut self, column: usize, row: usize, changes: u32x8<S>) {
        let step = &mut self.cells_from(column, row)[..STEP];
        (u32x8::from_slice(changes.simd, step) + changes).store_slice(step);
    }

    /// Whether the block that starts at `column` can be raised no further.
    #[inline(always)]
    pub fn is_full<S: Simd>(&self, simd: S, column: usize, row: usize) -> bool {
        lanes::load(simd, &self.values[row * self.stride + column..])
            .simd_eq(FULL as u32)
            .all_true()
    }

    /// Raises the block that starts at `column` to at least these weights.
    #[inline(always)]
    pub fn raise<S: Simd>(&mut self, column: usize, row: usize, weights: Pixels<S>) {
        let block = self.cells_from(column, row);
        lanes::store(lanes::load(weights.simd, block).max(weights), block);
    }

    /// Paints and clears the marked blocks. Between them, the cover does not change.
    #[inline(always)]
    fn paint<S: Simd>(&mut self, simd: S, canvas: &mut Canvas, content: Content, ink: Ink) {
        let width = self.area.width();
        for (row, y) in self.area.rows().enumerate() {
            let target = canvas.pixels_from(self.area.min.with_y(y));
            let (mut cover, mut done) = (0, 0);
            for word in 0..self.mark_stride {
                let mut marks = std::mem::take(&mut self.marks[row * self.mark_stride + word]);
                while marks != 0 {
                    let column = (word * 64 + marks.trailing_zeros() as usize) * LANES;
                    marks &= marks - 1;
                    let block = &mut self.values[row * self.stride + column..];
                    let mut weights = lanes::load(simd, block);
                    block[..LANES].fill(0);
                    if column >= width {
                        continue;
                    }
                    if content == Content::Changes {
                        paint_run(simd, &mut target[done..], column - done, cover, ink);
                        let (first, second) = weights.cast_signed().split();
                        let first = first + cover;
                        let covers = first.combine(second + first[STEP - 1]);
                        (cover, done) = (covers[LANES - 1], width.min(column + LANES));
                        weights = weights_of(covers);
                    }
                    ink.paint_first(&mut target[column..], (width - column) as i32, weights);
                }
            }
            paint_run(simd, &mut target[done..], width - done, cover, ink);
        }
    }
}

#[inline(always)]
fn weights_of<S: Simd>(covers: i32x16<S>) -> Pixels<S> {
    ((covers.unsigned_abs() + (1 << (SPARE_BITS - 1))) >> SPARE_BITS).min(FULL as u32)
}

/// Paints `count` pixels that are all covered alike.
#[inline(always)]
fn paint_run<S: Simd>(simd: S, target: &mut [u32], count: usize, cover: i32, ink: Ink) {
    if count == 0 || cover == 0 {
    } else if cover.unsigned_abs() >> SPARE_BITS >= FULL as u32 {
        ink.cover(simd, target, count);
    } else {
        let weights = weights_of(i32x16::splat(simd, cover));
        for start in (0..count).step_by(LANES) {
            ink.paint_first(&mut target[start..], (count - start) as i32, weights);
        }
    }
}
