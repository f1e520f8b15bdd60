use std::f32::consts::FRAC_PI_2;

use crate::sound::Frame;

const BEND_RANGE_PARAMETER: [u8; 2] = [0, 0];
const NO_PARAMETER: [u8; 2] = [127, 127];
const VIBRATO_SEMITONES: f32 = 0.5;

/// The settings of one of MIDI's sixteen channels.
#[derive(Clone, Copy)]
pub struct Channel {
    pub program: u8,
    /// From −1 to 1.
    pub bend: f32,
    pub is_sustained: bool,
    /// How much of it goes to the room.
    pub reverb: f32,
    /// What volume, expression and pan come to.
    pub gain: Frame,
    volume: f32,
    expression: f32,
    pan: f32,
    modulation: f32,
    parameter: [u8; 2],
    bend_semitones: u8,
    bend_cents: u8,
}

impl Channel {
    pub fn new() -> Self {
        let mut channel = Self {
            program: 0,
            bend: 0.0,
            is_sustained: false,
            reverb: 40.0 / 127.0,
            gain: Frame::ZERO,
            volume: 100.0 / 127.0,
            expression: 1.0,
            pan: 0.5,
            modulation: 0.0,
            parameter: NO_PARAMETER,
            bend_semitones: 2,
            bend_cents: 0,
        };
        channel.update_gain();
        channel
    }

    pub fn control(&mut self, controller: u8, value: u8) {
        let share = f32::from(value) / 127.0;
        let sets_range = self.parameter == BEND_RANGE_PARAMETER;
        match controller {
            1 => self.modulation = share,
            6 if sets_range => (self.bend_semitones, self.bend_cents) = (value, 0),
            7 => self.volume = share,
            10 => self.pan = f32::from(value.saturating_sub(1)) / 126.0,
            11 => self.expression = share,
            38 if sets_range => self.bend_cents = value,
            64 => self.is_sustained = value >= 64,
            91 => self.reverb = share,
            // Data that follows is for a maker's own parameter.
            98 | 99 => self.parameter = NO_PARAMETER,
            100 => self.parameter[1] = value,
            101 => self.parameter[0] = value,
            // Resetting controllers leaves the program, the mix and the bend's range.
            121 => {
                (self.bend, self.modulation, self.expression) = (0.0, 0.0, 1.0);
                (self.is_sustained, self.parameter) = (false, NO_PARAMETER);
            }
            _ => {}
        }
        self.update_gain();
    }

    /// How far its notes are off their keys, when the vibrato's wave is at `wobble`.
    pub fn semitones(&self, wobble: f32) -> f32 {
        let range = f32::from(self.bend_semitones) + f32::from(self.bend_cents) / 100.0;
        self.bend * range + self.modulation * wobble * VIBRATO_SEMITONES
    }

    fn update_gain(&mut self) {
        let level = self.volume * self.expression;
        let (right, left) = libm::sincosf(self.pan * FRAC_PI_2);
        self.gain = Frame::new(left, right) * (level * level);
    }
}
