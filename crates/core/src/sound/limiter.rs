const CEILING: f32 = 0.95;
const RECOVERY_SECONDS: f32 = 0.15;

/// Turns a mix down at once when it would clip, and slowly back up. A compressor has an attack
/// time, through which the first peak would clip.
#[derive(Default)]
pub struct Limiter {
    peak: f32,
}

impl Limiter {
    /// What to multiply the next frame by, which lasts `seconds`.
    #[inline]
    pub fn gain(&mut self, left: f32, right: f32, seconds: f64) -> f32 {
        let decay = 1.0 - seconds as f32 / RECOVERY_SECONDS;
        self.peak = (self.peak * decay).max(left.abs()).max(right.abs()).max(CEILING);
        CEILING / self.peak
    }
}
