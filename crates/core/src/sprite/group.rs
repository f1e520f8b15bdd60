use std::ops::{Deref, DerefMut};

use serde::{Deserialize, Serialize};

use super::collide::{bounds_of, sprites_touch};
use super::{Collide, Sprite};
use crate::geometry::{Camera, Rect};
use crate::graphics::Surface;
use crate::run::Tick;

/// Sprites in the order that they were added. It is also a slice of them, so it has `len`, `iter`,
/// `iter_mut` and indexing.
///
/// ```
/// # use follet_core::prelude::*;
/// struct Coin(Surface, Rect);
///
/// impl Sprite for Coin {
///     fn image(&self) -> &Surface {
///         &self.0
///     }
///     fn rect(&self) -> Rect {
///         self.1
///     }
/// }
///
/// let coin_at = |x| Coin(Surface::new(8, 8), Rect::new(x, 0.0, 8.0, 8.0));
/// let mut coins: Group<Coin> = [0.0, 20.0, 40.0].into_iter().map(coin_at).collect();
/// let taken = coins.remove_touching(&coin_at(22.0), Collide::Rect);
/// assert_eq!((taken.len(), coins.len()), (1, 2));
/// ```
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Group<T>(Vec<T>);

impl<T> Group<T> {
    /// An empty group.
    pub const fn new() -> Self {
        Self(Vec::new())
    }

    /// Adds a sprite, to be drawn over the earlier ones of its layer.
    pub fn add(&mut self, sprite: T) {
        self.0.push(sprite);
    }

    /// Takes out the sprite with this index, if there is one.
    pub fn remove(&mut self, index: usize) -> Option<T> {
        (index < self.len()).then(|| self.0.remove(index))
    }

    /// Removes every sprite.
    pub fn clear(&mut self) {
        self.0.clear();
    }

    /// Visits each sprite, and removes those for which `keep` returns false.
    pub fn retain(&mut self, keep: impl FnMut(&mut T) -> bool) {
        self.0.retain_mut(keep);
    }
}

impl<T: Sprite> Group<T> {
    /// Updates each sprite, and removes those that are no longer [alive](Sprite::is_alive).
    pub fn update(&mut self, tick: &mut Tick) {
        self.retain(|sprite| {
            if sprite.is_alive() {
                sprite.update(tick);
            }
            sprite.is_alive()
        });
    }

    /// Has every sprite [draw](Sprite::draw) itself, lower [layers](Sprite::layer) first. Their
    /// blits go out as one batch.
    pub fn draw(&self, screen: &mut Surface) {
        screen.batched(|screen| self.by_layer().iter().for_each(|sprite| sprite.draw(screen)));
    }

    /// Draws every sprite where `camera` sees it.
    pub fn draw_through(&self, screen: &mut Surface, camera: &Camera) {
        screen.batched(|screen| {
            self.by_layer().iter().for_each(|sprite| sprite.draw_through(screen, camera))
        });
    }

    fn by_layer(&self) -> Vec<&T> {
        let mut sprites: Vec<&T> = self.iter().collect();
        sprites.sort_by_key(|sprite| sprite.layer());
        sprites
    }

    /// The sprites that touch `other`.
    pub fn touching<S: Sprite>(
        &self,
        other: &S,
        by: Collide,
    ) -> impl Iterator<Item = &T> + use<'_, T, S> {
        self.indices_touching(other, by).into_iter().map(|index| &self[index])
    }

    /// The sprites that touch `other`, to change them.
    pub fn touching_mut<S: Sprite>(
        &mut self,
        other: &S,
        by: Collide,
    ) -> impl Iterator<Item = &mut T> + use<'_, T, S> {
        let mut touching = self.indices_touching(other, by).into_iter().peekable();
        let sprites = self.iter_mut().enumerate();
        sprites.filter_map(move |(index, sprite)| touching.next_if_eq(&index).and(Some(sprite)))
    }

    /// Whether any sprite touches `other`.
    pub fn touches(&self, other: &impl Sprite, by: Collide) -> bool {
        self.iter().any(|sprite| sprites_touch(sprite, other, by))
    }

    /// Takes out the sprites that touch `other`.
    pub fn remove_touching(&mut self, other: &impl Sprite, by: Collide) -> Vec<T> {
        self.0.extract_if(.., |sprite| sprites_touch(sprite, other, by)).collect()
    }

    /// Calls `meet` once for each two sprites that touch now, in order. A sprite that dies meets no
    /// more, and is removed.
    pub fn for_each_pair(&mut self, by: Collide, mut meet: impl FnMut(&mut T, &mut T)) {
        let mut pairs = Rect::overlapping_pairs(&self.bounds(by));
        pairs.retain(|&(a, b)| sprites_touch(&self[a], &self[b], by));
        for (a, b) in pairs {
            if let Ok([first, second]) = self.get_disjoint_mut([a, b])
                && first.is_alive()
                && second.is_alive()
            {
                meet(first, second);
            }
        }
        self.retain(|sprite| sprite.is_alive());
    }

    /// The same for each sprite of this group and each of `others` that it touches: bullets and
    /// their targets, say.
    pub fn for_each_pair_with<U: Sprite>(
        &mut self,
        others: &mut Group<U>,
        by: Collide,
        mut meet: impl FnMut(&mut T, &mut U),
    ) {
        let mut pairs = Rect::overlapping_pairs_between(&self.bounds(by), &others.bounds(by));
        pairs.retain(|&(a, b)| sprites_touch(&self[a], &others[b], by));
        for (a, b) in pairs {
            if self[a].is_alive() && others[b].is_alive() {
                meet(&mut self[a], &mut others[b]);
            }
        }
        self.retain(|sprite| sprite.is_alive());
        others.retain(|sprite| sprite.is_alive());
    }

    /// A list, so that `other` may change while they are visited.
    fn indices_touching(&self, other: &impl Sprite, by: Collide) -> Vec<usize> {
        let all = 0..self.len();
        // Each arm compiles to a loop with only its own test.
        match by {
            Collide::Rect => {
                all.filter(|&at| sprites_touch(&self[at], other, Collide::Rect)).collect()
            }
            Collide::Circle => {
                all.filter(|&at| sprites_touch(&self[at], other, Collide::Circle)).collect()
            }
            Collide::Mask => {
                all.filter(|&at| sprites_touch(&self[at], other, Collide::Mask)).collect()
            }
        }
    }

    fn bounds(&self, by: Collide) -> Vec<Rect> {
        self.iter().map(|sprite| bounds_of(sprite, by)).collect()
    }
}

impl<T> Default for Group<T> {
    fn default() -> Self {
        Self::new()
    }
}

impl<T> Deref for Group<T> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        &self.0
    }
}

impl<T> DerefMut for Group<T> {
    fn deref_mut(&mut self) -> &mut [T] {
        &mut self.0
    }
}

impl<T> FromIterator<T> for Group<T> {
    fn from_iter<I: IntoIterator<Item = T>>(sprites: I) -> Self {
        Self(sprites.into_iter().collect())
    }
}

impl<T> Extend<T> for Group<T> {
    fn extend<I: IntoIterator<Item = T>>(&mut self, sprites: I) {
        self.0.extend(sprites);
    }
}

impl<'a, T> IntoIterator for &'a Group<T> {
    type Item = &'a T;
    type IntoIter = std::slice::Iter<'a, T>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

impl<'a, T> IntoIterator for &'a mut Group<T> {
    type Item = &'a mut T;
    type IntoIter = std::slice::IterMut<'a, T>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter_mut()
    }
}
