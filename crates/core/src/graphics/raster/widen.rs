//! Scales the rows of a picture to another width.

use fearless_simd::{mask32x16, prelude::*, u32x4};

use super::lanes::{self, LANES, Pixels};

/// Every instruction set can shuffle this many pixels at once.
const QUAD: usize = 4;

/// The target's columns, a vector at a time.
pub struct Columns(Vec<Taps>);

struct Taps {
    /// The first of the two source pixels that each mixes, and the share of the second out of 256.
    firsts: [u32; LANES],
    weights: [u32; LANES],
    /// No weight is above nothing, as in pixel art.
    is_unmixed: bool,
    /// Present if each two neighbours read within four pixels, as they do from half size upwards.
    shuffle: Option<Shuffle>,
}

/// For the front two of every four columns, and for the back two: where their pixels start, and
/// the bytes to pick from there.
struct Shuffle {
    starts: [[u32; QUAD]; 2],
    bytes: [[u32; LANES]; 2],
}

/// The first of the two pixels that a place in 256ths lies between, and the share of the second.
#[inline(always)]
pub fn tap(place: u32, length: u32) -> (u32, u32) {
    let first = (place >> 8).min(length.saturating_sub(2));
    (first, place - (first << 8))
}

/// The columns of a row, in whole vectors, outside which it is clear.
#[derive(Clone, Copy)]
pub struct Filled {
    pub start: usize,
    pub end: usize,
    /// All of the row is.
    pub is_solid: bool,
}

impl Filled {
    pub const NOTHING: Self = Self { start: usize::MAX, end: 0, is_solid: true };

    #[inline(always)]
    pub fn join(self, other: Self) -> Self {
        let (start, end) = (self.start.min(other.start), self.end.max(other.end));
        Self { start, end, is_solid: self.is_solid & other.is_solid }
    }
}

impl Columns {
    /// `places` are in a source that is `length` wide.
    pub fn new(places: &[u32], length: u32) -> Self {
        let taps = |places: &[u32; LANES]| {
            let firsts = places.map(|place| tap(place, length).0);
            let weights = places.map(|place| tap(place, length).1);
            let shuffle = Shuffle::new(&firsts, length);
            Taps { firsts, weights, is_unmixed: weights == [0; LANES], shuffle }
        };
        Self(places.as_chunks().0.iter().map(taps).collect())
    }

    /// Rounded up to whole vectors.
    pub fn count(&self) -> usize {
        self.0.len() * LANES
    }

    #[inline(always)]
    pub fn widen<S: Simd>(&self, simd: S, source: &[u32], out: &mut [u32]) -> Filled {
        let is_clear =
            |pixels: &&[u32; LANES]| pixels.iter().fold(0, |any, pixel| any | pixel) == 0;
        let from = LANES * source.as_chunks().0.iter().take_while(is_clear).count();
        let to = source.len()
            - LANES * source[from..].as_rchunks().1.iter().rev().take_while(is_clear).count();
        let misses = |taps: &&Taps| {
            let (first, last) = (taps.firsts[0] as usize, taps.firsts[LANES - 1] as usize);
            first.max(last) + 1 < from || first.min(last) >= to
        };
        let start = self.0.iter().take_while(misses).count();
        let end = self.0.len() - self.0[start..].iter().rev().take_while(misses).count();
        let (out, mut common) = (out.as_chunks_mut::<LANES>().0, Pixels::splat(simd, u32::MAX));
        for (out, taps) in out[start..end].iter_mut().zip(&self.0[start..end]) {
            let mixed = if taps.is_unmixed {
                taps.read(simd, source).0
            } else {
                let (left, right) = taps.read(simd, source);
                lanes::mix(left, right, lanes::load(simd, &taps.weights))
            };
            lanes::store(mixed, out);
            common &= mixed;
        }
        out[..start].fill([0; LANES]);
        out[end..].fill([0; LANES]);
        if start == end {
            return Filled { is_solid: false, ..Filled::NOTHING };
        }
        let is_solid = end - start == out.len() && common.simd_ge(0xff00_0000).all_true();
        Filled { start: start * LANES, end: end * LANES, is_solid }
    }
}

impl Taps {
    /// The first pixels, and the second ones.
    #[inline(always)]
    fn read<S: Simd>(&self, simd: S, source: &[u32]) -> (Pixels<S>, Pixels<S>) {
        if let Some(shuffle) = &self.shuffle {
            return shuffle.read(simd, source);
        }
        let second = |lane: usize| (self.firsts[lane] as usize + 1).min(source.len() - 1);
        (
            Pixels::from_fn(simd, |lane| source[self.firsts[lane] as usize]),
            Pixels::from_fn(simd, |lane| source[second(lane)]),
        )
    }
}

impl Shuffle {
    /// The front pick has its first pixels and then its second ones; the back pick has them the
    /// other way round, so that one step sorts out each kind.
    #[inline]
    fn new(firsts: &[u32; LANES], length: u32) -> Option<Self> {
        let last_start = length.checked_sub(QUAD as u32)?;
        let mut shuffle = Self { starts: [[0; QUAD]; 2], bytes: [[0; LANES]; 2] };
        for (index, &[a, b]) in firsts.as_chunks().0.iter().enumerate() {
            let (quad, side, start) = (index / 2, index % 2, a.min(b).min(last_start));
            let (a, b) = (a - start, b - start);
            if a.max(b) + 1 >= QUAD as u32 {
                return None;
            }
            let picked = if side == 0 { [a, b, a + 1, b + 1] } else { [a + 1, b + 1, a, b] };
            shuffle.starts[side][quad] = start;
            shuffle.bytes[side].as_chunks_mut().0[quad] =
                picked.map(|pixel| pixel * 0x0404_0404 + 0x0302_0100);
        }
        Some(shuffle)
    }

    #[inline(always)]
    fn read<S: Simd>(&self, simd: S, source: &[u32]) -> (Pixels<S>, Pixels<S>) {
        let (front, back) = (self.pick(simd, source, 0), self.pick(simd, source, 1));
        let is_front = mask32x16::from_bitmask(simd, 0x3333);
        (is_front.select(front, back), front.slide_within_blocks::<2>(back))
    }

    #[inline(always)]
    fn pick<S: Simd>(&self, simd: S, source: &[u32], side: usize) -> Pixels<S> {
        let [a, b, c, d] = self.starts[side];
        let quad = |start: u32| &source[start as usize..start as usize + QUAD];
        let low = u32x4::from_slice(simd, quad(a)).combine(u32x4::from_slice(simd, quad(b)));
        let high = u32x4::from_slice(simd, quad(c)).combine(u32x4::from_slice(simd, quad(d)));
        let bytes = lanes::load(simd, &self.bytes[side]).to_bytes();
        low.combine(high).swizzle_dyn_within_blocks(bytes)
    }
}
