//! A game as a value that advances one tick at a time, with or without a window.

mod choose;
mod clock;
mod compose;
mod game;
mod hash;
mod headless;
mod history;
mod layout_check;
mod moment;
mod old_frames;
mod playing;
mod snapshot;
mod tick;
mod time_bar;
mod time_travel;
mod timeline;
mod timer;
mod viewport;

pub use game::{Field, Game};
pub use hash::state_hash;
pub use headless::Headless;
pub use history::{History, Replay};
pub use moment::Moment;
pub use tick::{Command, Tick};
pub use time_travel::TimeTravel;
pub use timeline::Timeline;
pub use timer::Timer;
pub(crate) use viewport::LEAST_TARGET;
pub use viewport::Viewport;
#[doc(hidden)]
pub use {compose::Layers, old_frames::OldFrames};
