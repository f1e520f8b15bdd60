//! Scales the rows of a picture to another width.

use fearless_simd::{prelude::*, u32x4, u64x8};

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
    /// If each four lie close together: where those start, and the bytes to pick from there.
    shuffle: Option<([usize; QUAD], [u32; LANES])>,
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
    /// `tap` gives the first pixel and the weight for a column, in a source that is `length` wide.
    pub fn new(count: usize, length: usize, tap: impl Fn(usize) -> (u32, u32)) -> Self {
        let taps = |start: usize| {
            let taps: [_; LANES] = std::array::from_fn(|lane| tap(start + lane));
            let (firsts, weights) = (taps.map(|tap| tap.0), taps.map(|tap| tap.1));
            let start_of =
                |quad: usize| firsts[QUAD * quad].min(firsts[QUAD * quad + QUAD - 1]) as usize;
            let starts =
                std::array::from_fn(|quad| start_of(quad).min(length.saturating_sub(QUAD + 1)));
            let offsets: [_; LANES] =
                std::array::from_fn(|lane| firsts[lane] - starts[lane / QUAD] as u32);
            let is_close = length > QUAD && offsets.iter().all(|&offset| offset < QUAD as u32);
            let shuffle = is_close
                .then(|| (starts, offsets.map(|offset| offset * 0x0404_0404 + 0x0302_0100)));
            Taps { firsts, weights, is_unmixed: weights == [0; LANES], shuffle }
        };
        Self((0..count).step_by(LANES).map(taps).collect())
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
        let (mut filled, mut common) = (Filled::NOTHING, Pixels::splat(simd, u32::MAX));
        let outs = out.as_chunks_mut::<LANES>().0.iter_mut().zip((0..).step_by(LANES));
        for ((out, start), taps) in outs.zip(&self.0) {
            let (first, last) = (taps.firsts[0] as usize, taps.firsts[LANES - 1] as usize);
            if first.max(last) + 1 < from || first.min(last) >= to {
                (*out, filled.is_solid) = ([0; LANES], false);
                continue;
            }
            let (left, right) = taps.read(simd, source);
            let mixed = if taps.is_unmixed {
                left
            } else {
                lanes::mix(left, right, lanes::load(simd, &taps.weights))
            };
            lanes::store(mixed, out);
            (filled.start, filled.end) = (filled.start.min(start), start + LANES);
            common &= mixed;
        }
        Filled { is_solid: filled.is_solid && common.simd_ge(0xff00_0000).all_true(), ..filled }
    }
}

impl Taps {
    /// The first pixels, and the second ones.
    #[inline(always)]
    fn read<S: Simd>(&self, simd: S, source: &[u32]) -> (Pixels<S>, Pixels<S>) {
        if let Some((starts, bytes)) = &self.shuffle {
            let bytes = lanes::load(simd, bytes).to_bytes();
            let left = quads(simd, source, starts, 0).swizzle_dyn_within_blocks(bytes);
            return (left, quads(simd, source, starts, 1).swizzle_dyn_within_blocks(bytes));
        }
        let Some(last) = source.len().checked_sub(2) else {
            return (Pixels::splat(simd, source[0]), Pixels::splat(simd, source[0]));
        };
        let pair = |lane: usize| {
            // The limit only spares a check of the bounds.
            let first = (self.firsts[lane] as usize).min(last);
            u64::from(source[first]) | u64::from(source[first + 1]) << 32
        };
        let (low, high) =
            (u64x8::from_fn(simd, pair), u64x8::from_fn(simd, |lane| pair(lane + LANES / 2)));
        low.bitcast::<Pixels<S>>().deinterleave(high.bitcast::<Pixels<S>>())
    }
}

#[inline(always)]
fn quads<S: Simd>(
    simd: S,
    source: &[u32],
    &[a, b, c, d]: &[usize; QUAD],
    skip: usize,
) -> Pixels<S> {
    let quad = |start: usize| &source[start..start + QUAD + 1][skip..skip + QUAD];
    let low = u32x4::from_slice(simd, quad(a)).combine(u32x4::from_slice(simd, quad(b)));
    low.combine(u32x4::from_slice(simd, quad(c)).combine(u32x4::from_slice(simd, quad(d))))
}
