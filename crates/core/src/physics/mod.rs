//! Balls that fly, bounce, attract each other and come to rest. It knows nothing of drawing.
//!
//! Units are pixels and seconds, in `f64`. At a bounce of 1 energy is kept to rounding; below it
//! piles settle.
//!
//! ```
//! # use follet_core as follet;
//! use follet::physics::{Ball, World};
//! use follet::prelude::*;
//!
//! let mut world = World::new(dvec2(800.0, 600.0));
//! world.laws.gravity = dvec2(0.0, 500.0);
//! world.balls.push(Ball { velocity: dpolar(45.0, 96.0), ..Ball::new(dvec2(400.0, 300.0), 10.0) });
//!
//! let energy = world.energy();
//! for _ in 0..600 {
//!     world.step(1.0 / 60.0);
//! }
//! assert!((world.energy() / energy - 1.0).abs() < 1e-12);
//! ```

mod attraction;
mod ball;
mod contacts;
mod drag;
mod effort;
mod flight;
mod forces;
mod grid;
mod leaning;
mod memory;
mod mover;
mod neighbours;
mod orbits;
mod overlap;
mod solver;
mod stepper;
mod world;

pub use ball::{Ball, Hit, Laws};
pub use glam::{DVec2, dvec2};
pub use memory::Memory;
pub use world::World;

pub use crate::geometry::{dpolar, dpolar as polar};
