//! Keys, the pointer and typed text, and recordings of them.

mod event;
mod key;
mod recording;
mod state;

pub use event::{Button, Event};
pub use key::Key;
pub(crate) use key::with_key_names;
pub use recording::Recording;
pub use state::{Device, Input};
