use fearless_simd::{Level, prelude::*};
use rayon::prelude::*;

use super::lanes::{self, Pixels};
use crate::geometry::{Bounds, IVec2, ivec2};
use crate::simd::dispatch;

/// Less work than this is done sooner than a sleeping thread wakes. The unit is a pixel blended.
pub const WORK_WORTH_THREADS: u64 = 2_000_000;
/// A band of about this many pixels stays in a core's own cache while it is drawn over.
const BAND_PIXELS: usize = 96 * 1024;

/// Rows of a surface that are being drawn on: all of them, or one thread's band.
pub struct Canvas<'a> {
    pub pixels: &'a mut [u32],
    pub stride: usize,
    /// The row of the surface at which `pixels` starts.
    pub top: i32,
    pub clip: Bounds,
    pub level: Level,
}

impl<'a> Canvas<'a> {
    #[inline]
    pub fn new(pixels: &'a mut [u32], stride: usize, clip: Bounds) -> Self {
        Self { pixels, stride, top: 0, clip, level: Level::new() }
    }

    /// The pixels from `point` to the end of the last row.
    #[inline(always)]
    pub fn pixels_from(&mut self, point: IVec2) -> &mut [u32] {
        &mut self.pixels[(point.y - self.top) as usize * self.stride + point.x as usize..]
    }

    /// Has `draw` draw on all of it, or in bands if it takes enough work.
    #[inline]
    pub fn share(&mut self, work: u64, draw: impl Fn(&mut Canvas) + Sync) {
        if work > WORK_WORTH_THREADS { self.in_bands(&draw) } else { draw(self) }
    }

    /// Has `draw` draw on each band of the clipped rows, on every core.
    pub fn in_bands(&mut self, draw: &(dyn Fn(&mut Canvas) + Sync)) {
        let threads = rayon::current_num_threads();
        let count = (self.clip.area() as usize).div_ceil(BAND_PIXELS).next_multiple_of(threads);
        let bands = self.bands(self.clip.rows().len().div_ceil(count));
        bands.into_par_iter().with_max_len(1).for_each(|mut band| draw(&mut band));
    }

    /// Cuts the clipped rows into canvases of at most `height` rows.
    fn bands(&mut self, height: usize) -> Vec<Canvas<'_>> {
        let (stride, clip, level) = (self.stride, self.clip, self.level);
        let rows = self.pixels_from(ivec2(0, clip.min.y)).chunks_mut(height * stride);
        let band = |(top, pixels)| {
            let max = clip.max.with_y(clip.max.y.min(top + height as i32));
            Canvas { pixels, stride, top, clip: Bounds { min: clip.min.with_y(top), max }, level }
        };
        clip.rows().step_by(height).zip(rows).map(band).collect()
    }

    /// Replaces the pixels of `area`.
    pub fn set(&mut self, area: Bounds, pixel: u32) {
        let area = area.intersect(self.clip);
        if area.is_empty() {
            return;
        }
        dispatch!(self.level, _simd => {
            for y in area.rows() {
                self.pixels_from(area.min.with_y(y))[..area.width()].fill(pixel);
            }
        });
    }

    /// Blends one colour over the pixels of `area`.
    pub fn cover(&mut self, area: Bounds, pixel: u32) {
        if pixel >> 24 == 255 {
            return self.set(area, pixel);
        }
        let area = area.intersect(self.clip);
        if area.is_empty() {
            return;
        }
        dispatch!(self.level, simd => {
            for y in area.rows() {
                cover_row(simd, self.pixels_from(area.min.with_y(y)), area.width(), pixel);
            }
        });
    }
}

/// Blends one colour over the first `count` pixels of `target`.
#[inline(always)]
pub fn cover_row<S: Simd>(simd: S, target: &mut [u32], count: usize, pixel: u32) {
    const UNREAD: [u32; 256] = [0; 256];
    let top = Pixels::splat(simd, pixel);
    for start in (0..count).step_by(UNREAD.len()) {
        let count = (count - start).min(UNREAD.len());
        lanes::combine_row(
            simd,
            &mut target[start..],
            &UNREAD,
            count,
            #[inline(always)]
            |_, under| lanes::over(top, under),
        );
    }
}
