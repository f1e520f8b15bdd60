//! Lays out obstacles, by the time at which they reach the dinosaur.

use follet_core::prelude::*;
use serde::Serialize;

use super::clearance::take_off_window;
use super::obstacle::{Kind, Obstacle};
use super::pace::{Mode, Pace};
use super::runner;

/// Where an obstacle counts as having arrived: at the dinosaur's nose.
pub const ARRIVAL_X: f32 = runner::LEFT + 52.0;
/// Obstacles are placed this many ticks early, which keeps even the slowest out of sight.
const LOOKAHEAD: u64 = 230;
/// Speed makes a jump easier, so in the classic mode cacti stand in ever longer rows. Each is built
/// for a window of up to this many ticks over the least.
const WINDOW_SPREAD: f32 = 3.0;
const LONGEST_ROW: usize = 6;
const ROW_SPACING: f32 = 3.0;
/// The longest that a take-off comes before its obstacle's arrival.
const RUN_UP: u64 = 20;

const FLYING_DOUBLES: [[Kind; 2]; 4] = [
    [Kind::LowPterodactyl, Kind::LowPterodactyl],
    [Kind::MiddlePterodactyl, Kind::MiddlePterodactyl],
    [Kind::MiddlePterodactyl, Kind::HighPterodactyl],
    [Kind::HighPterodactyl, Kind::MiddlePterodactyl],
];

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Course {
    random: Random,
    next_arrival: u64,
}

impl Course {
    pub fn new(seed: u64) -> Self {
        Self { random: Random::new(seed), next_arrival: LOOKAHEAD }
    }

    pub fn is_due(&self, tick: u64) -> bool {
        self.next_arrival <= tick + LOOKAHEAD
    }

    /// The obstacles to add at a `tick` that is due.
    pub fn next_group(&mut self, tick: u64, pace: Pace) -> Vec<Obstacle> {
        let arrival = self.next_arrival;
        let speed = pace.speed(arrival - RUN_UP);
        let mut group = self.choose(pace, arrival, speed);
        let (kind, length) = (group[0].kind, group[group.len() - 1].x);
        let travel: f32 = (tick + 1..=arrival).map(|tick| kind.speed(pace.speed(tick))).sum();
        group.iter_mut().for_each(|obstacle| obstacle.x += ARRIVAL_X + travel);
        self.next_arrival +=
            (length / kind.speed(speed)).ceil() as u64 + pace.gap(arrival, &mut self.random);
        group
    }

    /// One obstacle, a double or a row, starting at x = 0, that is fair at this speed.
    fn choose(&mut self, pace: Pace, arrival: u64, speed: f32) -> Vec<Obstacle> {
        let flies = self.random.chance(pace.pterodactyl_share());
        let is_double = self.random.chance(pace.double_share(arrival));
        let spacing = self.random.integer(14..=30) as f32;
        let single = |kind| vec![Obstacle::new(kind, 0.0)];
        let double = |[first, second]: [Kind; 2]| {
            vec![
                Obstacle::new(first, 0.0),
                Obstacle::new(second, first.rect_at(0.0).right() + spacing),
            ]
        };
        let mut choices: Vec<Vec<Obstacle>> = match (flies, is_double) {
            (false, false) => Kind::CACTI.map(single).into(),
            (true, false) => Kind::PTERODACTYLS.map(single).into(),
            (false, true) => Kind::CACTI
                .iter()
                .flat_map(|&first| Kind::CACTI.map(|second| double([first, second])))
                .collect(),
            (true, true) => FLYING_DOUBLES.map(double).into(),
        };
        let least = pace.window(arrival);
        choices.retain(|group| window_of(group, speed) >= least);
        let mut group =
            self.random.pick(&choices).cloned().unwrap_or_else(|| single(Kind::CACTI[0]));
        if pace.mode == Mode::Classic && !flies {
            let wanted = least + self.random.number(0.0..WINDOW_SPREAD);
            self.lengthen(&mut group, wanted, speed);
        }
        group
    }

    /// Adds cacti to a row for as long as that leaves the `wanted` window.
    fn lengthen(&mut self, row: &mut Vec<Obstacle>, wanted: f32, speed: f32) {
        while row.len() < LONGEST_ROW {
            let x = row[row.len() - 1].rect().right() + ROW_SPACING;
            let mut next = Kind::CACTI.map(|kind| Obstacle::new(kind, x)).to_vec();
            next.retain(|next| window_of(row.iter().chain([next]), speed) >= wanted);
            let Some(next) = self.random.pick(&next) else { return };
            row.push(next.clone());
        }
    }
}

fn window_of<'a>(group: impl IntoIterator<Item = &'a Obstacle>, speed: f32) -> f32 {
    let window = take_off_window(group.into_iter().filter(|one| one.kind.needs_jump()), speed);
    window.end - window.start
}
