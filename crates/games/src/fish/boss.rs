//! The boss stalks, warns, charges, and then drifts for a moment with its tail exposed.

use follet_core::prelude::*;
use serde::Serialize;

use super::behaviour::{FLEE_SPEED, Fish, Mood, Surroundings};

pub const FROM_SIZE: u32 = 150;
const LEAST_SIDE: f32 = 220.0;
const SIDE_OVER_PLAYERS: f32 = 1.5;
const LEFT_AFTER_A_BITE: f32 = 0.9;
/// It is edible after this many, whatever the player's size.
pub const BITES_NEEDED: u32 = 4;

/// It is announced this long before it comes.
pub const ANNOUNCEMENT_TICKS: u32 = 150;
const AWAY_TICKS: u32 = 16 * 60;
const STALK_TICKS: u32 = 120;
const CHARGE_TICKS: u32 = 48;
const DRIFT_TICKS: u32 = 125;
/// Pixels a tick.
const CHARGE_SPEED: f32 = 380.0 / 60.0;
const TRAVEL_SPEED: f32 = 300.0 / 60.0;
/// Pixels of the view.
const CHARGE_DISTANCE: f32 = 260.0;
const STALK_DISTANCE: f32 = 170.0;

/// The fight, which outlasts each of the boss's visits.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Boss {
    pub bites: u32,
    pub is_eaten: bool,
    /// Ticks until it comes. They pass only while it is away and the player is big enough.
    pub wait: u32,
}

impl Default for Boss {
    fn default() -> Self {
        Self { bites: 0, is_eaten: false, wait: ANNOUNCEMENT_TICKS + 1 }
    }
}

impl Boss {
    /// It grows with the player, so only bites close the gap.
    pub fn side(&self, player_size: u32) -> f32 {
        (0..self.bites).fold(LEAST_SIDE.max(SIDE_OVER_PLAYERS * player_size as f32), |side, _| {
            side * LEFT_AFTER_A_BITE
        })
    }

    pub fn is_announced(&self) -> bool {
        (1..=ANNOUNCEMENT_TICKS).contains(&self.wait)
    }

    pub fn take_bite(&mut self, fish: &mut Fish) {
        self.bites += 1;
        self.wait = AWAY_TICKS;
        fish.set_mood(Mood::Retreating);
    }
}

/// Steers the boss for one tick.
pub fn behave(boss: &mut Fish, around: &Surroundings) {
    let offset = boss.to_player(around);
    let toward = offset.normalize_or(Vec2::X);
    let is_in_view = around.camera.view().overlaps(boss.rect());
    match boss.mood {
        Mood::Retreating if !boss.is_edible || boss.mood_ticks < DRIFT_TICKS => {
            boss.body.steer(Vec2::X * boss.body.heading * CHARGE_SPEED, 0.5);
        }
        _ if !is_in_view && (boss.is_edible || boss.mood == Mood::Calm) => {
            boss.set_mood(Mood::Calm);
            boss.body.steer(toward * TRAVEL_SPEED, 0.3);
        }
        _ if boss.is_edible => boss.body.steer(-toward * FLEE_SPEED, 0.1),
        Mood::Calm if boss.mood_ticks >= STALK_TICKS && offset.length() < CHARGE_DISTANCE => {
            boss.take_aim(around)
        }
        Mood::Calm => {
            // It keeps its distance while it stalks, so that only a charge can hurt a careful player.
            let urge = ((offset.length() - STALK_DISTANCE) / 40.0).clamp(0.15, 1.0);
            boss.body.steer(toward * boss.cruise.length() * urge, 0.2);
        }
        Mood::Warning => boss.warn(CHARGE_SPEED),
        Mood::Hunting if boss.mood_ticks >= CHARGE_TICKS => boss.set_mood(Mood::Resting),
        Mood::Resting if boss.mood_ticks >= DRIFT_TICKS => boss.set_mood(Mood::Calm),
        Mood::Resting => boss.body.steer(Vec2::X * boss.body.heading * 0.4, 0.35),
        Mood::Hunting | Mood::Retreating => {}
    }
}
