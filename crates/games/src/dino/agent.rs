use follet_core::prelude::*;

use super::rules::Dino;
use super::runner::{JUMP_SPEED, LEFT, Pose};
use super::{GROUND, HEIGHT, INFO, WIDTH};
use crate::kit::agent::{self, Trainable};
use crate::kit::{GameInfo, Outcome, Rules};

/// A row of cacti, or a double, counts as one.
const GROUPS: usize = 2;
/// Sizes and heights are given as parts of this.
const SCALE: f32 = 200.0;

impl Trainable for Dino {
    const INFO: &'static GameInfo = &INFO;

    fn observed() -> Vec<String> {
        let own = ["height", "rise", "is_ducking", "speed"].map(String::from);
        [own.into(), agent::numbered("obstacle", GROUPS, &["distance", "width", "bottom", "top"])]
            .concat()
    }

    fn actions(_: usize) -> Vec<(String, u8)> {
        vec![("run".into(), 0), ("jump".into(), 1), ("duck".into(), 2)]
    }

    fn observe(&self, numbers: &mut [f32]) {
        let (runner, (own, groups)) = (&self.runner, numbers.split_at_mut(4));
        let is_ducking = f32::from(runner.pose == Pose::Ducking);
        own.copy_from_slice(&[
            runner.height / SCALE,
            runner.last_rise() / JUMP_SPEED,
            is_ducking,
            self.speed() / 20.0,
        ]);
        let in_view = self.obstacles_in_view().map(|obstacle| (obstacle.age, obstacle.rect()));
        let mut ahead = in_view.filter(|(_, area)| area.right() > LEFT).peekable();
        for group in groups.as_chunks_mut::<4>().0 {
            let Some((age, mut area)) = ahead.next() else {
                *group = [1.0, 0.0, 0.0, 0.0];
                continue;
            };
            while let Some((_, next)) = ahead.next_if(|next| next.0 == age) {
                area = area.union(next);
            }
            let (width, heights) = (
                area.right().min(WIDTH) - area.left(),
                [area.bottom(), area.top()].map(|y| GROUND - y),
            );
            *group = [
                (area.left() - LEFT) / WIDTH,
                width / SCALE,
                heights[0] / SCALE,
                heights[1] / SCALE,
            ];
        }
    }

    fn lives(&self) -> u32 {
        u32::from(self.status().outcome == Outcome::Playing)
    }

    fn sketch(&self, draw: &mut dyn FnMut(&Surface, Vec2, Look)) {
        agent::sketch_bar(draw, Rect::new(0.0, GROUND, WIDTH, HEIGHT - GROUND), Color::GRAY);
        self.obstacles_in_view()
            .for_each(|obstacle| draw(obstacle.image(), obstacle.rect().position, Look::new()));
        draw(self.runner.image(), self.runner.rect().position, Look::new());
    }
}
