//! Most frames are one colour with a few things on it. Knowing where those are spares filling and
//! presenting the rest again.

use std::ops::{BitOr, Range};

/// A set of rows, in bands of sixteen. The last band runs on for ever.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rows(u128);

const BAND: i32 = 16;
const LAST: i32 = u128::BITS as i32 - 1;

impl Rows {
    pub const NONE: Self = Self(0);
    pub const ALL: Self = Self(u128::MAX);

    #[inline]
    pub fn of(rows: Range<i32>) -> Self {
        if rows.is_empty() {
            return Self::NONE;
        }
        let band = |row: i32| (row / BAND).clamp(0, LAST);
        Self(u128::MAX << band(rows.start) & u128::MAX >> (LAST - band(rows.end - 1)))
    }

    /// The unbroken stretches of the set, among `height` rows.
    pub fn runs(self, height: u32) -> impl Iterator<Item = Range<i32>> {
        let (mut bits, height) = (self.0, height as i32);
        let runs = std::iter::from_fn(move || {
            let start = (bits != 0).then(|| bits.trailing_zeros())?;
            let end = (start + (bits >> start).trailing_ones()) as i32;
            bits &= u128::MAX.unbounded_shl(end as u32);
            Some(start as i32 * BAND..if end > LAST { height } else { height.min(end * BAND) })
        });
        runs.filter(|run| !run.is_empty())
    }
}

impl BitOr for Rows {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

/// Outside `marked`, every pixel of a picture is `pixel`.
#[derive(Clone, Copy, Debug)]
pub struct Backdrop {
    pub pixel: u32,
    pub marked: Rows,
}

impl Backdrop {
    pub const UNKNOWN: Self = Self { pixel: 0, marked: Rows::ALL };

    /// The rows that may not be `pixel`.
    pub fn unlike(self, pixel: u32) -> Rows {
        if pixel == self.pixel { self.marked } else { Rows::ALL }
    }
}
