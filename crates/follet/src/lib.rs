//! A small 2D game library with pygame's ease, whose games can be tested and replayed.
//!
//! A [`Game`] is a plain value that advances one fixed [`Tick`] at a time from its input. A
//! [`Window`] plays it, and [`Headless`] runs it in a test.
//!
//! ```no_run
//! use follet::prelude::*;
//!
//! #[derive(Default)]
//! struct Square {
//!     position: Vec2,
//! }
//!
//! impl Game for Square {
//!     fn update(&mut self, tick: &mut Tick) {
//!         self.position += tick.input.direction() * 3.0;
//!     }
//!
//!     fn draw(&self, screen: &mut Surface) {
//!         screen.fill(Color::NAVY);
//!         screen.fill_rect(Rect::centered(self.position, vec2(32.0, 32.0)), Color::GOLD);
//!     }
//! }
//!
//! fn main() -> follet::Result<()> {
//!     Window::new("Square", 320, 240).run(Square::default())
//! }
//! ```

#![deny(missing_docs)]

#[cfg(target_arch = "wasm32")]
mod host;
mod platform;
mod speaker;

pub use follet_core::{Error, Result, code, files, physics, tiles};
#[doc(inline)]
pub use prelude::*;

/// Everything that a game needs, for `use follet::prelude::*`.
pub mod prelude {
    pub use follet_core::prelude::*;

    pub use crate::platform::{SaveFile, Storage, Window};
}

/// Compiles the code in the manual.
#[cfg(doctest)]
#[doc = include_str!("../../../README.md")]
#[doc = include_str!("../../../docs/physics.md")]
#[doc = include_str!("../../../docs/drawing.md")]
struct Manual;
