use glam::{DVec2, dvec2};

use super::Vec2;

/// The vector of this length that points `degrees` clockwise from the right.
///
/// ```
/// # use follet_core::prelude::*;
/// assert_eq!(polar(90.0, 2.0), vec2(0.0, 2.0));
/// assert_eq!(angle_of(vec2(-1.0, -1.0)), -135.0);
/// ```
pub fn polar(degrees: f32, length: f32) -> Vec2 {
    dpolar(degrees.into(), length.into()).as_vec2()
}

/// [`polar`] for a [`DVec2`], as the physics uses.
pub fn dpolar(degrees: f64, length: f64) -> DVec2 {
    // Taking out whole quarter turns first makes those exact.
    let quarters = (degrees / 90.0).round();
    let (y, x) = libm::sincos((degrees - 90.0 * quarters).to_radians());
    [dvec2(x, y), dvec2(-y, x), dvec2(-x, -y), dvec2(y, -x)][quarters.rem_euclid(4.0) as usize % 4]
        * length
}

/// Where `vector` points, in degrees clockwise from the right, from −180 to 180.
pub fn angle_of(vector: Vec2) -> f32 {
    libm::atan2f(vector.y, vector.x).to_degrees()
}
