use follet_core::prelude::*;
use serde::Serialize;

use super::VIEW;
use super::behaviour::{Fish, Mood, Surroundings};
use super::boss::{self, Boss};
use super::player::{Player, START_SIZE, WINNING_SIZE};
use super::population::{KIND_TICKS, Population, TICKS_BETWEEN_ARRIVALS};
use super::species::Species;
use crate::kit::{Outcome, Presses, Rules, Status};

const CAMERA_SLACK: f32 = 70.0;
/// The zoom is the player's growth to this power, so it grows on screen too, but more slowly.
const ZOOM_POWER: f32 = -0.48;
const ZOOM_EASE: f32 = 0.02;
/// Beyond this the world is moved back to the origin, so that positions keep their precision.
const FAR: f32 = 65_536.0;
/// The sea swims for this long before the start, so that the view is full.
const WARM_UP_TICKS: u64 = 200;
const SAFE_START: f32 = 240.0;

pub const COMBO_TICKS: u64 = 100;
const MAX_COMBO: u64 = 5;
const POINTS_A_SIZE: u64 = 10;
const BITE_POINTS: u64 = 500;
const POINTS_A_HEART: u64 = 1000;
/// Pixels a tick, at first.
const PUSH_SPEED: f32 = 6.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Happening {
    Dashed,
    Ate {
        at: Vec2,
        points: u64,
    },
    /// The player changed its look.
    Grew,
    Hurt,
    Pushed,
    Warned,
    BossAnnounced,
    BitBoss {
        at: Vec2,
        points: u64,
    },
    Ended,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Sea {
    pub is_classic: bool,
    pub player: Player,
    pub fish: Group<Fish>,
    pub boss: Boss,
    pub camera: Camera,
    /// How far the camera moved in the last tick.
    pub drift: Vec2,
    pub ticks: u64,
    pub score: u64,
    pub combo: u64,
    pub last_meal: u64,
    population: Population,
    outcome: Outcome,
}

impl Rules for Sea {
    type Happening = Happening;

    fn new(mode: usize, seed: u64) -> Self {
        let mut sea = Self {
            is_classic: mode == 1,
            player: Player::new(VIEW / 2.0),
            fish: Group::new(),
            boss: Boss::default(),
            camera: Camera::new(VIEW),
            drift: Vec2::ZERO,
            ticks: 0,
            score: 0,
            combo: 0,
            last_meal: 0,
            population: Population::new(seed, mode == 1),
            outcome: Outcome::Playing,
        };
        for tick in (0..WARM_UP_TICKS).step_by(TICKS_BETWEEN_ARRIVALS as usize) {
            sea.fish.retain(|fish| {
                fish.body.position += fish.body.velocity * TICKS_BETWEEN_ARRIVALS as f32;
                fish.body.position.distance(VIEW / 2.0)
                    > if fish.is_edible { 50.0 } else { SAFE_START }
            });
            sea.restock(tick);
        }
        sea
    }

    fn advance(&mut self, presses: &Presses, happened: &mut Vec<Happening>) {
        self.ticks += 1;
        if self.player.update(presses, &self.camera, !self.is_classic) {
            happened.push(Happening::Dashed);
        }
        self.move_fish(happened);
        self.move_camera();
        self.meet_fish(happened);
        self.call_boss(happened);
        if self.player.health == 0 {
            self.outcome = Outcome::Lost;
        } else if self.boss.is_eaten && self.player.size > WINNING_SIZE {
            self.outcome = Outcome::Won;
            self.score += POINTS_A_HEART * u64::from(self.player.health);
        }
        self.restock(self.ticks);
        if self.outcome != Outcome::Playing {
            happened.push(Happening::Ended);
        }
    }

    fn status(&self) -> Status {
        Status {
            score: self.score,
            outcome: self.outcome,
            player: self.player.rect(),
            follows_pointer: self.player.follows_pointer,
            ..Status::default()
        }
    }

    fn player_on_field(&self) -> Rect {
        Rect::centered(
            self.camera.to_screen(self.player.body.position),
            self.player.body.size * self.camera.zoom,
        )
    }

    fn details(&self) -> Vec<(&'static str, u64)> {
        vec![("size", self.player.size.into()), ("health", self.player.health.into())]
    }
}

impl Sea {
    pub fn in_view(&self) -> impl Iterator<Item = &Fish> + Clone {
        let view = self.camera.view();
        self.fish.iter().filter(move |fish| view.overlaps(fish.rect()))
    }

    pub fn boss_fish(&self) -> Option<&Fish> {
        self.fish.iter().find(|fish| fish.species == Species::Boss)
    }

    /// The boss's tail can be bitten in both modes, or the classic one could not be won.
    pub fn hurts_all_over(&self, fish: &Fish) -> bool {
        self.is_classic && fish.species != Species::Boss
    }

    /// Adds and removes fish, and settles which of them are edible in the next tick.
    pub fn restock(&mut self, tick: u64) {
        self.population.update(&mut self.fish, &self.player, &self.camera, tick);
        for fish in self.fish.iter_mut() {
            if fish.species == Species::Boss {
                fish.resize(self.boss.side(self.player.size));
            }
            fish.is_edible = self.player.can_eat(fish.area());
        }
    }

    fn move_fish(&mut self, happened: &mut Vec<Happening>) {
        let is_kind = self.ticks <= KIND_TICKS;
        for index in 0..self.fish.len() {
            let mut fish = self.fish[index].clone();
            let around = Surroundings {
                player: &self.player.body,
                camera: &self.camera,
                others: &self.fish,
                is_kind,
            };
            fish.mood_ticks += 1;
            if fish.species == Species::Boss {
                boss::behave(&mut fish, &around);
            } else if !self.is_classic {
                fish.behave(&around);
            }
            fish.body.swim(self.camera.zoom);
            if fish.mood == Mood::Warning && fish.mood_ticks == 0 {
                happened.push(Happening::Warned);
            }
            self.fish[index] = fish;
        }
    }

    fn move_camera(&mut self) {
        let (before, growth) = (self.camera.center, self.player.size as f32 / START_SIZE as f32);
        self.camera.zoom += (libm::powf(growth, ZOOM_POWER) - self.camera.zoom) * ZOOM_EASE;
        self.camera.follow(self.player.body.position, Vec2::splat(CAMERA_SLACK));
        self.drift = self.camera.center - before;
        if self.camera.center.abs().max_element() > FAR {
            let shift = self.camera.center.round();
            self.camera.center -= shift;
            self.player.body.position -= shift;
            self.fish.iter_mut().for_each(|fish| fish.body.position -= shift);
        }
    }

    fn meet_fish(&mut self, happened: &mut Vec<Happening>) {
        let body = self.player.body;
        let is_close = |fish: &Fish| {
            // However it is tilted, a fish lies within this part of its longer side of its centre.
            let reach = 0.75 * (fish.body.size.max_element() + body.size.max_element());
            fish.body.position.distance_squared(body.position) < reach * reach
        };
        if !self.fish.iter().any(is_close) {
            return;
        }
        let (player, mut all) = (self.player.footprint(), std::mem::take(&mut self.fish));
        all.retain(|fish| {
            if !is_close(fish) || !fish.footprint().touches(&player) {
                return true;
            }
            if fish.is_edible {
                self.eat(fish, happened);
            } else {
                self.collide(
                    fish,
                    fish.footprint().within(fish.body.head()).touches(&player),
                    happened,
                );
            }
            !fish.is_edible
        });
        self.fish = all;
    }

    fn eat(&mut self, fish: &Fish, happened: &mut Vec<Happening>) {
        let is_quick = self.ticks - self.last_meal <= COMBO_TICKS;
        self.combo = if is_quick { (self.combo + 1).min(MAX_COMBO) } else { 1 };
        self.last_meal = self.ticks;
        self.population.note_meal();
        let stage = self.player.stage();
        let points = POINTS_A_SIZE * self.combo * u64::from(self.player.eat(fish.area()));
        self.score += points;
        self.boss.is_eaten |= fish.species == Species::Boss;
        happened.push(Happening::Ate { at: fish.body.position, points });
        if self.player.stage() > stage {
            happened.push(Happening::Grew);
        }
    }

    fn collide(&mut self, fish: &mut Fish, is_at_head: bool, happened: &mut Vec<Happening>) {
        let is_boss = fish.species == Species::Boss;
        if is_boss && !is_at_head && fish.mood != Mood::Retreating {
            self.boss.take_bite(fish);
            self.player.gape();
            self.score += BITE_POINTS;
            happened.push(Happening::BitBoss {
                at: self.player.body.position.midpoint(fish.body.position),
                points: BITE_POINTS,
            });
        } else if is_at_head || self.hurts_all_over(fish) {
            if self.player.shield > 0 {
                return;
            }
            self.player.hurt();
            happened.push(Happening::Hurt);
        } else if self.player.push.length() < PUSH_SPEED / 2.0 {
            happened.push(Happening::Pushed);
        }
        self.player.push =
            (self.player.body.position - fish.body.position).normalize_or(Vec2::Y) * PUSH_SPEED;
    }

    fn call_boss(&mut self, happened: &mut Vec<Happening>) {
        if self.player.size < boss::FROM_SIZE || self.boss.is_eaten || self.boss_fish().is_some() {
            return;
        }
        self.boss.wait = self.boss.wait.checked_sub(1).unwrap_or(boss::ANNOUNCEMENT_TICKS);
        match self.boss.wait {
            boss::ANNOUNCEMENT_TICKS => happened.push(Happening::BossAnnounced),
            0 => self.fish.add(self.population.arrive(
                Species::Boss,
                self.boss.side(self.player.size),
                &self.player,
                &self.camera,
            )),
            _ => {}
        }
    }
}
