use follet_core::prelude::*;

use super::bird::{CENTER_X, SIZE, sink};
use super::pipes::{PICTURES, Pair};
use super::rules::Flappy;
use super::view::GROWING_DISTANCE;
use super::{GROUND, HEIGHT, INFO, WIDTH};
use crate::kit::agent::{self, Trainable};
use crate::kit::{GameInfo, Outcome, Rules};

const PAIRS: usize = 2;

impl Flappy {
    fn grown_pairs(&self) -> impl Iterator<Item = Pair> {
        self.pipes.in_view().filter(|pair| pair.gap.left() <= WIDTH - GROWING_DISTANCE)
    }
}

impl Trainable for Flappy {
    const INFO: &'static GameInfo = &INFO;

    fn observed() -> Vec<String> {
        let own = ["height", "rise"].map(String::from);
        [own.into(), agent::numbered("gap", PAIRS, &["distance", "above", "below"])].concat()
    }

    fn actions(_: usize) -> Vec<(String, u8)> {
        vec![("glide".into(), 0), ("flap".into(), 1)]
    }

    fn observe(&self, numbers: &mut [f32]) {
        let (y, (own, gaps)) = (self.bird.y, numbers.split_at_mut(2));
        own.copy_from_slice(&[(GROUND - y) / GROUND, -sink(self.bird.glide) / 6.0]);
        let mut ahead = self
            .grown_pairs()
            .map(|pair| pair.gap)
            .filter(|gap| gap.right() > CENTER_X - SIZE.x / 2.0);
        for numbers in gaps.as_chunks_mut::<3>().0 {
            // Open air is one tall gap, far off.
            let gap = ahead.next().unwrap_or(Rect::new(WIDTH + CENTER_X, 0.0, 0.0, GROUND));
            *numbers = [
                (gap.left() - CENTER_X) / WIDTH,
                (y - gap.top()) / GROUND,
                (gap.bottom() - y) / GROUND,
            ];
        }
    }

    fn lives(&self) -> u32 {
        u32::from(self.status().outcome == Outcome::Playing)
    }

    fn sketch(&self, draw: &mut dyn FnMut(&Surface, Vec2, Look)) {
        for (position, look) in self.grown_pairs().flat_map(Pair::pipes) {
            draw(&PICTURES[0], position, look);
        }
        agent::sketch_bar(draw, Rect::new(0.0, GROUND, WIDTH, HEIGHT - GROUND), Color::GRAY);
        draw(self.bird.image(), self.bird.rect().center(), Look::centered().rotate(self.bird.tilt));
    }
}
