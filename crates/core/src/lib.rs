//! All of follet that needs no window, GL or speaker. Games depend on `follet`, which has this and
//! the rest. Depend on this alone for rules that must also run where there is no display.
//!
//! Hidden items are for `follet` itself, and may change in any release.

#![deny(missing_docs)]

mod assets;
pub mod code;
pub mod collision;
mod error;
pub mod files;
pub mod geometry;
pub mod graphics;
pub mod input;
pub mod physics;
mod random;
pub mod run;
mod simd;
pub mod sound;
pub mod sprite;
pub mod tiles;
pub mod ui;

pub use assets::Assets;
pub use error::{Error, Result};
pub use random::Random;

/// Everything that a game needs, for `use follet_core::prelude::*`.
pub mod prelude {
    pub use crate::assets::Assets;
    pub use crate::collision::Footprint;
    pub use crate::geometry::{
        Anchor, Camera, IVec2, Rect, UVec2, Vec2, angle_of, ivec2, polar, uvec2, vec2,
    };
    pub use crate::graphics::Font;
    pub use crate::graphics::{Blend, Clip, Color, Look, Mask, Surface, TextStyle};
    pub use crate::input::{Action, Bindings, Button, Device, Event, Input, Key, Pad, Recording};
    pub use crate::physics::{DVec2, dpolar, dvec2};
    pub use crate::random::Random;
    pub use crate::run::{
        Command, Field, Game, Headless, History, Moment, Replay, Tick, TimeTravel, Timeline, Timer,
        Viewport, state_hash,
    };
    pub use crate::sound::{Cue, Music, Sound, Tone, Wave};
    pub use crate::sprite::{Animation, Collide, Ease, Group, Particle, Particles, Sprite};
    pub use crate::tiles::{Contact, MapObject, Mover, Platform, TileKind, TileMap};
    pub use crate::ui::{Menus, Skin, TouchControls};
}
