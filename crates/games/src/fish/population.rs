//! Keeps the water around the view stocked with both food and danger.

use follet_core::prelude::*;
use serde::Serialize;

use super::behaviour::Fish;
use super::player::{Player, START_SIZE, WINNING_SIZE};
use super::species::Habit;
use super::species::Species::{self, *};

/// Until this tick nothing hunts, and few fish are dangerous.
pub const KIND_TICKS: u64 = 20 * 60;
/// A fish within this many pixels of the view is near.
const NEAR: f32 = 50.0;
/// One that is this far out is taken away. The boss roams a whole view further.
const FORGOTTEN: f32 = 120.0;
/// Feeding scares food off, which slows a good player down and leaves plenty for a poor one.
/// This many ticks undo the scare of one meal.
const SCARE_TICKS: u32 = 210;
const MOST_FOOD: usize = 10;
const MOST_SCARED_OFF: u32 = 4;
const LEAST_FOOD: usize = 2;
/// Of the fish that are too big to eat: in the kind start, after it, and beside the boss.
const THREATS_NEAR: [usize; 3] = [2, 4, 3];
/// A threat's side is at least this many times the player's.
const LEAST_THREAT: f32 = 1.12;

pub const TICKS_BETWEEN_ARRIVALS: u64 = 8;

const SCHOOLING: [Species; 2] = [Sardine, Guppy];
/// Each is a threat until the player outgrows it, and food from then on.
const LONERS: [Species; 8] =
    [Clownfish, Angelfish, Puffer, Puffer, Swordfish, Angler, Shark, Shark];

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Population {
    random: Random,
    /// Fish keep one diagonal velocity, as in the classic mode.
    is_diagonal: bool,
    /// Ticks until all meals are forgotten.
    scare: u32,
}

pub fn near_area(camera: &Camera) -> Rect {
    camera.view().inflated(Vec2::splat(2.0 * NEAR / camera.zoom))
}

impl Population {
    pub fn new(seed: u64, is_diagonal: bool) -> Self {
        Self { random: Random::new(seed), is_diagonal, scare: 0 }
    }

    pub fn note_meal(&mut self) {
        let most = MOST_SCARED_OFF + if self.is_diagonal { 3 } else { 0 };
        self.scare = (self.scare + SCARE_TICKS).min(most * SCARE_TICKS);
    }

    pub fn update(&mut self, sea: &mut Group<Fish>, player: &Player, camera: &Camera, tick: u64) {
        let (view, near) = (camera.view(), near_area(camera));
        let kept = view.inflated(Vec2::splat(2.0 * FORGOTTEN / camera.zoom));
        let (mut food, mut threats, mut has_boss) = (0, 0, false);
        sea.retain(|fish| {
            if fish.species == Boss {
                has_boss = view.inflated(2.0 * view.size).overlaps(fish.rect());
                return has_boss;
            }
            let (is_near, is_edible) = (near.overlaps(fish.rect()), player.can_eat(fish.area()));
            food += usize::from(is_near & is_edible);
            threats += usize::from(is_near & !is_edible);
            is_near || kept.overlaps(fish.rect())
        });
        self.scare = self.scare.saturating_sub(1);
        while food < LEAST_FOOD {
            self.add_food(sea, player, camera, 1);
            food += 1;
        }
        let wanted_food = MOST_FOOD - (self.scare / SCARE_TICKS) as usize;
        let wanted_threats =
            THREATS_NEAR[if tick < KIND_TICKS { 0 } else { 1 + usize::from(has_boss) }];
        // Fish that neither flee nor hunt are easier meals and lesser threats.
        let wanted_threats =
            wanted_threats + if self.is_diagonal && tick >= KIND_TICKS { 2 } else { 0 };

        let is_due = tick.is_multiple_of(TICKS_BETWEEN_ARRIVALS);
        if threats == 0 || (is_due && threats < wanted_threats) {
            self.add_threat(sea, player, camera);
        }
        if is_due && food < wanted_food {
            self.add_food(sea, player, camera, wanted_food - food + 1);
        }
    }

    /// Adds a fish, or a school of at most `most`.
    fn add_food(&mut self, sea: &mut Group<Fish>, player: &Player, camera: &Camera, most: usize) {
        let size = player.size as f32;
        let mut outgrown = LONERS.to_vec();
        outgrown.retain(|species| species.nature().most_side < LEAST_THREAT * size);
        let former_threat = self.random.pick(&outgrown).filter(|_| self.random.chance(0.6));
        let (species, side) = match former_threat {
            Some(&species) => (species, species.nature().most_side * self.random.number(0.6..0.85)),
            None => {
                let species = *self.random.pick(&SCHOOLING).expect("there are schools");
                let species = if self.random.chance(0.12) { Clownfish } else { species };
                // Small fry grow a little, or the camera would lose them as it draws back.
                let growth = libm::powf(size / START_SIZE as f32, 0.4);
                (species, species.least_side() * self.random.number(1.1..1.45) * growth)
            }
        };
        let schools = species.nature().habit == Habit::Schools;
        let leader = self.arrive(species, side.min(0.96 * size), player, camera);
        let behind = (leader.body.position - camera.center).signum();
        for place in 0..if schools { (self.random.integer(3..=5) as usize).min(most) } else { 1 } {
            let mut fish = leader.clone();
            let scatter =
                vec2(self.random.fraction(), self.random.fraction()) * 40.0 * place.min(1) as f32;
            fish.body.position += behind * scatter / camera.zoom;
            fish.body.stroke = place as f32;
            sea.add(fish);
        }
    }

    fn add_threat(&mut self, sea: &mut Group<Fish>, player: &Player, camera: &Camera) {
        let size = player.size as f32;
        let mut bigger = LONERS.to_vec();
        bigger.retain(|species| species.nature().most_side >= LEAST_THREAT * size);
        let species = *self.random.pick(&bigger).expect("no player outgrows the sharks");
        // The player takes more of the view as it grows, so there is less room for giants.
        let most = Ease::Out.tween(2.8, 1.22, 1.5 * progress(player));
        let ratio = self
            .random
            .number(LEAST_THREAT..most)
            .min(3.0 * species.least_side() / START_SIZE as f32);
        sea.add(self.arrive(
            species,
            (ratio * size).min(species.nature().most_side),
            player,
            camera,
        ));
    }

    /// A fish just out of view and heading into it, more often where the player is going.
    pub fn arrive(
        &mut self,
        species: Species,
        side: f32,
        player: &Player,
        camera: &Camera,
    ) -> Fish {
        let ahead = player.body.velocity.clamp_length_max(1.0);
        let is_vertical =
            self.random.chance(if self.is_diagonal { 0.4 } else { 0.12 } + 0.35 * ahead.y.abs());
        let axis = usize::from(is_vertical);
        let edge = if self.random.chance(0.5 + 0.3 * ahead[axis]) { 1.0 } else { -1.0 };
        let mut place = vec2(self.random.number(-0.5..0.5), self.random.number(-0.5..0.5));
        place[axis] = edge / 2.0;

        let slopes = if self.is_diagonal {
            25.0..65.0
        } else if is_vertical {
            20.0..40.0
        } else {
            0.0..15.0
        };
        let speed = self.random.number(species.nature().speeds) / 60.0;
        let cruise = polar(self.random.number(slopes), speed) * -place.signum();
        let mut fish = Fish::new(species, side, camera.center + place * camera.view().size, cruise);
        // The view shakes, and lags the rules by up to a tick.
        fish.body.position[axis] += edge * (fish.body.size[axis] / 2.0 + 20.0 / camera.zoom);
        fish
    }
}

/// From 0 at the start to 1 at the winning size.
fn progress(player: &Player) -> f32 {
    ((player.size - START_SIZE) as f32 / (WINNING_SIZE - START_SIZE) as f32).min(1.0)
}
