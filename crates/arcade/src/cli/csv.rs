use std::path::Path;

use follet::Result;
use follet::files::NewFile;

use crate::balls::experiment::Experiment;

/// This many balls keep the file within what a spreadsheet opens.
const MOST_BALLS: usize = 32;

/// A row a tick. It holds only numbers, so nothing from a scene can become a formula.
pub struct Csv {
    pub file: NewFile,
}

impl Csv {
    pub fn create(path: &Path, start: &Experiment) -> Result<Self> {
        let balls = 1..=start.world.balls.len().min(MOST_BALLS);
        let balls: String = balls.map(|n| format!(",x{n},y{n},vx{n},vy{n}")).collect();
        let heading =
            format!("tick,seconds,kinetic,potential,energy,momentum_x,momentum_y{balls}\n");
        let mut file = NewFile::create(path)?;
        file.write(heading.as_bytes())?;
        Ok(Self { file })
    }

    pub fn add(&mut self, now: &Experiment) -> Result<()> {
        let world = &now.world;
        let (kinetic, potential) = (world.kinetic_energy(), world.potential_energy());
        let balls = world.balls.iter().take(MOST_BALLS);
        let vectors = balls.flat_map(|ball| [ball.position, ball.velocity]);
        let vectors = [world.momentum()].into_iter().chain(vectors).flat_map(<[f64; 2]>::from);
        let cells = [now.seconds(), kinetic, potential, kinetic + potential].into_iter();
        let cells: String = cells.chain(vectors).map(|cell| format!(",{cell:?}")).collect();
        self.file.write(format!("{}{cells}\n", now.ticks).as_bytes())
    }
}
