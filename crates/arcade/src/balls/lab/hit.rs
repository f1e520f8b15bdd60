//! Stopping at the very moment of a hit, and telling what it did.

use follet::physics::{Ball, Hit};
use follet::prelude::*;

use crate::balls::experiment::{Experiment, Turn};
use crate::balls::units::{Quantity, Units, figure, tidy};

/// Of the hits that fall in one moment, this many are told.
const MOST_TOLD: usize = 3;

pub struct Collision {
    /// From the start of the turn, in parts of a tick.
    pub delay: u64,
    seconds: f64,
    hits: Vec<Hit>,
    /// Each ball in those hits: its index, and how it was before and after.
    pub balls: Vec<(usize, Ball, Ball)>,
}

impl Collision {
    /// Finds the first hit by halving the time, which works under any laws.
    pub fn first_in(start: &Experiment, turn: &Turn) -> Option<Self> {
        let at = |time| {
            let mut trial = start.clone();
            trial.advance(&Turn { edits: turn.edits.clone(), time });
            trial
        };
        let has_hit = |time| !at(time).world.hits().is_empty();
        let (mut early, mut late) = (0, Some(turn.time).filter(|&time| has_hit(time))?);
        while late - early > 1 {
            let middle = early.midpoint(late);
            *if has_hit(middle) { &mut late } else { &mut early } = middle;
        }
        let (before, after) = (at(early), at(late));
        let hits = Vec::from_iter(after.world.hits().iter().copied().take(MOST_TOLD));
        let mut indices =
            Vec::from_iter(hits.iter().flat_map(|hit| [Some(hit.ball), hit.other]).flatten());
        indices.sort_unstable();
        indices.dedup();
        let balls = indices
            .into_iter()
            .map(|index| (index, before.world.balls[index], after.world.balls[index]));
        Some(Self { delay: late, seconds: after.seconds(), hits, balls: balls.collect() })
    }

    pub fn describe(&self, units: Units) -> Vec<String> {
        let kinetic = |ball: &Ball| 0.5 * ball.mass * ball.velocity.length_squared();
        let before: f64 = self.balls.iter().map(|(_, before, _)| kinetic(before)).sum();
        let after: f64 = self.balls.iter().map(|(.., after)| kinetic(after)).sum();
        let mut lines = vec![format!("Hit at {} s", figure(self.seconds))];
        for Hit { ball, other, impulse, .. } in &self.hits {
            let pair = match other {
                Some(other) => format!("{} and {}", ball.min(other) + 1, ball.max(other) + 1),
                None => format!("{} and wall", ball + 1),
            };
            lines.push(format!("Impulse, {pair}: {}", units.write(*impulse, Quantity::Momentum)));
        }
        lines.push(format!(
            "Energy lost: {}",
            units.write(tidy(before - after, before), Quantity::Energy)
        ));
        let mut paragraphs = vec![lines.join("\n")];
        for (index, earlier, later) in &self.balls {
            let scale = earlier.velocity.length() + later.velocity.length();
            let state = |ball: &Ball| {
                let velocity = units.write_vector(ball.velocity, scale, Quantity::Speed);
                let energy = tidy(kinetic(ball), ball.mass * scale * scale);
                format!("{velocity}, {}", units.write(energy, Quantity::Energy))
            };
            let mass = units.write(later.mass, Quantity::Mass);
            paragraphs.push(format!(
                "Ball {}, {mass}\nBefore: {}\nAfter: {}",
                index + 1,
                state(earlier),
                state(later)
            ));
        }
        paragraphs
    }
}
