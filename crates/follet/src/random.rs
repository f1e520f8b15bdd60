use std::ops::{Range, RangeInclusive};

use rand_core::{Rng, SeedableRng};
use rand_pcg::Pcg32;
use serde::{Deserialize, Serialize};

/// Random numbers that are the same for the same seed, on every platform and in every release.
///
/// ```
/// # use follet::prelude::*;
/// let mut random = Random::new(7);
/// let die = random.integer(1..=6);
/// assert_eq!(die, Random::new(7).integer(1..=6));
/// ```
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Random(Pcg32);

impl Random {
    /// The stream of this seed.
    pub fn new(seed: u64) -> Self {
        Self(Pcg32::seed_from_u64(seed))
    }

    /// A number from 0 up to, but not including, 1.
    pub fn fraction(&mut self) -> f32 {
        (self.0.next_u32() >> 8) as f32 / (1 << 24) as f32
    }

    /// A number in `range`.
    pub fn number(&mut self, range: Range<f32>) -> f32 {
        range.start + (range.end - range.start) * self.fraction()
    }

    /// A whole number in `range`, both ends included. An empty range gives its start.
    pub fn integer(&mut self, range: RangeInclusive<i32>) -> i32 {
        let (start, end) = (i64::from(*range.start()), i64::from(*range.end()));
        let count = (end - start + 1).max(1) as u64;
        (start + ((u64::from(self.0.next_u32()) * count) >> 32) as i64) as i32
    }

    /// True with this probability, from 0 to 1.
    pub fn chance(&mut self, probability: f32) -> bool {
        self.fraction() < probability
    }

    /// Puts `items` in a random order.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.integer(0..=last as i32) as usize);
        }
    }

    /// One of `items`, or `None` if there are none.
    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        items.get(self.integer(0..=items.len() as i32 - 1) as usize)
    }
}
