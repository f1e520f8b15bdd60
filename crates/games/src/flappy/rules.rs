use follet_core::prelude::*;
use serde::Serialize;

use super::bird::{Bird, CENTER_X};
use super::pipes::{MODES, Pair, Pipes};
use super::{GROUND, HEIGHT, WIDTH};
use crate::kit::{Outcome, Presses, Rules, Status};

pub const FLAP: Action =
    Action::new("Flap", &[Key::Space, Key::ArrowUp, Key::PadSouth, Key::PadUp]);

/// A bird that lives this long has got over hitting the ground or the top edge.
const RECOVERY_TICKS: f32 = 20.0;
/// No pixel of the bird is this far from its centre, however it tilts.
const REACH: f32 = 23.0;
const ABOVE_THE_SKY: Rect = Rect::new(0.0, -HEIGHT, WIDTH, HEIGHT);
const UNDER_THE_GROUND: Rect = Rect::new(0.0, GROUND, WIDTH, HEIGHT);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Happening {
    Flapped,
    Scored,
    Hit,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Flappy {
    pub bird: Bird,
    pub pipes: Pipes,
    pub mode: usize,
    pub score: u64,
    is_dead: bool,
}

impl Rules for Flappy {
    type Happening = Happening;

    fn new(mode: usize, seed: u64) -> Self {
        Self {
            bird: Bird::default(),
            pipes: Pipes::new(MODES[mode], seed),
            mode,
            score: 0,
            is_dead: false,
        }
    }

    fn advance(&mut self, presses: &Presses, happened: &mut Vec<Happening>) {
        let is_first_tick = self.bird.glide == 0;
        let flaps = is_first_tick || presses.pressed[0] || presses.is_clicked;
        if flaps {
            happened.push(Happening::Flapped);
        }
        self.bird.update(flaps);
        self.pipes.update();

        let passed = self.pipes.passed(CENTER_X);
        happened.extend((self.score..passed).map(|_| Happening::Scored));
        self.score = passed;
        self.is_dead = self.is_hit();
        if self.is_dead {
            happened.push(Happening::Hit);
        }
    }

    fn status(&self) -> Status {
        let outcome = if self.is_dead { Outcome::Lost } else { Outcome::Playing };
        Status { score: self.score, outcome, player: self.bird.rect(), ..Status::default() }
    }

    fn ticks_to_clear(&self) -> u64 {
        let bird = self.bird.footprint().rect();
        let reached = self.pipes.in_view().filter(|pair| pair.gap.left() <= bird.right());
        let ticks = |pair: Pair| (pair.gap.right() - bird.left()) / self.pipes.speed as f32;
        reached.map(ticks).fold(RECOVERY_TICKS, f32::max).ceil() as u64
    }
}

impl Flappy {
    pub fn is_hit(&self) -> bool {
        // Most ticks are spent in open air, where there is no need of masks.
        let around = Rect::centered(vec2(CENTER_X, self.bird.y), Vec2::splat(2.0 * REACH));
        let is_clear_of = |Pair { gap }: Pair| {
            gap.left() > around.right()
                || gap.right() < around.left()
                || (gap.top() < around.top() && gap.bottom() > around.bottom())
        };
        if around.top() > 0.0 && around.bottom() < GROUND && self.pipes.in_view().all(is_clear_of) {
            return false;
        }
        let bird = self.bird.footprint();
        let level_with_bird = |pair: &Pair| {
            pair.gap.left() <= bird.rect().right() && pair.gap.right() >= bird.rect().left()
        };
        bird.touches_rect(ABOVE_THE_SKY)
            || bird.touches_rect(UNDER_THE_GROUND)
            || self
                .pipes
                .in_view()
                .filter(level_with_bird)
                .flat_map(Pair::footprints)
                .any(|pipe| pipe.touches(&bird))
    }
}
