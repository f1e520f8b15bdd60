//! The rules that have a strength.

use follet::physics::{DVec2, Laws, World};

use super::controls::Gesture;
use super::plots::round_up;

const NOTCHES: f64 = 40.0;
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

    pub fn strength(self, laws: &Laws) -> f64 {
        match self {
            Self::Gravity => laws.gravity.length(),
            Self::Drag => laws.drag,
            Self::Bounce => laws.bounce,
            Self::Attraction => laws.attraction,
        }
    }

    pub fn unit(self) -> &'static str {
        match self {
            Self::Gravity => " px/s²",
            Self::Drag => " /s",
            Self::Bounce | Self::Attraction => "",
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
    /// Dials whose ranges suit this world.
    pub fn new(world: &World) -> Self {
        let mass: f64 = world.balls.iter().map(|ball| ball.mass).sum();
        let reach = world.size.min_element() / 2.0;
        let usual = [500.0, 0.5, 1.0, round_up(USUAL_PULL * reach * reach / mass.max(1000.0))];
        let resting = Dial::ALL.map(|dial| match dial.strength(&world.laws) {
            0.0 => usual[dial as usize],
            strength => strength,
        });
        let [gravity, drag, _, attraction] = resting.map(|strength| round_up(2.0 * strength));
        let greatest = [gravity.max(2000.0), drag.max(2.0), 1.0, attraction];
        Self { resting, greatest, down: world.laws.gravity.normalize_or(DVec2::Y) }
    }

    /// How far along its slider a dial is, from 0 to 1.
    pub fn share(&self, dial: Dial, laws: &Laws) -> f64 {
        dial.strength(laws) / self.greatest[dial as usize]
    }

    pub fn switch(&mut self, dial: Dial, laws: &mut Laws) {
        let strength = dial.strength(laws);
        if strength == 0.0 {
            self.set(dial, self.resting[dial as usize], laws);
        } else {
            self.resting[dial as usize] = strength;
            self.set(dial, 0.0, laws);
        }
    }

    pub fn slide(&self, dial: Dial, gesture: Gesture, laws: &mut Laws) {
        let notch = match gesture {
            Gesture::Press => return,
            Gesture::Point(share) => share * NOTCHES,
            Gesture::Nudge(step) => self.share(dial, laws) * NOTCHES + step,
        };
        let notch = notch.clamp(0.0, NOTCHES).round();
        self.set(dial, self.greatest[dial as usize] * notch / NOTCHES, laws);
    }

    fn set(&self, dial: Dial, strength: f64, laws: &mut Laws) {
        match dial {
            Dial::Gravity => laws.gravity = self.down * strength,
            Dial::Drag => laws.drag = strength,
            Dial::Bounce => laws.bounce = strength,
            Dial::Attraction => laws.attraction = strength,
        }
    }
}
