//! A scratch grid in which a shape is gathered, so that each of its pixels is painted once.

use std::cell::RefCell;

use fearless_simd::{Level, i32x8, prelude::*, u8x32, u32x8};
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

/// Cells are marked and painted this many at a time, since most edges cross fewer in a row.
pub const STEP: usize = LANES / 2;
const MARKS_AT_ONCE: usize = 32;

thread_local! {
    /// The values and marks, all zero between shapes, so that no shape pays to clear its box.
    static SCRATCH: RefCell<(Vec<u32>, Vec<u8>)> = const { RefCell::new((Vec::new(), Vec::new())) };
}

/// What the cells hold.
#[derive(Clone, Copy, PartialEq)]
pub enum Content {
    Weights,
    /// How much more a pixel is covered than the last one before its step.
    Changes,
}

/// A cell for each pixel of `area`, and some spare ones after each row.
/// Columns and rows count from the area's corner.
pub struct Cells<'a> {
    pub area: Bounds,
    pub level: Level,
    values: &'a mut [u32],
    pub stride: usize,
    /// Whether each step of cells has been written.
    marks: &'a mut [u8],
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
        let stride = area.width().next_multiple_of(LANES) + STEP;
        let height = area.rows().len().min(MOST_CELLS / stride);
        SCRATCH.with_borrow_mut(|(values, marks)| {
            values.resize(values.len().max(height * stride), 0);
            marks.resize(marks.len().max(height * stride / STEP + MARKS_AT_ONCE), 0);
            for top in area.rows().step_by(height) {
                let max = area.max.with_y(area.max.y.min(top + height as i32));
                let area = Bounds { min: area.min.with_y(top), max };
                let mut cells = Cells { area, level: canvas.level, values, stride, marks };
                gather(&mut cells);
                dispatch!(canvas.level, simd => cells.paint(simd, canvas, content, ink));
            }
        });
    }

    /// Adds to a step of cells. Steps are numbered through all the rows.
    #[inline(always)]
    pub fn add<S: Simd>(&mut self, step: usize, changes: u32x8<S>) {
        let cells = &mut self.values.as_chunks_mut::<STEP>().0[step];
        (u32x8::from_slice(changes.simd, cells) + changes).store_slice(cells);
        self.marks[step] = u8::MAX;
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
        let start = row * self.stride + column;
        let block = &mut self.values[start..];
        lanes::store(lanes::load(weights.simd, block).max(weights), block);
        self.marks[start / STEP..][..LANES / STEP].fill(u8::MAX);
    }

    /// Paints and clears the marked steps. Between them, the cover does not change.
    #[inline(always)]
    fn paint<S: Simd>(&mut self, simd: S, canvas: &mut Canvas, content: Content, ink: Ink) {
        let (steps, height) = (self.stride / STEP, self.area.rows().len());
        // Cells past the shape are clear, so a step may overhang it, though not the clip.
        let room = ((canvas.clip.max.x - self.area.min.x) as usize).min(self.stride - STEP);
        for (row, y) in self.area.rows().enumerate() {
            let target = &mut canvas.pixels_from(self.area.min.with_y(y))[..room];
            let values = &mut self.values.as_chunks_mut::<STEP>().0[row * steps..][..steps];
            let (mut cover, mut done, mut first) = (0, 0, 0);
            while first < steps {
                let marks = &self.marks[row * steps + first..][..MARKS_AT_ONCE];
                let marks = u8x32::from_slice(simd, marks).simd_eq(u8::MAX).to_bitmask();
                let mut marks = marks & ((1 << (steps - first).min(MARKS_AT_ONCE)) - 1);
                while marks != 0 {
                    let step = first + marks.trailing_zeros() as usize;
                    marks &= marks - 1;
                    let mut weights = u32x8::from_slice(simd, &values[step]);
                    let (column, change) = (step * STEP, values[step][STEP - 1] as i32);
                    values[step] = [0; STEP];
                    if column >= room {
                        continue;
                    }
                    if content == Content::Changes {
                        if (cover != 0) & (done < column) {
                            paint_run(simd, &mut target[done..column], cover, ink);
                        }
                        weights = weights_of(weights.cast_signed() + cover);
                        (cover, done) = (cover.wrapping_add(change), column + STEP);
                    }
                    ink.paint_half(&mut target[column..], weights);
                }
                first += MARKS_AT_ONCE;
            }
            if cover != 0 && done < room {
                paint_run(simd, &mut target[done..], cover, ink);
            }
        }
        self.marks[..height * steps].fill(0);
    }
}

#[inline(always)]
fn weights_of<S: Simd>(covers: i32x8<S>) -> u32x8<S> {
    ((covers.unsigned_abs() + (1 << (SPARE_BITS - 1))) >> SPARE_BITS).min(FULL as u32)
}

/// Paints pixels that are all covered alike.
#[inline(always)]
fn paint_run<S: Simd>(simd: S, target: &mut [u32], cover: i32, ink: Ink) {
    let (steps, rest) = target.as_chunks_mut::<STEP>();
    let weights = weights_of(i32x8::splat(simd, cover));
    if cover.unsigned_abs() >> SPARE_BITS < FULL as u32 {
        for step in steps {
            ink.paint_half(step, weights);
        }
    } else if ink.is_solid() {
        steps.fill([ink.pixel; STEP]);
    } else {
        for step in steps {
            let under = lanes::from_half(u32x8::from_slice(simd, step));
            lanes::over(Pixels::splat(simd, ink.pixel), under).split().0.store_slice(step);
        }
    }
    if !rest.is_empty() {
        ink.paint_half(rest, weights);
    }
}
