//! The window, the speaker and save files: the code that knows an operating system.

mod presenter;
mod speaker;
mod storage;
mod window;

pub use storage::{SaveFile, Storage};
pub use window::Window;
