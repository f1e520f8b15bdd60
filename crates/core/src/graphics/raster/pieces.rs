use fearless_simd::prelude::*;

use super::Canvas;
use super::lanes::{self, LANES};
use crate::geometry::{Bounds, IVec2};
use crate::graphics::Surface;

const HALF: usize = LANES / 2;

/// A small picture cut once into vectors that are copied or blended, with its clear parts left
/// out, so that drawing it takes no decisions.
pub struct Pieces {
    solid: PieceList,
    /// Solid, and half as long. Tiles of eight pixels are all of these.
    halves: PieceList,
    blended: PieceList,
}

#[derive(Default)]
struct PieceList {
    pixels: Vec<Aligned>,
    /// The x and y of each piece.
    places: Vec<(u16, u16)>,
    /// The index of each row's first piece, and then the count.
    row_starts: Vec<usize>,
}

#[repr(align(64))]
struct Aligned([u32; LANES]);

impl Pieces {
    /// Larger pictures gain little, and would double their memory.
    pub const MAX_PIXELS: usize = 128 * 128;

    pub fn new(image: &Surface) -> Self {
        let [mut solid, mut halves, mut blended] = <[PieceList; 3]>::default();
        for (y, row) in image.pixels().chunks(image.width() as usize).enumerate() {
            [&mut solid, &mut halves, &mut blended].into_iter().for_each(PieceList::end_row);
            let mut x = 0;
            while let Some(clear) = row[x..].iter().position(|&pixel| pixel != 0) {
                x += clear;
                let run = row[x..].iter().take_while(|&&pixel| pixel >> 24 == 255).count();
                let ends_sharply = row.get(x + run).is_none_or(|&pixel| pixel == 0);
                if run >= HALF && ends_sharply {
                    // The last piece overlaps the one before it, so none is blended.
                    let (list, length) =
                        if run >= LANES { (&mut solid, LANES) } else { (&mut halves, HALF) };
                    for start in (0..run).step_by(length) {
                        list.add(row, x + start.min(run - length), y);
                    }
                    x += run;
                } else {
                    let list = if run >= LANES { &mut solid } else { &mut blended };
                    list.add(row, x, y);
                    x = row.len().min(x + LANES);
                }
            }
        }
        [&mut solid, &mut halves, &mut blended].into_iter().for_each(PieceList::end_row);
        Self { solid, halves, blended }
    }

    /// Draws the rows that are `shown`. The caller has checked that the picture needs no
    /// clipping at its sides. A last piece may overhang, but only with clear pixels.
    #[inline(always)]
    pub fn draw<S: Simd>(&self, simd: S, canvas: &mut Canvas, corner: IVec2, shown: Bounds) {
        let rows = [shown.min.y, shown.max.y].map(|y| (y - corner.y) as usize);
        let stride = canvas.stride;
        let origin = (corner.y - canvas.top) as isize * stride as isize + corner.x as isize;
        let index = |(x, y): (u16, u16)| {
            origin.wrapping_add_unsigned(y as usize * stride + x as usize) as usize
        };
        let pixels = &mut *canvas.pixels;
        for (piece, place) in self.solid.in_rows(rows) {
            lanes::store(lanes::load(simd, &piece.0), &mut pixels[index(*place)..]);
        }
        for (piece, place) in self.halves.in_rows(rows) {
            pixels[index(*place)..][..HALF].copy_from_slice(&piece.0[..HALF]);
        }
        for (piece, place) in self.blended.in_rows(rows) {
            let target = &mut pixels[index(*place)..];
            if target.len() >= LANES {
                lanes::store(
                    lanes::over(lanes::load(simd, &piece.0), lanes::load(simd, target)),
                    target,
                );
            } else {
                super::Paint::PLAIN.row(simd, target, &piece.0, target.len());
            }
        }
    }
}

impl PieceList {
    fn add(&mut self, row: &[u32], x: usize, y: usize) {
        let (run, mut piece) = (&row[x..row.len().min(x + LANES)], [0; LANES]);
        piece[..run.len()].copy_from_slice(run);
        self.pixels.push(Aligned(piece));
        self.places.push((x as u16, y as u16));
    }

    fn end_row(&mut self) {
        self.row_starts.push(self.places.len());
    }

    #[inline(always)]
    fn in_rows(&self, [first, end]: [usize; 2]) -> impl Iterator<Item = (&Aligned, &(u16, u16))> {
        let range = self.row_starts[first]..self.row_starts[end];
        self.pixels[range.clone()].iter().zip(&self.places[range])
    }
}
