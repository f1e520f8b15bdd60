//! Keys, the pointer, typed text and named actions, and recordings of them.

mod action;
mod event;
mod key;
mod recording;
mod state;
mod trigger;

pub use action::{Action, ActionId, Bindings};
pub use event::{Button, Event};
pub use key::Key;
pub use recording::Recording;
pub(crate) use recording::WindowShape;
pub use state::{Device, Input};
pub use trigger::Trigger;
