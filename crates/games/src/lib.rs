//! Dino, Flappy and Fish. Adding a game takes a folder here and a line in [`ALL`].
//!
//! Nothing here is a stable interface.

pub mod assets;
pub mod dino;
pub mod fish;
pub mod flappy;
pub mod kit;

use kit::GameInfo;

pub static ALL: &[&GameInfo] = &[&dino::INFO, &flappy::INFO, &fish::INFO];

pub fn named(name: &str) -> Option<&'static GameInfo> {
    ALL.iter().copied().find(|info| info.name == name)
}

/// A game's place in [`ALL`]. Codes hold it, so add new games only at the end.
pub fn index_of(info: &GameInfo) -> usize {
    ALL.iter().position(|other| other.name == info.name).expect("every game is listed")
}
