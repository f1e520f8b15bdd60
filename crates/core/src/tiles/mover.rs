use serde::{Deserialize, Serialize};

use super::TileMap;
use super::block::{Block, Probe};
use super::walk::Walk;
use crate::geometry::{IVec2, Rect, Vec2};

/// A box that moves through a [`TileMap`] and among [`Platform`]s, and slides along what stops it.
///
/// It has no gravity of its own, so it serves a game seen from above too.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Mover {
    /// Where it is.
    pub rect: Rect,
    /// In pixels a tick. What stops it takes that part away.
    pub velocity: Vec2,
    /// While this is set, it falls through one-way floors.
    pub drops_through: bool,
    /// What it met in its last move.
    pub touched: Touched,
}

/// What a [`Mover`] met on each side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Touched {
    /// What it stands on.
    pub floor: Option<Contact>,
    /// What it hit its head on.
    pub ceiling: Option<Contact>,
    /// The wall that stopped it going left.
    pub left: Option<Contact>,
    /// The wall that stopped it going right.
    pub right: Option<Contact>,
    /// A platform has pressed it against something.
    pub is_crushed: bool,
}

/// Something that stopped a [`Mover`].
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Contact {
    /// The tile with this layer and cell.
    Tile(usize, IVec2),
    /// The platform with this index.
    Platform(usize),
}

/// A solid box that is no tile: a lift, a door, a crate. It carries and pushes a [`Mover`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Platform {
    /// Where it is now.
    pub rect: Rect,
    /// How far it has moved in this tick.
    pub motion: Vec2,
    /// It can be jumped through from below.
    pub is_one_way: bool,
}

impl Platform {
    /// A platform that stands still.
    pub fn new(rect: Rect) -> Self {
        Self { rect, ..Self::default() }
    }

    /// Puts its top left corner here. Call it in every tick, before the movers move.
    pub fn move_to(&mut self, position: Vec2) {
        self.motion = position - self.rect.position;
        self.rect.position = position;
    }

    pub(super) fn block(&self) -> Block {
        let mut block = Block::of(self.rect);
        block.is_one_way = self.is_one_way;
        block
    }
}

impl Mover {
    /// A box at rest.
    pub fn new(rect: Rect) -> Self {
        Self { rect, ..Self::default() }
    }

    /// Whether its last move ended on a floor, a slope or a platform.
    pub fn is_on_floor(&self) -> bool {
        self.touched.floor.is_some()
    }

    /// Moves by its velocity for one tick, and notes what it [touched](Self::touched).
    pub fn move_through(&mut self, map: &TileMap, platforms: &[Platform]) {
        let (corner, size) = (self.rect.position.as_dvec2(), self.rect.size.as_dvec2());
        if !(corner + size).is_finite() || !self.velocity.is_finite() {
            return;
        }
        // Well above the rounding of an `f32` this far out, and well below a pixel.
        let graze = 1.0 / 512.0 + corner.abs().max_element() * 2.5e-7;
        let mut walk = Walk {
            map,
            platforms,
            probe: Probe { corner, size, graze },
            drops_through: self.drops_through,
            pusher: None,
            touched: Touched::default(),
        };
        walk.follow_platforms();
        // Only a box that was standing follows a slope down; one seen from above does not.
        walk.travel(self.velocity.as_dvec2(), self.is_on_floor() && self.velocity.y > 0.0);
        (self.rect.position, self.touched) = (walk.probe.corner.as_vec2(), walk.touched);
        let Touched { floor, ceiling, left, right, .. } = self.touched;
        if (if self.velocity.x < 0.0 { left } else { right }).is_some() {
            self.velocity.x = 0.0;
        }
        if (if self.velocity.y < 0.0 { ceiling } else { floor }).is_some() {
            self.velocity.y = 0.0;
        }
    }
}
