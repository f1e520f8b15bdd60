use fearless_simd::{Level, prelude::*, u32x4};
use glam::BVec2;

use super::raster::{Filter, Paint, Stamp, Stretch};
use super::{Blend, Color, Look, Surface};
use crate::geometry::{Anchor, Bounds, IVec2, UVec2, Vec2, uvec2};
use crate::simd::dispatch;

impl Surface {
    /// The picture with every pixel of this colour made transparent. Alpha is not compared.
    #[must_use]
    pub fn keyed(&self, color: Color) -> Surface {
        let mut pixels = self.pixels().to_vec();
        dispatch!(Level::new(), _simd => {
            for pixel in &mut pixels {
                let key = Color { a: (*pixel >> 24) as u8, ..color }.to_pixel();
                *pixel = if *pixel == key { 0 } else { *pixel };
            }
        });
        Self::from_pixels(self.bounds().size(), pixels)
    }

    /// The picture scaled smoothly to a new size. For hard pixels, see
    /// [`transformed`](Self::transformed).
    #[must_use]
    pub fn scaled(&self, width: u32, height: u32) -> Surface {
        let size = uvec2(width, height).min(UVec2::splat(Self::MAX_SIDE));
        let look = Look::new().stretch(size.as_vec2() / self.size());
        let (stamp, image) = Stamp::new(self, Vec2::ZERO, &look);
        stamp.render(image, Bounds::new(IVec2::ZERO, size))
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
    /// # use follet_core::prelude::*;
    /// let large = Surface::new(16, 8).transformed(Look::new().scale(3.0).pixelated());
    /// assert_eq!(large.size(), vec2(48.0, 24.0));
    /// ```
    #[must_use]
    pub fn transformed(&self, look: Look) -> Surface {
        let look = look.blend(Blend::Normal).anchor(Anchor::TopLeft);
        if look.angle % 360.0 == 0.0 {
            self.stamped(look)
        } else if look.angle % 90.0 == 0.0 {
            let upright = Look { angle: 0.0, ..look };
            let is_unchanged = upright.keeps_shape() && look.tint == Color::WHITE;
            let image = if is_unchanged { self } else { &self.stamped(upright) };
            match look.angle.rem_euclid(360.0) {
                180.0 => image.flipped(true, true),
                angle => image.quarter_turned(angle == 90.0),
            }
        } else {
            self.stamped(look.anchor(Anchor::Center))
        }
    }

    fn stamped(&self, look: Look) -> Surface {
        let (stamp, image) = Stamp::new(self, Vec2::ZERO, &look);
        let area = stamp.area;
        stamp.render(image, area)
    }

    fn quarter_turned(&self, is_clockwise: bool) -> Surface {
        let (width, height) = (self.width() as usize, self.height() as usize);
        let mut pixels = vec![0; width * height];
        let mut rows: Vec<&[u32]> = self.pixels().chunks(width.max(1)).collect();
        let mut columns: Vec<&mut [u32]> = pixels.chunks_mut(height.max(1)).collect();
        if is_clockwise {
            rows.reverse();
        } else {
            columns.reverse();
        }
        transpose(&rows, &mut columns);
        Self::from_pixels(uvec2(self.height(), self.width()), pixels)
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
        if axes.all() && self.bounds().size() % 2 == UVec2::ZERO {
            return self.averaged_in_fours();
        }
        let size = Vec2::select(axes, (self.size() / 2.0).ceil(), self.size());
        let mut half = Surface::new(size.x as u32, size.y as u32);
        let (onto, area) = (half.rect(), half.bounds());
        Stretch { image: self, onto, filter: Filter::Smooth, paint: Paint::PLAIN.unblended() }
            .draw(&mut half.canvas(), area);
        half
    }

    /// What a `Stretch` to exactly half the size gives, sooner.
    fn averaged_in_fours(&self) -> Surface {
        // The mean of each channel, rounded up.
        let mean = |a: u32, b: u32| (a | b) - ((a ^ b) >> 1 & 0x7f7f_7f7f);
        let size = self.bounds().size() / 2;
        let (width, mut pixels) = (size.x as usize, vec![0; size.element_product() as usize]);
        let rows = self.pixels().as_chunks::<2>().0.chunks_exact(2 * width);
        dispatch!(Level::new(), _simd => {
            for (half, rows) in pixels.chunks_exact_mut(width).zip(rows) {
                for ((pixel, &[a, b]), &[c, d]) in half.iter_mut().zip(rows).zip(&rows[width..]) {
                    *pixel = mean(mean(a, b), mean(c, d));
                }
            }
        });
        Self::from_pixels(size, pixels)
    }
}

/// Copies `rows[y][x]` to `columns[x][y]`, in squares of four by four.
fn transpose(rows: &[&[u32]], columns: &mut [&mut [u32]]) {
    let (row_fours, odd_rows) = rows.as_chunks::<4>();
    let (whole_rows, whole_columns) = (rows.len() - odd_rows.len(), columns.len() / 4 * 4);
    dispatch!(Level::new(), simd => {
        for ([p, q, r, s], x) in columns.as_chunks_mut().0.iter_mut().zip((0..).step_by(4)) {
            for (rows, y) in row_fours.iter().zip((0..).step_by(4)) {
                let read = |row: usize| u32x4::from_slice(simd, &rows[row][x..x + 4]);
                let ((a, b), (c, d)) = (read(0).interleave(read(2)), read(1).interleave(read(3)));
                a.zip_low(c).store_slice(&mut p[y..y + 4]);
                a.zip_high(c).store_slice(&mut q[y..y + 4]);
                b.zip_low(d).store_slice(&mut r[y..y + 4]);
                b.zip_high(d).store_slice(&mut s[y..y + 4]);
            }
        }
    });
    for (x, column) in columns.iter_mut().enumerate() {
        for y in if x < whole_columns { whole_rows } else { 0 }..rows.len() {
            column[y] = rows[y][x];
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn speckled(width: u32, height: u32) -> Surface {
        let mut random = crate::random::Random::new(1);
        let mut byte = || random.integer(0..=255) as u8;
        Surface::from_fn(width, height, |_, _| Color::rgba(byte(), byte(), byte(), byte()))
    }

    #[test]
    fn halving_both_sides_at_once_is_halving_each() {
        let image = speckled(70, 6);
        let each = image.halved(BVec2::new(true, false)).halved(BVec2::new(false, true));
        assert_eq!(image.halved(BVec2::TRUE), each);
    }

    #[test]
    fn quarter_turns_are_those_that_a_blit_makes() {
        let image = speckled(11, 22);
        for angle in [-270.0, -90.0, 90.0, 180.0, 270.0, 450.0] {
            assert_eq!(image.rotated(angle), image.stamped(Look::new().rotate(angle).pixelated()));
        }
    }
}
