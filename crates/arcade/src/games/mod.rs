//! The games. Adding one takes a folder here and a line in [`ALL`].

pub mod balls;
pub mod dino;
pub mod fish;
pub mod flappy;

use crate::kit::Cabinet;

pub static ALL: &[&Cabinet] = &[&dino::CABINET, &flappy::CABINET, &fish::CABINET];

pub fn named(name: &str) -> Option<&'static Cabinet> {
    ALL.iter().copied().find(|cabinet| cabinet.name == name)
}
