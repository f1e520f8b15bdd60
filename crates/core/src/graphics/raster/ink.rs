use fearless_simd::{f32x16, i32x16, prelude::*, u32x8};

use super::canvas::cover_row;
use super::lanes::{self, LANES, Pixels};

/// The weight of a pixel that a shape covers entirely.
pub const FULL: f32 = 256.0;
/// A slope so steep that every weight is nothing or `FULL`.
pub const SHEER: f32 = 1e20;

/// What a shape is painted with.
#[derive(Clone, Copy)]
pub struct Ink {
    pub pixel: u32,
    pub is_smooth: bool,
}

impl Ink {
    #[inline(always)]
    pub fn is_solid(self) -> bool {
        self.pixel >> 24 == 255
    }

    #[inline(always)]
    pub fn blend<S: Simd>(self, under: Pixels<S>, weights: Pixels<S>) -> Pixels<S> {
        let top = Pixels::splat(under.simd, self.pixel);
        lanes::mix(under, if self.is_solid() { top } else { lanes::over(top, under) }, weights)
    }

    /// Paints the first sixteen pixels of `target`, or as many as it has.
    #[inline(always)]
    pub fn paint<S: Simd>(self, target: &mut [u32], weights: Pixels<S>) {
        let (simd, count) = (weights.simd, target.len());
        if count >= LANES {
            return lanes::store(self.blend(lanes::load(simd, target), weights), target);
        }
        let mut under = [0; LANES];
        under[..count].copy_from_slice(target);
        target.copy_from_slice(&self.blend(lanes::load(simd, &under), weights).as_slice()[..count]);
    }

    /// Like `paint`, for eight pixels.
    #[inline(always)]
    pub fn paint_half<S: Simd>(self, target: &mut [u32], weights: u32x8<S>) {
        let (simd, weights) = (weights.simd, lanes::from_half(weights));
        let Some(half) = target.first_chunk_mut::<{ LANES / 2 }>() else {
            return self.paint(target, weights);
        };
        let under = lanes::from_half(u32x8::from_slice(simd, half));
        self.blend(under, weights).split().0.store_slice(half);
    }

    /// Like `paint`, but stops after `count` pixels.
    #[inline(always)]
    pub fn paint_first<S: Simd>(self, target: &mut [u32], count: i32, weights: Pixels<S>) {
        let simd = weights.simd;
        let wanted = i32x16::from_fn(simd, |lane| lane as i32).simd_lt(count);
        self.paint(target, wanted.select(weights, Pixels::splat(simd, 0)));
    }

    /// Paints `count` whole pixels.
    #[inline(always)]
    pub fn cover<S: Simd>(self, simd: S, target: &mut [u32], count: usize) {
        if !self.is_solid() {
            return cover_row(simd, target, count, self.pixel);
        }
        // Stores that overlap are quicker than a loop over the last few pixels.
        let target = &mut target[..count];
        match count {
            0 => {}
            1..4 => [target[0], target[count / 2], target[count - 1]] = [self.pixel; 3],
            4..LANES => {
                for start in [0, 4, 8, 12] {
                    target[start.min(count - 4)..][..4].fill(self.pixel);
                }
            }
            _ => {
                target.as_chunks_mut::<LANES>().0.fill([self.pixel; LANES]);
                target[count - LANES..][..LANES].fill(self.pixel);
            }
        }
    }
}

/// Whole weights from nothing to `most`. No value may be NaN, which instruction sets disagree on.
#[inline(always)]
pub fn weights<S: Simd>(values: f32x16<S>, most: f32) -> Pixels<S> {
    values.max(0.0).min(most).to_int::<i32x16<S>>().cast_unsigned()
}
