use glam::DVec2;
use serde::{Deserialize, Serialize};

use super::Ball;
use super::ball::within;

/// What a step leaves for the next, beyond the balls: which of them lean on which, and how hard.
///
/// A saved world goes on exactly as the original only if this is saved with it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Memory {
    /// For each ball, whether it leans on another. It is empty if none does.
    pub(super) leaning: Vec<bool>,
    pub(super) loads: Vec<Load>,
    /// A fingerprint of where the step left the balls, if any lean and none is misplaced.
    pub(super) layout: Option<u64>,
    /// A sliver of all the energy lost so far, which may go into easing overlaps.
    pub(super) spare_energy: f64,
    /// Hits alone could not get through the step.
    pub(super) is_jammed: bool,
}

/// The force between two balls.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Load {
    pub ball: u32,
    /// A later ball, or one of [`WALLS`].
    pub other: u32,
    pub force: f64,
}

/// What stands for the walls across and the walls down, in place of a ball.
pub(super) const WALLS: [u32; 2] = [u32::MAX - 1, u32::MAX];

/// Finds a load by its balls.
#[derive(Default)]
pub(super) struct LoadIndex {
    /// A linked list of each ball's loads.
    heads: Vec<u32>,
    links: Vec<u32>,
    /// The load after the last one found. In a calm pile it is the next to be asked for.
    next: usize,
}

impl LoadIndex {
    pub fn build(&mut self, loads: &[Load], balls: usize) {
        self.next = 0;
        self.heads.clear();
        self.heads.resize(balls, u32::MAX);
        self.links.clear();
        self.links.extend(loads.iter().zip(0..).map(|(load, index)| {
            self.heads
                .get_mut(load.ball as usize)
                .map_or(u32::MAX, |head| std::mem::replace(head, index))
        }));
    }

    #[inline]
    pub fn force(&mut self, loads: &[Load], [a, b]: [u32; 2]) -> f64 {
        let (ball, other) = (a.min(b), a.max(b));
        let is_next =
            loads.get(self.next).is_some_and(|load| load.ball == ball && load.other == other);
        let mut index = if is_next { self.next } else { self.heads[ball as usize] as usize };
        while let Some(load) = loads.get(index) {
            if load.other == other {
                self.next = index + 1;
                return within(load.force, 0.0, 1e100);
            }
            index = self.links[index] as usize;
        }
        0.0
    }
}

/// Changes whenever a ball is moved or resized, or the box is.
pub(super) fn layout_of(balls: &[Ball], size: DVec2) -> u64 {
    let mix = |sum: u64, number: f64| {
        (sum.rotate_left(5) ^ number.to_bits()).wrapping_mul(0x9e37_79b9_7f4a_7c15)
    };
    let of_ball =
        |ball: &Ball| [ball.position.x, ball.position.y, ball.radius].into_iter().fold(0, mix);
    balls.iter().map(of_ball).fold(mix(mix(0, size.x), size.y), u64::wrapping_add)
}
