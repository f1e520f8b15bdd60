use glam::BVec2;

use super::raster::{Filter, Paint, Stamp, Stretch};
use super::{Blend, Color, Look, Surface};
use crate::{Anchor, UVec2, Vec2, uvec2};

impl Surface {
    /// The picture with every pixel of this colour made transparent. Alpha is not compared.
    #[must_use]
    pub fn keyed(&self, color: Color) -> Surface {
        let is_key = |pixel: u32| Color { a: (pixel >> 24) as u8, ..color }.to_pixel() == pixel;
        let pixels = self.pixels().iter().map(|&pixel| if is_key(pixel) { 0 } else { pixel });
        Self::from_pixels(self.bounds().size(), pixels.collect())
    }

    /// The picture scaled smoothly to a new size. For hard pixels, see
    /// [`transformed`](Self::transformed).
    #[must_use]
    pub fn scaled(&self, width: u32, height: u32) -> Surface {
        let size = uvec2(width, height).min(UVec2::splat(Self::MAX_SIDE));
        let mut scaled = Surface::new(size.x, size.y);
        scaled.blit_with(self, Vec2::ZERO, Look::new().stretch(scaled.size() / self.size()));
        scaled
    }

    /// The picture turned clockwise, on a surface that is large enough to hold it.
    /// Quarter turns are exact, and other angles are smoothed.
    #[must_use]
    pub fn rotated(&self, degrees: f32) -> Surface {
        self.transformed(Look::new().rotate(degrees))
    }

    /// The picture as `look` draws it, on a surface that is just large enough. The look's anchor
    /// and blend play no part.
    ///
    /// ```
    /// # use follet::prelude::*;
    /// let large = Surface::new(16, 8).transformed(Look::new().scale(3.0).pixelated());
    /// assert_eq!(large.size(), vec2(48.0, 24.0));
    /// ```
    #[must_use]
    pub fn transformed(&self, look: Look) -> Surface {
        let look = look.blend(Blend::Normal).anchor(Anchor::TopLeft);
        if look.angle % 360.0 == 0.0 {
            self.stamped(look)
        } else if look.angle % 90.0 == 0.0 {
            // Smoothing a turn would soften the edges.
            self.stamped(Look { angle: 0.0, ..look })
                .stamped(Look::new().rotate(look.angle).pixelated())
        } else {
            self.stamped(look.anchor(Anchor::Center))
        }
    }

    fn stamped(&self, look: Look) -> Surface {
        let stamp = Stamp::new(self, Vec2::ZERO, &look);
        let area = stamp.area;
        stamp.render(area)
    }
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
