//! How long the solver goes on. What it leaves undone is made up in the next substep.

use super::ball::within;
use super::solver::Goal;

/// Errors, as the part of a radius that they would move a ball in a substep.
const NEGLIGIBLE: f64 = 1e-13;
const IN_A_STILL_PILE: f64 = 3e-5;
const IN_A_LIVELY_PILE: f64 = 1e-3;
const GROSS: f64 = 0.02;
/// Work, in contacts visited: what is spent on precision alone, what any pile may take, and the most.
const SPARE_WORK: usize = 2000;
const USUAL_WORK: usize = 20_000;
const MOST_WORK: usize = 600_000;

/// What the contacts are like as a whole.
pub struct Survey {
    pub contacts: usize,
    pub smallest_radius: f64,
    /// Of two masses that touch.
    pub greatest_ratio: f64,
    /// The sum of the squared speeds at which balls move against their neighbours.
    pub stir: f64,
}

pub fn goals(survey: &Survey, seconds: f64, budget: usize) -> [Goal; 4] {
    let (contacts, unit) = (survey.contacts.max(1), survey.smallest_radius / seconds);
    // Errors that are small beside the pile's own motion cannot keep it moving.
    let stir = (survey.stir / contacts as f64).sqrt();
    let calm = within(0.1 * stir, IN_A_STILL_PILE * unit, IN_A_LIVELY_PILE * unit);
    // A load takes more sweeps to get through a deep pile, or through unequal masses.
    let for_depth = 6.0 * seconds * (contacts as f64).sqrt();
    let for_masses = 8.0 * libm::pow(survey.greatest_ratio, 0.75);
    let usual = (for_depth.max(for_masses) as usize).max(USUAL_WORK / contacts);
    let most = (MOST_WORK / contacts).max(40).min(budget / 2 / contacts);
    [
        Goal { after_sweeps: 1, error: NEGLIGIBLE * unit },
        Goal { after_sweeps: SPARE_WORK / contacts, error: calm },
        Goal { after_sweeps: usual, error: GROSS * unit },
        Goal { after_sweeps: most, error: f64::INFINITY },
    ]
}
