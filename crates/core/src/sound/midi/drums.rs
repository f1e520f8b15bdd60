//! The drums of General MIDI, in families.

use super::instruments::{Layer, struck};
use crate::sound::Wave::{Noise, Sine, Square, Triangle};

/// Noise that changes this many times a second is white.
const WHITE: f32 = 40_000.0;

const fn hiss(volume: f32, decay: f32, above: f32) -> Layer {
    Layer { brightness: above / WHITE, is_thin: true, ..struck(Noise, 1.0, volume, decay) }
}

const KICK: &[Layer] = &[Layer { swoop: 2.0, ..struck(Sine, 1.0, 1.7, 0.075) }];
const SNARE: &[Layer] = &[
    Layer { swoop: 0.4, ..struck(Triangle, 1.0, 0.8, 0.04) },
    Layer { brightness: 0.4, ..struck(Noise, 100.0, 0.9, 0.05) },
];
const TOM: &[Layer] = &[Layer { swoop: 0.5, ..struck(Sine, 1.0, 1.2, 0.11) }];
const WOOD: &[Layer] = &[struck(Sine, 1.0, 0.8, 0.02), struck(Triangle, 2.6, 0.4, 0.01)];
const METAL: &[Layer] = &[struck(Triangle, 1.0, 0.5, 0.12), struck(Square, 1.48, 0.15, 0.07)];
const CLAP: &[Layer] = &[Layer { brightness: 0.7, ..struck(Noise, 1.0, 1.1, 0.04) }];
const CLOSED_HAT: &[Layer] = &[hiss(0.5, 0.018, 9000.0)];
const OPEN_HAT: &[Layer] = &[hiss(0.4, 0.11, 9000.0)];
const CYMBAL: &[Layer] = &[hiss(0.35, 0.4, 6000.0)];
const SHAKER: &[Layer] = &[Layer { attack: 0.012, ..hiss(0.35, 0.025, 8000.0) }];
const WHISTLE: &[Layer] = &[Layer { attack: 0.01, ..struck(Sine, 1.0, 0.45, 0.15) }];

/// The drum on a key, and its pitch in hertz.
pub fn drum(key: u8) -> (&'static [Layer], f32) {
    let above = |lowest: u8| f32::from(key - lowest);
    match key {
        35 | 36 => (KICK, 48.0 + 6.0 * above(35)),
        38 | 40 => (SNARE, 180.0 + 10.0 * above(38)),
        41 | 43 | 45 | 47 | 48 | 50 => (TOM, 80.0 + 12.0 * above(41)),
        60..=66 => (TOM, [400.0, 300.0, 340.0, 290.0, 200.0, 440.0, 330.0][usize::from(key - 60)]),
        78 | 79 => (TOM, 600.0 - 200.0 * above(78)),
        86 | 87 => (TOM, 90.0 - 15.0 * above(86)),
        27 | 31..=33 | 37 | 85 => (WOOD, 1100.0),
        75..=77 => (WOOD, [2400.0, 950.0, 700.0][usize::from(key - 75)]),
        56 => (METAL, 560.0),
        67 | 68 => (METAL, 900.0 - 230.0 * above(67)),
        34 | 53 | 80 | 81 | 83 | 84 => (METAL, 2600.0),
        28..=30 | 39 | 58 | 73 | 74 => (CLAP, 7000.0),
        42 | 44 => (CLOSED_HAT, WHITE),
        46 | 51 | 54 | 59 => (OPEN_HAT, WHITE),
        49 | 52 | 55 | 57 => (CYMBAL, WHITE),
        69 | 70 | 82 => (SHAKER, WHITE),
        71 | 72 => (WHISTLE, 2300.0 - 400.0 * above(71)),
        _ => (&[], 0.0),
    }
}
