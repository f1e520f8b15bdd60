//! Maps of tiles: reading them, drawing them, and moving boxes through them.

mod block;
mod draw;
mod grid;
mod kind;
mod layer;
mod limits;
mod map;
mod mover;
mod object;
mod ray;
mod text;
#[cfg(feature = "tiled")]
mod tmx;
mod walk;

pub use kind::{Tile, TileKind};
pub use map::TileMap;
pub use mover::{Contact, Mover, Platform, Touched};
pub use object::{MapObject, Properties};
pub use ray::RayHit;
