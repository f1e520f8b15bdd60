//! The rules that have a strength.

use std::ops::RangeInclusive;

use follet::physics::{DVec2, Laws};

use crate::balls::scene::{HUGE, MAX_DRAG, Scene};
use crate::balls::units::{Quantity, Units, round_up};

/// In a scene without attraction, switching it on pulls about this hard, in px/s².
const USUAL_PULL: f64 = 100.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Dial {
    Gravity,
    Drag,
    Bounce,
    Attraction,
}

impl Dial {
    pub const ALL: [Self; 4] = [Self::Gravity, Self::Drag, Self::Bounce, Self::Attraction];

    pub fn name(self) -> &'static str {
        ["Gravity", "Drag", "Bounce", "Attraction"][self as usize]
    }

    pub fn strength(self, laws: &Laws) -> f64 {
        match self {
            Self::Gravity => laws.gravity.length(),
            Self::Drag => laws.drag,
            Self::Bounce => laws.bounce,
            Self::Attraction => laws.attraction,
        }
    }

    pub fn range(self) -> RangeInclusive<f64> {
        0.0..=[HUGE, MAX_DRAG, 1.0, HUGE][self as usize]
    }

    /// Of its field.
    pub fn label(self, units: Units) -> String {
        match self {
            Self::Gravity => format!("g, {}", units.of(Quantity::Acceleration)),
            Self::Drag => "k, 1/s".into(),
            Self::Bounce => "e".into(),
            Self::Attraction if units == Units::Si => "G, SI".into(),
            Self::Attraction => "G".into(),
        }
    }
}

pub struct Dials {
    /// What each one comes back to when it is switched on.
    resting: [f64; 4],
    greatest: [f64; 4],
    down: DVec2,
}

impl Dials {
    /// Dials whose ranges suit this scene.
    pub fn new(scene: &Scene) -> Self {
        let (world, is_si) = (&scene.start.world, scene.units == Units::Si);
        let mass: f64 = world.balls.iter().map(|ball| ball.mass).sum();
        let (reach, pixels) = (world.size.min_element() / 2.0, scene.units.pixels_each(world.size));
        let (gravity, least_mass) = if is_si { (9.8, 1.0) } else { (500.0, 1000.0) };
        let gravity_when_on = scene.gravity_when_on.filter(|&pull| pull != DVec2::ZERO);
        let pull = gravity_when_on.unwrap_or(scene.units.down() * gravity);
        let attraction = round_up(USUAL_PULL / pixels * reach * reach / mass.max(least_mass));
        let usual = [pull.length(), 0.5, 1.0, attraction];
        let resting = Dial::ALL.map(|dial| match dial.strength(&world.laws) {
            0.0 => usual[dial as usize],
            strength => strength,
        });
        let [gravity, drag, _, attraction] = resting.map(|strength| round_up(2.0 * strength));
        let greatest =
            [gravity.max(if is_si { 20.0 } else { 2000.0 }), drag.max(2.0), 1.0, attraction];
        Self { resting, greatest, down: world.laws.gravity.normalize_or(pull.normalize()) }
    }

    pub fn gravity_when_on(&self) -> Option<DVec2> {
        Some(self.down * self.resting[Dial::Gravity as usize])
    }

    /// The end of a dial's slider.
    pub fn greatest(&self, dial: Dial) -> f64 {
        self.greatest[dial as usize]
    }

    pub fn switched(&mut self, dial: Dial, laws: Laws) -> Laws {
        let strength = dial.strength(&laws);
        if strength == 0.0 {
            return self.set(dial, self.resting[dial as usize], laws);
        }
        self.resting[dial as usize] = strength;
        self.set(dial, 0.0, laws)
    }

    pub fn set(&self, dial: Dial, strength: f64, mut laws: Laws) -> Laws {
        match dial {
            Dial::Gravity => laws.gravity = self.down * strength,
            Dial::Drag => laws.drag = strength,
            Dial::Bounce => laws.bounce = strength,
            Dial::Attraction => laws.attraction = strength,
        }
        laws
    }
}
