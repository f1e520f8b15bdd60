use std::ops::{Range, RangeInclusive};

use rand_core::{Rng, SeedableRng};
use rand_pcg::Pcg32;
use serde::{Deserialize, Serialize};

/// Random numbers that are the same for the same seed, on every platform and in every release.
///
/// ```
/// # use follet_core::prelude::*;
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

    /// A whole number of any type in `range`, such as `1..=6` or `0..items.len()`. An empty range
    /// gives its start.
    pub fn integer<T: Copy + TryFrom<i128> + TryInto<i128>>(
        &mut self,
        range: impl WholeRange<T>,
    ) -> T {
        let (start, end, holds_end) = range.ends();
        let wide = |number: T| number.try_into().unwrap_or(i128::MAX);
        let count = wide(end).saturating_sub(wide(start)).saturating_add(holds_end.into());
        let count = count.clamp(1, 1 << 64) as u128;
        let offset = if count <= 1 << 32 {
            (u128::from(self.0.next_u32()) * count) >> 32
        } else {
            (u128::from(self.0.next_u64()) * count) >> 64
        };
        T::try_from(wide(start).saturating_add(offset as i128)).unwrap_or(start)
    }

    /// True with this probability, from 0 to 1.
    pub fn chance(&mut self, probability: f32) -> bool {
        self.fraction() < probability
    }

    /// Puts `items` in a random order.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.integer(0..=last));
        }
    }

    /// One of `items`, or `None` if there are none.
    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        items.get(self.integer(0..items.len()))
    }
}

/// `a..b` or `a..=b`.
pub trait WholeRange<T> {
    /// The start, the end, and whether the end is in it.
    fn ends(self) -> (T, T, bool);
}

impl<T> WholeRange<T> for Range<T> {
    fn ends(self) -> (T, T, bool) {
        (self.start, self.end, false)
    }
}

impl<T> WholeRange<T> for RangeInclusive<T> {
    fn ends(self) -> (T, T, bool) {
        let (start, end) = self.into_inner();
        (start, end, true)
    }
}
