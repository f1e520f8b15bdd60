//! Fills an outline by adding up the area to the right of each edge, in fixed point.

use glam::DVec2;

use super::Canvas;
use super::cells::{Cells, Content, SPARE_BITS, touched};
use super::ink::{FULL, Ink};
use crate::Vec2;

/// The cover of a whole pixel.
const WHOLE: f64 = ((FULL as u32) << SPARE_BITS) as f64;

pub fn fill_polygon(canvas: &mut Canvas, points: &[Vec2], ink: Ink) {
    if points.len() < 3 || !points.iter().all(|point| point.is_finite()) {
        return;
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

/// The least and the greatest coordinates.
pub fn corners(points: &[Vec2]) -> (DVec2, DVec2) {
    let grow = |(min, max): (Vec2, Vec2), point: &Vec2| (point.min(min), point.max(max));
    let (min, max) =
        points.iter().filter(|point| point.is_finite()).fold((Vec2::MAX, Vec2::MIN), grow);
    (min.as_dvec2(), max.as_dvec2())
}

/// A row's cells depend only on the edge and not on the other rows, so bands join exactly.
pub fn add_edge(cells: &mut Cells, from: DVec2, to: DVec2, is_smooth: bool) {
    let (top, bottom, sign) = if from.y < to.y { (from, to, 1) } else { (to, from, -1) };
    let area = cells.area;
    let (start, end) = (top.y.max(area.min.y.into()), bottom.y.min(area.max.y.into()));
    if start >= end || top.x.min(bottom.x) >= area.max.x.into() {
        return;
    }
    let slope = (bottom.x - top.x) / (bottom.y - top.y);
    // The nearer end loses less precision.
    let anchor = if top.y.abs() < bottom.y.abs() { top } else { bottom };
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
