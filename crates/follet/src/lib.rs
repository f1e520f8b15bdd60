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

mod assets;
mod audio;
mod collision;
mod error;
pub mod files;
mod geometry;
mod graphics;
#[cfg(target_arch = "wasm32")]
mod host;
mod input;
pub mod physics;
mod platform;
mod random;
mod run;
mod sprite;

pub use error::{Error, Result};
#[doc(inline)]
pub use prelude::*;

/// Everything that a game needs, for `use follet::prelude::*`.
pub mod prelude {
    pub use crate::assets::Assets;
    pub use crate::audio::{Cue, Music, Sound, Tone, Wave};
    pub use crate::collision::Footprint;
    pub use crate::geometry::{
        Anchor, Camera, IVec2, Rect, UVec2, Vec2, angle_of, ivec2, polar, uvec2, vec2,
    };
    #[cfg(feature = "fonts")]
    pub use crate::graphics::Font;
    pub use crate::graphics::{Blend, Clip, Color, Look, Mask, Surface, TextStyle};
    pub use crate::input::{Button, Device, Event, Input, Key, Recording};
    pub use crate::platform::{SaveFile, Storage, Window};
    pub use crate::random::Random;
    pub use crate::run::{
        Command, Field, Game, Headless, History, Replay, Tick, Timer, Viewport, state_hash,
    };
    pub use crate::sprite::{Animation, Collide, Ease, Group, Particle, Particles, Sprite};
}

/// Compiles the code in the manual.
#[cfg(doctest)]
#[doc = include_str!("../../../README.md")]
#[doc = include_str!("../../../docs/physics.md")]
#[doc = include_str!("../../../docs/drawing.md")]
struct Manual;
