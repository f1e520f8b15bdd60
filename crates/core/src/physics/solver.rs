//! Finds the impulses at many contacts at once.
//!
//! A sweep gives each contact in turn the impulse that it needs. Sweeps alone pass a load down a
//! pile, or from a heavy ball to a light one, very slowly. So each also goes on in the direction
//! of those before it, as nonlinear conjugate gradients do.

use glam::DVec2;

use super::ball::greater;

/// Contacts from this many parts of the list take turns, so that none waits for the one before.
const STRANDS: usize = 8;

#[derive(Clone, Copy, Default)]
pub struct Body {
    pub velocity: DVec2,
    pub inverse_mass: f64,
}

#[derive(Clone, Copy, Default)]
pub struct Contact {
    pub bodies: [u32; 2],
    /// From the first body to the second.
    pub normal: DVec2,
    /// The impulse that changes their parting speed by 1.
    pub mass: f64,
    /// They must part at least this fast. It is negative across a gap.
    pub least_speed: f64,
    /// A first guess, and then the answer.
    pub impulse: f64,
}

/// The sweeps end once any of these is met.
pub struct Goal {
    pub after_sweeps: usize,
    /// The most by which a sweep may still change a speed.
    pub error: f64,
}

#[derive(Default)]
pub struct Solver {
    /// For each contact and for each body, the last sweep's start and the step that led to it.
    impulse_paths: Vec<[f64; 2]>,
    velocity_paths: Vec<[DVec2; 2]>,
}

impl Solver {
    /// Sets the impulses, and applies them to the bodies. Returns how many sweeps it took.
    pub fn solve(
        &mut self,
        bodies: &mut [Body],
        contacts: &mut [Contact],
        goals: &[Goal],
    ) -> usize {
        self.start(bodies, contacts);
        let (mut sweeps, mut last_change, mut momentum) = (0, 0.0, 0.0);
        loop {
            let (change, error) = self.sweep(bodies, contacts, momentum);
            sweeps += 1;
            if goals.iter().any(|goal| sweeps >= goal.after_sweeps && error <= goal.error) {
                return sweeps;
            }
            // A change that has grown shows that the old direction is no longer of use.
            momentum = if change < last_change { change / last_change } else { 0.0 };
            last_change = change;
            for (body, [start, step]) in bodies.iter_mut().zip(&mut self.velocity_paths) {
                body.velocity += *step * momentum;
                (*start, *step) = (body.velocity, body.velocity - *start);
            }
        }
    }

    /// Applies the first guesses.
    fn start(&mut self, bodies: &mut [Body], contacts: &[Contact]) {
        self.impulse_paths.clear();
        self.impulse_paths.extend(contacts.iter().map(|contact| {
            let [a, b] = contact.bodies.map(|body| body as usize);
            let push = contact.normal * contact.impulse;
            bodies[a].velocity -= push * bodies[a].inverse_mass;
            bodies[b].velocity += push * bodies[b].inverse_mass;
            [contact.impulse, 0.0]
        }));
        self.velocity_paths.clear();
        self.velocity_paths.extend(bodies.iter().map(|body| [body.velocity, DVec2::ZERO]));
    }

    /// Returns the energy of its changes, and the largest change of a speed.
    fn sweep(
        &mut self,
        bodies: &mut [Body],
        contacts: &mut [Contact],
        momentum: f64,
    ) -> (f64, f64) {
        let (mut change, mut error) = (0.0, 0.0);
        let (paths, strand) =
            (&mut self.impulse_paths[..contacts.len()], contacts.len().div_ceil(STRANDS));
        for offset in 0..strand {
            let mut index = offset;
            while index < contacts.len() {
                let (contact, [start, step]) = (&mut contacts[index], &mut paths[index]);
                let impulse = contact.impulse + *step * momentum;
                (*start, *step) = (impulse, impulse - *start);
                let [first, second] = contact.bodies.map(|body| body as usize);
                let (a, b) = (bodies[first], bodies[second]);
                let lack = contact.least_speed - (b.velocity - a.velocity).dot(contact.normal);
                let added = greater(lack * contact.mass, -impulse);
                contact.impulse = impulse + added;
                let push = contact.normal * added;
                bodies[first].velocity = a.velocity - push * a.inverse_mass;
                bodies[second].velocity = b.velocity + push * b.inverse_mass;
                let speed = added * (a.inverse_mass + b.inverse_mass);
                change += added * speed;
                error = greater(speed.abs(), error);
                index += strand;
            }
        }
        (change, error)
    }
}
