//! Works back from the last pipe in view to the heights from which a flap at each tick is safe,
//! however early or late it and all later flaps land.

use std::sync::LazyLock;

use follet_core::prelude::*;

use super::bird::{Bird, CENTER_X, sink};
use super::rules::Flappy;
use super::{GROUND, WIDTH};
use crate::kit::{Bot, Hands};

/// The least ticks between two flaps.
const REST: usize = 7;
/// Long enough to fall through any gap from any other.
const LONGEST_GLIDE: usize = 72;
/// Until a pipe that has just come into view is behind the bird.
const HORIZON: usize = 145;
/// The most that the bird reaches sideways from its centre.
const HALF_WIDTH: f32 = 18.0;

/// For each tick of a glide, how far the bird's pixels reach above and below its centre.
static OUTLINES: LazyLock<Vec<Band>> = LazyLock::new(|| {
    // Just after a flap it may still be pulling out of a dive.
    let mut birds = [0.0, 90.0].map(|tilt| Bird { y: 0.0, tilt, glide: 0 });
    let mut next = || {
        let footprints = birds.map(|bird| Bird { y: 0.0, ..bird }.footprint());
        birds.iter_mut().for_each(|bird| bird.update(false));
        let is_solid = |&y: &i32| {
            footprints.iter().any(|bird| bird.touches_rect(Rect::new(0.0, y as f32, WIDTH, 1.0)))
        };
        let (top, bottom) =
            ((-24..24).find(is_solid).unwrap_or(0), (-24..24).rfind(is_solid).unwrap_or(0));
        Band { top: top as f32 - 0.5, bottom: bottom as f32 + 1.5 }
    };
    (0..LONGEST_GLIDE).map(|_| next()).collect()
});

/// The heights from `top` to `bottom`; none if those are the wrong way round.
#[derive(Clone, Copy, Debug)]
struct Band {
    top: f32,
    bottom: f32,
}

impl Band {
    const SKY: Self = Self { top: 0.0, bottom: GROUND };
    const NONE: Self = Self { top: f32::MAX, bottom: f32::MIN };

    /// The part of this band that is in `later` after sinking by `drop`.
    fn leading_to(self, later: Self, drop: f32) -> Self {
        Self { top: self.top.max(later.top - drop), bottom: self.bottom.min(later.bottom - drop) }
    }

    /// Both if they meet, or else the wider.
    fn joined(self, other: Self) -> Self {
        if self.top.max(other.top) <= self.bottom.min(other.bottom) {
            Self { top: self.top.min(other.top), bottom: self.bottom.max(other.bottom) }
        } else if other.bottom - other.top > self.bottom - self.top {
            other
        } else {
            self
        }
    }

    fn margin(self, y: f32) -> f32 {
        (y - self.top).min(self.bottom - y)
    }
}

/// Ticks count from when it was made.
#[derive(Clone, Debug, Default)]
struct Plan {
    /// The open air after each tick.
    clear: Vec<Band>,
    /// Where the bird may be when it flaps in the next tick.
    safe: Vec<Band>,
    /// How many ticks a flap may land after it is decided.
    spread: usize,
}

impl Plan {
    fn new(flappy: &Flappy, spread: usize) -> Self {
        let mut clear = vec![Band::SKY; 2 * HORIZON + LONGEST_GLIDE + spread];
        for gap in flappy.pipes.in_view().map(|pair| pair.gap) {
            let tick_at = |x: f32| (x - CENTER_X) / flappy.pipes.speed as f32;
            let ticks = tick_at(gap.left() - HALF_WIDTH).ceil() as usize
                ..=tick_at(gap.right() + HALF_WIDTH) as usize;
            clear[ticks].fill(Band { top: gap.top(), bottom: gap.bottom() });
        }
        let mut plan = Self { safe: clear.clone(), clear, spread };
        for tick in (0..HORIZON).rev() {
            plan.safe[tick] =
                plan.choices(tick, 0).map(|(_, band)| band).fold(Band::NONE, Band::joined);
        }
        plan
    }

    /// For a bird `glide` ticks past its flap at `tick`: each wait before deciding the next flap,
    /// with the heights from which that wait is safe.
    fn choices(&self, tick: usize, glide: usize) -> impl Iterator<Item = (usize, Band)> {
        let (mut drop, mut on_the_way) = (0.0, self.clear[tick]);
        let landings: Vec<Band> = (0..LONGEST_GLIDE + self.spread)
            .map_while(|ahead| {
                let (clear, outline) =
                    (self.clear[tick + ahead], OUTLINES[(glide + ahead).min(LONGEST_GLIDE - 1)]);
                let fitting =
                    Band { top: clear.top - outline.top, bottom: clear.bottom - outline.bottom };
                on_the_way = on_the_way.leading_to(fitting, drop);
                let band = on_the_way.leading_to(self.safe[tick + ahead], drop);
                drop += sink((glide + ahead) as u32);
                (on_the_way.top <= on_the_way.bottom).then_some(band)
            })
            .collect();
        (REST.saturating_sub(glide)..landings.len().saturating_sub(self.spread)).map(move |wait| {
            (
                wait,
                landings[wait..=wait + self.spread]
                    .iter()
                    .fold(Band::SKY, |all, &one| all.leading_to(one, 0.0)),
            )
        })
    }
}

#[derive(Clone, Debug, Default)]
pub struct FlappyBot {
    plan: Plan,
    age: usize,
    pairs_seen: u64,
    /// Ticks until it decides to flap, once it has chosen.
    wait: Option<usize>,
    awaits_flap: bool,
}

impl Bot for FlappyBot {
    type Rules = Flappy;

    fn play(&mut self, flappy: &Flappy, hands: &mut Hands) {
        let (bird, pairs_seen) = (flappy.bird, flappy.pipes.passed(f32::INFINITY));
        self.age += 1;
        if pairs_seen != self.pairs_seen || self.plan.clear.is_empty() || self.age >= HORIZON {
            *self = Self {
                plan: Plan::new(flappy, 2 * hands.lead() as usize),
                age: 0,
                pairs_seen,
                wait: None,
                ..*self
            };
        }
        self.awaits_flap &= bird.glide > 1;
        if self.awaits_flap {
            return;
        }
        let wait = self.wait.unwrap_or_else(|| {
            let margins = self
                .plan
                .choices(self.age, bird.glide as usize)
                .map(|(wait, band)| (wait, band.margin(bird.y)));
            margins.max_by(|a, b| a.1.total_cmp(&b.1)).map_or(REST, |(wait, _)| wait)
        });
        self.wait = wait.checked_sub(1);
        if wait == 0 {
            hands.tap(super::rules::FLAP, 2);
            self.awaits_flap = true;
        }
    }
}
