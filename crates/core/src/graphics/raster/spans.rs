use std::ops::Range;

use fearless_simd::prelude::*;

use super::lanes::LANES;
use super::{Canvas, Paint};
use crate::geometry::{Bounds, IVec2, ivec2};
use crate::graphics::Surface;

/// Where a large picture is solid and where it must be blended. Its clear parts are never read.
pub struct Spans {
    spans: Vec<Span>,
    /// The index of each row's first span, and then the count.
    row_starts: Vec<usize>,
    /// For each row, the first of the like ones above it. Enlarged pixel art then takes less of the cache.
    originals: Vec<i32>,
}

struct Span {
    columns: Range<i32>,
    is_solid: bool,
}

impl Spans {
    pub fn new(image: &Surface) -> Self {
        let (mut spans, mut row_starts) = (Vec::<Span>::new(), vec![0]);
        let (mut originals, mut original) = (Vec::new(), (0, &[][..]));
        for (row, y) in image.pixels().chunks(image.width() as usize).zip(0..) {
            if row != original.1 {
                original = (y, row);
            }
            originals.push(original.0);
            let first = spans.len();
            for (piece, start) in row.chunks(LANES).zip((0..).step_by(LANES)) {
                let (any, all) = piece
                    .iter()
                    .fold((0, u32::MAX), |(any, all), pixel| (any | pixel, all & pixel));
                let (columns, is_solid) = (start..start + piece.len() as i32, all >> 24 == 255);
                match spans[first..].last_mut() {
                    _ if any == 0 => {}
                    Some(last) if last.columns.end == start && last.is_solid == is_solid => {
                        last.columns.end = columns.end
                    }
                    _ => spans.push(Span { columns, is_solid }),
                }
            }
            row_starts.push(spans.len());
        }
        Self { spans, row_starts, originals }
    }

    /// Draws the `shown` part of the canvas, with the picture's corner at `corner`.
    #[inline(always)]
    pub fn draw<S: Simd>(
        &self,
        simd: S,
        canvas: &mut Canvas,
        image: &Surface,
        corner: IVec2,
        shown: Bounds,
        paint: Paint,
    ) {
        let part = shown.moved(-corner);
        for y in part.rows() {
            for span in &self.spans[self.row_starts[y as usize]..self.row_starts[y as usize + 1]] {
                let start = ivec2(span.columns.start.max(part.min.x), y);
                let count @ 1.. = span.columns.end.min(part.max.x) - start.x else { continue };
                let source = image.pixels_from(start.with_y(self.originals[y as usize]));
                let target = canvas.pixels_from(start + corner);
                let paint = if span.is_solid { paint.unblended() } else { paint };
                paint.row(simd, target, source, count as usize);
            }
        }
    }
}
