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
    pub ticks: u64,
}

/// Something that the user does to an experiment. Balls are named by their index.
#[derive(Clone, Debug)]
pub enum Edit {
    Laws(Laws),
    Add(Ball, Skin),
    Remove(usize),
    Place(usize, DVec2),
    /// Sends a ball toward a point, so that it pushes what is in its way and flies on if let go.
    Pull(usize, DVec2),
}

/// The input of one tick of the lab.
#[derive(Clone, Debug, Default)]
pub struct Turn {
    pub edits: Vec<Edit>,
    /// Whether time passes after the edits.
    pub steps: bool,
}

impl Experiment {
    pub fn step(&mut self) {
        self.world.step(TICK_SECONDS);
        self.ticks += 1;
    }

    pub fn seconds(&self) -> f64 {
        self.ticks as f64 * TICK_SECONDS
    }

    /// The root of the mean squared speed.
    pub fn typical_speed(&self) -> f64 {
        let balls = &self.world.balls;
        let squares: f64 = balls.iter().map(|ball| ball.velocity.length_squared()).sum();
        (squares / balls.len().max(1) as f64).sqrt()
    }

    fn apply(&mut self, edit: &Edit) {
        let balls = &mut self.world.balls;
        match *edit {
            Edit::Laws(laws) => self.world.laws = laws,
            Edit::Add(ball, skin) if balls.len() < MAX_BALLS => {
                balls.push(ball);
                self.skins.push(skin);
            }
            Edit::Add(..) => {}
            Edit::Remove(index) => {
                balls.remove(index);
                self.skins.remove(index);
            }
            Edit::Place(index, point) => balls[index].position = point,
            Edit::Pull(index, point) => {
                balls[index].velocity = (point - balls[index].position) * GRIP / TICK_SECONDS;
            }
        }
    }
}

impl Replay for Experiment {
    type Input = Turn;

    fn advance(&mut self, turn: &Turn) {
        turn.edits.iter().for_each(|edit| self.apply(edit));
        if turn.steps {
            self.step();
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
