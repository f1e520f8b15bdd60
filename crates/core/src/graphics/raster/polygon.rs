//! Fills an outline by adding up the area to the right of each edge, in fixed point.

use fearless_simd::{f32x8, i32x8, prelude::*};
use glam::DVec2;

use super::Canvas;
use super::cells::{Cells, Content, SPARE_BITS, STEP, touched};
use super::ink::{FULL, Ink};
use super::runs::{self, Rows};
use crate::geometry::Vec2;
use crate::simd::dispatch;

/// The cover of a whole pixel.
const WHOLE: f64 = ((FULL as u32) << SPARE_BITS) as f64;

/// Adding one of these rounds a number by leaving no room for finer parts.
const TO_WHOLE: f64 = (3u64 << 51) as f64;
const TO_1024THS: f64 = TO_WHOLE / 1024.0;
const TO_LOW_BITS: f32 = (3 << 22) as f32;

pub fn fill_polygon(canvas: &mut Canvas, points: &[Vec2], ink: Ink) {
    if points.len() < 3 || !points.iter().all(|point| point.is_finite()) {
        return;
    }
    if !ink.is_smooth && points.len() <= 4 {
        let corners = [0, 1, 2, points.len() - 1].map(|index| points[index].as_dvec2());
        return fill_hard_quad(canvas, corners, ink);
    }
    let (min, max) = corners(points);
    Cells::draw(canvas, touched(canvas.clip, min, max), Content::Changes, ink, &|cells| {
        let mut from = points[points.len() - 1];
        for &to in points {
            add_edge(cells, from.as_dvec2(), to.as_dvec2(), ink.is_smooth);
            from = to;
        }
    });
}

/// Four edges cannot wind twice, so a row is inside between pairs of its crossings.
fn fill_hard_quad(canvas: &mut Canvas, corners: [DVec2; 4], ink: Ink) {
    let edges = [0, 1, 2, 3].map(|index| Edge::new(corners[index], corners[(index + 1) % 4]));
    let [a, b, c, d] = corners;
    dispatch!(canvas.level, simd => runs::paint(
        simd,
        canvas,
        [a.min(b).min(c).min(d).y, a.max(b).max(c).max(d).y],
        ink,
        #[inline(always)]
        |y| {
            let mut x = [y; 4];
            for (x, edge) in x.iter_mut().zip(&edges) {
                *x = edge.crossings(y);
            }
            for (a, b) in [(0, 1), (2, 3), (0, 2), (1, 3), (1, 2)] {
                (x[a], x[b]) = (x[a].min(x[b]), x[a].max(x[b]));
            }
            [[x[0], x[1]], [x[2], x[3]]]
        },
    ));
}

struct Edge {
    top: f64,
    bottom: f64,
    anchor: DVec2,
    slope: f64,
}

impl Edge {
    #[inline(always)]
    fn new(from: DVec2, to: DVec2) -> Self {
        let (top, bottom) = if from.y < to.y { (from, to) } else { (to, from) };
        // The nearer end loses less precision.
        let anchor = if top.y.abs() < bottom.y.abs() { top } else { bottom };
        Self {
            top: top.y,
            bottom: bottom.y,
            anchor,
            slope: (bottom.x - top.x) / (bottom.y - top.y),
        }
    }

    /// The limit keeps differences finite in `f32`.
    #[inline(always)]
    fn x_at<S: Simd>(&self, y: Rows<S>) -> Rows<S> {
        ((y - self.anchor.y) * self.slope + self.anchor.x).max(-1e30).min(1e30)
    }

    /// Where it crosses each row, or infinity.
    #[inline(always)]
    fn crossings<S: Simd>(&self, y: Rows<S>) -> Rows<S> {
        let x = (y - self.anchor.y) * self.slope + self.anchor.x;
        (y.simd_gt(self.top) & y.simd_le(self.bottom)).select(x, Rows::splat(y.simd, f64::INFINITY))
    }
}

/// The least and the greatest coordinates.
pub fn corners(points: &[Vec2]) -> (DVec2, DVec2) {
    let grow = |(min, max): (Vec2, Vec2), point: &Vec2| (point.min(min), point.max(max));
    let (min, max) =
        points.iter().filter(|point| point.is_finite()).fold((Vec2::MAX, Vec2::MIN), grow);
    (min.as_dvec2(), max.as_dvec2())
}

/// A row's cells depend only on the edge and not on the other rows, so bands join exactly.
#[inline]
pub fn add_edge(cells: &mut Cells, from: DVec2, to: DVec2, is_smooth: bool) {
    let (min, max) = (cells.area.min.as_dvec2(), cells.area.max.as_dvec2());
    let (least, greatest) = (from.min(to), from.max(to));
    let (start, end) = (least.y.max(min.y), greatest.y.min(max.y));
    if start < end && least.x < max.x {
        add_rows(cells, [from, to], [start, end], is_smooth);
    }
}

fn add_rows(cells: &mut Cells, [from, to]: [DVec2; 2], [start, end]: [f64; 2], is_smooth: bool) {
    let mut edge = Edge::new(from, to);
    let (area, whole) = (cells.area, if from.y < to.y { WHOLE } else { -WHOLE });
    edge.anchor.x -= f64::from(area.min.x);
    let first = start as i32;
    let count = (end as i32 - first + i32::from(f64::from(end as i32) < end)) as usize;
    dispatch!(cells.level, simd => {
        for done in (0..count).step_by(STEP) {
            let tops = Rows::from_fn(simd, |row| row as f64) + f64::from(first + done as i32);
            let (uppers, lowers) = (tops.max(start), (tops + 1.0).min(end));

            let (from, to, heights) = if is_smooth {
                // Rounded like this, the sums that follow are exact wherever the area begins.
                let heights = (lowers * whole + TO_WHOLE) - (uppers * whole + TO_WHOLE);
                (edge.x_at(uppers) + TO_1024THS - TO_1024THS, edge.x_at(lowers) + TO_1024THS - TO_1024THS, heights)
            } else {
                let (x, middles) = ((edge.x_at(tops + 0.5) + 0.5).floor(), tops + 0.5);
                let is_crossed = middles.simd_gt(start) & middles.simd_le(end);
                (x, x, is_crossed.select(Rows::splat(simd, whole), Rows::splat(simd, 0.0)))
            };
            let row = first - area.min.y + done as i32;
            let slants = Slants::new(from.min(to), from.max(to), heights, row, cells.stride);
            for index in 0..STEP.min(count - done) {
                slants.add(simd, index, cells);
            }
        }
    });
}

/// The parts of an edge in several rows. Each goes across its row from `low` to `high`, which
/// count from the first step of cells that it changes.
struct Slants {
    lows: [f32; STEP],
    highs: [f32; STEP],
    heights: [f32; STEP],
    steepnesses: [f32; STEP],
    first_steps: [i32; STEP],
    last_steps: [i32; STEP],
}

impl Slants {
    #[inline(always)]
    fn new<S: Simd>(
        lows: Rows<S>,
        highs: Rows<S>,
        heights: Rows<S>,
        first_row: i32,
        stride: usize,
    ) -> Self {
        let (lows, highs, heights) = (narrowed(lows), narrowed(highs), narrowed(heights));
        // What lies beyond the area goes to the spare step at the end of its row.
        let spare = (stride - STEP) as f32;
        let first = (lows.max(0.0).min(spare) / STEP as f32).floor();
        let last = (highs.ceil().max(0.0).min(spare) / STEP as f32).floor();
        let rows = i32x8::from_fn(lows.simd, |lane| lane as i32) + first_row;
        let row_starts = rows * (stride / STEP) as i32;
        Self {
            lows: (lows - first * STEP as f32).to_array(),
            highs: (highs - first * STEP as f32).to_array(),
            heights: heights.to_array(),
            steepnesses: (heights / (highs - lows + 1e-20)).to_array(),
            first_steps: (row_starts + first.to_int::<i32x8<S>>()).to_array(),
            last_steps: (row_starts + last.to_int::<i32x8<S>>()).to_array(),
        }
    }

    #[inline(always)]
    fn add<S: Simd>(&self, simd: S, index: usize, cells: &mut Cells) {
        let (low, high) = (self.lows[index], self.highs[index]);
        let (mut step, mut before) = (self.first_steps[index], TO_LOW_BITS.to_bits());
        let mut rights = f32x8::from_fn(simd, |lane| lane as f32 + 1.0);
        loop {
            let past_low = rights - low;
            let (begun, passed) = (past_low.max(0.0).min(1.0), (rights - high).max(0.0).min(1.0));
            // Beside the slant a pixel is covered whole, and under it by a trapezium.
            let under = begun - passed;
            let trapezium = under * (past_low - begun + under * 0.5) * self.steepnesses[index];
            let covers = (trapezium + passed * self.heights[index] + TO_LOW_BITS).to_bits();
            cells.add(step as usize, covers - before);
            if step >= self.last_steps[index] {
                return;
            }
            (step, rights, before) = (step + 1, rights + STEP as f32, covers[STEP - 1]);
        }
    }
}

#[inline(always)]
fn narrowed<S: Simd>(rows: Rows<S>) -> f32x8<S> {
    let (first, second) = rows.split();
    first.narrow(second)
}
