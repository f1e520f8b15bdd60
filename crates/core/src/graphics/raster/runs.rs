//! Hard-edged shapes whose rows are a few runs of pixels each, found eight rows at a time.

use fearless_simd::{f64x8, prelude::*};

use super::Canvas;
use super::ink::Ink;
use crate::geometry::ivec2;

const ROWS: usize = 8;
/// Added to a whole number, this leaves it in the low bits. A cast would take one lane at a time.
const LOW_BITS: f64 = (1u64 << 52) as f64;

/// A coordinate for each of several rows.
pub type Rows<S> = f64x8<S>;
/// The x at which a run starts, and that at which it ends. Neither may be NaN.
pub type Run<S> = [Rows<S>; 2];

/// Paints the rows whose centres lie from `top` to `bottom`. `runs` is given the y of those
/// centres, and a pixel is painted if its centre lies in a run.
#[inline(always)]
pub fn paint<S: Simd, const N: usize>(
    simd: S,
    canvas: &mut Canvas,
    [top, bottom]: [f64; 2],
    ink: Ink,
    runs: impl Fn(Rows<S>) -> [Run<S>; N],
) {
    let (clip, stride) = (canvas.clip, canvas.stride);
    let below = ((top + 0.5) as i32).max(0);
    let mut y = (below - i32::from(f64::from(below) - 0.5 == top)).max(clip.min.y);
    let end = ((bottom + 0.5) as i32).min(clip.max.y);
    while y < end {
        let middles = Rows::from_fn(simd, |row| row as f64 + 0.5) + f64::from(y);
        let (count, pixels) = (ROWS.min((end - y) as usize), canvas.pixels_from(ivec2(0, y)));
        for [from, to] in runs(middles) {
            let from = (from + 0.5).max(f64::from(clip.min.x)).floor();
            let to = (to + 0.5).min(f64::from(clip.max.x)).floor();
            let mut rows = from.simd_lt(to).to_bitmask() & ((1 << count) - 1);
            let (starts, lengths) = ((from + LOW_BITS).to_bits(), (to - from + LOW_BITS).to_bits());
            let (starts, lengths) = (starts.as_slice(), lengths.as_slice());
            while rows != 0 {
                let row = rows.trailing_zeros() as usize % ROWS;
                rows &= rows - 1;
                let target = &mut pixels[row * stride + starts[row] as u32 as usize..];
                ink.cover(simd, target, lengths[row] as u32 as usize);
            }
        }
        y += ROWS as i32;
    }
}

/// What two runs share.
#[inline(always)]
pub fn shared<S: Simd>(a: Run<S>, b: Run<S>) -> Run<S> {
    [a[0].max(b[0]), a[1].min(b[1])]
}

/// What is left of `run` on each side of `gap`, which is no gap if it ends before it starts.
#[inline(always)]
pub fn without<S: Simd>(run: Run<S>, gap: Run<S>) -> [Run<S>; 2] {
    [[run[0], run[1].min(gap[0])], [run[0].max(gap[0].max(gap[1])), run[1]]]
}
