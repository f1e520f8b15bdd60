use std::f32::consts::TAU;

use serde::Deserialize;

use super::SAMPLE_RATE;
use crate::random::Random;

/// The shape of a tone.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Wave {
    /// Pure and soft.
    #[default]
    Sine,
    /// Mellow.
    Triangle,
    /// Hollow, as on old consoles.
    Square,
    /// Bright and buzzing.
    Saw,
    /// Hiss. Its pitch is how many times a second it changes.
    Noise,
}

/// One note of a synthesised [`Sound`](super::Sound). Times are in seconds, pitches in hertz.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Tone {
    /// The shape.
    pub wave: Wave,
    /// The pitch at the start.
    pub pitch: f32,
    /// The pitch at the end, if it slides.
    pub slide_to: Option<f32>,
    /// How long after the sound's start it begins.
    pub delay: f32,
    /// How long it lasts.
    pub length: f32,
    /// How long it takes to swell; it then dies away until its end.
    pub attack: f32,
    /// Its loudest level, from 0 to 1.
    pub volume: f32,
    /// The pitch above which it is muffled, if any.
    pub muffle: Option<f32>,
}

impl Default for Tone {
    fn default() -> Self {
        Self {
            wave: Wave::Sine,
            pitch: 440.0,
            slide_to: None,
            delay: 0.0,
            length: 0.2,
            attack: 0.004,
            volume: 0.3,
            muffle: None,
        }
    }
}

impl Tone {
    /// The longest delay, and the longest length, in seconds.
    pub const MAX_SECONDS: f32 = 60.0;

    /// A tone of this shape, pitch and length.
    pub fn new(wave: Wave, pitch: f32, length: f32) -> Self {
        Self { wave, pitch, length, ..Self::default() }
    }

    /// Adds this tone to `mix`, which grows to hold it.
    pub(super) fn add_to(&self, mix: &mut Vec<f32>) {
        let rate = SAMPLE_RATE as f32;
        let samples = |seconds: f32| (seconds.clamp(0.0, Self::MAX_SECONDS) * rate) as usize;
        let (start, count) = (samples(self.delay), samples(self.length));
        let attack = samples(self.attack).min(count / 2).max(1);
        mix.resize(mix.len().max(start + count), 0.0);

        let step_at = |pitch: f32| if pitch > 1.0 { (pitch / rate).min(0.49) } else { 1.0 / rate };
        let mut step = step_at(self.pitch);
        let slide = libm::pow(
            f64::from(step_at(self.slide_to.unwrap_or(self.pitch)) / step),
            1.0 / count as f64,
        );
        let mut exact_step = f64::from(step);
        let openness = self.muffle.map_or(1.0, |pitch| 1.0 - libm::expf(-TAU * step_at(pitch)));
        let volume = if self.volume > 0.0 { self.volume.min(1.0) } else { 0.0 };

        let mut oscillator = Oscillator::new(self.wave);
        let mut muffled = 0.0;
        for (index, sample) in mix[start..start + count].iter_mut().enumerate() {
            let swell = index as f32 / attack as f32;
            let left = (count - index) as f32 / (count - attack).max(1) as f32;
            muffled += (oscillator.next(step) - muffled) * openness;
            *sample += muffled * volume * if index < attack { swell } else { left * left.sqrt() };
            exact_step *= slide;
            step = exact_step as f32;
        }
    }
}

/// A wave being played, between −1 and 1.
#[derive(Clone, Debug)]
pub(super) struct Oscillator {
    wave: Wave,
    phase: f32,
    noise: Random,
    held_noise: f32,
}

impl Oscillator {
    pub fn new(wave: Wave) -> Self {
        Self { wave, phase: 0.0, noise: Random::new(1), held_noise: 0.0 }
    }

    /// The next sample. `step` is the part of a cycle that one sample takes.
    #[inline]
    pub fn next(&mut self, step: f32) -> f32 {
        let phase = self.phase;
        self.phase += step;
        if self.phase >= 1.0 {
            self.phase -= 1.0;
            if self.wave == Wave::Noise {
                self.held_noise = self.noise.number(-1.0..1.0);
            }
        }
        let opposite = if phase < 0.5 { phase + 0.5 } else { phase - 0.5 };
        match self.wave {
            Wave::Sine => sine(phase),
            Wave::Triangle => 4.0 * (phase - 0.5).abs() - 1.0,
            Wave::Square => saw(opposite, step) - saw(phase, step),
            Wave::Saw => saw(phase, step),
            Wave::Noise => self.held_noise,
        }
    }
}

/// The sine of `phase` turns, to within 0.0001. Music needs a million a second, and libm's is slow.
#[inline]
fn sine(phase: f32) -> f32 {
    let rising = 2.0 - 4.0 * phase;
    let x = (1.0 - (rising.abs() - 1.0).abs()).copysign(rising);
    x * (1.570_32 - x * x * (0.642_113 - x * x * 0.071_793))
}

/// A saw with its jump rounded over two samples, since a bare jump aliases into stray pitches.
#[inline]
fn saw(phase: f32, step: f32) -> f32 {
    let after = (1.0 - phase / step).max(0.0);
    let before = (1.0 - (1.0 - phase) / step).max(0.0);
    2.0 * phase - 1.0 + after * after - before * before
}
