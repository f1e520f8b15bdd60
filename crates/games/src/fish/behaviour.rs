//! The other fish, and how they swim.

use follet_core::prelude::*;
use serde::Serialize;

use super::species::{Habit, Species};
use super::swimmer::Swimmer;

/// Pixels a tick.
pub const FLEE_SPEED: f32 = 120.0 / 60.0;
const HUNT_SPEED: f32 = 260.0 / 60.0;
/// Pixels of the view.
const FRIGHT_DISTANCE: f32 = 170.0;
const SCHOOL_DISTANCE: f32 = 110.0;
const ELBOW_ROOM: f32 = 44.0;
const HUNT_DISTANCE: f32 = 240.0;

const TICKS_BETWEEN_LOOKS: u32 = 6;
pub const WARNING_TICKS: u32 = 48;
const HUNT_TICKS: u32 = 75;
const REST_TICKS: u32 = 300;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Mood {
    Calm,
    /// It hangs still and shows that it is about to hunt.
    Warning,
    Hunting,
    Resting,
    /// The boss, bitten, swims off.
    Retreating,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Fish {
    pub species: Species,
    pub body: Swimmer,
    /// The velocity that it keeps when nothing disturbs it.
    pub cruise: Vec2,
    pub mood: Mood,
    /// The way that it will lunge. It is fixed and shown from the start of the warning.
    pub aim: Vec2,
    /// Ticks in this mood.
    pub mood_ticks: u32,
    /// Both its picture and a touch go by this, so the two always agree.
    pub is_edible: bool,
    /// How its school drew it when it last looked round.
    pub pull: Vec2,
}

/// What a fish knows of the sea.
pub struct Surroundings<'a> {
    pub player: &'a Swimmer,
    pub camera: &'a Camera,
    pub others: &'a [Fish],
    /// At the start of a game big fish keep out of the player's way.
    pub is_kind: bool,
}

impl Fish {
    /// `side` is that of a square of the same area.
    pub fn new(species: Species, side: f32, position: Vec2, cruise: Vec2) -> Self {
        let mut fish = Self {
            species,
            body: Swimmer::new(position, cruise, Vec2::ZERO),
            cruise,
            mood: Mood::Calm,
            aim: Vec2::X,
            mood_ticks: 0,
            is_edible: false,
            pull: Vec2::ZERO,
        };
        fish.resize(side);
        fish
    }

    pub fn resize(&mut self, side: f32) {
        self.body.size = self.species.nature().sides * side / self.species.least_side();
    }

    pub fn area(&self) -> f32 {
        self.body.size.element_product()
    }

    pub fn set_mood(&mut self, mood: Mood) {
        (self.mood, self.mood_ticks) = (mood, 0);
    }

    pub fn take_aim(&mut self, around: &Surroundings) {
        self.aim = self.to_player(around).normalize_or(Vec2::X);
        self.set_mood(Mood::Warning);
    }

    /// Hangs still, facing its aim, and then lunges at `speed`.
    pub fn warn(&mut self, speed: f32) {
        self.body.steer(self.aim * 0.4, 0.25);
        if self.mood_ticks >= WARNING_TICKS {
            self.body.velocity = self.aim * speed;
            self.set_mood(Mood::Hunting);
        }
    }

    /// From this fish to the player, in pixels of the view.
    pub fn to_player(&self, around: &Surroundings) -> Vec2 {
        (around.player.position - self.body.position) * around.camera.zoom
    }

    /// Steers for one tick.
    pub fn behave(&mut self, around: &Surroundings) {
        match (self.species.nature().habit, self.is_edible) {
            (Habit::Schools, true) => self.school(around),
            (_, true) if self.is_frightened(around) => self.flee(around),
            (_, false) if around.is_kind => self.give_way(around),
            (Habit::Hunts, false) => self.hunt(around),
            _ => {
                self.mood = Mood::Calm;
                self.body.steer(self.cruise, 0.1);
            }
        }
    }

    fn is_frightened(&self, around: &Surroundings) -> bool {
        self.to_player(around).length_squared() < FRIGHT_DISTANCE * FRIGHT_DISTANCE
    }

    /// What used to be a danger now turns tail.
    fn flee(&mut self, around: &Surroundings) {
        self.mood = Mood::Calm;
        let away = -self.to_player(around).normalize_or(Vec2::X);
        self.cruise = away * self.cruise.length();
        self.body.steer(away * FLEE_SPEED, 0.3);
    }

    fn give_way(&mut self, around: &Surroundings) {
        let swerve = if self.is_frightened(around) {
            -self.to_player(around).y.signum() * FLEE_SPEED
        } else {
            self.cruise.y
        };
        self.body.steer(self.cruise.with_y(swerve), 0.15);
    }

    fn school(&mut self, around: &Surroundings) {
        if self.mood_ticks % TICKS_BETWEEN_LOOKS == 1 {
            self.pull = self.pull_of_mates(around);
        }
        let mut wanted = self.cruise + self.pull;
        if self.is_frightened(around) {
            let away = -self.to_player(around).normalize_or(Vec2::X);
            // Slipping to the side of the player's path also breaks the school up.
            let path = around.player.velocity.normalize_or_zero();
            let aside = path.perp() * path.perp_dot(away).signum();
            wanted += (away + 0.7 * aside) * 4.0 * FLEE_SPEED;
            self.cruise = away * self.cruise.length();
        }
        self.body.steer(wanted.clamp_length_max(FLEE_SPEED), 0.25);
    }

    fn pull_of_mates(&self, around: &Surroundings) -> Vec2 {
        let mut pull = Vec2::ZERO;
        for mate in around.others {
            let offset = (mate.body.position - self.body.position) * around.camera.zoom;
            let is_close = offset.length_squared() < SCHOOL_DISTANCE * SCHOOL_DISTANCE;
            if is_close & (mate.species == self.species) & mate.is_edible {
                pull += offset * (1.0 - ELBOW_ROOM / offset.length().max(0.01)) * 0.02;
            }
        }
        pull
    }

    fn hunt(&mut self, around: &Surroundings) {
        let offset = self.to_player(around);
        let toward = offset.normalize_or(Vec2::X);
        let sees_player = offset.length() < HUNT_DISTANCE && offset.x * self.body.heading > 0.0;
        match self.mood {
            Mood::Calm if sees_player && around.camera.view().encloses(self.rect()) => {
                self.take_aim(around)
            }
            Mood::Warning => self.warn(HUNT_SPEED),
            Mood::Hunting if self.mood_ticks >= HUNT_TICKS => {
                self.cruise.x = self.cruise.x.copysign(self.body.heading);
                self.set_mood(Mood::Resting);
            }
            // It turns too slowly to follow a sidestep.
            Mood::Hunting => self.body.steer(toward * HUNT_SPEED, 0.03),
            Mood::Resting if self.mood_ticks >= REST_TICKS => self.set_mood(Mood::Calm),
            _ => self.body.steer(self.cruise, 0.1),
        }
    }
}

impl Sprite for Fish {
    fn image(&self) -> &Surface {
        self.species.sheet().frame(self.body.stroke, !self.is_edible)
    }

    fn rect(&self) -> Rect {
        self.body.rect()
    }

    fn look(&self) -> Look {
        self.body.look(self.image())
    }
}
