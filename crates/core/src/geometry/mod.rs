//! Points and rectangles. Lengths are pixels, and y grows downward.

mod angle;
mod bounds;
mod camera;
mod rect;

pub use angle::{angle_of, dpolar, polar};
pub(crate) use bounds::{Bounds, pixel_at};
pub use camera::Camera;
pub use glam::{IVec2, UVec2, Vec2, ivec2, uvec2, vec2};
pub use rect::{Anchor, Rect};
