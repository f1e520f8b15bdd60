//! The pixel loops. Their entry points are not generic, so they are compiled, optimised, inside
//! this crate even when the game that calls them is a debug build.

mod batch;
mod canvas;
mod cells;
mod circle;
mod ink;
mod lanes;
mod pieces;
mod polygon;
mod rounded;
mod stamp;
mod stretch;
mod stroke;
mod turn;

pub(crate) use batch::draw_batch;
pub(crate) use canvas::Canvas;
pub(crate) use circle::Circle;
pub(crate) use ink::Ink;
pub(crate) use lanes::Paint;
pub(crate) use pieces::Pieces;
pub(crate) use polygon::fill_polygon;
pub(crate) use rounded::Rounded;
pub(crate) use stamp::Stamp;
pub(crate) use stretch::{Filter, Stretch};
pub(crate) use stroke::stroke;
pub(crate) use turn::{Bordered, Turn};
