use std::sync::LazyLock;

use follet::physics::World;
use follet::prelude::*;

use crate::assets;
use crate::balls::scene::Scene;

/// In px/s. Slower hits are silent, so that a pile at rest is too.
const QUIETEST: f64 = 12.0;
const LOUDEST: f64 = 900.0;
/// A ball of this radius plays the sound as it is. Smaller ones are higher and softer.
const USUAL_RADIUS: f64 = 16.0;
/// How much of a knock's volume is left after a tick, to drown out softer ones.
const RINGING: f32 = 0.8;

static KNOCK: LazyLock<Sound> = LazyLock::new(|| assets::sound("balls/knock"));

/// Sounds the hardest hit of each tick.
#[derive(Default)]
pub struct Knocks {
    ringing: f32,
}

impl Knocks {
    pub fn play(&mut self, world: &World, scene: &Scene, tick: &mut Tick) {
        self.ringing *= RINGING;
        let pixels = scene.units.pixels_each(world.size);
        let hardest = world.hits().iter().max_by(|a, b| a.speed.total_cmp(&b.speed));
        let Some(hit) = hardest.filter(|hit| hit.speed * pixels >= QUIETEST) else { return };
        let size = (world.balls[hit.ball].radius * pixels / USUAL_RADIUS).clamp(0.2, 3.0);
        let volume = ((hit.speed * pixels / LOUDEST).min(1.0).sqrt() * size.min(1.0)) as f32;
        if volume > self.ringing {
            self.ringing = 2.0 * volume;
            let (sound, pitch) = match &scene.media.hit_sound {
                Some((_, sound)) => (sound, 1.0),
                None => (&*KNOCK, size.sqrt().recip() as f32),
            };
            let pan = (hit.position.x / world.size.x - 0.5).clamp(-0.5, 0.5) as f32;
            tick.play(Cue { volume, pan, pitch, ..Cue::new(sound) });
        }
    }
}
