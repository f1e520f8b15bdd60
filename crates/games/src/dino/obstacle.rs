use follet_core::prelude::*;
use serde::Serialize;

use super::GROUND;
use super::sprites::SPRITES;

/// How much slower than the ground a pterodactyl moves.
const FLIGHT_SPEED: f32 = 1.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Kind {
    /// One of five, from 0.
    Cactus(u8),
    LowPterodactyl,
    MiddlePterodactyl,
    HighPterodactyl,
}

impl Kind {
    pub const CACTI: [Kind; 5] =
        [Kind::Cactus(0), Kind::Cactus(1), Kind::Cactus(2), Kind::Cactus(3), Kind::Cactus(4)];
    pub const PTERODACTYLS: [Kind; 3] =
        [Kind::LowPterodactyl, Kind::MiddlePterodactyl, Kind::HighPterodactyl];

    pub fn flies(self) -> bool {
        !matches!(self, Kind::Cactus(_))
    }

    pub fn needs_jump(self) -> bool {
        matches!(self, Kind::Cactus(_) | Kind::LowPterodactyl)
    }

    /// How fast it nears the dinosaur.
    pub fn speed(self, ground_speed: f32) -> f32 {
        if self.flies() { ground_speed - FLIGHT_SPEED } else { ground_speed }
    }

    pub fn pictures(self) -> &'static [Surface] {
        match self {
            Kind::Cactus(index) => std::slice::from_ref(&SPRITES.cacti[usize::from(index)]),
            _ => SPRITES.pterodactyl.frames(),
        }
    }

    /// Where it is when its left edge is at `x`.
    pub fn rect_at(self, x: f32) -> Rect {
        let (anchor, height) = match self {
            Kind::Cactus(_) => (Anchor::BottomLeft, 0.0),
            Kind::LowPterodactyl => (Anchor::MidLeft, 30.0),
            Kind::MiddlePterodactyl => (Anchor::MidLeft, 70.0),
            Kind::HighPterodactyl => (Anchor::MidLeft, 130.0),
        };
        Rect::anchored(anchor, vec2(x, GROUND - height), self.pictures()[0].size())
    }
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Obstacle {
    pub kind: Kind,
    /// Of the left edge.
    pub x: f32,
    pub age: u64,
    /// The dinosaur has been in the air above it.
    pub was_jumped: bool,
    pub is_passed: bool,
    /// Where it would be at an `x` of 0, which spares looking at its picture in every tick.
    #[serde(skip)]
    pub area: Rect,
}

impl Obstacle {
    pub fn new(kind: Kind, x: f32) -> Self {
        Self { kind, x, age: 0, was_jumped: false, is_passed: false, area: kind.rect_at(0.0) }
    }
}

impl Sprite for Obstacle {
    fn image(&self) -> &Surface {
        if self.kind.flies() {
            SPRITES.pterodactyl.frame(self.age)
        } else {
            &self.kind.pictures()[0]
        }
    }

    fn rect(&self) -> Rect {
        Rect { position: self.area.position.with_x(self.x), ..self.area }
    }
}
