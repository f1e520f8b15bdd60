//! The state that is simulated and rewound, and the only ways in which it changes.

use follet::physics::{Ball, DVec2, Laws, World};
use follet::prelude::*;

pub const TICK_SECONDS: f64 = 1.0 / 60.0;
pub const MAX_BALLS: usize = 200_000;
/// The share of the way to the hand that a held ball covers in a tick. Below 1 it smooths a throw.
const GRIP: f64 = 0.4;

/// How a ball looks.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Skin {
    Color(Color),
    /// From blue when slow to red when fast.
    Speed,
    /// The scene's picture with this index.
    Picture(usize),
}

#[derive(Clone)]
pub struct Experiment {
    pub world: World,
    /// One for each ball.
    pub skins: Vec<Skin>,
    /// In parts of a tick, of which there are [`TICK`](Self::TICK).
    pub time: u64,
}

/// Something that the user does to an experiment. Balls are named by their index.
#[derive(Clone, Debug)]
pub enum Edit {
    Laws(Laws),
    Add(Ball, Skin),
    /// In rising order.
    Remove(Vec<usize>),
    Replace(usize, Ball),
    /// Sends a ball toward a point, so that it pushes what is in its way and flies on if let go.
    Pull(usize, DVec2),
}

/// The input of one tick of the lab.
#[derive(Clone, Debug, Default)]
pub struct Turn {
    pub edits: Vec<Edit>,
    /// How much time passes after the edits, in parts of a tick.
    pub time: u64,
}

impl Experiment {
    /// Fine enough to stop at the very moment of a hit.
    pub const TICK: u64 = 1 << 28;

    pub fn step(&mut self) {
        self.pass(Self::TICK);
    }

    pub fn pass(&mut self, time: u64) {
        self.world.step(seconds_of(time));
        self.time += time;
    }

    pub fn ticks(&self) -> u64 {
        self.time / Self::TICK
    }

    pub fn seconds(&self) -> f64 {
        seconds_of(self.time)
    }

    /// The sum of the sizes of the balls' momenta.
    pub fn gross_momentum(&self) -> f64 {
        self.world.balls.iter().map(|ball| ball.mass * ball.velocity.length()).sum()
    }

    pub fn center_of_mass(&self) -> Option<DVec2> {
        let balls = &self.world.balls;
        let moment: DVec2 = balls.iter().map(|ball| ball.position * ball.mass).sum();
        (!balls.is_empty()).then(|| moment / balls.iter().map(|ball| ball.mass).sum::<f64>())
    }

    /// The root of the mean squared speed.
    pub fn typical_speed(&self) -> f64 {
        let balls = &self.world.balls;
        let squares: f64 = balls.iter().map(|ball| ball.velocity.length_squared()).sum();
        (squares / balls.len().max(1) as f64).sqrt()
    }

    pub fn apply(&mut self, edit: &Edit) {
        let balls = &mut self.world.balls;
        match *edit {
            Edit::Laws(laws) => self.world.laws = laws,
            Edit::Add(ball, skin) if balls.len() < MAX_BALLS => {
                balls.push(ball);
                self.skins.push(skin);
            }
            Edit::Add(..) => {}
            Edit::Remove(ref indices) => {
                remove_all(balls, indices);
                remove_all(&mut self.skins, indices);
            }
            Edit::Replace(index, ball) => balls[index] = ball,
            Edit::Pull(index, point) => {
                balls[index].velocity = (point - balls[index].position) * GRIP / TICK_SECONDS;
            }
        }
    }
}

fn seconds_of(time: u64) -> f64 {
    time as f64 / Experiment::TICK as f64 * TICK_SECONDS
}

fn remove_all<T>(list: &mut Vec<T>, indices: &[usize]) {
    let mut index = 0;
    list.retain(|_| {
        index += 1;
        indices.binary_search(&(index - 1)).is_err()
    });
}

impl Replay for Experiment {
    type Input = Turn;

    fn advance(&mut self, turn: &Turn) {
        turn.edits.iter().for_each(|edit| self.apply(edit));
        if turn.time > 0 {
            self.pass(turn.time);
        }
    }

    fn bytes(&self) -> usize {
        // Doubled, for the contacts and hits that a world holds besides its balls.
        size_of::<Self>() + 2 * self.skins.len() * (size_of::<Ball>() + size_of::<Skin>())
    }

    fn input_bytes(turn: &Turn) -> usize {
        size_of::<Turn>() + size_of_val(&*turn.edits)
    }
}
