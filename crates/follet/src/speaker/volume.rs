use follet_core::sound::Limiter;
use kira::effect::Effect;
use kira::info::Info;
use kira::{Decibels, Frame};

/// Keeps the whole mix from clipping.
#[derive(Default)]
pub struct Ceiling(Limiter);

impl Effect for Ceiling {
    fn process(&mut self, frames: &mut [Frame], dt: f64, _: &Info) {
        for frame in frames {
            *frame *= self.0.gain(frame.left, frame.right, dt);
        }
    }
}

pub fn decibels(volume: f32) -> Decibels {
    if volume > 0.001 { Decibels(20.0 * volume.min(16.0).log10()) } else { Decibels::SILENCE }
}
