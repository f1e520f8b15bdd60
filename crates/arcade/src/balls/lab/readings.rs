//! What the plots show, and the table that is saved.

use std::collections::VecDeque;

use super::bench::REWIND_TICKS;
use crate::balls::csv::{self, Reading};
use crate::balls::experiment::Experiment;
use crate::balls::units::Units;

pub const PLOT_TICKS: u64 = 600;
/// Enough for a full plot after the longest rewind.
const KEPT: usize = REWIND_TICKS + PLOT_TICKS as usize;
/// The theory's curve is averaged over at most about this many balls' masses.
const MASS_SAMPLES: usize = 100;

/// One for each step, oldest first.
#[derive(Default)]
pub struct Readings(VecDeque<Reading>);

impl Readings {
    /// Keeps up with the experiment, whichever way its time went. The last reading is of `now`.
    pub fn follow(&mut self, now: &Experiment) {
        while self.0.pop_back_if(|last| last.time >= now.time).is_some() {}
        self.0.push_back(Reading::of(now));
        self.0.drain(..self.0.len().saturating_sub(KEPT));
    }

    pub fn last(&self) -> Option<&Reading> {
        self.0.back()
    }

    /// The readings that a plot spans.
    pub fn recent(&self) -> Vec<&Reading> {
        let start =
            self.last().map_or(0, |last| last.time.saturating_sub(PLOT_TICKS * Experiment::TICK));
        self.0.range(self.0.partition_point(|reading| reading.time < start)..).collect()
    }

    pub fn to_csv(&self, units: Units) -> String {
        let balls = self.0.iter().map(|reading| reading.balls.len()).max().unwrap_or(0);
        csv::heading(balls, units)
            + &String::from_iter(self.0.iter().map(|reading| reading.row(balls)))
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
