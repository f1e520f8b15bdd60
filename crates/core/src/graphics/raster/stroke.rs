//! Lines with round ends, shaded from each pixel's distance to the nearest segment.

use fearless_simd::{f32x16, prelude::*};
use glam::{DVec2, dvec2};

use super::Canvas;
use super::cells::{Cells, Content, touched};
use super::ink::{FULL, Ink, SHEER, weights};
use super::lanes::{LANES, Pixels};
use super::polygon::corners;
use super::runs::{self, Rows};
use crate::geometry::{Bounds, Vec2, ivec2};
use crate::simd::dispatch;

/// Keeps the squares of distances finite.
const WIDEST: f32 = 1e12;
/// Settles which side gets the pixels whose centres lie exactly on a hard edge.
const NUDGE: DVec2 = dvec2(1.0 / 1024.0, 1.0 / 512.0);

/// Joins each point to the next, and if `is_closed` the last to the first.
pub fn stroke(canvas: &mut Canvas, points: &[Vec2], is_closed: bool, width: f32, ink: Ink) {
    let nib = Nib::new(width, ink.is_smooth);
    let closing = points.last().zip(points.first()).filter(|_| is_closed || points.len() == 1);
    let ends = points.iter().zip(points.iter().skip(1)).chain(closing);
    let segments =
        |area| ends.clone().filter_map(move |(&from, &to)| Segment::new(from, to, nib, area));

    let is_one_segment = points.len() <= 2 && !is_closed;
    if !ink.is_smooth && (ink.is_solid() || is_one_segment) {
        return dispatch!(canvas.level, simd => {
            for (from, to) in ends.filter(|(from, to)| from.is_finite() && to.is_finite()) {
                paint_hard(simd, canvas, from.as_dvec2() + NUDGE, to.as_dvec2() + NUDGE, nib.reach, ink);
            }
        });
    }
    if is_one_segment {
        let clip = canvas.clip;
        return dispatch!(canvas.level, simd => {
            for segment in segments(clip) {
                for y in segment.area.rows() {
                    let (mut x, end) = segment.span(y);
                    while x < end {
                        let weights = segment.weights(simd, x, y);
                        ink.paint_first(canvas.pixels_from(ivec2(x, y)), end - x, weights);
                        x += LANES as i32;
                    }
                }
            }
        });
    }
    let (min, max) = corners(points);
    let area = touched(canvas.clip, min - nib.reach, max + nib.reach);
    Cells::draw(canvas, area, Content::Weights, ink, &|cells| {
        let (corner, is_wide) = (cells.area.min, width >= LANES as f32);
        dispatch!(cells.level, simd => {
            for segment in segments(cells.area) {
                for y in segment.area.rows() {
                    let (start, end) = segment.span(y);
                    let mut x = start - (start - corner.x) % LANES as i32;
                    while x < end {
                        let (column, row) = ((x - corner.x) as usize, (y - corner.y) as usize);
                        if !(is_wide && cells.is_full(simd, column, row)) {
                            cells.raise(column, row, segment.weights(simd, x, y));
                        }
                        x += LANES as i32;
                    }
                }
            }
        });
    });
}

/// Each side of a segment follows the round of its top, a straight edge, and the round of its bottom.
#[inline(always)]
fn paint_hard<S: Simd>(
    simd: S,
    canvas: &mut Canvas,
    from: DVec2,
    to: DVec2,
    radius: f64,
    ink: Ink,
) {
    let (top, bottom) = if from.y < to.y { (from, to) } else { (to, from) };
    let way = bottom - top;
    // `length` is libm's SSE assembly, which stalls among AVX instructions.
    let length = way.length_squared().sqrt();
    // How far below its end the left edge leaves each round.
    let dip = if length > 0.0 { radius * way.x / length } else { 0.0 };
    let (lean, spread) = (way.x / way.y, radius * length / way.y);
    // The nearer end loses less precision.
    let anchor = if top.y.abs() < bottom.y.abs() { top } else { bottom };
    runs::paint(
        simd,
        canvas,
        [top.y - radius, bottom.y + radius],
        ink,
        #[inline(always)]
        |y| {
            let (below_top, below_bottom) = (y - top.y, y - bottom.y);
            let middle = (y - anchor.y) * lean + anchor.x;
            let mut run = [middle - spread, middle + spread];
            if (below_top.simd_le(radius) | below_bottom.simd_ge(-radius)).any_true() {
                let (upper, lower) =
                    (half_chord(radius, below_top), half_chord(radius, below_bottom));
                for (x, side) in run.iter_mut().zip([-1.0, 1.0]) {
                    *x = below_bottom.simd_ge(-side * dip).select(lower * side + bottom.x, *x);
                    *x = below_top.simd_le(-side * dip).select(upper * side + top.x, *x);
                }
            }
            [run]
        },
    );
}

#[inline(always)]
fn half_chord<S: Simd>(radius: f64, from_center: Rows<S>) -> Rows<S> {
    (-from_center * from_center + radius * radius).max(0.0).sqrt()
}

/// How the weight falls with the distance from the line.
#[derive(Clone, Copy)]
struct Nib {
    reach: f64,
    slope: f32,
    most: f32,
    shift: DVec2,
}

impl Nib {
    fn new(width: f32, is_smooth: bool) -> Self {
        let radius = f64::from(width.min(WIDEST)) / 2.0;
        if is_smooth {
            Self {
                reach: radius + 0.5,
                slope: FULL,
                most: FULL * width.min(1.0),
                shift: DVec2::ZERO,
            }
        } else {
            Self { reach: radius, slope: SHEER, most: FULL, shift: NUDGE }
        }
    }
}

struct Segment {
    /// The ends, moved so that the centres of pixels are at whole numbers.
    from: DVec2,
    to: DVec2,
    direction: DVec2,
    nib: Nib,
    area: Bounds,
    /// How far right the line goes for each row, and how far to each side of that it can paint.
    lean: f64,
    spread: f64,
}

impl Segment {
    #[inline(always)]
    fn new(from: Vec2, to: Vec2, nib: Nib, clip: Bounds) -> Option<Self> {
        if !(from.is_finite() && to.is_finite()) {
            return None;
        }
        // Distances are measured from the nearer end, which loses less precision.
        let is_nearer = from.abs().max_element() <= to.abs().max_element();
        let (from, to) = if is_nearer { (from, to) } else { (to, from) };
        let (from, to) = (from.as_dvec2() + nib.shift, to.as_dvec2() + nib.shift);
        let margin = nib.reach - 0.5;
        let area = touched(clip, from.min(to) - margin, from.max(to) + margin);
        if area.is_empty() {
            return None;
        }
        let direction = (to - from).normalize_or(DVec2::X);
        let (lean, spread) = match direction.y.recip() {
            steps if steps.is_finite() => (direction.x * steps, nib.reach * steps.abs()),
            _ => (0.0, f64::INFINITY),
        };
        Some(Self { from: from - 0.5, to: to - 0.5, direction, nib, area, lean, spread })
    }

    /// The columns of a row that may be painted.
    #[inline(always)]
    fn span(&self, y: i32) -> (i32, i32) {
        let middle = self.from.x + 1.0 + (f64::from(y) - self.from.y) * self.lean;
        let (start, end) = ((middle - self.spread) as i32, (middle + self.spread) as i32);
        let (start, end) = (start.max(self.area.min.x), end.min(self.area.max.x));
        if start < end { (start, end) } else { (self.area.min.x, self.area.min.x) }
    }

    /// The weights of sixteen pixels in a row.
    #[inline(always)]
    fn weights<S: Simd>(&self, simd: S, x: i32, y: i32) -> Pixels<S> {
        let (point, direction) = (ivec2(x, y).as_dvec2(), self.direction);
        let lane = f32x16::from_fn(simd, |lane| lane as f32);
        let along = lane * direction.x as f32;
        let before = -along + (self.from - point).dot(direction) as f32;
        let after = along + (point - self.to).dot(direction) as f32;
        let beyond = before.max(after).max(0.0);
        let across = lane * direction.y as f32 + (point - self.from).perp_dot(direction) as f32;
        let distance = (across * across + beyond * beyond).sqrt();
        weights((distance - self.nib.reach as f32) * -self.nib.slope, self.nib.most)
    }
}
