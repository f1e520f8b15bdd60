use std::collections::VecDeque;
use std::sync::LazyLock;

use follet_core::prelude::*;
use serde::Serialize;

use super::{GROUND, HEIGHT, WIDTH};
use crate::assets;

pub const PIPE_WIDTH: f32 = 52.0;
const FIRST_X: f64 = 489.0;
const SPACING: f64 = 148.0;
const SPEED: f64 = 128.0 / 60.0;
/// Each pipe of a pair shows at least this much.
pub const LEAST_SHOWN: i32 = 24;

/// By day and by night, with the same outline.
pub static PICTURES: LazyLock<[Surface; 2]> = LazyLock::new(|| assets::frames("flappy/pipe"));

/// A mode's gap, and how far one may lie above and below the one before.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Gaps {
    pub height: i32,
    pub most_above: i32,
    pub most_below: i32,
}

impl Gaps {
    fn top_after(self, last: i32, random: &mut Random) -> i32 {
        let lowest = GROUND as i32 - LEAST_SHOWN - self.height;
        random.integer(
            (last - self.most_above).max(LEAST_SHOWN)..=(last + self.most_below).min(lowest),
        )
    }
}

/// In the expert mode, a longer drop or a narrower gap can kill a player who is three ticks off.
pub const MODES: [Gaps; 2] = [
    Gaps { height: 170, most_above: 160, most_below: GROUND as i32 },
    Gaps { height: 120, most_above: 60, most_below: 72 },
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pair {
    /// The opening between the two pipes.
    pub gap: Rect,
}

impl Pair {
    /// Where and how the upper pipe and the lower one are drawn.
    pub fn pipes(self) -> [(Vec2, Look); 2] {
        let upper = Look::new().anchor(Anchor::BottomLeft).flip(false, true);
        [(self.gap.position, upper), (self.gap.anchor(Anchor::BottomLeft), Look::new())]
    }

    pub fn footprints(self) -> [Footprint; 2] {
        self.pipes().map(|(position, look)| Footprint::new(&PICTURES[0], position, look))
    }
}

/// Every pair's place follows from its number and the distance, so none can be missed or doubled.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Pipes {
    /// In pixels a tick.
    pub speed: f64,
    pub distance: f64,
    gaps: Gaps,
    random: Random,
    /// How many pairs have left on the left.
    gone: u64,
    /// Of the gaps of the pairs after those.
    tops: VecDeque<i32>,
}

impl Pipes {
    pub fn new(gaps: Gaps, seed: u64) -> Self {
        let mut random = Random::new(seed);
        // The first gap follows an unseen one around the bird.
        let tops = [gaps.top_after((HEIGHT as i32 - gaps.height) / 2, &mut random)].into();
        Self { speed: SPEED, distance: 0.0, gaps, random, gone: 0, tops }
    }

    pub fn update(&mut self) {
        self.distance += self.speed;
        while self.x(self.tops.len() - 1) < WIDTH {
            self.tops
                .push_back(self.gaps.top_after(self.tops[self.tops.len() - 1], &mut self.random));
        }
        // One leaves a tick late, since the view lags the rules by up to a tick.
        while self.x(0) + PIPE_WIDTH + (self.speed as f32) < 0.0 {
            self.tops.pop_front();
            self.gone += 1;
        }
    }

    pub fn in_view(&self) -> impl Iterator<Item = Pair> + Clone {
        (self.gone..).map_while(|number| self.pair(number))
    }

    /// The pair with this number, counting from 0, if it is in view.
    pub fn pair(&self, number: u64) -> Option<Pair> {
        let (top, x) =
            (*self.tops.get(number.checked_sub(self.gone)? as usize)?, self.x_of(number));
        (x < WIDTH)
            .then(|| Pair { gap: Rect::new(x, top as f32, PIPE_WIDTH, self.gaps.height as f32) })
    }

    pub fn x_of(&self, number: u64) -> f32 {
        (FIRST_X + SPACING * number as f64 - self.distance) as f32
    }

    /// How many pairs have had their centre pass `x`.
    pub fn passed(&self, x: f32) -> u64 {
        self.gone + self.in_view().filter(|pair| pair.gap.center().x < x).count() as u64
    }

    fn x(&self, index: usize) -> f32 {
        self.x_of(self.gone + index as u64)
    }
}
