//! The window, the speaker and save files: the code that knows an operating system or a browser.
//!
//! `desktop` and `browser` offer the same items, and the rest knows them as `system`.

#[cfg_attr(all(target_os = "linux", not(feature = "gamepad")), path = "no_gamepads.rs")]
mod gamepads;
mod lasting;
mod presenter;
mod replayed_saves;
mod storage;
mod window;

#[cfg(target_arch = "wasm32")]
#[path = "browser/mod.rs"]
pub(crate) mod system;
#[cfg(not(target_arch = "wasm32"))]
#[path = "desktop/mod.rs"]
pub(crate) mod system;

pub use storage::{SaveFile, Storage};
pub use window::Window;
