//! Rectangles dealt into level bands, and ordered in each by the column that they start in.
//!
//! Bands far apart share a row, so that empty space costs nothing.

use std::ops::Range;

use fearless_simd::{f32x8, prelude::*};

use super::radix;
use crate::geometry::Rect;

const LANES: usize = 8;
/// A band is as high as this many of the smaller rectangles, so few of those lie in two.
const RECTS_A_BAND: f32 = 16.0;
/// Bands are made higher until the rectangles lie in no more than this many each, on average.
const MOST_BANDS_EACH: usize = 3;
const SAMPLES: usize = 15;

/// Left, top, right and bottom.
type Sides = [f32; 4];

pub struct Bands {
    /// A power of two.
    pub rows: usize,
    bands_a_pixel: f32,
    columns_a_pixel: f32,
}

/// The entries of each row, one row after another.
pub struct Dealt {
    starts: Vec<u32>,
    indices: Vec<u32>,
    /// A list for each side, with room to read past its end.
    sides: [Vec<f32>; 4],
}

impl Dealt {
    #[inline]
    pub fn row(&self, row: usize) -> Range<usize> {
        self.starts[row] as usize..self.starts[row + 1] as usize
    }

    #[inline(always)]
    pub fn entry(&self, place: usize) -> (u32, Sides) {
        let [left, top, right, bottom] = &self.sides;
        (self.indices[place], [left[place], top[place], right[place], bottom[place]])
    }
}

impl Bands {
    /// Deals each list into the same bands.
    pub fn deal<const N: usize>(lists: [&[Rect]; N]) -> (Self, [Dealt; N]) {
        let longest = lists.into_iter().max_by_key(|list| list.len()).unwrap_or_default();
        let mut bands = Self {
            rows: (longest.len() / 16).next_power_of_two(),
            bands_a_pixel: 1.0 / (RECTS_A_BAND * small_side(longest, 1)),
            columns_a_pixel: 1.0 / small_side(longest, 0),
        };
        let orders = lists.map(|rects| bands.by_column(rects));
        loop {
            let most = MOST_BANDS_EACH * longest.len();
            let ends = lists.map(|rects| bands.row_ends(rects, most));
            if ends.iter().all(Option::is_some) {
                let mut parts = lists.into_iter().zip(&orders).zip(ends.into_iter().flatten());
                let dealt = [(); N].map(|()| {
                    let ((rects, order), ends) = parts.next().expect("each list has its ends");
                    bands.fill(rects, order, ends)
                });
                return (bands, dealt);
            }
            (bands.rows, bands.bands_a_pixel) = (bands.rows / 2, bands.bands_a_pixel / 2.0);
        }
    }

    #[inline(always)]
    pub fn column_at(&self, x: f32) -> i32 {
        (x * self.columns_a_pixel) as i32
    }

    #[inline(always)]
    fn band_at(&self, y: f32) -> i32 {
        (y * self.bands_a_pixel) as i32
    }

    #[inline(always)]
    fn row_of(&self, band: i32) -> usize {
        band as usize & (self.rows - 1)
    }

    /// Visits once the row of each band that `rect` lies in.
    #[inline(always)]
    fn for_each_row(&self, rect: &Rect, mut visit: impl FnMut(usize)) {
        let (first, last) = (self.band_at(rect.top()), self.band_at(rect.bottom()));
        visit(self.row_of(first));
        if last != first {
            let more = last.abs_diff(first).min(self.rows as u32 - 1) as i32;
            (1..more + 1).for_each(|step| visit(self.row_of(first.wrapping_add(step))));
        }
    }

    /// The low half of each number is the index of a rectangle that can overlap anything.
    fn by_column(&self, rects: &[Rect]) -> Vec<u64> {
        let (mut least, mut greatest) = (i32::MAX, i32::MIN);
        let mut keys = Vec::with_capacity(rects.len());
        for (rect, index) in rects.iter().zip(0..).filter(|(rect, _)| has_area(rect)) {
            let column = self.column_at(rect.left());
            (least, greatest) = (least.min(column), greatest.max(column));
            keys.push((column as u64) << 32 | index);
        }
        keys.iter_mut().for_each(|key| *key = key.wrapping_sub((least as u64) << 32));
        radix::sorted(keys, 32..32 + greatest.abs_diff(least).bit_width())
    }

    /// Where each row's entries end, unless there would be over `most` in all.
    fn row_ends(&self, rects: &[Rect], most: usize) -> Option<Vec<u32>> {
        let (mut ends, mut total) = (vec![0; self.rows + 1], 0);
        for rect in rects.iter().filter(|rect| has_area(rect)) {
            self.for_each_row(rect, |row| (ends[row], total) = (ends[row] + 1, total + 1));
            if total > most {
                return None;
            }
        }
        for row in 1..ends.len() {
            ends[row] += ends[row - 1];
        }
        Some(ends)
    }

    fn fill(&self, rects: &[Rect], order: &[u64], mut places: Vec<u32>) -> Dealt {
        let mut indices = vec![0; places[self.rows] as usize];
        for &key in order.iter().rev() {
            self.for_each_row(&rects[key as u32 as usize], |row| {
                places[row] -= 1;
                indices[places[row] as usize] = key as u32;
            });
        }
        let mut sides = [(); 4].map(|()| vec![0.0; indices.len() + LANES]);
        let [lefts, tops, rights, bottoms] =
            sides.each_mut().map(|side| &mut side[..indices.len()]);
        for (place, &index) in indices.iter().enumerate() {
            let rect = rects[index as usize];
            [lefts[place], tops[place]] = rect.position.to_array();
            [rights[place], bottoms[place]] = (rect.position + rect.size).to_array();
        }
        Dealt { starts: places, indices, sides }
    }

    /// Finds those of the `later` entries of a row that overlap a rectangle. None of them may
    /// start in a column before its own.
    #[inline(always)]
    pub fn sweep<S: Simd>(
        &self,
        simd: S,
        row: usize,
        [left, top, right, bottom]: Sides,
        dealt: &Dealt,
        mut later: Range<usize>,
        mut found: impl FnMut(u32),
    ) {
        let [lefts, tops, rights, bottoms] = &dealt.sides;
        loop {
            let next = later.start..later.start + LANES;
            let across = f32x8::from_slice(simd, &lefts[next.clone()]).simd_lt(right)
                & f32x8::from_slice(simd, &rights[next.clone()]).simd_gt(left);
            let down = f32x8::from_slice(simd, &tops[next.clone()]).simd_lt(bottom)
                & f32x8::from_slice(simd, &bottoms[next.clone()]).simd_gt(top);
            let mut hits = (across & down).to_bitmask();
            while hits != 0 {
                let place = later.start + hits.trailing_zeros() as usize;
                hits &= hits - 1;
                // Two may share several bands; they count in the first.
                if place < later.end && self.row_of(self.band_at(top.max(tops[place]))) == row {
                    found(dealt.indices[place]);
                }
            }
            later.start = next.end;
            if later.is_empty() || self.column_at(lefts[next.end]) > self.column_at(right) {
                return;
            }
        }
    }
}

#[inline(always)]
fn has_area(rect: &Rect) -> bool {
    !rect.is_empty() && !(rect.position + rect.size).is_nan()
}

/// A size on this axis that about a quarter of the rectangles are under.
fn small_side(rects: &[Rect], axis: usize) -> f32 {
    let samples = rects.iter().step_by((rects.len() / SAMPLES) | 1).filter(|rect| has_area(rect));
    let mut sides: Vec<f32> = samples.map(|rect| rect.size[axis]).collect();
    sides.sort_unstable_by(f32::total_cmp);
    sides.get(sides.len() / 4).map_or(1.0, |side| side.clamp(1e-30, 1e30))
}
