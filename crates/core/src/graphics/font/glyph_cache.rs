//! Pictures of the glyphs that have been drawn, under a memory cap.

use rustc_hash::FxHashMap;

use super::face::Face;
use super::glyph::{Glyph, GlyphKey};
use crate::geometry::Bounds;
use crate::graphics::Surface;
use crate::graphics::raster::LANES;

/// When the pictures pass this many pixels in all, they are dropped.
const MOST_PIXELS: u64 = 2 << 20;
/// A larger glyph is drawn afresh each time, and only where it shows.
const MOST_PIXELS_A_GLYPH: u64 = MOST_PIXELS / 16;
/// What an entry costs besides its picture, counted in pixels.
const ENTRY_PIXELS: u64 = 128;

#[derive(Default)]
pub struct GlyphCache {
    pictures: FxHashMap<GlyphKey, (Surface, Bounds)>,
    pixels: u64,
}

impl GlyphCache {
    /// The pixels that a glyph may touch, from its origin.
    pub fn area(&self, faces: &[Face], key: GlyphKey) -> Bounds {
        self.pictures.get(&key).map_or_else(|| Glyph::new(faces, key).area, |&(_, area)| area)
    }

    /// Gives `show` a white picture of at least the `wanted` part of a glyph, and the area that
    /// it shows. Both places are measured from the glyph's origin.
    #[inline]
    pub fn with_picture<T>(
        &mut self,
        faces: &[Face],
        key: GlyphKey,
        wanted: Bounds,
        show: impl FnOnce(&Surface, Bounds) -> T,
    ) -> T {
        if let Some((picture, area)) = self.pictures.get(&key) {
            return show(picture, *area);
        }
        let (picture, area) = self.add(faces, key, wanted);
        show(&picture, area)
    }

    fn add(&mut self, faces: &[Face], key: GlyphKey, wanted: Bounds) -> (Surface, Bounds) {
        let glyph = Glyph::new(faces, key);
        let is_kept = glyph.area.area() <= MOST_PIXELS_A_GLYPH;
        let area = if is_kept { glyph.area } else { glyph.area.intersect(wanted) };
        // Rows of whole vectors are quicker to draw.
        let mut picture = Surface::new(area.width().next_multiple_of(LANES) as u32, area.size().y);
        glyph.draw(&mut picture.canvas(), -area.min);
        if is_kept {
            let cost = picture.bounds().area() + ENTRY_PIXELS;
            if self.pixels + cost > MOST_PIXELS {
                *self = Self::default();
            }
            self.pixels += cost;
            self.pictures.insert(key, (picture.clone(), area));
        }
        (picture, area)
    }
}

#[cfg(test)]
mod tests {
    use super::super::glyph::Nib;
    use super::*;
    use crate::geometry::{IVec2, UVec2, Vec2};

    #[test]
    fn a_glyph_is_drawn_once_and_the_cache_stays_under_its_cap() {
        let faces =
            [Face::new(include_bytes!("../../../../follet/tests/fixtures/fonts/latin.ttf"))
                .unwrap()];
        let (mut cache, mut drawn) = (GlyphCache::default(), 0);
        for em in 100..400 {
            let nib = Nib::new(Vec2::splat(em as f32), 0.0);
            let key = GlyphKey { face: 0, glyph: 0, step: 0, nib };
            let wanted = Bounds::new(IVec2::ZERO, UVec2::ONE);
            let [first, second] = [(); 2]
                .map(|()| cache.with_picture(&faces, key, wanted, |picture, _| picture.clone()));
            assert!(std::ptr::eq(first.pixels(), second.pixels()));
            drawn += first.bounds().area();
            let kept = cache.pictures.values().map(|(picture, _)| picture.bounds().area());
            assert!(kept.sum::<u64>() <= MOST_PIXELS);
        }
        assert!(drawn > 2 * MOST_PIXELS);
    }
}
