//! Keys, the pointer, typed text and named actions, and recordings of them.

mod action;
mod event;
mod key;
mod pad;
mod recording;
mod state;
mod trigger;
mod window_shape;

pub use action::{Action, ActionId, Bindings};
pub use event::{Button, Event};
pub use key::Key;
pub use pad::Pad;
pub use recording::Recording;
pub use state::{Device, Input};
pub use trigger::Trigger;
pub(crate) use window_shape::WindowShape;
