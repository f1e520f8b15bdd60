use std::fmt;
use std::ops::Range;

use fearless_simd::{Level, prelude::*, u32x16};

use crate::geometry::{IVec2, UVec2, ivec2, uvec2};
use crate::graphics::Surface;
use crate::simd::dispatch;

const STRIP_WIDTH: u32 = u64::BITS;

/// One bit a pixel, for collisions that follow a picture's outline.
///
/// ```
/// # use follet_core::prelude::*;
/// let wedge = Mask::from_fn(8, 8, |x, y| x <= y);
/// assert!(wedge.overlaps(&wedge, ivec2(3, 3)));
/// assert!(!wedge.overlaps(&wedge, ivec2(5, -5)));
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct Mask {
    size: UVec2,
    /// Strips 64 pixels wide, each from top to bottom, so that a test runs along plain slices.
    words: Vec<u64>,
}

/// The rows in which a strip of another mask lies over a strip of this one.
struct Meeting {
    mine: Range<usize>,
    theirs: Range<usize>,
    /// How far right of this mask's strip theirs starts, from −63 to 63.
    shift: i32,
}

impl Meeting {
    #[inline(always)]
    fn aligned(&self, their_word: u64) -> u64 {
        their_word << self.shift.max(0) >> (-self.shift).max(0)
    }
}

impl Mask {
    pub(crate) const SOLID_ABOVE: u8 = 127;

    /// A mask whose bit at each x and y is `is_set(x, y)`.
    pub fn from_fn(width: u32, height: u32, mut is_set: impl FnMut(u32, u32) -> bool) -> Self {
        let size = uvec2(width, height).min(UVec2::splat(Surface::MAX_SIDE));
        Self::from_words(size, |columns, y| {
            columns
                .map(|x| u64::from(is_set(x, y)) << (x % STRIP_WIDTH))
                .fold(0, |word, bit| word | bit)
        })
    }

    /// The pixels of `surface` whose alpha is above `threshold`. See also [`Surface::mask`].
    pub fn from_surface(surface: &Surface, threshold: u8) -> Self {
        let (size, threshold) = (surface.bounds().size(), u32::from(threshold));
        let mut words = vec![0; (size.x.div_ceil(STRIP_WIDTH) * size.y) as usize];
        dispatch!(Level::new(), simd => {
            for (y, row) in surface.pixels().chunks(size.x.max(1) as usize).enumerate() {
                for (strip, pixels) in row.chunks(STRIP_WIDTH as usize).enumerate() {
                    let (vectors, rest) = pixels.as_chunks::<16>();
                    let mut word = rest
                        .iter()
                        .rev()
                        .fold(0, |word, pixel| word << 1 | u64::from(pixel >> 24 > threshold));
                    for vector in vectors.iter().rev() {
                        let alphas = u32x16::from_slice(simd, vector) >> 24;
                        word = word << 16 | alphas.simd_gt(threshold).to_bitmask();
                    }
                    words[strip * size.y as usize + y] = word;
                }
            }
        });
        Self { size, words }
    }

    /// A mask with every bit set.
    pub fn filled(width: u32, height: u32) -> Self {
        let size = uvec2(width, height).min(UVec2::splat(Surface::MAX_SIDE));
        Self::from_words(size, |columns, _| u64::MAX >> (STRIP_WIDTH as usize - columns.len()))
    }

    fn from_words(size: UVec2, mut word: impl FnMut(Range<u32>, u32) -> u64) -> Self {
        let mut words = Vec::with_capacity((size.x.div_ceil(STRIP_WIDTH) * size.y) as usize);
        for left in (0..size.x).step_by(STRIP_WIDTH as usize) {
            words.extend((0..size.y).map(|y| word(left..size.x.min(left + STRIP_WIDTH), y)));
        }
        Self { size, words }
    }

    /// The width and height.
    pub fn size(&self) -> UVec2 {
        self.size
    }

    /// Whether the bit at `point` is set. None is outside the mask.
    pub fn get(&self, point: IVec2) -> bool {
        let UVec2 { x, y } = point.as_uvec2();
        x < self.size.x
            && y < self.size.y
            && self.words[(x / STRIP_WIDTH * self.size.y + y) as usize] >> (x % STRIP_WIDTH) & 1
                == 1
    }

    /// How many bits are set.
    pub fn count(&self) -> u32 {
        self.words.iter().map(|word| word.count_ones()).sum()
    }

    /// Whether any set bits meet when the top left corner of `other` is at `offset` from this one's.
    #[inline(always)]
    pub fn overlaps(&self, other: &Mask, offset: IVec2) -> bool {
        meetings(
            self.size,
            other.size,
            offset,
            #[inline(always)]
            |meeting| {
                let (mine, theirs) =
                    (&self.words[meeting.mine.clone()], &other.words[meeting.theirs.clone()]);
                let shared = |(mine, theirs): (&u64, &u64)| mine & meeting.aligned(*theirs);
                // Solid shapes that overlap mostly do so half way down.
                let middle = mine.len() / 2;
                shared((&mine[middle], &theirs[middle])) != 0
                    || mine.iter().zip(theirs).map(shared).fold(0, |all, bits| all | bits) != 0
            },
        )
    }

    /// A point of this mask at which the two overlap.
    pub fn overlap(&self, other: &Mask, offset: IVec2) -> Option<IVec2> {
        let mut found = None;
        meetings(self.size, other.size, offset, |meeting| {
            found = meeting.mine.clone().zip(meeting.theirs.clone()).find_map(|(mine, theirs)| {
                let bits = self.words[mine] & meeting.aligned(other.words[theirs]);
                let (strip, y) = (mine as u32 / self.size.y, mine as u32 % self.size.y);
                (bits != 0)
                    .then(|| ivec2((strip * STRIP_WIDTH + bits.trailing_zeros()) as i32, y as i32))
            });
            found.is_some()
        });
        found
    }

    /// How many set bits meet.
    pub fn overlap_area(&self, other: &Mask, offset: IVec2) -> u32 {
        let mut area = 0;
        meetings(self.size, other.size, offset, |meeting| {
            let words =
                self.words[meeting.mine.clone()].iter().zip(&other.words[meeting.theirs.clone()]);
            area += words
                .map(|(mine, theirs)| (mine & meeting.aligned(*theirs)).count_ones())
                .sum::<u32>();
            false
        });
        area
    }

    /// Clears the bits that `other` covers when it is at `offset`.
    #[inline(always)]
    pub fn erase(&mut self, other: &Mask, offset: IVec2) {
        meetings(
            self.size,
            other.size,
            offset,
            #[inline(always)]
            |meeting| {
                for (mine, theirs) in self.words[meeting.mine.clone()]
                    .iter_mut()
                    .zip(&other.words[meeting.theirs.clone()])
                {
                    *mine &= !meeting.aligned(*theirs);
                }
                false
            },
        );
    }
}

/// Visits each meeting of two masks' strips until `visit` returns true, and says whether it did.
#[inline(always)]
fn meetings(
    mine: UVec2,
    theirs: UVec2,
    offset: IVec2,
    mut visit: impl FnMut(Meeting) -> bool,
) -> bool {
    let start = offset.max(IVec2::ZERO);
    let end = offset.saturating_add(theirs.as_ivec2()).min(mine.as_ivec2());
    if end.x <= start.x || end.y <= start.y {
        return false;
    }
    let width = STRIP_WIDTH as i32;
    let rows = |strip: i32, height: u32, top: i32| {
        let first = strip as usize * height as usize + top as usize;
        first..first + (end.y - start.y) as usize
    };
    let mut x = start.x;
    while x < end.x {
        let (my_strip, their_strip) = (x / width, (x - offset.x) / width);
        let shift = offset.x + (their_strip - my_strip) * width;
        let (mine, theirs) =
            (rows(my_strip, mine.y, start.y), rows(their_strip, theirs.y, start.y - offset.y));
        if visit(Meeting { mine, theirs, shift }) {
            return true;
        }
        x = (my_strip + 1) * width + shift.min(0);
    }
    false
}

impl fmt::Debug for Mask {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "Mask({}×{}, {} set)", self.size.x, self.size.y, self.count())
    }
}
