//! Fills an outline by adding up the area to the right of each edge, in fixed point.

use fearless_simd::prelude::*;
use glam::DVec2;

use super::Canvas;
use super::cells::{Cells, Content, SPARE_BITS, touched};
use super::ink::{FULL, Ink};
use super::runs::{self, Rows};
use crate::geometry::Vec2;
use crate::simd::dispatch;

/// The cover of a whole pixel.
const WHOLE: f64 = ((FULL as u32) << SPARE_BITS) as f64;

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
pub fn add_edge(cells: &mut Cells, from: DVec2, to: DVec2, is_smooth: bool) {
    let Edge { top, bottom, anchor, slope } = Edge::new(from, to);
    let (area, sign) = (cells.area, if from.y < to.y { 1 } else { -1 });
    let (start, end) = (top.max(area.min.y.into()), bottom.min(area.max.y.into()));
    if start >= end || from.x.min(to.x) >= area.max.x.into() {
        return;
    }
    let (left, width) = (anchor.x - f64::from(area.min.x), area.width() as f64);
    let x_at = |y: f64| left + (y - anchor.y) * slope;

    if !is_smooth {
        for y in (start + 0.5) as i32..(end + 0.5) as i32 {
            let column = (x_at(f64::from(y) + 0.5) + 0.5).clamp(0.0, width) as u32;
            cells.add(column as usize, (y - area.min.y) as usize, sign * WHOLE as i32);
        }
        return;
    }
    let (mut y, mut x, mut depth) = (start as i32, x_at(start), (start * WHOLE) as i32);
    while f64::from(y) < end {
        let lower = end.min(f64::from(y + 1));
        let (next_x, next_depth) = (x_at(lower), (lower * WHOLE) as i32);
        let (low, high) = if x < next_x { (x, next_x) } else { (next_x, x) };
        if low < width {
            add_slant(cells, (y - area.min.y) as usize, low, high, sign * (next_depth - depth));
        }
        (y, x, depth) = (y + 1, next_x, next_depth);
    }
}

/// Adds the part of an edge that goes from `low` to `high` across one row.
#[inline(always)]
fn add_slant(cells: &mut Cells, row: usize, low: f64, high: f64, height: i32) {
    if high <= 0.0 {
        return cells.add(0, row, height);
    }
    let (first, last) = (low as u32, (high as u32).min(cells.area.width() as u32));
    let mut covered = 0;
    if first == last && low >= 0.0 {
        covered = (f64::from(height) * (f64::from(first + 1) - (low + high) * 0.5)) as i32;
        cells.add(first as usize, row, covered);
    } else {
        let area_past = |x: f64| if x < 1.0 { x.max(0.0) * x * 0.5 } else { x - 0.5 };
        let per_column = 1.0 / (high - low);
        for column in first..last + 1 {
            let right = f64::from(column + 1);
            let share = (area_past(right - low) - area_past(right - high)) * per_column;
            let cover = (f64::from(height) * share.clamp(0.0, 1.0)) as i32;
            cells.add(column as usize, row, cover - covered);
            covered = cover;
        }
    }
    cells.add(last as usize + 1, row, height - covered);
}
