use crate::sound::Frame;

use super::FLOOR;

/// In frames. They share no factor, so their echoes do not pile up.
const DELAYS: [usize; 4] = [1433, 1949, 2591, 3371];
const FEEDBACK: f32 = 0.72;
const DAMPING: f32 = 0.35;
const LEVEL: f32 = 0.3;

/// A small reverb: four delays that feed each other.
pub struct Room([Delay; 4]);

struct Delay {
    line: Vec<f32>,
    place: usize,
    muffled: f32,
}

impl Room {
    pub fn new() -> Self {
        Self(DELAYS.map(|length| Delay { line: vec![0.0; length], place: 0, muffled: 0.0 }))
    }

    /// Takes in a sample, and gives the echoes of earlier ones.
    #[inline]
    pub fn echo(&mut self, input: f32) -> Frame {
        let mut heard = [0.0; 4];
        for (delay, heard) in self.0.iter_mut().zip(&mut heard) {
            delay.muffled += (delay.line[delay.place] - delay.muffled) * DAMPING;
            *heard = delay.muffled;
        }
        let [a, b, c, d] = heard;
        let mixed = [a + b + c + d, a - b + c - d, a + b - c - d, a - b - c + d];
        for (delay, mixed) in self.0.iter_mut().zip(mixed) {
            delay.line[delay.place] = input + FLOOR + mixed * (0.5 * FEEDBACK);
            delay.place = if delay.place + 1 < delay.line.len() { delay.place + 1 } else { 0 };
        }
        Frame::new(a - d, b - c) * LEVEL
    }
}
