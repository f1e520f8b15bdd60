use std::fmt;

use glam::DVec2;
use serde::{Deserialize, Serialize};

use super::attraction::{Source, Tree};
use super::ball::{HUGE, within};
use super::grid::{Circle, Grid};
use super::neighbours::most_pairs;
use super::stepper::Stepper;
use super::{Ball, Hit, Laws, Memory};

/// Balls count as touching across a gap of this part of their radii.
const TOUCH_MARGIN: f64 = 1e-3;

/// Balls in a box, under some laws. Its fields may be changed freely between steps.
///
/// A rule of your own is a loop before or after the step:
///
/// ```
/// # use follet_core::physics::*;
/// # let mut world = World::new(dvec2(100.0, 100.0));
/// # world.balls = vec![Ball::new(dvec2(40.0, 50.0), 10.0), Ball::new(dvec2(55.0, 50.0), 5.0)];
/// world.step(1.0 / 60.0);
/// // A wind that blows in the upper half.
/// for ball in world.balls.iter_mut().filter(|ball| ball.position.y < 50.0) {
///     ball.velocity.x += 2.0;
/// }
/// // Balls that touch even out their sizes.
/// world.for_each_touching(|a, b| {
///     let mean = (a.radius + b.radius) / 2.0;
///     (a.radius, b.radius) = (mean, mean);
/// });
/// # assert_eq!(world.balls[0].radius, 7.5);
/// ```
#[derive(Serialize, Deserialize)]
pub struct World {
    /// The width and height. The walls are at 0 and at these.
    pub size: DVec2,
    /// The rules.
    pub laws: Laws,
    /// The balls. A step keeps their order, so an index can stand for a ball.
    pub balls: Vec<Ball>,
    /// Which balls lean on which. Only saving a world in a format of your own needs it.
    pub memory: Memory,
    #[serde(skip)]
    stepper: Box<Stepper>,
}

impl World {
    /// An empty box with walls and collisions, a bounce of 1, and no forces.
    pub fn new(size: DVec2) -> Self {
        Self {
            size,
            laws: Laws::default(),
            balls: Vec::new(),
            memory: Memory::default(),
            stepper: Box::default(),
        }
    }

    /// Advances by `seconds`, which is meant to be a tick and is cut to at most 1.
    ///
    /// A ball that lies across a wall or on another is first moved clear, and gains no speed by it.
    /// A number that is NaN or out of all proportion is replaced by one that is not.
    pub fn step(&mut self, seconds: f64) {
        self.stepper.hits.clear();
        self.stepper.reached_budget = false;
        if seconds > 1e-12 && !self.balls.is_empty() {
            let size = self.size.map(|side| within(side, 0.0, HUGE));
            self.stepper.step(
                &mut self.balls,
                &self.laws,
                size,
                &mut self.memory,
                seconds.min(1.0),
            );
        }
    }

    /// The hits of the last step, in the order that they happened.
    pub fn hits(&self) -> &[Hit] {
        &self.stepper.hits
    }

    /// Whether the last step had more to do than a step may. It then stopped early, so the world
    /// runs slow, or it left some of a hopeless crowd overlapping.
    pub fn reached_budget(&self) -> bool {
        self.stepper.reached_budget
    }

    /// Calls `rule` once for each two balls that touch or overlap now, or hit in the last step.
    /// It works with collisions off too.
    pub fn for_each_touching(&mut self, mut rule: impl FnMut(&mut Ball, &mut Ball)) {
        let circle = |ball: Ball| Circle {
            center: ball.position,
            radius: ball.radius * (1.0 + TOUCH_MARGIN),
        };
        let (mut grid, mut pairs) = (Grid::default(), Vec::new());
        grid.build(&self.balls.iter().map(Ball::within_range).map(circle).collect::<Vec<_>>());
        grid.pairs(&mut pairs, most_pairs(self.balls.len()));
        pairs.extend(
            self.hits().iter().filter_map(|hit| Some([hit.ball as u32, hit.other? as u32])),
        );
        pairs.iter_mut().for_each(|pair| pair.sort_unstable());
        pairs.sort_unstable();
        pairs.dedup();
        for pair in pairs {
            if let Ok([a, b]) = self.balls.get_disjoint_mut(pair.map(|ball| ball as usize)) {
                rule(a, b);
            }
        }
    }

    /// The index of the last ball that covers `point`.
    pub fn ball_at(&self, point: DVec2) -> Option<usize> {
        self.balls
            .iter()
            .rposition(|ball| ball.position.distance_squared(point) <= ball.radius * ball.radius)
    }

    /// The energy of motion.
    pub fn kinetic_energy(&self) -> f64 {
        self.balls.iter().map(|ball| 0.5 * ball.mass * ball.velocity.length_squared()).sum()
    }

    /// The energy of place. That of gravity is zero for a centre on the wall that it pulls
    /// towards; that of attraction is zero for balls far apart.
    pub fn potential_energy(&self) -> f64 {
        let mut tree = Tree::default();
        if self.laws.attraction != 0.0 {
            tree.build(
                self.balls
                    .iter()
                    .map(Ball::within_range)
                    .map(|ball| Source::new(ball.position, &ball)),
            );
        }
        self.balls.iter().map(|ball| self.energy_of_height(ball)).sum::<f64>()
            + self.laws.attraction * tree.energy()
    }

    /// The energy that one ball has from gravity and its own push. That of attraction belongs to
    /// pairs, and is not in it.
    pub fn energy_of_height(&self, ball: &Ball) -> f64 {
        let pull = ball.pull(&self.laws);
        ball.mass
            * pull
                .dot(DVec2::select(pull.cmpgt(DVec2::ZERO), self.size, DVec2::ZERO) - ball.position)
    }

    /// Kinetic and potential energy together.
    pub fn energy(&self) -> f64 {
        self.kinetic_energy() + self.potential_energy()
    }

    /// The sum of mass times velocity.
    pub fn momentum(&self) -> DVec2 {
        self.balls.iter().map(|ball| ball.velocity * ball.mass).sum()
    }
}

impl Clone for World {
    /// A copy that goes on exactly as this world would. It leaves the working space behind.
    fn clone(&self) -> Self {
        let mut stepper = Box::<Stepper>::default();
        (stepper.hits, stepper.reached_budget) = (self.hits().to_vec(), self.reached_budget());
        Self {
            size: self.size,
            laws: self.laws,
            balls: self.balls.clone(),
            memory: self.memory.clone(),
            stepper,
        }
    }
}

impl fmt::Debug for World {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "World({}, {} balls, {:?})", self.size, self.balls.len(), self.laws)
    }
}
