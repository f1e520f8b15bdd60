//! The pixel loops. Their entry points are not generic, so they are compiled, optimised, inside
//! this crate even when the game that calls them is a debug build.

mod batch;
mod canvas;
mod lanes;
mod pieces;
mod stamp;
mod stretch;
mod turn;

pub(crate) use batch::draw_batch;
pub(crate) use canvas::Canvas;
pub(crate) use lanes::Paint;
pub(crate) use pieces::Pieces;
pub(crate) use stamp::Stamp;
pub(crate) use stretch::{Filter, Stretch};
pub(crate) use turn::{Bordered, Turn};
