//! Drawing calls that are put off, so that threads can share them and hidden ones be skipped.

use std::ops::Range;
use std::panic::{RefUnwindSafe, UnwindSafe};

use super::{Canvas, Circle, Stamp, WORK_WORTH_THREADS};
use crate::geometry::Bounds;
use crate::graphics::{Mask, Surface};
use crate::simd::dispatch;

/// Looking for hidden pictures pays once each pixel is drawn this many times.
const OVERDRAW_WORTH_CULLING: u64 = 6;
/// A picture that is among this many last ones is not held a second time.
const RECENT_IMAGES: usize = 8;

/// The bounds are those that keep a `Surface` as easy to move about as its pixels are.
pub trait Shape: Fn(&mut Canvas) + Send + Sync + UnwindSafe + RefUnwindSafe {}
impl<T: Fn(&mut Canvas) + Send + Sync + UnwindSafe + RefUnwindSafe> Shape for T {}

/// The kinds that come by the thousand need no allocation.
pub enum Call {
    /// The number is that of one of the queue's images.
    Picture(u32, Stamp),
    Block(Bounds, u32),
    Disc(Circle, bool),
    Shape(Box<dyn Shape>),
}

#[derive(Default)]
pub struct Queue {
    calls: Vec<Call>,
    /// The first row of each call, and the one after its last.
    rows: Vec<[i32; 2]>,
    images: Vec<Surface>,
    work: u64,
}

impl Queue {
    #[inline]
    pub fn len(&self) -> usize {
        self.calls.len()
    }

    /// `call` must draw only in the rows of `area`.
    #[inline]
    pub fn add(&mut self, area: Bounds, work: u64, call: Call) {
        self.rows.push([area.min.y, area.max.y]);
        self.calls.push(call);
        self.work += work;
    }

    /// Keeps `image` as it is now, and returns its number.
    #[inline]
    pub fn hold(&mut self, image: &Surface) -> u32 {
        let mut recent = self.images.iter().enumerate().rev().take(RECENT_IMAGES);
        let found = recent.find(|(_, held)| held.shares_pixels_with(image)).map(|(at, _)| at);
        found.unwrap_or_else(|| {
            self.images.push(image.clone());
            self.images.len() - 1
        }) as u32
    }

    /// Those that any call draws in.
    pub fn rows(&self) -> Range<i32> {
        let join = |all: [i32; 2], rows: &[i32; 2]| [all[0].min(rows[0]), all[1].max(rows[1])];
        let [top, bottom] = self.rows.iter().fold([i32::MAX, 0], join);
        top..bottom
    }

    pub fn clear(&mut self) {
        self.calls.clear();
        self.rows.clear();
        self.images.clear();
        self.work = 0;
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        if self.work < WORK_WORTH_THREADS {
            return self.draw_each(canvas, self.calls.iter());
        }
        let is_crowded = self.work > OVERDRAW_WORTH_CULLING * canvas.clip.area();
        canvas.in_bands(&|band| {
            let mut shown = self.topmost_first_in(band.clip);
            if is_crowded {
                self.drop_hidden(band, &mut shown);
            }
            self.draw_each(band, shown.into_iter().rev());
        });
    }

    fn draw_each<'a>(&self, canvas: &mut Canvas, calls: impl Iterator<Item = &'a Call>) {
        for call in calls {
            match call {
                Call::Picture(image, stamp) => stamp.draw(canvas, &self.images[*image as usize]),
                &Call::Block(area, pixel) => canvas.cover(area, pixel),
                Call::Disc(circle, is_smooth) => circle.draw(canvas, f32::INFINITY, *is_smooth),
                Call::Shape(draw) => draw(canvas),
            }
        }
    }

    fn topmost_first_in(&self, band: Bounds) -> Vec<&Call> {
        // Writing every call and counting only the wanted ones avoids a branch that cannot be predicted.
        let (mut shown, mut count) = (vec![&self.calls[0]; self.len()], 0);
        for (call, &[top, bottom]) in self.calls.iter().zip(&self.rows).rev() {
            shown[count] = call;
            count += usize::from((top < band.max.y) & (bottom > band.min.y));
        }
        shown.truncate(count);
        shown
    }

    /// Drops each picture whose every pixel lies under solid pixels of those above it.
    fn drop_hidden(&self, band: &Canvas, topmost_first: &mut Vec<&Call>) {
        let size = band.clip.size();
        let mut open = Mask::filled(size.x, size.y);
        let (mut count, mut is_any_hidden) = (0, false);
        dispatch!(band.level, _simd => {
            for index in 0..topmost_first.len() {
                if let Call::Picture(image, stamp) = topmost_first[index] && stamp.is_plain() {
                    let image = &self.images[*image as usize];
                    let solid = || Some(Mask::from_surface(image, 254)).filter(|solid| solid.count() > 0);
                    let (visible, solid) =
                        image.derived().cover.get_or_init(|| (Mask::from_surface(image, 0), solid()));
                    let offset = stamp.area.min - band.clip.min;
                    if is_any_hidden && !open.overlaps(visible, offset) {
                        continue;
                    }
                    if let Some(solid) = solid {
                        open.erase(solid, offset);
                        is_any_hidden = true;
                    }
                }
                topmost_first[count] = topmost_first[index];
                count += 1;
            }
        });
        topmost_first.truncate(count);
    }
}
