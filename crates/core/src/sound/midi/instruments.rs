//! Eight instruments, shared among the 128 programs of General MIDI.

use crate::sound::Wave::{self, Saw, Sine, Square, Triangle};

/// One oscillator of an instrument or a drum. Times are in seconds; all but the attack are the
/// time to get about two thirds of the way.
#[derive(Clone, Copy)]
pub struct Layer {
    pub wave: Wave,
    /// A multiple of the note's pitch.
    pub pitch: f32,
    pub volume: f32,
    pub attack: f32,
    pub decay: f32,
    /// The level that it decays to while the key is down.
    pub sustain: f32,
    pub release: f32,
    /// The multiple of its pitch above which it is muffled. It falls as the layer gets quieter.
    pub brightness: f32,
    /// How far above its pitch it starts, as a multiple of it.
    pub swoop: f32,
    /// Whether the filter keeps the highs instead of the lows.
    pub is_thin: bool,
}

/// A layer that dies away by itself.
pub const fn struck(wave: Wave, pitch: f32, volume: f32, decay: f32) -> Layer {
    Layer {
        wave,
        pitch,
        volume,
        attack: 0.003,
        decay,
        sustain: 0.0,
        release: 0.06,
        brightness: 16.0,
        swoop: 0.0,
        is_thin: false,
    }
}

/// A layer that lasts while the key is down.
const fn held(wave: Wave, pitch: f32, volume: f32, attack: f32) -> Layer {
    Layer { attack, sustain: 0.75, release: 0.04, ..struck(wave, pitch, volume, 0.25) }
}

const PIANO: &[Layer] =
    &[struck(Sine, 1.0, 0.75, 1.1), Layer { brightness: 6.0, ..struck(Saw, 1.0006, -0.45, 0.55) }];
const MALLETS: &[Layer] = &[
    Layer { release: 0.25, ..struck(Sine, 1.0, 1.0, 0.6) },
    struck(Sine, 4.0, 0.28, 0.1),
    struck(Sine, 9.9, 0.07, 0.025),
];
const ORGAN: &[Layer] =
    &[held(Triangle, 1.0, 0.6, 0.008), held(Sine, 2.001, 0.35, 0.008), held(Sine, 3.0, 0.2, 0.008)];
const GUITAR: &[Layer] =
    &[struck(Triangle, 1.0, 0.8, 0.6), Layer { brightness: 9.0, ..struck(Saw, 1.001, 0.55, 0.25) }];
const BASS: &[Layer] = &[
    Layer { sustain: 0.4, release: 0.03, ..struck(Sine, 1.0, 0.85, 0.45) },
    Layer { sustain: 0.25, release: 0.03, brightness: 9.0, ..struck(Saw, 1.0, -0.5, 0.2) },
];
const STRINGS: &[Layer] = &[
    Layer { release: 0.2, brightness: 4.5, ..held(Saw, 0.9975, 0.6, 0.12) },
    Layer { release: 0.2, brightness: 4.5, ..held(Saw, 1.003, 0.4, 0.18) },
];
const HORN: &[Layer] = &[
    Layer { brightness: 5.0, ..held(Square, 1.0, 0.55, 0.012) },
    Layer { brightness: 6.0, ..held(Saw, 1.003, 0.25, 0.025) },
];
const FLUTE: &[Layer] = &[held(Triangle, 1.0, 0.95, 0.035), held(Sine, 2.0, 0.14, 0.06)];

/// The instrument for a program, counted from 0. A saw with a negative volume is in step with a
/// sine, where a positive one would cancel it.
pub fn instrument(program: u8) -> &'static [Layer] {
    match program {
        0..=5 => PIANO,
        8..=14 | 47 | 98 | 108 | 112..=119 => MALLETS,
        16..=23 | 109 => ORGAN,
        6 | 7 | 15 | 24..=31 | 45 | 46 | 104..=107 | 120.. => GUITAR,
        32..=39 => BASS,
        40..=44 | 48..=55 | 88..=97 | 99..=103 | 110 => STRINGS,
        56..=71 | 80 | 81 | 83..=87 | 111 => HORN,
        72..=79 | 82 => FLUTE,
    }
}
