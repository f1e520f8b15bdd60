//! Balls that lean on each other. Their hits never end, so all are taken at once for a substep.
//!
//! The law is that of a single hit: balls that meet part at `bounce` times their closing speed.
//! For balls that touch already that speed is zero, so they rest. Impulses act between pairs, so
//! momentum is kept, and only speeds between balls count, so any frame and any units will do.

use glam::DVec2;

use super::Hit;
use super::ball::{greater, lesser, within};
use super::effort::{self, Survey};
use super::flight::Substep;
use super::leaning::LONGEST_HOP;
use super::memory::{Load, LoadIndex, WALLS};
use super::mover::Mover;
use super::overlap::EASED;
use super::solver::{Body, Contact, Solver};

/// Balls touch across a gap of this part of a radius. Chasing a smaller one would keep a pile astir.
const SKIN: f64 = 0.02;
/// Balls that will stay this part of a radius apart need no contact.
const CLEAR: f64 = 0.2;
/// The solver visits this many contacts in the time of one test of a pair.
const VISITS_A_TEST: usize = 4;

#[derive(Default)]
pub struct Contacts {
    /// What the last solve found, which is the first guess of the next.
    pub loads: Vec<Load>,
    /// The balls that it found too far into each other.
    pub overlaps: Vec<[usize; 2]>,
    index: LoadIndex,
    /// One for each ball, and a last one for the walls.
    bodies: Vec<Body>,
    /// Those with walls come last.
    contacts: Vec<Contact>,
    /// The index and closing speed of each contact that is only now made.
    meetings: Vec<(usize, f64)>,
    bears: Vec<bool>,
    solver: Solver,
}

/// How two balls, or a ball and a wall, lie to each other.
struct Approach {
    pair: [u32; 2],
    normal: DVec2,
    gap: f64,
    closing_speed: f64,
    /// The smaller one.
    radius: f64,
    mass: f64,
}

impl Contacts {
    /// Gives each ball that leans the velocity that takes it through the substep, in which it would
    /// otherwise gain its `kick`. One that turns out not to lean is left as it was, to fly.
    /// Returns the energy lost.
    pub fn solve(
        &mut self,
        movers: &mut [Mover],
        kicks: &[DVec2],
        pairs: &[[u32; 2]],
        substep: &Substep,
        budget: &mut usize,
    ) -> f64 {
        self.bodies.clear();
        self.bodies.extend(movers.iter().zip(kicks).map(|(mover, &kick)| Body {
            velocity: mover.velocity + kick,
            inverse_mass: mover.inverse_mass,
        }));
        self.bodies.push(Body::default());
        let survey = self.gather(movers, pairs, substep);
        let goals = effort::goals(&survey, substep.seconds, *budget);
        let sweeps = self.solver.solve(&mut self.bodies, &mut self.contacts, &goals);
        *budget = budget.saturating_sub(sweeps * self.contacts.len() / VISITS_A_TEST);
        self.give_walls_the_last_word();

        self.find_leaning(movers);
        let (share, lost_energy) = self.safe_share(movers, kicks);
        for ((mover, body), &kick) in movers.iter_mut().zip(&self.bodies).zip(kicks) {
            if mover.is_leaning {
                mover.velocity =
                    body.velocity + (mover.velocity + kick - body.velocity) * (1.0 - share);
            }
        }
        self.note_loads(share / substep.seconds);
        lost_energy
    }

    /// The hits of the last solve. A grain that shifts in a pile makes none.
    pub fn hits(&self, movers: &[Mover], kicks: &[DVec2]) -> impl Iterator<Item = Hit> {
        self.meetings.iter().filter_map(|&(index, speed)| {
            let Contact { bodies, normal, impulse, .. } = self.contacts[index];
            let [ball, other] = bodies.map(|body| body as usize);
            let is_hop = speed <= LONGEST_HOP * kicks[ball].dot(normal).abs();
            (impulse > 0.0 && movers[ball].is_leaning && !is_hop).then(|| Hit {
                ball,
                other: (other < movers.len()).then_some(other),
                position: movers[ball].position + normal * movers[ball].radius,
                speed,
                impulse,
            })
        })
    }

    fn gather(&mut self, movers: &[Mover], pairs: &[[u32; 2]], substep: &Substep) -> Survey {
        self.index.build(&self.loads, movers.len());
        self.contacts.clear();
        self.meetings.clear();
        self.overlaps.clear();
        let (mut stir, mut greatest_ratio, mut smallest_radius) = (0.0, 1.0, f64::MAX);
        for &pair in pairs {
            let [a, b] = pair.map(|ball| &movers[ball as usize]);
            if a.is_leaning & b.is_leaning {
                self.add(Approach::of_balls(pair, a, b), substep);
                stir += a.velocity.distance_squared(b.velocity);
                let (light, heavy) = (
                    greater(a.inverse_mass, b.inverse_mass),
                    lesser(a.inverse_mass, b.inverse_mass),
                );
                if light > greatest_ratio * heavy {
                    greatest_ratio = light / heavy;
                }
            }
        }
        for (mover, ball) in movers.iter().zip(0..).filter(|(mover, _)| mover.is_leaning) {
            smallest_radius = lesser(smallest_radius, mover.radius);
            if mover.is_near_wall(substep.size, substep.seconds, CLEAR * mover.radius) {
                for axis in 0..2 {
                    self.add(Approach::of_wall(ball, mover, axis, substep.size), substep);
                }
            }
        }
        Survey { contacts: self.contacts.len(), smallest_radius, greatest_ratio, stir }
    }

    #[inline(always)]
    fn add(&mut self, approach: Approach, substep: &Substep) {
        let Approach { pair, normal, gap, closing_speed, radius, mass } = approach;
        let (seconds, skin) = (substep.seconds, SKIN * radius);
        let gap_after = gap - greater(closing_speed, 0.0) * seconds;
        if gap_after > CLEAR * radius {
            return;
        }
        let impulse = self.index.force(&self.loads, pair) * seconds;
        let mut least_speed = if gap < skin { 0.0 } else { (0.5 * skin - gap) / seconds };
        if (impulse == 0.0) & (gap >= skin) & (gap_after < skin) {
            least_speed = substep.bounce * closing_speed;
            self.meetings.push((self.contacts.len(), closing_speed));
        }
        if -gap > EASED * radius {
            self.overlaps.push(pair.map(|ball| ball as usize));
        }
        let bodies = [pair[0], pair[1].min(self.walls())];
        self.contacts.push(Contact { bodies, normal, mass, least_speed, impulse });
    }

    /// The index of the body that stands for them.
    #[inline(always)]
    fn walls(&self) -> u32 {
        self.bodies.len() as u32 - 1
    }

    /// A ball that sank into the floor would be put back, with energy that it had never lost.
    fn give_walls_the_last_word(&mut self) {
        let walls = self.walls();
        for contact in
            self.contacts.iter_mut().rev().take_while(|contact| contact.bodies[1] == walls)
        {
            let body = &mut self.bodies[contact.bodies[0] as usize];
            let lack = greater(contact.least_speed + body.velocity.dot(contact.normal), 0.0);
            body.velocity -= contact.normal * lack;
            contact.impulse += lack * contact.mass;
        }
    }

    /// Balls go on leaning while they bear another, or are next to one that does.
    fn find_leaning(&mut self, movers: &mut [Mover]) {
        let count = self.contacts.partition_point(|contact| contact.bodies[1] < self.walls());
        self.bears.clear();
        self.bears.resize(movers.len(), false);
        for contact in &self.contacts[..count] {
            for ball in contact.bodies {
                self.bears[ball as usize] |= contact.impulse > 0.0;
            }
        }
        self.overlaps.as_flattened().iter().for_each(|&ball| self.bears[ball] = true);
        movers.iter_mut().zip(&self.bears).for_each(|(mover, &bears)| mover.is_leaning = bears);
        for contact in &self.contacts[..count] {
            let [a, b] = contact.bodies.map(|ball| ball as usize);
            if self.bears[a] != self.bears[b] {
                (movers[a].is_leaning, movers[b].is_leaning) = (true, true);
            }
        }
    }

    /// The greatest share of the impulses that gains no energy, and the energy that is then lost.
    /// It is all of them, unless the sweeps ended too soon.
    fn safe_share(&self, movers: &[Mover], kicks: &[DVec2]) -> (f64, f64) {
        // The gain, of motion and of place, is linear × share + square × share² − allowed.
        let (mut linear, mut square, mut allowed) = (0.0, 0.0, 0.0);
        for ((mover, body), &kick) in movers.iter().zip(&self.bodies).zip(kicks) {
            if mover.is_leaning {
                let (mass, change) =
                    (1.0 / mover.inverse_mass, body.velocity - (mover.velocity + kick));
                linear += mass * change.dot(mover.velocity);
                square += 0.5 * mass * change.length_squared();
                allowed += 0.5 * mass * kick.length_squared();
            }
        }
        if linear + square <= allowed {
            return (1.0, allowed - linear - square);
        }
        let root = (linear * linear + 4.0 * square * allowed).sqrt();
        (within((root - linear) / (2.0 * square), 0.0, 1.0), 0.0)
    }

    fn note_loads(&mut self, force_an_impulse: f64) {
        let walls = self.walls();
        self.loads.clear();
        self.loads.extend(self.contacts.iter().map(|contact| {
            let [a, b] = contact.bodies;
            let b = if b == walls { WALLS[usize::from(contact.normal.x == 0.0)] } else { b };
            Load { ball: a.min(b), other: a.max(b), force: contact.impulse * force_an_impulse }
        }));
    }
}

impl Approach {
    #[inline(always)]
    fn of_balls(pair: [u32; 2], a: &Mover, b: &Mover) -> Self {
        let offset = b.position - a.position;
        let distance = offset.length();
        let normal = if distance > 0.0 { offset * (1.0 / distance) } else { DVec2::X };
        Self {
            pair,
            normal,
            gap: distance - a.radius - b.radius,
            closing_speed: (a.velocity - b.velocity).dot(normal),
            radius: lesser(a.radius, b.radius),
            mass: 1.0 / (a.inverse_mass + b.inverse_mass),
        }
    }

    /// With the nearer of the two walls on this axis.
    fn of_wall(ball: u32, mover: &Mover, axis: usize, size: DVec2) -> Self {
        let (least, most) = mover.limits(size);
        let (before, after) = ((mover.position - least)[axis], (most - mover.position)[axis]);
        let normal = if before < after { -DVec2::AXES[axis] } else { DVec2::AXES[axis] };
        Self {
            pair: [ball, WALLS[axis]],
            normal,
            gap: greater(lesser(before, after), 0.0),
            closing_speed: mover.velocity.dot(normal),
            radius: mover.radius,
            mass: 1.0 / mover.inverse_mass,
        }
    }
}
