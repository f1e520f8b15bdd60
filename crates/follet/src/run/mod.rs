//! A game as a value that advances one tick at a time, with or without a window.

mod clock;
mod compose;
mod game;
mod hash;
mod headless;
mod history;
mod playing;
mod snapshot;
mod tick;
mod timer;
mod viewport;

pub(crate) use compose::Layers;
pub use game::{Field, Game};
pub use hash::state_hash;
pub use headless::Headless;
pub use history::{History, Replay};
pub use tick::{Command, Tick};
pub use timer::Timer;
pub use viewport::Viewport;
