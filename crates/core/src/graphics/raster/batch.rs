use rayon::prelude::*;

use super::{Canvas, Stamp};
use crate::geometry::Bounds;
use crate::graphics::Mask;
use crate::simd::dispatch;

/// Fewer pixels than this are drawn sooner than a sleeping thread wakes.
pub const PIXELS_WORTH_THREADS: u64 = 2_000_000;
/// A band of about this many pixels stays in a core's own cache while it is drawn over.
const BAND_PIXELS: usize = 128 * 1024;
/// Looking for hidden sprites pays once each pixel is drawn this many times.
const OVERDRAW_WORTH_CULLING: u64 = 6;

pub fn draw_batch(canvas: &mut Canvas, stamps: &[Stamp]) {
    let work: u64 = stamps.iter().map(|stamp| stamp.area.intersect(canvas.clip).area()).sum();
    if work < PIXELS_WORTH_THREADS {
        return stamps.iter().for_each(|stamp| stamp.draw(canvas));
    }
    let is_crowded = work > OVERDRAW_WORTH_CULLING * canvas.clip.area();
    in_bands(canvas, |band| {
        let Bounds { min, max } = band.clip;
        let mut shown =
            chosen(stamps, |stamp| (stamp.area.min.y < max.y) & (stamp.area.max.y > min.y));
        if is_crowded {
            drop_hidden(band, &mut shown);
        }
        shown.iter().rev().for_each(|stamp| stamp.draw(band));
    });
}

/// Shares the rows of a canvas, whose clip must not be empty, among the threads.
pub fn in_bands(canvas: &mut Canvas, draw: impl Fn(&mut Canvas) + Sync) {
    let threads = rayon::current_num_threads();
    let count = (canvas.clip.area() as usize).div_ceil(BAND_PIXELS).next_multiple_of(threads);
    let bands = canvas.bands(canvas.clip.rows().len().div_ceil(count));
    bands.into_par_iter().for_each(|mut band| draw(&mut band));
}

/// The wanted items, the topmost first.
pub fn chosen<T>(items: &[T], is_wanted: impl Fn(&T) -> bool) -> Vec<&T> {
    let Some(first) = items.first() else { return Vec::new() };
    // Writing every item and counting only the wanted ones avoids a branch that cannot be predicted.
    let mut shown = vec![first; items.len()];
    let mut count = 0;
    for item in items.iter().rev() {
        shown[count] = item;
        count += usize::from(is_wanted(item));
    }
    shown.truncate(count);
    shown
}

/// Drops each stamp whose every pixel lies under solid pixels of those above it.
fn drop_hidden(band: &Canvas, topmost_first: &mut Vec<&Stamp>) {
    let size = band.clip.size();
    let mut open = Mask::filled(size.x, size.y);
    let mut count = 0;
    dispatch!(band.level, _simd => {
        for index in 0..topmost_first.len() {
            let stamp = topmost_first[index];
            if stamp.is_plain() {
                let image = stamp.image;
                let cover = || (Mask::from_surface(image, 0), Mask::from_surface(image, 254));
                let (visible, solid) = image.derived().cover.get_or_init(cover);
                let offset = stamp.area.min - band.clip.min;
                if !open.overlaps(visible, offset) {
                    continue;
                }
                open.erase(solid, offset);
            }
            topmost_first[count] = stamp;
            count += 1;
        }
    });
    topmost_first.truncate(count);
}
