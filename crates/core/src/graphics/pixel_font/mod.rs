//! The built-in font. Each face is a picture of 12×12 cells, sixteen to a row.

use std::sync::LazyLock;

use super::Surface;
use crate::geometry::{Bounds, IVec2, ivec2};
use crate::graphics::Mask;

pub const LINE_HEIGHT: i32 = 12;
const COLUMNS: u32 = 16;
const SPACE_WIDTH: i32 = 3;
/// The cells after ASCII and Latin-1.
const OTHERS: &str = "←↑→↓♥★▶◀✓…–—‘’“”\
    ĀāĂăĄąĆćČčĎďĐđĒēĖėĘęĚěĞğĢģĪīĮįİıĶķĹĺĻļĽľŁłŃńŅņŇňŐőŒœŔŕŘřŚśŞşŠšŢţŤťŪūŮůŰűŲųŸŹźŻżŽžȘșȚț\
    ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩΆΈΉΊΌΎΏαβγδεζηθικλμνξοπρσςτυφχψωάέήίόύώϊϋ\
    АБВГДЕЁЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯЄІЇҐЎЂЃЅЈЉЊЋЌЏ\
    абвгдеёжзийклмнопрстуфхцчшщъыьэюяєіїґўђѓѕјљњћќџ\
    −∆∑√∫≤≥≈≠∞∝€⁴⁻₀₁₂₃₄";
const MISSING: usize = 95;

pub static REGULAR: LazyLock<Face> = LazyLock::new(|| Face::new(include_bytes!("regular.png")));
pub static BOLD: LazyLock<Face> = LazyLock::new(|| Face::new(include_bytes!("bold.png")));

pub struct Face(Vec<Glyph>);

/// A letter as blocks of font pixels, which scale to any size with no cache.
pub struct Glyph {
    pub advance: i32,
    pub ink: Vec<Bounds>,
    /// The ink grown by one pixel all round.
    pub halo: Vec<Bounds>,
}

impl Face {
    fn new(png: &[u8]) -> Self {
        let sheet = Surface::decode(png).expect("the built-in font is a valid PNG");
        let cells = sheet.frames(COLUMNS, sheet.height() / LINE_HEIGHT as u32);
        Self(cells.iter().map(|cell| Glyph::new(cell.mask())).collect())
    }

    pub fn glyph(&self, letter: char) -> &Glyph {
        &self.0[match letter {
            '\t' | '\r' => 0,
            ' '..='~' => letter as usize - 0x20,
            '\u{a0}'..='ÿ' => letter as usize - 0x40,
            _ => OTHERS
                .chars()
                .position(|symbol| symbol == letter)
                .map_or(MISSING, |index| 192 + index),
        }]
    }
}

impl Glyph {
    fn new(cell: &Mask) -> Self {
        let inked: Vec<i32> = (0..LINE_HEIGHT)
            .map(|y| (0..LINE_HEIGHT).map(|x| i32::from(cell.get(ivec2(x, y))) << x).sum())
            .collect();
        let row = |y: i32| inked.get(y as usize).copied().unwrap_or(0) << 1;
        let ink = blocks(row);
        let halo = blocks(|y| {
            let tall = row(y - 1) | row(y) | row(y + 1);
            tall | tall << 1 | tall >> 1
        });
        let width = ink.iter().map(|block| block.max.x).max().unwrap_or(SPACE_WIDTH);
        Self { advance: width + 1, ink, halo }
    }
}

/// Covers the set bits of each row with rectangles. Bit 0 is the column left of the cell.
fn blocks(row: impl Fn(i32) -> i32) -> Vec<Bounds> {
    let mut blocks: Vec<Bounds> = Vec::new();
    for y in -1..=LINE_HEIGHT {
        let mut bits = row(y);
        while bits != 0 {
            let start = bits.trailing_zeros();
            let end = start + (bits >> start).trailing_ones();
            bits = bits >> end << end;
            let (min, max) = (ivec2(start as i32 - 1, y), ivec2(end as i32 - 1, y + 1));
            match blocks
                .iter_mut()
                .find(|above| above.min.x == min.x && above.max == max - IVec2::Y)
            {
                Some(above) => above.max = max,
                None => blocks.push(Bounds { min, max }),
            }
        }
    }
    blocks
}
