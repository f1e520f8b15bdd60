//! One step of a world: how it is cut into substeps, and what is done in each.

use glam::DVec2;
use serde::{Deserialize, Serialize};

use super::attraction::{self, Source, Tree};
use super::ball::{tamed, within};
use super::contacts::{self, Contacts};
use super::flight::{Flight, LEAST_SPEED, Queue, Substep};
use super::mover::Mover;
use super::neighbours::Neighbours;
use super::{Ball, Hit, Laws, overlap};

/// The least and most substeps a second while balls may be resting.
const RESTING_RATES: [f64; 2] = [360.0, 1440.0];
/// How far the bottom of a pile is meant to give, as a part of a radius.
const GIVE: f64 = 0.0175;
const MOST_SUBSTEPS: usize = 128;
/// The work allowed in a step, in tests of a pair: this much, and this much more for each ball.
const BUDGET: [usize; 2] = [3_000_000, 400];
const HEALING_ROUNDS: usize = 8;

/// What a step leaves for the next, beyond the balls.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Memory {
    /// For each ball, whether it leans on another and whether it lies on a wall.
    rests: Vec<[bool; 2]>,
    /// Many balls lean on each other. They go on doing so even at a bounce of 1.
    is_piled: bool,
    /// Bouncing could not get through the step, so in the next only hard hits bounce.
    is_jammed: bool,
    gravity: DVec2,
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
        let may_rest = bounce < 1.0 || memory.is_jammed || memory.is_piled;
        let was_leaning = memory.rests.iter().any(|rest| rest[0]);
        let attracts = laws.attraction.abs() > 0.0;
        let evaluations = if attracts { attraction::evaluations(balls.len(), seconds) } else { 1 };
        if attracts {
            self.attract(balls, laws, seconds / evaluations as f64);
        }
        let (count, rest_speed) = self.pace(laws, size, memory, may_rest, seconds);

        let count = count.next_multiple_of(evaluations);
        let length = seconds / count as f64;
        let mut substep = Substep {
            size,
            seconds: length,
            horizon: seconds,
            bounce,
            has_collisions: laws.collisions,
            rest_speed,
            has_gravity: laws.gravity != DVec2::ZERO,
        };
        let is_crowded = laws.collisions && self.heal(&substep);

        let (mut budget, mut flown) = (BUDGET[0] + BUDGET[1] * balls.len(), 0.0);
        self.reached_budget = laws.collisions && self.neighbours.is_overcrowded();
        for index in 0..count {
            substep.horizon = length * (count - index) as f64;
            if attracts && index > 0 && index % (count / evaluations) == 0 {
                self.attract(balls, laws, seconds / evaluations as f64);
            }
            self.drag(balls, laws, length / 2.0);
            if laws.collisions && self.neighbours.is_stale() {
                self.find_pairs(&substep);
            }
            if may_rest && laws.collisions {
                self.contacts.solve(
                    &mut self.movers,
                    &self.pulls,
                    &self.neighbours.pairs,
                    &substep,
                );
            } else if index > 0 || was_leaning {
                self.movers.iter_mut().zip(&self.pulls).for_each(|(mover, &pull)| {
                    (mover.acceleration, mover.is_supported) = (pull, false)
                });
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
        self.give_back(balls, memory);
        memory.is_piled =
            may_rest && 4 * memory.rests.iter().filter(|rest| rest[0]).count() > balls.len();
        // A lively gas that merely ran out of budget must keep its energy.
        let is_stuck = self.reached_budget && (may_rest || flown < seconds / 4.0);
        memory.is_jammed = laws.collisions
            && (is_stuck || (is_crowded && (memory.is_jammed || substep.has_gravity)));
    }

    fn take_in(&mut self, balls: &mut [Ball], laws: &Laws, size: DVec2, memory: &mut Memory) {
        // Removing a ball renumbers others, so what is remembered of each no longer fits.
        if balls.len() < memory.rests.len() {
            memory.rests.fill([memory.is_piled, false]);
        }
        // Springs that outlived the weight that pressed them would throw the pile into the air.
        if laws.gravity.dot(memory.gravity) < 0.8 * memory.gravity.length_squared() {
            memory.rests.clear();
        }
        memory.gravity = laws.gravity;
        memory.rests.resize(balls.len(), [false; 2]);
        self.movers.clear();
        self.movers.extend(balls.iter_mut().zip(&memory.rests).map(
            |(ball, &[is_supported, is_grounded])| {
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
                    is_supported,
                    is_jostled: false,
                    is_grounded,
                };
                mover.confine(size);
                mover
            },
        ));
        self.has_own_drag = balls.iter().any(|ball| ball.drag.is_some());
        self.pulls.clear();
        self.pulls.extend(self.movers.iter().map(|mover| mover.acceleration));
    }

    fn give_back(&self, balls: &mut [Ball], memory: &mut Memory) {
        for ((ball, mover), rest) in balls.iter_mut().zip(&self.movers).zip(&mut memory.rests) {
            (ball.position, ball.velocity) = (mover.position, mover.velocity);
            *rest = [
                mover.is_supported,
                mover.is_grounded && mover.velocity.abs().min_element() == 0.0,
            ];
        }
    }

    /// How many substeps to take, and the speed below which balls meet without bouncing.
    fn pace(
        &self,
        laws: &Laws,
        size: DVec2,
        memory: &Memory,
        may_rest: bool,
        seconds: f64,
    ) -> (usize, f64) {
        let (mut count, mut rest_speed) = (1.0, LEAST_SPEED);
        if may_rest {
            let (pull, speed) = (
                self.mean(|mover| mover.acceleration.length()),
                self.mean(|mover| mover.velocity.length()),
            );
            // Any faster, and a ball would hop for longer than a frame or two.
            rest_speed = rest_speed
                .max(2.0 * pull * seconds)
                .max(speed * if memory.is_jammed { 0.5 } else { 0.005 });
            if pull > 0.0 && laws.collisions {
                count = seconds
                    * within(
                        contacts::rate_to_bear(&self.movers, pull, size, GIVE),
                        RESTING_RATES[0],
                        RESTING_RATES[1],
                    );
            }
        }
        if laws.collisions {
            count = count.max(self.mean(|mover| mover.haste(seconds)));
        }
        let affordable = (BUDGET[0] / 2 / self.movers.len()).clamp(8, MOST_SUBSTEPS);
        ((count.round() as usize).clamp(1, affordable), rest_speed)
    }

    fn mean(&self, measure: impl Fn(&Mover) -> f64) -> f64 {
        self.movers.iter().map(measure).sum::<f64>() / self.movers.len() as f64
    }

    fn find_pairs(&mut self, substep: &Substep) {
        self.neighbours.build(&self.movers, substep.horizon);
        self.contacts.forget_pairs();
    }

    /// Finds the pairs, after parting any balls that were put on top of each other. Says whether
    /// there was no room to.
    fn heal(&mut self, substep: &Substep) -> bool {
        let is_crowded = (0..HEALING_ROUNDS).all(|_| {
            self.find_pairs(substep);
            overlap::separate(&mut self.movers, &self.pulls, &self.neighbours.pairs, substep)
        });
        if is_crowded {
            self.find_pairs(substep);
        }
        is_crowded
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
