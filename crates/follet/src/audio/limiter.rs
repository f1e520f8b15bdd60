use kira::Frame;
use kira::effect::Effect;
use kira::info::Info;

const CEILING: f32 = 0.95;
const RECOVERY_SECONDS: f32 = 0.15;

/// Turns the mix down at once when it would clip, and slowly back up. kira's compressor has an
/// attack time, through which the first peak would clip.
#[derive(Default)]
pub struct Limiter {
    peak: f32,
}

impl Effect for Limiter {
    fn process(&mut self, frames: &mut [Frame], dt: f64, _: &Info) {
        self.limit(frames, dt);
    }
}

impl Limiter {
    pub fn limit(&mut self, frames: &mut [Frame], dt: f64) {
        let decay = 1.0 - dt as f32 / RECOVERY_SECONDS;
        for frame in frames {
            self.peak =
                (self.peak * decay).max(frame.left.abs()).max(frame.right.abs()).max(CEILING);
            *frame *= CEILING / self.peak;
        }
    }
}
