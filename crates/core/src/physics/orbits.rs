//! Attraction through a step. The pulls that change fast, those of a few balls that are heavy and
//! near another, are worked out again and again; all the rest, once.

use glam::DVec2;

use super::attraction::{Source, Tree};
use super::ball::within;
use super::mover::Mover;

/// The tightest orbit turns by this many radians between two evaluations.
const TURN: f64 = 0.002;
const EVALUATIONS: [f64; 2] = [16.0, 512.0];
/// How many pulls between two balls one evaluation, and one step, may work out.
const MOST_PULLS: [usize; 2] = [10_000, 200_000];
const FEWEST_STRONG: usize = 4;
/// With more balls than this, substeps cost so much that they must be of clear use.
const CROWD: usize = 1000;

#[derive(Default)]
pub struct Orbits {
    tree: Tree,
    /// The strong balls first.
    order: Vec<usize>,
    strong: usize,
    sources: Vec<Source>,
    /// The acceleration of each ball when G is 1, and the part of that which is held for the step.
    pub fields: Vec<DVec2>,
    steady: Vec<DVec2>,
}

impl Orbits {
    /// Prepares a step, and returns how many times to [evaluate](Self::evaluate) in it.
    pub fn plan(&mut self, movers: &[Mover], attraction: f64, seconds: f64) -> usize {
        let count = movers.len();
        self.place(movers, seconds);
        self.tree.build(self.sources.iter().copied());
        let readings = self.tree.fields();
        // The square of the rate at which a ball's nearest neighbour would go round it.
        let urgency = |ball: usize| {
            let nearest = readings[ball].nearest;
            attraction.abs() / (movers[ball].inverse_mass * nearest * nearest * nearest)
        };
        let mut ranked: Vec<_> = (0..count).map(|ball| (-urgency(ball), ball)).collect();
        ranked.sort_by(|a, b| a.0.total_cmp(&b.0));
        self.order.clear();
        self.order.extend(ranked.iter().map(|rank| rank.1));
        let needed = |rank: &(f64, usize)| (-rank.0).sqrt() * seconds / TURN;
        self.strong = (MOST_PULLS[0] / count).max(FEWEST_STRONG).min(count);
        if self.strong < count {
            self.strong = ranked[..self.strong].partition_point(|rank| needed(rank) > 1.0).max(1);
        }

        let mut evaluations = within(needed(&ranked[0]), EVALUATIONS[0], EVALUATIONS[1]);
        if count > CROWD {
            evaluations = evaluations.min(needed(&ranked[0]) / needed(&ranked[self.strong]));
        }
        let affordable = (MOST_PULLS[1] / (self.strong.max(FEWEST_STRONG) * count)).max(1);
        // With powers of two the count seldom changes, and each change costs a little accuracy.
        let evaluations = (evaluations as usize).next_power_of_two().min(1 << affordable.ilog2());

        self.steady.clear();
        self.steady.extend(readings.iter().map(|reading| reading.field));
        if evaluations == 1 {
            self.strong = 0;
        } else if self.strong == count {
            self.steady.fill(DVec2::ZERO);
        } else {
            add_strong_pulls(&mut self.steady, &self.sources, &self.order, self.strong, -1.0);
        }
        evaluations
    }

    /// Sets the fields for the next `seconds` from where the balls will be half way through them.
    /// That is the leapfrog method, under which orbits stay closed.
    pub fn evaluate(&mut self, movers: &[Mover], seconds: f64) {
        self.place(movers, seconds);
        self.fields.clone_from(&self.steady);
        add_strong_pulls(&mut self.fields, &self.sources, &self.order, self.strong, 1.0);
    }

    fn place(&mut self, movers: &[Mover], seconds: f64) {
        self.sources.clear();
        self.sources.extend(movers.iter().map(|mover| Source {
            position: mover.position + mover.velocity * (seconds / 2.0),
            mass: 1.0 / mover.inverse_mass,
            radius: mover.radius,
        }));
    }
}

fn add_strong_pulls(
    fields: &mut [DVec2],
    sources: &[Source],
    order: &[usize],
    strong: usize,
    sign: f64,
) {
    for (rank, &ball) in order[..strong].iter().enumerate() {
        for &other in &order[rank + 1..] {
            let (a, b) = (sources[ball], sources[other]);
            let (offset, reach) = (b.position - a.position, a.radius + b.radius);
            let softened = offset.length_squared().max(reach * reach);
            let pull = offset * (sign / (softened * softened.sqrt()));
            fields[ball] += pull * b.mass;
            fields[other] -= pull * a.mass;
        }
    }
}
