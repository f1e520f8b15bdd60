use std::ops::Range;
use std::sync::OnceLock;

use follet_core::prelude::*;
use serde::Serialize;

use super::swimmer::Sheet;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Species {
    Sardine,
    Guppy,
    Clownfish,
    Angelfish,
    Puffer,
    Swordfish,
    Angler,
    Shark,
    Boss,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Habit {
    /// Keeps with its kind, and flees while it is edible.
    Schools,
    Cruises,
    /// Hunts while it is the bigger.
    Hunts,
}

pub struct Nature {
    name: &'static str,
    /// Width and height at their smallest.
    pub sides: Vec2,
    /// The greatest side that one grows to, so the player outgrows each kind in turn.
    pub most_side: f32,
    /// Pixels a second.
    pub speeds: Range<f32>,
    pub habit: Habit,
}

impl Species {
    pub const COMMON: [Self; 8] = [
        Self::Sardine,
        Self::Guppy,
        Self::Clownfish,
        Self::Angelfish,
        Self::Puffer,
        Self::Swordfish,
        Self::Angler,
        Self::Shark,
    ];

    pub fn nature(self) -> Nature {
        let (name, width, height, speeds, habit) = match self {
            Self::Sardine => ("sardine", 15.0, 6.0, 100.0..120.0, Habit::Schools),
            Self::Guppy => ("guppy", 14.0, 9.0, 90.0..110.0, Habit::Schools),
            Self::Clownfish => ("clownfish", 20.0, 12.0, 130.0..190.0, Habit::Cruises),
            Self::Angelfish => ("angelfish", 18.0, 22.0, 110.0..160.0, Habit::Cruises),
            Self::Puffer => ("puffer", 24.0, 20.0, 90.0..110.0, Habit::Cruises),
            Self::Swordfish => ("swordfish", 20.0, 10.0, 210.0..270.0, Habit::Cruises),
            Self::Angler => ("angler", 30.0, 25.0, 90.0..110.0, Habit::Hunts),
            Self::Shark => ("shark", 24.0, 14.0, 120.0..170.0, Habit::Hunts),
            Self::Boss => ("boss", 35.0, 25.0, 140.0..160.0, Habit::Hunts),
        };
        let most_side = match self {
            Self::Sardine | Self::Guppy => 48.0,
            Self::Clownfish => 50.0,
            Self::Angelfish => 62.0,
            Self::Puffer => 78.0,
            Self::Swordfish => 125.0,
            Self::Angler => 200.0,
            Self::Shark | Self::Boss => f32::INFINITY,
        };
        Nature { name, sides: vec2(width, height), most_side, speeds, habit }
    }

    /// The side of a square with the area of one at its smallest.
    pub fn least_side(self) -> f32 {
        self.nature().sides.element_product().sqrt()
    }

    /// Its second row is the fish with its teeth bared.
    pub fn sheet(self) -> &'static Sheet {
        static SHEETS: [OnceLock<Sheet>; 9] = [const { OnceLock::new() }; 9];
        SHEETS[self as usize].get_or_init(|| Sheet::load(self.nature().name))
    }
}
