//! Tries each direction against the fish in view, as if they all swam straight on.

use follet_core::prelude::*;

use super::behaviour::{Fish, Mood};
use super::player::{DASH, DOWN, LEFT, RIGHT, SPEED, UP};
use super::rules::Sea;
use super::species::Species;
use crate::kit::{Bot, Hands};

/// It looks five times a second, about as often as a person can change their mind.
const THINK_TICKS: u64 = 12;
const LOOK_AHEAD: [f32; 5] = [6.0, 14.0, 22.0, 32.0, 44.0];
/// The water that it likes to keep between itself and a bigger fish, in pixels.
const CAUTION: f32 = 40.0;
/// How many pixels of detour a certain bite is worth.
const FEAR: f32 = 500.0;

/// With `DODGES` off it sees only food, which shows how dangerous the sea is.
#[derive(Clone, Debug, Default)]
pub struct FishBot<const DODGES: bool = true>;

impl<const DODGES: bool> Bot for FishBot<DODGES> {
    type Rules = Sea;

    fn play(&mut self, sea: &Sea, hands: &mut Hands) {
        if !sea.ticks.is_multiple_of(THINK_TICKS) {
            return;
        }
        let goal = goal(sea);
        let risk = |direction| {
            if DODGES {
                sea.in_view()
                    .filter(|fish| !fish.is_edible)
                    .map(|fish| danger(sea, fish, direction))
                    .sum()
            } else {
                0.0
            }
        };
        let cost = |direction: Vec2| {
            FEAR * risk(direction) + goal.distance(direction * SPEED * THINK_TICKS as f32)
        };
        let directions = (0..8).map(|step| polar(45.0 * step as f32, 1.0)).chain([Vec2::ZERO]);
        let best = directions
            .map(|direction| (cost(direction), direction))
            .min_by(|a, b| a.0.total_cmp(&b.0))
            .unwrap_or_default()
            .1;

        for (action, way) in
            [(LEFT, Vec2::NEG_X), (RIGHT, Vec2::X), (UP, Vec2::NEG_Y), (DOWN, Vec2::Y)]
        {
            hands.set(action, best.dot(way) > 0.5);
        }
        let is_lined_up =
            (60.0..220.0).contains(&goal.length()) && best.dot(goal.normalize_or_zero()) > 0.95;
        if sea.player.cooldown == 0 && is_lined_up && risk(best * 1.8) == 0.0 {
            hands.tap(DASH, 2);
        }
    }
}

fn offset_of(sea: &Sea, fish: &Fish) -> Vec2 {
    (fish.body.position - sea.player.body.position) * sea.camera.zoom
}

/// Where to swim to, from the player: the boss's tail when it is exposed, or else the soonest meal.
fn goal(sea: &Sea) -> Vec2 {
    match sea.in_view().find(|fish| fish.species == Species::Boss) {
        Some(boss) if boss.is_edible || boss.mood == Mood::Resting => {
            return offset_of(sea, boss)
                - Vec2::X * boss.body.heading * boss.body.size.x * sea.camera.zoom * 0.45;
        }
        // It stays close through a charge, to reach the tail in time.
        Some(boss) if matches!(boss.mood, Mood::Warning | Mood::Hunting) => return Vec2::ZERO,
        _ => {}
    }
    let meeting = |fish: &Fish| {
        (0..4).fold(Vec2::ZERO, |guess: Vec2, _| {
            offset_of(sea, fish) + fish.body.velocity * guess.length() / SPEED
        })
    };
    let meals = sea.in_view().filter(|fish| fish.is_edible).map(meeting);
    meals.min_by(|a, b| a.length().total_cmp(&b.length())).unwrap_or_default()
}

/// From 0, for a way that stays well clear of the fish, upward.
fn danger(sea: &Sea, fish: &Fish, direction: Vec2) -> f32 {
    let (mut offset, mut size) = (offset_of(sea, fish), fish.body.size * sea.camera.zoom);
    if !sea.hurts_all_over(fish) {
        offset.x += fish.body.heading * size.x / 4.0;
        size.x /= 2.0;
    }
    // A fish that is warning shows the way that it will lunge.
    let velocity =
        if fish.mood == Mood::Warning { fish.aim * 1.5 * SPEED } else { fish.body.velocity };
    let reach = (size + sea.player.body.size * sea.camera.zoom) * 0.45;
    let closeness = |ticks: f32| {
        let apart = (offset + (velocity - direction * SPEED) * ticks).abs() - reach;
        let gap = apart.max(Vec2::ZERO).length() + apart.max_element().min(0.0);
        let closeness = (1.0 - gap / CAUTION).max(0.0);
        closeness * closeness * 12.0 / (6.0 + ticks)
    };
    LOOK_AHEAD.into_iter().map(closeness).sum()
}
