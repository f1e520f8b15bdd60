//! Finds the overlaps among many rectangles without trying every pair.
//!
//! The plane is cut into bands about two rectangles high, and each band is swept from left to
//! right. No size or spread of rectangles takes more than a few entries each. Bands far apart
//! share a row, so that empty space costs nothing.

use crate::geometry::Rect;

/// Up to this many pairs, trying each is quicker than sorting.
const TRIED_DIRECTLY: usize = 400;
const MOST_GIANTS: f64 = 16.0;

impl Rect {
    /// The indices of each two of `rects` that overlap, in order, the lesser first.
    ///
    /// ```
    /// # use follet_core::prelude::*;
    /// let rects = [0.0, 50.0, 5.0].map(|x| Rect::new(x, 0.0, 10.0, 10.0));
    /// assert_eq!(Rect::overlapping_pairs(&rects), [(0, 2)]);
    /// ```
    pub fn overlapping_pairs(rects: &[Rect]) -> Vec<(usize, usize)> {
        if rects.len().saturating_mul(rects.len()) / 2 <= TRIED_DIRECTLY {
            return try_each(rects, rects, |a| a + 1);
        }
        let entries = entries(rects);
        let (bands, mut pairs) = (Bands::over(entries.iter()), Vec::new());
        for (band, row) in bands.deal(&entries).rows().enumerate() {
            for (place, a) in row.iter().enumerate() {
                bands.sweep(band, a, &row[place + 1..], |b| {
                    pairs.push((a.index.min(b), a.index.max(b)));
                });
            }
        }
        in_order(pairs)
    }

    /// The indices of each one of `these` and one of `those` that overlap, in order.
    pub fn overlapping_pairs_between(these: &[Rect], those: &[Rect]) -> Vec<(usize, usize)> {
        if these.len().saturating_mul(those.len()) <= TRIED_DIRECTLY {
            return try_each(these, those, |_| 0);
        }
        let (these, those) = (entries(these), entries(those));
        let (bands, mut pairs) = (Bands::over(these.iter().chain(&those)), Vec::new());
        let (these, those) = (bands.deal(&these), bands.deal(&those));
        for (band, (mut these, mut those)) in these.rows().zip(those.rows()).enumerate() {
            while let ([a, after_a @ ..], [b, after_b @ ..]) = (these, those) {
                if a.left <= b.left {
                    bands.sweep(band, a, those, |b| pairs.push((a.index, b)));
                    these = after_a;
                } else {
                    bands.sweep(band, b, these, |a| pairs.push((a, b.index)));
                    those = after_b;
                }
            }
        }
        in_order(pairs)
    }
}

/// Tries each of `these` with each of `those` from `first` of its index on.
fn try_each(these: &[Rect], those: &[Rect], first: impl Fn(usize) -> usize) -> Vec<(usize, usize)> {
    let mut pairs = Vec::new();
    for (a, rect) in these.iter().enumerate() {
        pairs.extend((first(a)..those.len()).filter(|&b| rect.overlaps(those[b])).map(|b| (a, b)));
    }
    pairs
}

#[derive(Clone, Copy, Default)]
struct Entry {
    left: f32,
    right: f32,
    top: f32,
    bottom: f32,
    index: u32,
}

/// The rectangles that can overlap anything, from left to right.
fn entries(rects: &[Rect]) -> Vec<Entry> {
    // Whole numbers sort faster than entries do.
    let key = |(rect, index): (&Rect, u64)| {
        let bits = rect.left().to_bits();
        let ordered = if bits >> 31 == 0 { bits | 1 << 31 } else { !bits };
        (!rect.is_empty() && !(rect.position + rect.size).is_nan())
            .then_some(u64::from(ordered) << 32 | index)
    };
    let mut keys: Vec<u64> = rects.iter().zip(0..).filter_map(key).collect();
    keys.sort_unstable();
    let entry = |index: u32| {
        let rect = rects[index as usize];
        let (left, right, top, bottom) = (rect.left(), rect.right(), rect.top(), rect.bottom());
        Entry { left, right, top, bottom, index }
    };
    keys.into_iter().map(|key| entry(key as u32)).collect()
}

fn in_order(mut pairs: Vec<(u32, u32)>) -> Vec<(usize, usize)> {
    pairs.sort_unstable_by_key(|&(a, b)| u64::from(a) << 32 | u64::from(b));
    pairs.into_iter().map(|(a, b)| (a as usize, b as usize)).collect()
}

struct Bands {
    per_pixel: f32,
    /// No two rectangles start to overlap below this.
    lowest_top: f32,
    /// A power of two.
    rows: usize,
}

/// The entries of each row, one row after another.
struct Dealt {
    entries: Vec<Entry>,
    starts: Vec<usize>,
}

impl Dealt {
    fn rows(&self) -> impl Iterator<Item = &[Entry]> {
        self.starts.windows(2).map(|row| &self.entries[row[0]..row[1]])
    }
}

impl Bands {
    fn over<'a>(entries: impl Iterator<Item = &'a Entry> + Clone) -> Self {
        let (mut top, mut lowest_top, mut count) = (f32::MAX, f32::MIN, 0usize);
        for entry in entries.clone() {
            (top, lowest_top, count) = (top.min(entry.top), lowest_top.max(entry.top), count + 1);
        }
        let heights = entries.map(|entry| f64::from(entry.bottom.min(lowest_top) - entry.top));
        let total: f64 = heights.clone().sum();
        // A few giants must not widen the bands for all.
        let usual = heights.filter(|height| height * MOST_GIANTS <= total).fold(1e-9, |a, b| a + b);
        let per_pixel = ((count as f64 / (2.0 * usual)) as f32).clamp(1e-30, 1e30);
        let bands = ((lowest_top - top) * per_pixel) as usize;
        Self { per_pixel, lowest_top, rows: (bands.min(count / 4) + 1).next_power_of_two() }
    }

    #[inline]
    fn band_at(&self, y: f32) -> i64 {
        (y * self.per_pixel) as i64
    }

    #[inline]
    fn row_of(&self, band: i64) -> usize {
        band as usize & (self.rows - 1)
    }

    /// Puts each entry once in the row of every band that it crosses, keeping their order.
    fn deal(&self, entries: &[Entry]) -> Dealt {
        let crossed = |entry: &Entry| {
            let (first, last) =
                (self.band_at(entry.top), self.band_at(entry.bottom.min(self.lowest_top)));
            let more = last.abs_diff(first).min(self.rows as u64 - 1) as i64;
            (0..more + 1).map(move |step| self.row_of(first.wrapping_add(step)))
        };
        let mut starts = vec![0; self.rows + 1];
        entries.iter().flat_map(crossed).for_each(|band| starts[band] += 1);
        for band in 1..starts.len() {
            starts[band] += starts[band - 1];
        }
        let mut dealt = vec![Entry::default(); starts[self.rows]];
        for entry in entries.iter().rev() {
            for band in crossed(entry) {
                starts[band] -= 1;
                dealt[starts[band]] = *entry;
            }
        }
        Dealt { entries: dealt, starts }
    }

    /// Finds those of `later`, none of which starts left of `a`, that overlap it.
    #[inline]
    fn sweep(&self, band: usize, a: &Entry, later: &[Entry], mut found: impl FnMut(u32)) {
        for b in later.iter().take_while(|b| b.left < a.right) {
            // Two may share several bands; they count in the first.
            if (b.top < a.bottom) & (a.top < b.bottom) & (a.left < b.right)
                && self.row_of(self.band_at(a.top.max(b.top))) == band
            {
                found(b.index);
            }
        }
    }
}
