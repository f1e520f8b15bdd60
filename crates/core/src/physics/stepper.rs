//! One step of a world: how it is cut into substeps, and what is done in each.

use glam::DVec2;

use super::ball::within;
use super::contacts::Contacts;
use super::flight::{Flight, Queue, Substep};
use super::forces::Forces;
use super::memory::layout_of;
use super::mover::Mover;
use super::neighbours::Neighbours;
use super::overlap::{self, Misplacement};
use super::{Ball, Hit, Laws, Memory, leaning};

const MOST_SUBSTEPS: usize = 128;
/// While balls may rest, a pull moves them by about this part of a radius in a substep.
const FALL: f64 = 0.005;
/// A pile of at least this many balls takes substeps twice as long once nearly all of them lean.
const LARGE_PILE: usize = 500;
/// The work allowed in a step, in tests of a pair: this much, and this much more for each ball.
const BUDGET: [usize; 2] = [3_000_000, 400];
const HEALING_ROUNDS: usize = 8;
/// The part of the energy that is lost which may go back into easing overlaps.
const SPARED: f64 = 3e-5;

/// Working space, kept between steps so that they allocate nothing.
#[derive(Default)]
pub struct Stepper {
    movers: Vec<Mover>,
    forces: Forces,
    kicks: Vec<DVec2>,
    neighbours: Neighbours,
    contacts: Contacts,
    queue: Queue,
    budget: usize,
    lost_energy: f64,
    spare_energy: f64,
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
        let is_as_left = memory.layout.is_some_and(|layout| layout == layout_of(balls, size));
        self.take_in(balls, laws, size, memory);
        let bounce = within(laws.bounce, 0.0, 1.0);
        let may_lean = laws.collisions && (bounce < 1.0 || memory.is_jammed);
        let evaluations = self.forces.plan(&self.movers, laws, seconds);
        let may_rest = may_lean || self.movers.iter().any(|mover| mover.is_leaning);
        let count = self.pace(laws, may_rest, seconds).next_multiple_of(evaluations);
        let length = seconds / count as f64;
        // A few balls can afford many hits, and the hits of bouncy ones are slow to die down.
        let rattle =
            (256 / balls.len()).max(2) as f64 / if memory.is_jammed { 1.0 } else { 1.0 - bounce };
        let mut substep = Substep {
            size,
            seconds: length,
            horizon: seconds,
            bounce,
            has_collisions: laws.collisions,
            may_lean,
            rattle: rattle as u16,
        };
        self.forces.set_drags(balls, laws, length);

        let (mut flown, mut misplacement) = (0.0, Misplacement::None);
        for index in 0..count {
            substep.horizon = length * (count - index) as f64;
            if index % (count / evaluations) == 0 {
                self.forces.set_pulls(&self.movers, balls, laws, seconds / evaluations as f64);
            }
            self.release(size);
            if laws.collisions && index == 0 {
                // What overlap a pile has of itself is no bad start, and parting it would lift the pile.
                if is_as_left {
                    self.neighbours.build(&self.movers, seconds);
                } else {
                    misplacement = self.heal(&substep);
                }
                self.reached_budget = self.neighbours.is_overcrowded();
            }
            let done = self.take_substep(substep, may_rest);
            flown += done;
            if done < length {
                self.reached_budget = true;
                break;
            }
        }
        self.give_back(balls, memory);
        let is_crowded = misplacement == Misplacement::Deep;
        memory.layout = (misplacement == Misplacement::None && !memory.leaning.is_empty())
            .then(|| layout_of(balls, size));
        // A lively gas that merely ran out of budget must keep its energy.
        let is_stuck = self.reached_budget && (may_rest || flown < seconds / 4.0);
        let has_gravity = laws.gravity != DVec2::ZERO;
        memory.is_jammed =
            laws.collisions && (is_stuck || (is_crowded && (memory.is_jammed || has_gravity)));
    }

    fn take_in(&mut self, balls: &mut [Ball], laws: &Laws, size: DVec2, memory: &mut Memory) {
        // Removing a ball renumbers others, so the loads no longer fit. Any that turn out not to lean soon stop.
        if balls.len() < memory.leaning.len() {
            memory.leaning.fill(true);
            memory.loads.clear();
        }
        if !laws.collisions {
            *memory = Memory::default();
        }
        self.movers.clear();
        self.movers.extend(balls.iter_mut().enumerate().map(|(index, ball)| {
            let Ball { position, velocity, radius, mass, .. } = ball.within_range();
            (ball.radius, ball.mass) = (radius, mass);
            let mut mover = Mover {
                position,
                velocity,
                acceleration: ball.pull(laws),
                time: 0.0,
                radius,
                inverse_mass: 1.0 / mass,
                version: 0,
                has_walls: ball.walls.unwrap_or(laws.walls),
                is_leaning: memory.leaning.get(index) == Some(&true),
                is_held: false,
                hits: 0,
            };
            mover.confine(size);
            mover
        }));
        self.spare_energy = within(memory.spare_energy, 0.0, f64::MAX);
        self.contacts.loads = std::mem::take(&mut memory.loads);
        (self.budget, self.lost_energy) = (BUDGET[0] + BUDGET[1] * balls.len(), 0.0);
    }

    fn give_back(&mut self, balls: &mut [Ball], memory: &mut Memory) {
        for (ball, mover) in balls.iter_mut().zip(&self.movers) {
            (ball.position, ball.velocity) = (mover.position, mover.velocity);
        }
        memory.spare_energy = self.spare_energy + SPARED * self.lost_energy;
        memory.leaning.clear();
        if self.movers.iter().any(|mover| mover.is_leaning) {
            memory.leaning.extend(self.movers.iter().map(|mover| mover.is_leaning));
            memory.loads = std::mem::take(&mut self.contacts.loads);
        }
    }

    /// How many substeps to take.
    fn pace(&self, laws: &Laws, may_rest: bool, seconds: f64) -> usize {
        let mut count = 1.0f64;
        if may_rest {
            let falls = self.mean(|mover| mover.acceleration.length() / mover.radius);
            let leaning = self.mean(|mover| f64::from(mover.is_leaning));
            let is_settled = leaning > 0.99 && self.movers.len() >= LARGE_PILE;
            count = seconds * (0.5 * falls / FALL).sqrt() * if is_settled { 0.5 } else { 1.0 };
        }
        if laws.collisions {
            count = count.max(self.mean(|mover| mover.haste(seconds)));
        }
        let affordable = (BUDGET[0] / 2 / self.movers.len()).clamp(8, MOST_SUBSTEPS);
        (count.round() as usize).clamp(1, affordable)
    }

    fn mean(&self, measure: impl Fn(&Mover) -> f64) -> f64 {
        self.movers.iter().map(measure).sum::<f64>() / self.movers.len() as f64
    }

    /// Gives each ball the acceleration that it has until something else acts on it.
    fn release(&mut self, size: DVec2) {
        for (mover, &pull) in self.movers.iter_mut().zip(&self.forces.pulls) {
            mover.acceleration = if mover.is_leaning { DVec2::ZERO } else { pull };
            (mover.is_held, mover.hits) = (false, 0);
            mover.lie_on_walls(size);
        }
    }

    /// Finds the pairs, after parting any balls that were put on top of each other. Returns what it
    /// found in its last round.
    fn heal(&mut self, substep: &Substep) -> Misplacement {
        for _ in 0..HEALING_ROUNDS {
            self.neighbours.build(&self.movers, substep.horizon);
            let found = overlap::separate(&mut self.movers, &self.neighbours.pairs, substep);
            if found != Misplacement::Deep {
                return found;
            }
        }
        self.neighbours.build(&self.movers, substep.horizon);
        Misplacement::Deep
    }

    /// Returns how long the balls flew: less than the substep if the budget ran out.
    fn take_substep(&mut self, substep: Substep, may_rest: bool) -> f64 {
        self.forces.drag_before(&mut self.movers);
        self.refresh_pairs(&substep);
        if may_rest {
            self.hold(&substep);
        }
        let mut rest = substep;
        loop {
            let flown = self.fly(rest);
            (rest.seconds, rest.horizon) = (rest.seconds - flown, rest.horizon - flown);
            if rest.seconds <= 0.0 || self.budget == 0 {
                break;
            }
            self.refresh_pairs(&rest);
            self.collapse(&rest);
        }
        if rest.seconds > 0.0 {
            self.take_back_pull(rest.seconds);
        }
        self.forces.drag_after(&mut self.movers, substep.seconds - rest.seconds);
        substep.seconds - rest.seconds
    }

    fn refresh_pairs(&mut self, substep: &Substep) {
        if substep.has_collisions && self.neighbours.is_stale() {
            self.neighbours.build(&self.movers, substep.horizon);
        }
    }

    fn fly(&mut self, substep: Substep) -> f64 {
        let mut flight = Flight {
            substep,
            patience: 64 + self.movers.len(),
            movers: &mut self.movers,
            pulls: &self.forces.pulls,
            neighbours: &mut self.neighbours,
            queue: &mut self.queue,
            hits: &mut self.hits,
            budget: self.budget,
            lost_energy: self.lost_energy,
        };
        let flown = flight.run();
        (self.budget, self.lost_energy) = (flight.budget, flight.lost_energy);
        flown
    }

    /// Has the contacts take the balls that lean through the substep.
    fn hold(&mut self, substep: &Substep) {
        leaning::settle(&mut self.movers, &self.neighbours, substep);
        if !self.movers.iter().any(|mover| mover.is_leaning) {
            return self.contacts.loads.clear();
        }
        self.kicks.clear();
        let movers = self.movers.iter().enumerate();
        self.kicks
            .extend(movers.map(|(ball, mover)| self.forces.kick(ball, mover, substep.seconds)));
        self.solve(substep);
        for &pair in &self.contacts.overlaps {
            overlap::ease(
                &mut self.movers,
                &self.forces.pulls,
                pair,
                substep.size,
                &mut self.spare_energy,
            );
        }
        for (mover, &pull) in self.movers.iter_mut().zip(&self.forces.pulls) {
            mover.is_held = mover.is_leaning;
            if !mover.is_held {
                mover.acceleration = pull;
            }
        }
    }

    /// Takes hits that would go on without end to their limit, in which the balls move as one.
    fn collapse(&mut self, substep: &Substep) {
        self.budget = self.budget.saturating_sub(4 * self.movers.len());
        self.kicks.clear();
        self.kicks.resize(self.movers.len(), DVec2::ZERO);
        // The loads of a blow are no guess at those of a weight, nor the other way round.
        let loads = std::mem::take(&mut self.contacts.loads);
        self.solve(&Substep { bounce: 0.0, ..*substep });
        self.contacts.loads = loads;
        for mover in &mut self.movers {
            (mover.is_leaning, mover.hits) = (mover.is_leaning | mover.is_held, 0);
        }
    }

    fn solve(&mut self, substep: &Substep) {
        let Self { movers, kicks, neighbours, contacts, budget, .. } = self;
        self.lost_energy += contacts.solve(movers, kicks, &neighbours.pairs, substep, budget);
        self.hits.extend(contacts.hits(movers, kicks));
    }

    /// Held balls were given the pull of a whole substep, but did not fall for its last `seconds`.
    fn take_back_pull(&mut self, seconds: f64) {
        let (mut falling, mut weight) = (0.0, 0.0);
        for (mover, pull) in
            self.movers.iter().zip(&self.forces.pulls).filter(|(mover, _)| mover.is_held)
        {
            falling += pull.dot(mover.velocity) / mover.inverse_mass;
            weight += pull.length_squared() / mover.inverse_mass;
        }
        // What a floor bore is not theirs to give back.
        let seconds = within(falling / weight, 0.0, seconds);
        for (mover, &pull) in
            self.movers.iter_mut().zip(&self.forces.pulls).filter(|(mover, _)| mover.is_held)
        {
            mover.velocity -= pull * seconds;
        }
    }
}
