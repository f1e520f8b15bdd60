//! Circles and rings. A small one is shaded straight from each pixel's distance to its centre.

use fearless_simd::{f32x16, prelude::*, u32x8};

use super::ink::{FULL, Ink, SHEER, weights};
use super::lanes::{LANES, Pixels};
use super::{Canvas, Rounded};
use crate::geometry::{Bounds, Vec2, ivec2, pixel_at};
use crate::simd::dispatch;

/// Past this radius, tracing the edge is quicker than shading every pixel of the box.
const LARGEST_SHADED: f32 = 48.0;
/// A smaller circle fades instead of shrinking, or it would flicker between the pixels.
const SMALLEST_SHADED: f32 = 0.75;

/// Two rows of this many pixels fill the lanes, and fit a small circle better than one long row.
const TILE: usize = LANES / 2;

#[derive(Clone, Copy)]
pub struct Circle {
    pub center: Vec2,
    pub radius: f32,
    pub pixel: u32,
}

/// A weight that falls linearly with the square of the distance. That needs no root, and the
/// weights add up to the circle's area.
#[derive(Clone, Copy)]
struct Falloff {
    zero_at: f32,
    slope: f32,
}

impl Falloff {
    #[inline(always)]
    fn new(radius: f32, is_smooth: bool) -> Self {
        if !is_smooth {
            return Self { zero_at: radius * radius, slope: SHEER };
        }
        let shown = radius.max(SMALLEST_SHADED);
        let slope = FULL / 2.0 * radius * radius / (shown * shown * shown);
        Self { zero_at: shown * shown + shown, slope }
    }

    #[inline(always)]
    fn at<S: Simd>(self, squares: f32x16<S>) -> Pixels<S> {
        weights((squares - self.zero_at) * -self.slope, FULL)
    }
}

impl Circle {
    /// Draws as much of the circle as is within `width` of its edge.
    pub fn draw(&self, canvas: &mut Canvas, width: f32, is_smooth: bool) {
        dispatch!(canvas.level, simd => self.draw_with(simd, canvas, width, is_smooth));
    }

    /// Holds every pixel whose centre is within half a pixel of the circle.
    #[inline(always)]
    fn area(&self) -> Bounds {
        let reach = self.radius.max(SMALLEST_SHADED);
        Bounds { min: pixel_at(self.center - reach), max: pixel_at(self.center + reach) + 1 }
    }

    #[inline(always)]
    fn draw_with<S: Simd>(&self, simd: S, canvas: &mut Canvas, width: f32, is_smooth: bool) {
        let ink = Ink { pixel: self.pixel, is_smooth };
        if self.radius > LARGEST_SHADED {
            let circle = Rounded::circle(self.center, self.radius);
            circle.draw(canvas, circle.shrunk(width), ink);
        } else if self.radius > width {
            self.shade(simd, canvas, Some(Falloff::new(self.radius - width, is_smooth)), ink);
        } else if self.radius > 0.0 {
            self.shade(simd, canvas, None, ink);
        }
    }

    #[inline(always)]
    fn shade<S: Simd>(&self, simd: S, canvas: &mut Canvas, hole: Option<Falloff>, ink: Ink) {
        let area = self.area().intersect(canvas.clip);
        if area.is_empty() {
            return;
        }
        let falloff = Falloff::new(self.radius, ink.is_smooth);
        let columns = f32x16::from_fn(simd, |lane| (lane % TILE) as f32 + 0.5);
        let rows = f32x16::from_fn(simd, |lane| (lane / TILE) as f32 + 0.5);
        let (stride, clip) = (canvas.stride, canvas.clip);
        let mut x = area.min.x;
        while x < area.max.x {
            let across = columns + x as f32 - self.center.x;
            let across = across * across;
            let mut middles = rows + area.min.y as f32;
            let mut y = area.min.y;
            while y < area.max.y {
                let down = middles - self.center.y;
                let squares = across + down * down;
                let weights = match hole {
                    Some(hole) => falloff.at(squares).saturating_sub(hole.at(squares)),
                    None => falloff.at(squares),
                };
                let target = canvas.pixels_from(ivec2(x, y));
                if x + TILE as i32 <= clip.max.x && y + 2 <= clip.max.y {
                    let (upper, lower) = target.split_at_mut(stride);
                    let (upper, lower) = (&mut upper[..TILE], &mut lower[..TILE]);
                    let under =
                        u32x8::from_slice(simd, upper).combine(u32x8::from_slice(simd, lower));
                    let painted = ink.blend(under, weights).split();
                    painted.0.store_slice(upper);
                    painted.1.store_slice(lower);
                } else {
                    let (count, (upper, lower)) =
                        ((clip.max.x - x).min(TILE as i32), weights.split());
                    ink.paint_first(target, count, upper.combine(upper));
                    if y + 1 < clip.max.y {
                        ink.paint_first(&mut target[stride..], count, lower.combine(lower));
                    }
                }
                middles += 2.0;
                y += 2;
            }
            x += TILE as i32;
        }
    }
}
