//! What the plots show.

use std::collections::VecDeque;

use crate::balls::experiment::Experiment;

pub const PLOT_TICKS: u64 = 600;
const READING_TICKS: u64 = 3;
/// Enough for a full plot after the longest rewind.
const KEPT: usize = (super::REWIND_TICKS + 2 * PLOT_TICKS as usize) / READING_TICKS as usize;
/// The theory's curve is averaged over at most about this many balls' masses.
const MASS_SAMPLES: usize = 100;

pub struct Reading {
    pub tick: u64,
    /// Kinetic, potential and total.
    pub energy: [f64; 3],
    pub momentum: [f64; 2],
}

#[derive(Default)]
pub struct Readings(VecDeque<Reading>);

impl Readings {
    /// Keeps up with the experiment, whichever way its time went. The last reading is of `now`.
    pub fn follow(&mut self, now: &Experiment) {
        let is_stale =
            |last: &mut Reading| last.tick >= now.ticks || !last.tick.is_multiple_of(READING_TICKS);
        while self.0.pop_back_if(is_stale).is_some() {}
        let (kinetic, potential) = (now.world.kinetic_energy(), now.world.potential_energy());
        let energy = [kinetic, potential, kinetic + potential];
        self.0.push_back(Reading {
            tick: now.ticks,
            energy,
            momentum: now.world.momentum().into(),
        });
        self.0.drain(..self.0.len().saturating_sub(KEPT));
    }

    /// The readings that a plot spans, oldest first.
    pub fn recent(&self) -> Vec<&Reading> {
        let start = self.0.back().map_or(0, |last| last.tick.saturating_sub(PLOT_TICKS));
        self.0.iter().skip_while(|reading| reading.tick < start).collect()
    }
}

/// The share of the balls in each of `bins` equal ranges of speed, up to `fastest`.
pub fn speed_shares(now: &Experiment, fastest: f64, bins: usize) -> Vec<f64> {
    let (balls, mut shares) = (&now.world.balls, vec![0.0; bins]);
    for ball in balls {
        let bin = (ball.velocity.length() / fastest * bins as f64) as usize;
        if let Some(share) = shares.get_mut(bin) {
            *share += 1.0 / balls.len() as f64;
        }
    }
    shares
}

/// The Maxwell–Boltzmann density of speeds in a plane, (mv/kT)·exp(−mv²/2kT), where kT is the
/// balls' mean kinetic energy.
pub fn maxwell_boltzmann(now: &Experiment) -> impl Fn(f64) -> f64 {
    let balls = &now.world.balls;
    let temperature = now.world.kinetic_energy() / balls.len() as f64;
    let sample = balls.iter().step_by((balls.len() / MASS_SAMPLES) | 1);
    let steepnesses: Vec<f64> =
        sample.filter(|_| temperature > 0.0).map(|ball| ball.mass / temperature).collect();
    move |speed| {
        let density = |steep: &f64| steep * speed * libm::exp(-steep * speed * speed / 2.0);
        steepnesses.iter().map(density).sum::<f64>() / steepnesses.len().max(1) as f64
    }
}
