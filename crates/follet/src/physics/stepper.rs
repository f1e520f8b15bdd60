//! One step of a world: how it is cut into substeps, and what is done in each.

use glam::DVec2;
use serde::{Deserialize, Serialize};

use super::attraction::{self, Source, Tree};
use super::ball::{tamed, within};
use super::contacts::{self, Contacts};
use super::flight::{Flight, Queue, Substep};
use super::mover::Mover;
use super::neighbours::Neighbours;
use super::{Ball, Hit, Laws};

/// Substeps a second while balls may be resting. Fewer would let a deep pile sag.
const RESTING_RATE: f64 = 480.0;
const MOST_SUBSTEPS: usize = 128;
/// The work allowed in a step, in tests of a pair: this much, and this much more for each ball.
const BUDGET: [usize; 2] = [3_000_000, 400];
const HEALING_ROUNDS: usize = 8;
/// Slower meetings are lost in rounding.
const LEAST_SPEED: f64 = 1e-6;

/// What a step leaves for the next, beyond the balls.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Memory {
    /// The pairs that press together, and their forces.
    loads: Vec<([u32; 2], f64)>,
    /// For each ball: its loads on the walls, and whether it is at rest.
    rests: Vec<(DVec2, bool)>,
    gravity: DVec2,
    /// Bouncing could not get through a step, so balls that touch are treated as resting.
    is_jammed: bool,
}

/// Working space, kept between steps so that they allocate nothing.
#[derive(Default)]
pub struct Stepper {
    movers: Vec<Mover>,
    pulls: Vec<DVec2>,
    neighbours: Neighbours,
    contacts: Contacts,
    queue: Queue,
    tree: Tree,
    has_own_drag: bool,
    pub hits: Vec<Hit>,
    pub reached_budget: bool,
}

impl Stepper {
    pub fn step(
        &mut self,
        balls: &mut [Ball],
        laws: &Laws,
        size: DVec2,
        memory: &mut Memory,
        seconds: f64,
    ) {
        self.take_in(balls, laws, size, memory);
        let bounce = within(laws.bounce, 0.0, 1.0);
        let may_rest = bounce < 1.0 || memory.is_jammed;
        let attracts = laws.attraction.abs() > 0.0;
        let evaluations = if attracts { attraction::evaluations(balls.len(), seconds) } else { 1 };
        if attracts {
            self.attract(balls, laws, seconds / evaluations as f64);
        }
        let (count, rest_speed) = self.pace(laws, may_rest, seconds);
        let count = count.next_multiple_of(evaluations);
        let length = seconds / count as f64;
        let mut substep = Substep {
            size,
            seconds: length,
            horizon: seconds,
            bounce,
            has_collisions: laws.collisions,
            rest_speed,
        };
        let is_crowded = laws.collisions && self.heal(&substep, memory);

        let (mut budget, mut flown) = (BUDGET[0] + BUDGET[1] * balls.len(), 0.0);
        self.reached_budget = laws.collisions && self.neighbours.is_overcrowded();
        for index in 0..count {
            substep.horizon = length * (count - index) as f64;
            if attracts && index > 0 && index % (count / evaluations) == 0 {
                self.attract(balls, laws, seconds / evaluations as f64);
            }
            self.drag(balls, laws, length / 2.0);
            if index > 0 {
                self.movers
                    .iter_mut()
                    .zip(&self.pulls)
                    .for_each(|(mover, &pull)| mover.acceleration = pull);
            }
            if laws.collisions {
                self.prepare_pairs(&substep, memory, may_rest);
            }
            let Self { movers, pulls, neighbours, queue, hits, .. } = self;
            let mut flight = Flight { substep, movers, pulls, neighbours, queue, hits, budget };
            let done = flight.run();
            (budget, flown) = (flight.budget, flown + done);
            self.drag(balls, laws, length / 2.0);
            if done < length {
                self.reached_budget = true;
                break;
            }
        }
        self.give_back(balls, laws, memory);
        // A lively gas that merely ran out of budget must keep its energy.
        let is_stuck = self.reached_budget && (may_rest || flown < seconds / 4.0);
        memory.is_jammed = laws.collisions
            && (is_stuck
                || (memory.is_jammed
                    && (is_crowded || (bounce == 1.0 && !memory.loads.is_empty()))));
    }

    fn take_in(&mut self, balls: &mut [Ball], laws: &Laws, size: DVec2, memory: &mut Memory) {
        // Removing a ball renumbers others, so what is remembered of them is void.
        if balls.len() < memory.rests.len() {
            *memory = Memory::default();
        }
        memory.rests.resize(balls.len(), (DVec2::ZERO, false));
        // Loads that outlived the weight that caused them would throw the pile into the air.
        if memory.gravity != laws.gravity {
            let kept = within(
                memory.gravity.dot(laws.gravity) / memory.gravity.length_squared(),
                0.0,
                1.0,
            );
            memory.loads.iter_mut().for_each(|load| load.1 *= kept);
            memory.rests.iter_mut().for_each(|rest| rest.0 *= kept);
            memory.gravity = laws.gravity;
        }
        self.movers.clear();
        self.movers.extend(balls.iter_mut().zip(&memory.rests).map(|(ball, &(_, is_resting))| {
            let Ball { position, velocity, radius, mass, .. } = ball.tamed();
            (ball.radius, ball.mass) = (radius, mass);
            let (acceleration, has_walls) = (ball.pull(laws), ball.walls.unwrap_or(laws.walls));
            let mut mover = Mover {
                position,
                velocity,
                acceleration,
                time: 0.0,
                radius,
                inverse_mass: 1.0 / mass,
                version: 0,
                has_walls,
                is_supported: false,
                is_resting,
            };
            mover.confine(size);
            mover
        }));
        self.has_own_drag = balls.iter().any(|ball| ball.drag.is_some());
        self.pulls.clear();
        self.pulls.extend(self.movers.iter().map(|mover| mover.acceleration));
        self.contacts.wall_loads.clear();
        self.contacts.wall_loads.extend(memory.rests.iter().map(|rest| rest.0));
    }

    fn give_back(&mut self, balls: &mut [Ball], laws: &Laws, memory: &mut Memory) {
        for (((ball, mover), rest), &wall_load) in
            balls.iter_mut().zip(&self.movers).zip(&mut memory.rests).zip(&self.contacts.wall_loads)
        {
            (ball.position, ball.velocity) = (mover.position, mover.velocity);
            *rest = (if mover.is_supported { wall_load } else { DVec2::ZERO }, mover.is_resting);
        }
        memory.loads.clear();
        if laws.collisions {
            self.store_loads(memory);
        }
    }

    /// How many substeps to take, and the speed below which balls meet without bouncing.
    fn pace(&self, laws: &Laws, may_rest: bool, seconds: f64) -> (usize, f64) {
        let count = self.movers.len() as f64;
        let mean =
            |measure: &dyn Fn(&Mover) -> f64| self.movers.iter().map(measure).sum::<f64>() / count;
        let haste = if laws.collisions {
            self.movers.iter().map(|mover| mover.haste(seconds)).sum::<f64>() / count
        } else {
            0.0
        };
        let (pull, speed) = if may_rest {
            (mean(&|mover| mover.acceleration.length()), mean(&|mover| mover.velocity.length()))
        } else {
            (0.0, 0.0)
        };
        let for_resting = if pull > 0.0 && laws.collisions { seconds * RESTING_RATE } else { 0.0 };
        let affordable = (BUDGET[0] / 4 / self.movers.len()).clamp(8, MOST_SUBSTEPS);
        // Any faster, and a ball would hop for longer than a frame or two.
        let rest_speed = (2.0 * pull * seconds).max(0.005 * speed).max(LEAST_SPEED);
        ((haste.max(for_resting).round() as usize).clamp(1, affordable), rest_speed)
    }

    /// Finds the pairs, after parting any balls that were put on top of each other. Says whether
    /// there was no room to.
    fn heal(&mut self, substep: &Substep, memory: &Memory) -> bool {
        let mut rounds = 0;
        self.neighbours.build(&self.movers, substep.horizon);
        while rounds < HEALING_ROUNDS
            && contacts::separate(&mut self.movers, &self.pulls, &self.neighbours.pairs, substep)
        {
            self.neighbours.build(&self.movers, substep.horizon);
            rounds += 1;
        }
        self.restore_loads(memory);
        rounds == HEALING_ROUNDS
    }

    fn prepare_pairs(&mut self, substep: &Substep, memory: &mut Memory, may_rest: bool) {
        if self.neighbours.is_stale() {
            self.store_loads(memory);
            self.neighbours.build(&self.movers, substep.horizon);
            self.restore_loads(memory);
        }
        if may_rest {
            let rest_speed = if memory.is_jammed { f64::INFINITY } else { substep.rest_speed };
            self.contacts.solve(
                &mut self.movers,
                &self.pulls,
                &mut self.neighbours,
                substep,
                rest_speed,
            );
        } else {
            self.neighbours.loads.fill(0.0);
            self.movers.iter_mut().for_each(|mover| mover.is_resting = false);
        }
    }

    fn store_loads(&self, memory: &mut Memory) {
        let pairs =
            self.neighbours.pairs.iter().copied().zip(self.neighbours.loads.iter().copied());
        memory.loads.clear();
        memory.loads.extend(pairs.filter(|(_, load)| *load > 0.0));
    }

    fn restore_loads(&mut self, memory: &Memory) {
        for &(balls, load) in &memory.loads {
            let [a, b] = balls.map(|ball| ball as usize);
            // The smaller ball has the fewer pairs to look through.
            let [a, b] =
                if self.movers[a].radius <= self.movers[b].radius { [a, b] } else { [b, a] };
            let found = self.neighbours.of(a).find(|&(_, other)| other == b);
            found.inspect(|&(pair, _)| self.neighbours.loads[pair] = load);
        }
    }

    /// Sets the pulls for the next `seconds` from where the balls will be half way through them.
    /// That is the leapfrog method, under which orbits stay closed.
    fn attract(&mut self, balls: &[Ball], laws: &Laws, seconds: f64) {
        let sources = self.movers.iter().zip(balls).map(|(mover, ball)| {
            Source::new(mover.position + mover.velocity * (seconds / 2.0), ball)
        });
        self.tree.build(sources);
        for ((field, ball), (pull, mover)) in self
            .tree
            .fields()
            .into_iter()
            .zip(balls)
            .zip(self.pulls.iter_mut().zip(&mut self.movers))
        {
            *pull = tamed(ball.pull(laws) + field * laws.attraction);
            mover.acceleration = *pull;
        }
    }

    fn drag(&mut self, balls: &[Ball], laws: &Laws, seconds: f64) {
        let kept = |drag: f64| libm::exp(-within(drag, 0.0, f64::MAX) * seconds);
        let usual = kept(laws.drag);
        if usual < 1.0 || self.has_own_drag {
            self.movers
                .iter_mut()
                .zip(balls)
                .for_each(|(mover, ball)| mover.velocity *= ball.drag.map_or(usual, kept));
        }
    }
}
