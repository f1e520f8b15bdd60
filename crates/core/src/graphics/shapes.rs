use std::panic::{RefUnwindSafe, UnwindSafe};

use glam::DVec2;

use super::raster::{self, Call, Canvas, Circle, Ink, Rounded};
use super::{Color, Surface};
use crate::geometry::{Bounds, Rect, Vec2, ivec2, pixel_at, vec2};

/// Setting a shape up takes as long as blending about this many pixels.
const SETUP_WORK: u64 = 100;
/// And an outline takes as long as this many for each pixel of its width and its height.
const OUTLINE_WORK: u64 = 50;

/// Shapes. All but the plain and notched rectangles lie at fractions of a pixel, and the centre
/// of the top left pixel is (0.5, 0.5). A shape whose size or width is not above zero draws nothing.
impl Surface {
    /// Chooses between smooth edges, the default, and hard ones for the shapes drawn from now on.
    /// A hard shape paints the pixels whose centres it covers, and its lines are at least 1 wide.
    pub fn set_antialias(&mut self, is_on: bool) {
        self.is_antialiased = is_on;
    }

    /// Paints a rectangle on whole pixels. A translucent colour blends.
    pub fn fill_rect(&mut self, rect: Rect, color: Color) {
        self.cover(Bounds::abutting(self.seen_rect(rect)), color.to_pixel());
    }

    /// Paints a border `width` thick just inside a rectangle.
    pub fn stroke_rect(&mut self, rect: Rect, width: f32, color: Color) {
        let Some(width) = self.line_width(width) else { return };
        let outer = Bounds::abutting(self.seen_rect(rect));
        let inner =
            Bounds::of(outer.to_rect().inflated(Vec2::splat(-2.0 * width.round().max(1.0))))
                .intersect(outer);
        if inner.is_empty() {
            return self.fill_rect(rect, color);
        }

        for (min, max) in [
            (outer.min, ivec2(outer.max.x, inner.min.y)),
            (ivec2(outer.min.x, inner.max.y), outer.max),
            (ivec2(outer.min.x, inner.min.y), ivec2(inner.min.x, inner.max.y)),
            (ivec2(inner.max.x, inner.min.y), ivec2(outer.max.x, inner.max.y)),
        ] {
            self.cover(Bounds { min, max }, color.to_pixel());
        }
    }

    /// Paints a rectangle whose corners have this radius, or the largest that fits.
    pub fn fill_rounded_rect(&mut self, rect: Rect, radius: f32, color: Color) {
        let shape = Rounded::rect(self.seen_rect(rect), self.seen_length(radius));
        self.paint_rounded(shape, Rounded::NOTHING, color);
    }

    /// Paints a border `width` thick just inside a rounded rectangle.
    pub fn stroke_rounded_rect(&mut self, rect: Rect, radius: f32, width: f32, color: Color) {
        self.stroke_rounded(
            Rounded::rect(self.seen_rect(rect), self.seen_length(radius)),
            width,
            color,
        );
    }

    /// Fills a rectangle with a square of side `notch` out of each corner, which suits pixel art.
    pub fn fill_notched_rect(&mut self, rect: Rect, notch: f32, color: Color) {
        self.fill_rect(rect.inflated(vec2(0.0, -2.0 * notch)), color);
        for top in [rect.top(), rect.bottom() - notch] {
            self.fill_rect(
                Rect::new(rect.left() + notch, top, rect.size.x - 2.0 * notch, notch),
                color,
            );
        }
    }

    /// Paints a disc.
    ///
    /// ```
    /// # use follet_core::prelude::*;
    /// let mut screen = Surface::new(32, 32);
    /// screen.fill_circle(vec2(16.0, 16.0), 10.5, Color::GOLD);
    /// assert_eq!(screen.pixel(vec2(20.0, 20.0)), Color::GOLD);
    /// ```
    pub fn fill_circle(&mut self, center: Vec2, radius: f32, color: Color) {
        self.stroke_circle(center, radius, f32::INFINITY, color);
    }

    /// A [`fill_circle`](Self::fill_circle) for each centre, radius and colour. Like a loop in
    /// `Game::draw`, but on any surface, a large batch uses every core.
    pub fn fill_circles(&mut self, batch: impl IntoIterator<Item = (Vec2, f32, Color)>) {
        self.batched(|surface| {
            for (center, radius, color) in batch {
                surface.fill_circle(center, radius, color);
            }
        });
    }

    /// Paints a ring `width` thick just inside a circle.
    pub fn stroke_circle(&mut self, center: Vec2, radius: f32, width: f32, color: Color) {
        let Some(width) = self.line_width(width) else { return };
        let Ink { pixel, is_smooth } = self.ink(color);
        let (center, radius) = (self.seen_point(center), self.seen_length(radius));
        let (circle, area) =
            (Circle { center, radius, pixel }, self.around(center - radius, center + radius));
        let work = SETUP_WORK + area.area();
        if area.is_empty() {
            // Nothing of it shows.
        } else if !self.is_worth_putting_off(work) {
            circle.draw(&mut self.canvas_over(area.rows()), width, is_smooth);
        } else if width >= radius {
            self.put_off(area, work, |_| Call::Disc(circle, is_smooth));
        } else {
            let ring = move |canvas: &mut Canvas| circle.draw(canvas, width, is_smooth);
            self.put_off(area, work, |_| Call::Shape(Box::new(ring)));
        }
    }

    /// Paints the ellipse that fills `rect`.
    pub fn fill_ellipse(&mut self, rect: Rect, color: Color) {
        self.paint_rounded(Rounded::ellipse(self.seen_rect(rect)), Rounded::NOTHING, color);
    }

    /// Paints what lies between the ellipse that fills `rect` and one `width` smaller on each side.
    pub fn stroke_ellipse(&mut self, rect: Rect, width: f32, color: Color) {
        self.stroke_rounded(Rounded::ellipse(self.seen_rect(rect)), width, color);
    }

    /// Paints the part of [`stroke_ellipse`](Self::stroke_ellipse) that runs clockwise from one
    /// direction to another, in degrees from the right. A width that reaches the centre makes a
    /// slice of pie.
    pub fn draw_arc(
        &mut self,
        rect: Rect,
        from_degrees: f32,
        to_degrees: f32,
        width: f32,
        color: Color,
    ) {
        let sweep = f64::from(to_degrees) - f64::from(from_degrees);
        if sweep >= 360.0 {
            self.stroke_ellipse(rect, width, color);
        } else if let Some(width) = self.line_width(width).filter(|_| sweep.is_finite()) {
            let (shape, ink) = (Rounded::ellipse(self.seen_rect(rect)), self.ink(color));
            let (from, sweep) = (from_degrees.into(), sweep.rem_euclid(360.0));
            self.paint(shape.corners(), &[], move |canvas, _| {
                shape.draw_sector(canvas, shape.shrunk(width), from, sweep, ink)
            });
        }
    }

    /// Paints a line with round ends.
    pub fn draw_line(&mut self, from: Vec2, to: Vec2, width: f32, color: Color) {
        self.draw_polyline(&[from, to], width, color);
    }

    /// Paints a line through the points, with round joins and ends. A translucent colour blends
    /// once, even where the line crosses itself. A point that is not finite leaves a gap.
    pub fn draw_polyline(&mut self, points: &[Vec2], width: f32, color: Color) {
        self.stroke_points(points, false, width, color);
    }

    /// Paints all that the outline winds round, so a star drawn in one stroke has no hole.
    /// If a point is not finite, it paints nothing.
    pub fn fill_polygon(&mut self, points: &[Vec2], color: Color) {
        let (points, ink) = (self.seen_points(points), self.ink(color));
        self.paint(raster::corners(&points), &points, move |canvas, points| {
            raster::fill_polygon(canvas, points, ink)
        });
    }

    /// Paints a [`draw_polyline`](Self::draw_polyline) that returns to its first point. The line
    /// is centred on the polygon's edges.
    pub fn stroke_polygon(&mut self, points: &[Vec2], width: f32, color: Color) {
        self.stroke_points(points, true, width, color);
    }

    fn stroke_rounded(&mut self, shape: Rounded, width: f32, color: Color) {
        let Some(width) = self.line_width(width) else { return };
        self.paint_rounded(shape, shape.shrunk(width), color);
    }

    fn paint_rounded(&mut self, shape: Rounded, hole: Rounded, color: Color) {
        let ink = self.ink(color);
        self.paint(shape.corners(), &[], move |canvas, _| shape.draw(canvas, hole, ink));
    }

    fn stroke_points(&mut self, points: &[Vec2], is_closed: bool, width: f32, color: Color) {
        let Some(width) = self.line_width(width) else { return };
        let (points, ink) = (self.seen_points(points), self.ink(color));
        let ((min, max), reach) = (raster::corners(&points), f64::from(width) / 2.0);
        self.paint((min - reach, max + reach), &points, move |canvas, points| {
            raster::stroke(canvas, points, is_closed, width, ink)
        });
    }

    /// Has `draw` paint a shape that lies between two corners, now or with the rest of a batch.
    fn paint(
        &mut self,
        (min, max): (DVec2, DVec2),
        points: &[Vec2],
        draw: impl Fn(&mut Canvas, &[Vec2]) + Send + Sync + UnwindSafe + RefUnwindSafe + 'static,
    ) {
        let area = self.around(min.as_vec2(), max.as_vec2());
        let work = SETUP_WORK + OUTLINE_WORK * u64::from(area.size().element_sum());
        if area.is_empty() {
            // Nothing of it shows.
        } else if self.is_worth_putting_off(work) {
            let points = points.to_vec();
            self.put_off(area, work, |_| {
                Call::Shape(Box::new(move |canvas: &mut Canvas| draw(canvas, &points)))
            });
        } else {
            draw(&mut self.canvas_over(area.rows()), points);
        }
    }

    fn cover(&mut self, area: Bounds, pixel: u32) {
        let area = area.intersect(self.clip);
        if area.is_empty() {
            // Nothing of it shows.
        } else if self.is_worth_putting_off(area.area()) {
            self.put_off(area, area.area(), |_| Call::Block(area, pixel));
        } else {
            self.canvas_over(area.rows()).cover(area, pixel);
        }
    }

    /// The pixels that a shape between two corners may touch. The edges of a huge one are not known to a pixel.
    #[inline]
    fn around(&self, min: Vec2, max: Vec2) -> Bounds {
        if (max - min).max_element() < 1e6 {
            Bounds { min: pixel_at(min) - 2, max: pixel_at(max) + 3 }.intersect(self.clip)
        } else {
            self.clip
        }
    }

    fn ink(&self, color: Color) -> Ink {
        Ink { pixel: color.to_pixel(), is_smooth: self.is_antialiased }
    }

    /// In pixels. A thinner hard line would have gaps.
    fn line_width(&self, width: f32) -> Option<f32> {
        let width = self.seen_length(width);
        (width > 0.0).then(|| if self.is_antialiased { width } else { width.max(1.0) })
    }
}
