//! Writes frames into a GIF. They share a palette for as long as it fits them, which keeps colours
//! steady, and each holds only the pixels that changed.

use color_quant::NeuQuant;
use gif::{DisposalMethod, Encoder, Frame, Repeat};

use super::Surface;
use crate::error::{Error, Result};
use crate::geometry::UVec2;

/// The palette has this many colours, and this index is left for a pixel that stays as it was.
const UNCHANGED: u8 = 255;
/// This many are learnt from a frame. The rest go to colours that none of those comes near.
const LEARNT: usize = 208;
const NEAR: u8 = 14;
/// A pixel this close to what is shown, or to its neighbour, repeats it. That packs far smaller.
const ALIKE: u8 = 7;
/// Colours are looked up by the top six bits of each channel.
const CELLS: usize = 1 << 18;
const SAMPLES: usize = 10_000;
/// A palette is made anew once it has met new colours in this part of a frame's pixels.
const STALE_SHARE: usize = 200;

pub struct GifWriter {
    encoder: Encoder<Vec<u8>>,
    size: UVec2,
    rate: u32,
    frames: u32,
    palette: Option<Palette>,
    /// What a viewer shows after the frames so far.
    shown: Vec<u32>,
}

impl GifWriter {
    pub fn new(size: UVec2, rate: u32) -> Result<Self> {
        if size.min_element() == 0 {
            return Err(Error::new("cannot make a GIF of frames with no pixels"));
        }
        let mut encoder =
            Encoder::new(Vec::new(), size.x as u16, size.y as u16, &[]).map_err(explain)?;
        encoder.set_repeat(Repeat::Infinite).map_err(explain)?;
        let shown = vec![0; size.element_product() as usize];
        Ok(Self { encoder, size, rate, frames: 0, palette: None, shown })
    }

    pub fn add(&mut self, frame: &Surface) -> Result<()> {
        if frame.bounds().size() != self.size {
            return Err(Error::new("cannot make a GIF of frames that differ in size"));
        }
        self.frames += 1;
        let pixels = frame.pixels();
        self.palette.take_if(|palette| !palette.still_fits(pixels));
        let palette = self.palette.get_or_insert_with(|| Palette::new(pixels));
        let mut last = UNCHANGED;
        let indices = pixels.iter().zip(&mut self.shown).map(|(&pixel, shown)| {
            let nearest = palette.index_of(pixel);
            let color = |index: u8| palette.colors[usize::from(index)];
            if last == UNCHANGED || distance(color(last), pixel) > ALIKE {
                let stays = *shown == color(nearest) || distance(*shown, pixel) <= ALIKE;
                last = if stays && self.frames > 1 { UNCHANGED } else { nearest };
            }
            if last != UNCHANGED {
                *shown = color(last);
            }
            last
        });
        // Delays are in hundredths of a second, so they vary to keep the rate exact.
        let delay = self.frames * 100 / self.rate - (self.frames - 1) * 100 / self.rate;

        let frame = Frame {
            buffer: indices.collect(),
            width: self.size.x as u16,
            height: self.size.y as u16,
            delay: delay as u16,
            dispose: DisposalMethod::Keep,
            transparent: Some(UNCHANGED),
            palette: Some(
                palette.colors.iter().flat_map(|&color| solid(color).into_iter().take(3)).collect(),
            ),
            ..Frame::default()
        };
        self.encoder.write_frame(&frame).map_err(explain)
    }

    pub fn finish(self) -> Result<Vec<u8>> {
        self.encoder.into_inner().map_err(explain)
    }
}

fn explain(cause: gif::EncodingError) -> Error {
    Error::new(format!("cannot make a GIF: {cause}"))
}

struct Palette {
    network: NeuQuant,
    colors: [u32; 256],
    /// Each cell's index, or `UNCHANGED` if it has not been met.
    indices: Vec<u8>,
    used: usize,
    strange_pixels: usize,
}

#[inline]
fn cell(pixel: u32) -> usize {
    (pixel >> 2 & 0x3f | pixel >> 4 & 0xfc0 | pixel >> 6 & 0x3_f000) as usize
}

fn solid(pixel: u32) -> [u8; 4] {
    (pixel | 0xff00_0000).to_le_bytes()
}

#[inline]
fn distance(a: u32, b: u32) -> u8 {
    let [a, b] = [a, b].map(u32::to_le_bytes);
    a[0].abs_diff(b[0]).max(a[1].abs_diff(b[1])).max(a[2].abs_diff(b[2]))
}

impl Palette {
    fn new(pixels: &[u32]) -> Self {
        let mut is_met = vec![false; CELLS];
        let is_first = |pixel: &u32| !std::mem::replace(&mut is_met[cell(*pixel)], true);
        let distinct: Vec<u32> = pixels.iter().copied().filter(is_first).collect();
        // Half the samples go by area and half by colour, so that a small hero is not left out.
        let sample = |index: usize| {
            [pixels, &distinct].map(|from| solid(from[index * 104_729 % from.len()]))
        };
        let samples: Vec<_> = (0..SAMPLES).flat_map(sample).collect();
        let network = NeuQuant::new(1, LEARNT, samples.as_flattened());
        let colors = std::array::from_fn(|index| {
            network.lookup(index).map_or(0, |[r, g, b, _]| u32::from_le_bytes([r, g, b, 0]))
        });
        Self { network, colors, indices: vec![UNCHANGED; CELLS], used: LEARNT, strange_pixels: 0 }
    }

    fn still_fits(&mut self, pixels: &[u32]) -> bool {
        let is_strange = |pixel: &&u32| self.indices[cell(**pixel)] == UNCHANGED;
        self.strange_pixels += pixels.iter().filter(is_strange).count();
        self.strange_pixels <= pixels.len() / STALE_SHARE
    }

    #[inline]
    fn index_of(&mut self, pixel: u32) -> u8 {
        if self.indices[cell(pixel)] == UNCHANGED {
            self.indices[cell(pixel)] = self.choose(pixel) as u8;
        }
        self.indices[cell(pixel)]
    }

    fn choose(&mut self, pixel: u32) -> usize {
        let distance = |&index: &usize| distance(self.colors[index], pixel);
        let learnt = self.network.index_of(&solid(pixel));
        let nearest = (LEARNT..self.used).chain([learnt]).min_by_key(distance).unwrap_or(learnt);
        if distance(&nearest) <= NEAR || self.used == usize::from(UNCHANGED) {
            return nearest;
        }
        self.colors[self.used] = pixel & 0xff_ffff;
        self.used += 1;
        self.used - 1
    }
}
