use std::ops::{Deref, DerefMut};

use serde::{Deserialize, Serialize};

use super::Sprite;
use crate::Surface;

/// Sprites in the order that they were added. It is also a slice of them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Group<T>(Vec<T>);

impl<T> Group<T> {
    /// An empty group.
    pub const fn new() -> Self {
        Self(Vec::new())
    }

    /// Adds a sprite, to be drawn over the earlier ones.
    pub fn add(&mut self, sprite: T) {
        self.0.push(sprite);
    }

    /// Visits each sprite, and removes those for which `keep` returns false.
    pub fn retain(&mut self, keep: impl FnMut(&mut T) -> bool) {
        self.0.retain_mut(keep);
    }
}

impl<T: Sprite> Group<T> {
    /// Draws every sprite, as one batch.
    pub fn draw(&self, screen: &mut Surface) {
        screen.blit_all(self.iter().map(|sprite| {
            let look = sprite.look();
            (sprite.image(), sprite.rect().anchor(look.anchor), look)
        }));
    }

    /// The sprites that share a solid pixel with `other`.
    pub fn touching(&self, other: &impl Sprite) -> impl Iterator<Item = &T> {
        let footprint = other.footprint();
        self.iter().filter(move |sprite| sprite.footprint().touches(&footprint))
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
