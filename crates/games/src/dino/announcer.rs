//! Calls out each obstacle by sound, so that a player who answers at once gets past it.

use std::sync::LazyLock;

use follet_core::prelude::*;

use super::clearance::take_off_window;
use super::course::ARRIVAL_X;
use super::obstacle::{Kind, Obstacle};
use super::rules::Dino;
use crate::assets;

/// From a call to the best tick for a jump: the time to hear it and answer.
pub const REACTION_TICKS: f32 = 15.0;
/// A flier that needs no jump is called this long before it is overhead.
const FLIER_TICKS: f32 = 24.0;

static CALLS: LazyLock<[Sound; 3]> =
    LazyLock::new(|| assets::sounds("dino", ["call-jump", "call-duck", "call-stay"]));

#[derive(Clone, Debug, Default)]
pub struct Announcer {
    /// When the last obstacle that was called was placed. The two of a double are placed together.
    called: u64,
    call: Option<usize>,
}

impl Announcer {
    pub fn update(&mut self, dino: &Dino) {
        self.call = None;
        let placed = |obstacle: &Obstacle| dino.ticks.saturating_sub(obstacle.age);
        let Some(next) = dino.obstacles.iter().find(|next| placed(next) > self.called) else {
            return;
        };
        let group = dino.obstacles.iter().filter(|other| placed(other) == placed(next));
        let (call, is_due) = if next.kind.needs_jump() {
            let window = take_off_window(group, dino.speed());
            (0, window.start.midpoint(window.end) < REACTION_TICKS - 0.3)
        } else {
            let is_low = group.into_iter().any(|flier| flier.kind == Kind::MiddlePterodactyl);
            let distance = next.x - ARRIVAL_X;
            (if is_low { 1 } else { 2 }, distance < FLIER_TICKS * next.kind.speed(dino.speed()))
        };
        if is_due {
            (self.called, self.call) = (placed(next), Some(call));
        }
    }

    /// The call of this tick.
    pub fn call(&self) -> Option<Cue> {
        self.call.map(|call| Cue::new(&CALLS[call]))
    }
}
