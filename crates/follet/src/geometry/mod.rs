//! Points and rectangles. Lengths are pixels, and y grows downward.

mod bounds;
mod rect;

pub(crate) use bounds::{Bounds, pixel_at};
pub use glam::{IVec2, UVec2, Vec2, ivec2, uvec2, vec2};
pub use rect::{Anchor, Rect};
