//! Arithmetic on sixteen premultiplied pixels at once.
//!
//! It is all integer, so every instruction set gives the same pixels. Everything is inlined into
//! the caller's `dispatch!`, which is what turns the instruction set on.

use fearless_simd::{mask32x16, prelude::*, u8x64, u16x32, u32x8, u32x16};

use crate::graphics::{Blend, Color};

pub const LANES: usize = 16;

pub type Pixels<S> = u32x16<S>;

#[inline(always)]
pub fn load<S: Simd>(simd: S, pixels: &[u32]) -> Pixels<S> {
    u32x16::from_slice(simd, &pixels[..LANES])
}

#[inline(always)]
pub fn store<S: Simd>(value: Pixels<S>, pixels: &mut [u32]) {
    value.store_slice(&mut pixels[..LANES]);
}

/// Lets eight pixels use the arithmetic here. The compiler drops the work on the unused half.
#[inline(always)]
pub fn from_half<S: Simd>(half: u32x8<S>) -> Pixels<S> {
    half.combine(half)
}

/// Red with blue, and green with alpha, each channel in 16 bits.
#[inline(always)]
fn split<S: Simd>(pixels: Pixels<S>) -> (u16x32<S>, u16x32<S>) {
    let wide: u16x32<S> = pixels.bitcast();
    (wide & 0xff, wide >> 8)
}

/// Undoes `split` for channels that have been multiplied by 256.
#[inline(always)]
fn join<S: Simd>(red_blue: u16x32<S>, green_alpha: u16x32<S>) -> Pixels<S> {
    ((red_blue >> 8) | (green_alpha & 0xff00)).bitcast()
}

/// The low half of each lane, copied into its high half.
#[inline(always)]
fn doubled<S: Simd>(values: Pixels<S>) -> u16x32<S> {
    (values | (values << 16)).bitcast()
}

/// `top` over `under`. Scaling by (256 − alpha) / 256 is exact for clear and for solid pixels,
/// keeps a solid background solid, and needs no division.
#[inline(always)]
pub fn over<S: Simd>(top: Pixels<S>, under: Pixels<S>) -> Pixels<S> {
    let keep = u16x32::splat(top.simd, 256) - doubled(top >> 24);
    let (red_blue, green_alpha) = split(under);
    top + join(red_blue * keep, green_alpha * keep)
}

/// From `from` at a weight of 0 to `to` at a weight of 256.
#[inline(always)]
pub fn mix<S: Simd>(from: Pixels<S>, to: Pixels<S>, weight: Pixels<S>) -> Pixels<S> {
    let gain = doubled(weight);
    let (from, to) = (split(from), split(to));
    // The differences may wrap round, but the sums come back in range.
    join((from.0 << 8) + (to.0 - from.0) * gain + 128, (from.1 << 8) + (to.1 - from.1) * gain + 128)
}

#[inline(always)]
fn add<S: Simd>(a: Pixels<S>, b: Pixels<S>) -> Pixels<S> {
    a.bitcast::<u8x64<S>>().saturating_add(b.bitcast::<u8x64<S>>()).bitcast()
}

#[inline(always)]
fn multiply<S: Simd>(a: Pixels<S>, b: Pixels<S>) -> Pixels<S> {
    let (a, b) = (split(a), split(b));
    join(a.0 * b.0 + 255, a.1 * b.1 + 255)
}

/// Multiplies `under` by `top` as it would look over white.
#[inline(always)]
fn darken<S: Simd>(top: Pixels<S>, under: Pixels<S>) -> Pixels<S> {
    let clear = doubled(!top >> 24);
    let (top, under) = (split(top), split(under));
    join((top.0 + clear) * under.0 + 255, (top.1 + clear) * under.1 + 255)
}

/// Replaces the first `count` pixels of `target` by `combine(source, target)`.
///
/// The slices may run on past `count`, which lets the last few pixels use whole vectors.
#[inline(always)]
pub fn combine_row<S: Simd>(
    simd: S,
    target: &mut [u32],
    source: &[u32],
    count: usize,
    combine: impl Fn(Pixels<S>, Pixels<S>) -> Pixels<S>,
) {
    let (whole, rest) = (count - count % LANES, count % LANES);
    let (body, tail) = target.split_at_mut(whole);
    for (under, top) in
        body.as_chunks_mut::<LANES>().0.iter_mut().zip(source.as_chunks::<LANES>().0)
    {
        store(combine(load(simd, top), load(simd, under)), under);
    }
    let source = &source[whole..];
    if rest == 0 {
    } else if tail.len() >= LANES && source.len() >= LANES {
        let under = load(simd, tail);
        let wanted = mask32x16::from_bitmask(simd, (1 << rest) - 1);
        store(wanted.select(combine(load(simd, source), under), under), tail);
    } else {
        let (mut top, mut under) = ([0; LANES], [0; LANES]);
        top[..rest].copy_from_slice(&source[..rest]);
        under[..rest].copy_from_slice(&tail[..rest]);
        tail[..rest]
            .copy_from_slice(&combine(load(simd, &top), load(simd, &under)).as_slice()[..rest]);
    }
}

/// A tint and a blend mode.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Paint {
    tint: u32,
    blend: Blend,
    /// Blending would give the same as copying.
    is_copy: bool,
}

impl Paint {
    pub const PLAIN: Self = Self { tint: u32::MAX, blend: Blend::Normal, is_copy: false };

    #[inline]
    pub fn new(tint: Color, blend: Blend) -> Self {
        let tint = if tint == Color::WHITE { u32::MAX } else { tint.to_pixel() };
        Self { tint, blend, is_copy: false }
    }

    /// For a source that is solid, or a target that is clear.
    #[inline(always)]
    pub fn unblended(self) -> Self {
        Self { is_copy: self.is_copy || self == Self::PLAIN, ..self }
    }

    /// Paints `count` pixels of `source` onto `target`, with slices as for `combine_row`.
    #[inline(always)]
    pub fn row<S: Simd>(self, simd: S, target: &mut [u32], source: &[u32], count: usize) {
        if self.is_copy {
            return target[..count].copy_from_slice(&source[..count]);
        }
        if self == Self::PLAIN {
            return combine_row(
                simd,
                target,
                source,
                count,
                #[inline(always)]
                |top, under| over(top, under),
            );
        }
        if self == (Self { blend: Blend::Add, ..Self::PLAIN }) {
            return combine_row(
                simd,
                target,
                source,
                count,
                #[inline(always)]
                |top, under| add(top, under),
            );
        }
        let tint = u32x16::splat(simd, self.tint);
        combine_row(
            simd,
            target,
            source,
            count,
            #[inline(always)]
            |top, under| {
                let top = if self.tint == u32::MAX { top } else { multiply(top, tint) };
                match self.blend {
                    Blend::Normal => over(top, under),
                    Blend::Add => add(top, under),
                    Blend::Multiply => darken(top, under),
                }
            },
        );
    }
}
