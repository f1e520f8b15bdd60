//! Ellipses, rounded rectangles and arcs, cut into edges only where they can be seen.

use fearless_simd::prelude::*;
use glam::{DVec2, dvec2};

use super::Canvas;
use super::cells::{Cells, Content, touched};
use super::ink::Ink;
use super::polygon::add_edge;
use super::runs::{self, Rows, Run};
use crate::geometry::{Rect, Vec2};
use crate::simd::dispatch;

/// How far an edge may stray from its curve, in pixels.
const TOLERANCE: f64 = 0.06;
/// Enough for a radius of 1e11.
const MOST_HALVINGS: u32 = 20;
const AXES: [DVec2; 4] = [DVec2::X, DVec2::Y, DVec2::NEG_X, DVec2::NEG_Y];

/// A box whose corners are quarters of an ellipse.
#[derive(Clone, Copy)]
pub struct Rounded {
    min: DVec2,
    max: DVec2,
    radii: DVec2,
}

impl Rounded {
    pub const NOTHING: Self = Self { min: DVec2::ZERO, max: DVec2::ZERO, radii: DVec2::ZERO };

    pub fn circle(center: Vec2, radius: f32) -> Self {
        let (center, radii) = (center.as_dvec2(), DVec2::splat(radius.into()));
        Self { min: center - radii, max: center + radii, radii }
    }

    pub fn ellipse(rect: Rect) -> Self {
        let (min, size) = (rect.position.as_dvec2(), rect.size.as_dvec2());
        Self { min, max: min + size, radii: size / 2.0 }
    }

    pub fn rect(rect: Rect, radius: f32) -> Self {
        let ellipse = Self::ellipse(rect);
        let radius = f64::from(radius).max(0.0).min(ellipse.radii.min_element());
        Self { radii: DVec2::splat(radius), ..ellipse }
    }

    pub fn corners(self) -> (DVec2, DVec2) {
        (self.min, self.max)
    }

    pub fn shrunk(self, width: f32) -> Self {
        let width = f64::from(width);
        let radii = (self.radii - width).max(DVec2::ZERO);
        Self { min: self.min + width, max: self.max - width, radii }
    }

    #[inline(always)]
    fn exists(&self) -> bool {
        (self.max - self.min).is_finite() && self.max.cmpgt(self.min).all()
    }

    /// Draws all of this shape but `hole`.
    pub fn draw(self, canvas: &mut Canvas, hole: Self, ink: Ink) {
        if !ink.is_smooth {
            return self.draw_hard(canvas, hole, ink);
        }
        self.fill(canvas, ink, &|pen| {
            for (shape, is_hole) in [(self, false), (hole, true)] {
                if shape.exists() {
                    pen.is_backward = is_hole;
                    pen.at = shape.point(shape.corner_center(3), DVec2::X);
                    for quarter in 0..4 {
                        pen.corner(&shape, quarter, AXES[quarter], AXES[(quarter + 1) % 4]);
                    }
                }
            }
        });
    }

    /// Hard edges need no cells: each row is one run of pixels, or two beside the hole.
    fn draw_hard(self, canvas: &mut Canvas, hole: Self, ink: Ink) {
        if !self.exists() {
            return;
        }
        dispatch!(canvas.level, simd => runs::paint(
            simd,
            canvas,
            [self.min.y, self.max.y],
            ink,
            #[inline(always)]
            |y| self.runs_beside(&hole, y),
        ));
    }

    #[inline(always)]
    fn runs_beside<S: Simd>(&self, hole: &Self, y: Rows<S>) -> [Run<S>; 2] {
        let nothing = [Rows::splat(y.simd, f64::INFINITY); 2];
        runs::without(self.run(y), if hole.exists() { hole.run(y) } else { nothing })
    }

    /// The part of each row that is inside. A row that misses starts at infinity.
    #[inline(always)]
    fn run<S: Simd>(&self, y: Rows<S>) -> Run<S> {
        let depth = (y - self.min.y).min(-y + self.max.y);
        let root = (depth * (-depth + 2.0 * self.radii.y)).sqrt();
        let inset = -root * (self.radii.x / self.radii.y) + self.radii.x;
        let inset = depth.simd_lt(self.radii.y).select(inset, Rows::splat(y.simd, 0.0));
        let inset = depth.simd_lt(0.0).select(Rows::splat(y.simd, f64::INFINITY), inset);
        [inset + self.min.x, -inset + self.max.x]
    }

    /// Draws what lies between this ellipse and `hole`, for less than a turn clockwise of `from`.
    pub fn draw_sector(self, canvas: &mut Canvas, hole: Self, from: f64, sweep: f64, ink: Ink) {
        let (from, center) = (from.rem_euclid(360.0), (self.min + self.max) / 2.0);
        let to = from + sweep;
        let rays = [from, to].map(|degrees| {
            let (y, x) = libm::sincos(degrees.to_radians());
            dvec2(x, y)
        });
        if !ink.is_smooth {
            return self.draw_hard_sector(canvas, hole, rays, sweep, ink);
        }
        self.fill(canvas, ink, &|pen| {
            for (shape, is_hole) in [(self, false), (hole, true)] {
                if !shape.exists() {
                    continue;
                }
                let [mut start, last] = rays.map(|ray| (ray / shape.radii).normalize_or_zero());
                (pen.at, pen.is_backward) = (center, is_hole);
                for quarter in (from / 90.0) as usize..=(to / 90.0) as usize {
                    let is_last = quarter == (to / 90.0) as usize;
                    let end = if is_last { last } else { AXES[(quarter + 1) % 4] };
                    pen.corner(&shape, quarter % 4, start, end);
                    start = end;
                }
                pen.line_to(center);
            }
        });
    }

    fn draw_hard_sector(
        self,
        canvas: &mut Canvas,
        hole: Self,
        rays: [DVec2; 2],
        sweep: f64,
        ink: Ink,
    ) {
        if !self.exists() || sweep == 0.0 {
            return;
        }
        // Over half a turn, it is what is left out that makes a wedge.
        let (center, is_wide) = ((self.min + self.max) / 2.0, sweep > 180.0);
        let [from, to] = if is_wide { [rays[1], rays[0]] } else { rays };
        dispatch!(canvas.level, simd => runs::paint(
            simd,
            canvas,
            [self.min.y, self.max.y],
            ink,
            #[inline(always)]
            |y| {
                let wedge = runs::shared(clockwise_of(center, from, y), clockwise_of(center, -to, y));
                let [left, right] = self.runs_beside(&hole, y);
                if is_wide {
                    let ([a, b], [c, d]) = (runs::without(left, wedge), runs::without(right, wedge));
                    [a, b, c, d]
                } else {
                    [runs::shared(left, wedge), runs::shared(right, wedge), [y, y], [y, y]]
                }
            },
        ));
    }

    fn fill(self, canvas: &mut Canvas, ink: Ink, trace: &dyn Fn(&mut Pen)) {
        if self.exists() {
            let area = touched(canvas.clip, self.min, self.max);
            Cells::draw(canvas, area, Content::Changes, ink, &|cells| {
                trace(&mut Pen { cells, at: DVec2::ZERO, is_backward: false });
            });
        }
    }

    /// The quarters go clockwise from the bottom right.
    fn corner_center(&self, quarter: usize) -> DVec2 {
        let (min, max) = (self.min + self.radii, self.max - self.radii);
        [max, dvec2(min.x, max.y), min, dvec2(max.x, min.y)][quarter]
    }

    fn point(&self, center: DVec2, unit: DVec2) -> DVec2 {
        center + unit * self.radii
    }
}

/// The part of each row that is less than half a turn clockwise of a ray.
#[inline(always)]
fn clockwise_of<S: Simd>(center: DVec2, ray: DVec2, y: Rows<S>) -> Run<S> {
    // A level ray is tilted and lowered by a hair, so that each row lies to one side of it.
    let rise = if ray.y == 0.0 { ray.x * 1e-30 } else { ray.y };
    let crossing = (y - center.y - 1e-7) * (ray.x / rise) + center.x;
    let far = Rows::splat(y.simd, f64::INFINITY);
    if rise > 0.0 { [-far, crossing] } else { [crossing, far] }
}

struct Pen<'a, 'b> {
    cells: &'a mut Cells<'b>,
    at: DVec2,
    /// An outline drawn backward cuts a hole.
    is_backward: bool,
}

impl Pen<'_, '_> {
    fn line_to(&mut self, point: DVec2) {
        let (from, to) = if self.is_backward { (point, self.at) } else { (self.at, point) };
        add_edge(self.cells, from, to, true);
        self.at = point;
    }

    /// Goes to a corner and along it. `from` and `to` are points of the unit circle.
    fn corner(&mut self, shape: &Rounded, quarter: usize, from: DVec2, to: DVec2) {
        let center = shape.corner_center(quarter);
        self.line_to(shape.point(center, from));
        self.curve(shape, center, from, to, MOST_HALVINGS);
    }

    fn curve(&mut self, shape: &Rounded, center: DVec2, from: DVec2, to: DVec2, halvings: u32) {
        let (end, area) = (shape.point(center, to), self.cells.area);
        let bulge = shape.radii.max_element() * from.distance_squared(to) / 8.0;
        // Within one quarter, a curve stays in the box of its ends.
        let is_seen = || {
            self.at.max(end).cmpgt(area.min.as_dvec2()).all()
                && self.at.min(end).cmplt(area.max.as_dvec2()).all()
        };
        if bulge <= TOLERANCE || halvings == 0 || !is_seen() {
            return self.line_to(end);
        }
        let middle = (from + to).normalize_or_zero();
        self.curve(shape, center, from, middle, halvings - 1);
        self.curve(shape, center, middle, to, halvings - 1);
    }
}
