//! Pictures of an experiment alone, with no lab around it.

use follet::prelude::*;

use super::experiment::Experiment;
use super::scene::Scene;
use super::view::{self, Placement, Trails};
use follet_games::kit::theme;

pub const CLIP_TICKS: usize = 10 * 60;
/// A clip shows every second tick.
const CLIP_STEP: usize = 2;
const CLIP_RATE: u32 = 60 / CLIP_STEP as u32;

const LONGEST_CLIP_SIDE: f32 = 800.0;

/// A world smaller than this is in metres or the like, and is shown at the size of a clip.
const LEAST_SIDE_IN_PIXELS: f32 = 100.0;

/// The whole world at its own size, unless that would be too large or too small to see.
pub fn picture(scene: &Scene, now: &Experiment, trails: &Trails, longest_side: f32) -> Surface {
    let size = now.world.size.as_vec2();
    let own_side = size.max_element();
    let side = if own_side < LEAST_SIDE_IN_PIXELS { LONGEST_CLIP_SIDE } else { own_side };
    let size = (size * (side.min(longest_side) / own_side)).ceil().as_uvec2();
    let mut screen = Surface::filled(size.x, size.y, theme::NIGHT);
    let placement = Placement::fit(now.world.size, scene.units, screen.rect());
    view::draw(&mut screen, placement, scene, now, trails);
    screen
}

/// A clip of `ticks`, which are states of an experiment that `scene` started.
pub fn clip(scene: Scene, ticks: impl Iterator<Item = Experiment> + Send + 'static) -> Clip {
    let mut trails = Trails::default();
    let pictures = ticks.enumerate().filter_map(move |(index, now)| {
        trails.follow(&now);
        index.is_multiple_of(CLIP_STEP).then(|| picture(&scene, &now, &trails, LONGEST_CLIP_SIDE))
    });
    Clip::new(pictures, CLIP_RATE)
}
