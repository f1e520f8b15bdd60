use glam::BVec2;

use super::Surface;
use super::raster::{Filter, Paint, Stretch};
use crate::Vec2;

impl Surface {
    /// The picture mirrored from side to side, from top to bottom, or both.
    #[must_use]
    pub fn flipped(&self, across: bool, down: bool) -> Surface {
        let mut rows: Vec<&[u32]> = self.pixels().chunks(self.width().max(1) as usize).collect();
        if down {
            rows.reverse();
        }
        let mut pixels = rows.concat();
        if across {
            pixels.chunks_mut(self.width().max(1) as usize).for_each(<[u32]>::reverse);
        }
        Self::from_pixels(self.bounds().size(), pixels)
    }

    /// As `flipped`, but made once and kept.
    pub(crate) fn mirrored(&self, axes: BVec2) -> &Surface {
        match axes.bitmask() as usize {
            0 => self,
            kind => self.derived().mirrored[kind - 1].get_or_init(|| self.flipped(axes.x, axes.y)),
        }
    }

    /// The picture halved, and halved again, until it is less than twice `size` on each axis.
    /// Sampling a larger one would skip pixels and shimmer.
    pub(crate) fn reduced_for(&self, size: Vec2) -> &Surface {
        let axes = self.size().cmpge(2.0 * size.max(Vec2::ONE));
        match axes.bitmask() as usize {
            0 => self,
            kind => {
                self.derived().halved[kind - 1].get_or_init(|| self.halved(axes)).reduced_for(size)
            }
        }
    }

    fn halved(&self, axes: BVec2) -> Surface {
        let size = Vec2::select(axes, (self.size() / 2.0).ceil(), self.size());
        let mut half = Surface::new(size.x as u32, size.y as u32);
        let (onto, area) = (half.rect(), half.bounds());
        Stretch { image: self, onto, filter: Filter::Smooth, paint: Paint::PLAIN }
            .draw(&mut half.canvas(), area);
        half
    }
}
