//! Finds the overlaps among many rectangles without trying every pair.
//!
//! The plane is cut into bands, and each band is swept from left to right, eight rectangles at a time.

use fearless_simd::Level;

use super::bands::Bands;
use super::radix;
use crate::geometry::Rect;
use crate::simd::dispatch;

/// Up to this many pairs, trying each is quicker than sorting.
const TRIED_DIRECTLY: usize = 400;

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
        let ((bands, [dealt]), mut pairs) = (Bands::deal([rects]), Pairs::among(rects));
        dispatch!(Level::new(), simd => {
            for row in 0..bands.rows {
                let mut later = dealt.row(row);
                while let Some(place) = later.next() {
                    let (index, sides) = dealt.entry(place);
                    bands.sweep(simd, row, sides, &dealt, later.clone(), |other| {
                        pairs.add(index.min(other), index.max(other))
                    });
                }
            }
        });
        pairs.in_order()
    }

    /// The indices of each one of `these` and one of `those` that overlap, in order.
    pub fn overlapping_pairs_between(these: &[Rect], those: &[Rect]) -> Vec<(usize, usize)> {
        if these.len().saturating_mul(those.len()) <= TRIED_DIRECTLY {
            return try_each(these, those, |_| 0);
        }
        let mut pairs = Pairs::among(those);
        let (bands, [these, those]) = Bands::deal([these, those]);
        dispatch!(Level::new(), simd => {
            for row in 0..bands.rows {
                let (mut mine, mut theirs) = (these.row(row), those.row(row));
                while !mine.is_empty() && !theirs.is_empty() {
                    let ((a, a_sides), (b, b_sides)) = (these.entry(mine.start), those.entry(theirs.start));
                    if bands.column_at(a_sides[0]) <= bands.column_at(b_sides[0]) {
                        bands.sweep(simd, row, a_sides, &those, theirs.clone(), |b| pairs.add(a, b));
                        mine.start += 1;
                    } else {
                        bands.sweep(simd, row, b_sides, &these, mine.clone(), |a| pairs.add(a, b));
                        theirs.start += 1;
                    }
                }
            }
        });
        pairs.in_order()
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

/// Each pair is one number, which sorts quickly.
struct Pairs {
    packed: Vec<u64>,
    second_bits: u32,
}

impl Pairs {
    fn among(seconds: &[Rect]) -> Self {
        Self { packed: Vec::with_capacity(seconds.len()), second_bits: seconds.len().bit_width() }
    }

    #[inline]
    fn add(&mut self, first: u32, second: u32) {
        self.packed.push(u64::from(first) << self.second_bits | u64::from(second));
    }

    fn in_order(self) -> Vec<(usize, usize)> {
        let (bits, greatest) =
            (self.second_bits, self.packed.iter().fold(0, |all, pair| all | pair));
        let sorted = radix::sorted(self.packed, 0..greatest.bit_width());
        sorted
            .into_iter()
            .map(|pair| ((pair >> bits) as usize, (pair % (1 << bits)) as usize))
            .collect()
    }
}
