//! An experiment's numbers, a row for each step. Nothing of a scene's text is in them, so nothing
//! can become a formula.

use super::experiment::Experiment;
use super::units::{Quantity, Units};

/// This many balls keep the file within what a spreadsheet opens.
const MOST_BALLS: usize = 32;

#[derive(Clone)]
pub struct Reading {
    /// As [`Experiment::time`].
    pub time: u64,
    pub seconds: f64,
    /// Kinetic, potential and total.
    pub energy: [f64; 3],
    pub momentum: [f64; 2],
    /// The sum of the sizes of the momenta, which shows what is mere rounding in their total.
    pub gross_momentum: f64,
    /// The position and the velocity of each of the first.
    pub balls: Vec<[f64; 4]>,
}

impl Reading {
    pub fn of(now: &Experiment) -> Self {
        let world = &now.world;
        let (kinetic, potential) = (world.kinetic_energy(), world.potential_energy());
        let balls = world.balls.iter().take(MOST_BALLS);
        Self {
            time: now.time,
            seconds: now.seconds(),
            energy: [kinetic, potential, kinetic + potential],
            momentum: world.momentum().into(),
            gross_momentum: now.gross_momentum(),
            balls: balls
                .map(|ball| [ball.position.x, ball.position.y, ball.velocity.x, ball.velocity.y])
                .collect(),
        }
    }

    /// With empty cells for any of `balls` that did not exist then.
    pub fn row(&self, balls: usize) -> String {
        let cells = [self.seconds].into_iter().chain(self.energy).chain(self.momentum);
        let cells = cells.chain(self.balls.iter().flatten().copied());
        let cells: String = cells.map(|cell| format!(",{cell:?}")).collect();
        format!(
            "{}{cells}{}\n",
            self.time / Experiment::TICK,
            ",,,,".repeat(balls - self.balls.len())
        )
    }
}

/// A scene in SI units says so in each column's name.
pub fn heading(balls: usize, units: Units) -> String {
    let mut columns =
        ["kinetic", "potential", "energy"].map(|name| (name.to_owned(), Quantity::Energy)).to_vec();
    columns.extend(["momentum_x", "momentum_y"].map(|name| (name.into(), Quantity::Momentum)));
    for ball in 1..=balls {
        columns.extend(["x", "y"].map(|name| (format!("{name}{ball}"), Quantity::Length)));
        columns.extend(["vx", "vy"].map(|name| (format!("{name}{ball}"), Quantity::Speed)));
    }
    let cell = |(name, quantity): (String, Quantity)| match units {
        // A spreadsheet may take the file for ASCII.
        Units::Si => format!(",{name} ({})", units.of(quantity).replace('·', " ")),
        Units::Pixels => format!(",{name}"),
    };
    format!("tick,seconds{}\n", String::from_iter(columns.into_iter().map(cell)))
}
