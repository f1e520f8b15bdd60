use follet_core::prelude::*;
use serde::Serialize;

use super::WIDTH;
use super::course::{ARRIVAL_X, Course};
use super::obstacle::Obstacle;
use super::pace::{Mode, Pace};
use super::runner::{Move, Pose, Runner};
use crate::kit::{Mark, Outcome, Presses, Rules, Status};

const POINTS_A_DAY_OR_NIGHT: u64 = 700;
/// No pose reaches this far beyond the running dinosaur's nose.
const REACH: f32 = 20.0;
const JUMP_BONUS: u64 = 10;
pub const PASSES_A_MULTIPLIER: u64 = 5;
/// Speeds are multiples of 0.05, so this keeps the distance off whole numbers, where rounding
/// could shift a cactus against the ground that it stands on.
const FIRST_DISTANCE: f64 = 0.025;

pub const CODE_WORDS: [&str; 6] =
    ["GODMODE", "DAYMODE", "LYAGAMI", "SPEEDUP", "IAMRICH", "HISCORE"];
const CODE_EFFECTS: [fn(&mut Dino); 6] = [
    |dino| dino.is_invulnerable ^= true,
    |dino| dino.is_sky_swapped ^= true,
    |dino| dino.wants_autopilot ^= true,
    |dino| dino.pace.boost += 2.0,
    |dino| dino.bonus += 10_000,
    |dino| dino.pretends_best = true,
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Happening {
    Jumped,
    Landed,
    /// The score passed this multiple of 100.
    Milestone(u64),
    Bonus(u64),
    StreakLost,
    Code(&'static str),
    Hit,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Dino {
    pub runner: Runner,
    /// Those in view, and those about to be.
    pub obstacles: Group<Obstacle>,
    pub pace: Pace,
    pub ticks: u64,
    /// How far the ground has moved.
    pub distance: f64,
    /// Obstacles passed since the last jump over nothing.
    pub streak: u64,
    pub is_invulnerable: bool,
    course: Course,
    bonus: u64,
    jump_had_purpose: bool,
    last_letters: [u8; 7],
    used_code: bool,
    is_sky_swapped: bool,
    wants_autopilot: bool,
    pretends_best: bool,
    is_dead: bool,
}

impl Rules for Dino {
    type Happening = Happening;

    fn new(mode: usize, seed: u64) -> Self {
        Self {
            runner: Runner::default(),
            obstacles: Group::new(),
            pace: Pace { mode: [Mode::Classic, Mode::Streak][mode], boost: 0.0 },
            ticks: 0,
            distance: FIRST_DISTANCE,
            streak: 0,
            is_invulnerable: false,
            course: Course::new(seed),
            bonus: 0,
            jump_had_purpose: false,
            last_letters: [0; 7],
            used_code: false,
            is_sky_swapped: false,
            wants_autopilot: false,
            pretends_best: false,
            is_dead: false,
        }
    }

    fn advance(&mut self, presses: &Presses, happened: &mut Vec<Happening>) {
        let hundreds = self.score() / 100;
        self.ticks += 1;

        self.move_runner(presses, happened);
        self.move_obstacles();
        if !self.is_invulnerable && self.is_hit() {
            self.is_dead = true;
            return happened.push(Happening::Hit);
        }
        self.count_passes(happened);
        if self.score() / 100 > hundreds {
            happened.push(Happening::Milestone(self.score() / 100 * 100));
        }
    }

    fn type_letter(&mut self, letter: char, happened: &mut Vec<Happening>) {
        self.last_letters.rotate_left(1);
        self.last_letters[6] = letter as u8;
        if let Some(index) = CODE_WORDS.iter().position(|word| word.as_bytes() == self.last_letters)
        {
            let is_in_vain =
                CODE_WORDS[index] == "SPEEDUP" && self.speed() >= self.pace.top_speed();
            CODE_EFFECTS[index](self);
            self.used_code = true;
            happened.push(Happening::Code(if is_in_vain {
                "Top speed already"
            } else {
                CODE_WORDS[index]
            }));
        }
    }

    fn status(&self) -> Status {
        Status {
            score: self.score(),
            outcome: if self.is_dead { Outcome::Lost } else { Outcome::Playing },
            player: self.runner.rect(),
            mark: self.mark(),
            pretended_best: self.pretends_best.then_some(99_999),
            action_in_use: self.runner.action_in_use(),
            follows_pointer: false,
        }
    }

    fn wants_bot(&self) -> bool {
        self.wants_autopilot
    }

    fn ticks_to_clear(&self) -> u64 {
        // The other half of a double was placed in the same tick.
        let hit = self.obstacles.touching(&self.runner, Collide::Mask).next().map(|hit| hit.age);
        let group = self.obstacles.iter().filter(|obstacle| Some(obstacle.age) == hit);
        let ticks = |obstacle: &Obstacle| {
            (obstacle.rect().right() - self.runner.rect().left())
                / obstacle.kind.speed(self.speed())
        };
        group.map(ticks).fold(0.0, f32::max).ceil() as u64
    }
}

impl Dino {
    pub fn score(&self) -> u64 {
        self.pace.distance_points(self.ticks) + self.bonus
    }

    pub fn speed(&self) -> f32 {
        self.pace.speed(self.ticks)
    }

    pub fn multiplier(&self) -> u64 {
        1 + self.streak / PASSES_A_MULTIPLIER
    }

    /// Counts days and nights alike, from 0. The odd ones are nights.
    pub fn half_days(&self) -> u64 {
        self.pace.distance_points(self.ticks) / POINTS_A_DAY_OR_NIGHT
            + u64::from(self.is_sky_swapped)
    }

    pub fn obstacles_in_view(&self) -> impl Iterator<Item = &Obstacle> + Clone {
        self.obstacles.iter().filter(|obstacle| obstacle.x < WIDTH)
    }

    fn is_hit(&self) -> bool {
        // Looking up no picture for the far ones makes a tick several times as fast.
        let mut near = self.obstacles.iter().filter(|obstacle| obstacle.x < ARRIVAL_X + REACH);
        near.any(|obstacle| obstacle.touches(&self.runner, Collide::Mask))
    }

    fn mark(&self) -> Option<Mark> {
        if self.wants_autopilot {
            Some(Mark::Autopilot)
        } else if self.used_code {
            Some(Mark::CodeUsed)
        } else {
            None
        }
    }

    fn move_runner(&mut self, presses: &Presses, happened: &mut Vec<Happening>) {
        match self.runner.update(presses) {
            Some(Move::TookOff) => {
                self.jump_had_purpose = false;
                happened.push(Happening::Jumped);
            }
            Some(Move::Landed) => {
                happened.push(Happening::Landed);
                if !self.jump_had_purpose && std::mem::take(&mut self.streak) > 0 {
                    happened.push(Happening::StreakLost);
                }
            }
            None => {}
        }
    }

    fn move_obstacles(&mut self) {
        let speed = self.speed();
        self.distance += f64::from(speed);
        // One leaves a tick late, since the view lags the rules by up to a tick.
        self.obstacles.retain(|obstacle| {
            let was_in_view = obstacle.rect().right() > 0.0;
            obstacle.x -= obstacle.kind.speed(speed);
            obstacle.age += 1;
            was_in_view
        });
        if !self.course.is_due(self.ticks) {
            return;
        }
        for mut obstacle in self.course.next_group(self.ticks, self.pace) {
            obstacle.x = ((f64::from(obstacle.x) + self.distance).round() - self.distance) as f32;
            self.obstacles.add(obstacle);
        }
    }

    fn count_passes(&mut self, happened: &mut Vec<Happening>) {
        if self.pace.mode != Mode::Streak {
            return;
        }
        let runner = self.runner.rect();
        for index in 0..self.obstacles.len() {
            let multiplier = self.multiplier();
            let obstacle = &mut self.obstacles[index];
            let area = obstacle.rect();
            if obstacle.is_passed || area.left() > runner.right() {
                continue;
            }
            if area.right() < runner.left() {
                obstacle.is_passed = true;
                self.streak += 1;
                if obstacle.was_jumped {
                    self.bonus += JUMP_BONUS * multiplier;
                    happened.push(Happening::Bonus(JUMP_BONUS * multiplier));
                }
            } else if self.runner.pose == Pose::Jumping && runner.bottom() < area.center().y {
                obstacle.was_jumped = true;
                self.jump_had_purpose = true;
            }
        }
    }
}
