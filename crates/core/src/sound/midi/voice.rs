use std::f32::consts::TAU;

use crate::sound::{Frame, SAMPLE_RATE, Wave};

use super::instruments::Layer;
use super::{BLOCK, BLOCK_SECONDS, FLOOR};
use crate::sound::tone::Oscillator;

const INAUDIBLE: f32 = 0.002;
const CUT_SECONDS: f32 = 0.002;
const SWOOP_SECONDS: f32 = 0.018;
/// The part of the way that a voice follows its channel's gain in a block; a jump would click.
const GLIDE: f32 = 0.25;

#[derive(Clone, Copy, PartialEq)]
pub enum Phase {
    Held,
    /// The key is up but the pedal is down.
    Sustained,
    Released,
    /// Making way for another note.
    Cut,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Note {
    pub channel: u8,
    pub key: u8,
}

/// One layer of one note, sounding.
pub struct Voice {
    pub note: Note,
    pub stage: Phase,
    layer: Layer,
    oscillator: Oscillator,
    step: f32,
    velocity: f32,
    is_swelling: bool,
    envelope: f32,
    swoop: f32,
    channel_gain: Frame,
    gain: Frame,
    muffled: [f32; 2],
}

impl Voice {
    pub fn new(note: Note, layer: Layer, hertz: f32, velocity: f32, channel_gain: Frame) -> Self {
        Self {
            note,
            stage: Phase::Held,
            layer,
            oscillator: Oscillator::new(layer.wave),
            step: hertz * layer.pitch / SAMPLE_RATE as f32,
            velocity,
            is_swelling: true,
            envelope: 0.0,
            swoop: layer.swoop,
            channel_gain,
            gain: Frame::ZERO,
            muffled: [0.0; 2],
        }
    }

    /// How much it would be missed.
    pub fn weight(&self) -> f32 {
        let level = if self.is_swelling { 1.0 } else { self.envelope };
        level * self.velocity * if self.stage == Phase::Released { 0.25 } else { 1.0 }
    }

    pub fn is_over(&self) -> bool {
        !self.is_swelling && self.envelope == 0.0
    }

    /// Adds a block to `out`, at `bend` times its pitch.
    pub fn add_to(&mut self, out: &mut [Frame; BLOCK], bend: f32, channel_gain: Frame) {
        self.advance();
        let layer = self.layer;
        let wanted = self.step * bend * (1.0 + self.swoop);
        let step = wanted.clamp(1e-5, if layer.wave == Wave::Noise { 0.99 } else { 0.45 });
        // A pitch too high for the sample rate is left out, rather than played wrong.
        let level = if wanted > step { 0.0 } else { self.envelope * layer.volume };
        self.channel_gain += (channel_gain + Frame::from_mono(FLOOR) - self.channel_gain) * GLIDE;
        let target = self.channel_gain * (level * self.velocity * self.velocity);
        let slope = (target - self.gain) / BLOCK as f32;

        let vigour = if layer.is_thin { 1.0 } else { 0.35 + 0.65 * self.envelope * self.velocity };
        let openness = 1.0 - libm::expf(-TAU * step * layer.brightness * vigour);
        let closedness = 1.0 - openness;
        let (mut gain, [mut once, mut twice]) = (self.gain, self.muffled);
        for frame in out {
            let raw = self.oscillator.next(step);
            once = once * closedness + raw * openness;
            twice = twice * closedness + once * openness;
            gain += slope;
            *frame += gain * if layer.is_thin { raw - twice } else { twice };
        }
        (self.gain, self.muffled) = (target, [once, twice]);
    }

    fn advance(&mut self) {
        let layer = &self.layer;
        let kept = |seconds: f32| seconds / (seconds + BLOCK_SECONDS);
        self.swoop = if self.swoop > 1e-4 { self.swoop * kept(SWOOP_SECONDS) } else { 0.0 };
        // A quick attack finishes even if the key is already up, or short notes would be lost.
        let is_stopped = self.stage == Phase::Cut
            || self.stage == Phase::Released && layer.attack > layer.release / 2.0;
        if self.is_swelling && !is_stopped {
            self.envelope = (self.envelope + BLOCK_SECONDS / layer.attack).min(1.0);
            self.is_swelling = self.envelope < 1.0;
            return;
        }
        let (goal, seconds) = match self.stage {
            Phase::Held | Phase::Sustained => (layer.sustain, layer.decay),
            Phase::Released => (0.0, layer.release.min(layer.decay)),
            Phase::Cut => (0.0, CUT_SECONDS),
        };
        let envelope = goal + (self.envelope - goal) * kept(seconds);
        self.envelope = if envelope < INAUDIBLE { 0.0 } else { envelope };
        self.is_swelling = false;
    }
}
