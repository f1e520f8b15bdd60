//! The window, the speaker and save files: the code that knows an operating system.

mod asset_folder;
mod presenter;
mod speaker;
mod storage;
mod window;

pub(crate) use asset_folder::AssetFolder;
pub use storage::{SaveFile, Storage};
pub use window::Window;
