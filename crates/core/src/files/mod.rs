//! Reading and writing whole files, with errors that name the file.

mod asset_folder;
#[doc(hidden)]
#[cfg_attr(target_arch = "wasm32", path = "browser.rs")]
#[cfg_attr(not(target_arch = "wasm32"), path = "desktop.rs")]
pub mod disk;
#[cfg(not(target_arch = "wasm32"))]
mod new_file;
#[cfg(target_arch = "wasm32")]
pub(crate) mod page;
#[cfg(not(target_arch = "wasm32"))]
#[doc(hidden)]
pub mod shipped;
#[doc(hidden)]
pub mod warnings;

use std::io;
use std::path::{Component, Path, PathBuf};

pub(crate) use asset_folder::AssetFolder;
#[cfg(not(target_arch = "wasm32"))]
pub use new_file::NewFile;

use crate::error::{Error, Result};

/// The largest file that follet reads.
pub const MAX_BYTES: u64 = 256 << 20;

/// The contents of a file of at most [`MAX_BYTES`].
pub fn read(path: impl AsRef<Path>) -> Result<Vec<u8>> {
    let path = path.as_ref();
    let failed = |cause: io::Error| Error::new(format!("cannot read {}: {cause}", path.display()));
    disk::read(path, MAX_BYTES).map_err(failed)?.ok_or_else(|| {
        failed(io::Error::other(format!("it is over the limit of {} MiB", MAX_BYTES >> 20)))
    })
}

/// The text in `bytes`: UTF-8, or whatever a byte-order mark says.
pub fn text(bytes: &[u8]) -> String {
    disk::decode(bytes)
}

/// Replaces a file in one step, so that a crash or a full disk leaves the old one whole. In a
/// browser the file downloads.
pub fn write(path: impl AsRef<Path>, bytes: &[u8]) -> Result<()> {
    let path = path.as_ref();
    disk::write(path, bytes).map_err(|cause| cannot_write(path, cause))
}

/// Fails as [`write`] would, but changes nothing. Call it before long work that ends in a file.
pub fn check_writable(path: impl AsRef<Path>) -> Result<()> {
    let path = path.as_ref();
    disk::check_writable(path).map_err(|cause| cannot_write(path, cause))
}

/// Whether two paths lead to one file, which need not exist yet.
pub fn is_same(one: impl AsRef<Path>, other: impl AsRef<Path>) -> bool {
    disk::identity(one.as_ref()) == disk::identity(other.as_ref())
}

/// Reads TOML, with an error that gives the line.
pub(crate) fn from_toml<T: serde::de::DeserializeOwned>(bytes: &[u8]) -> Result<T> {
    let text = text(bytes);
    toml::from_str(&text).map_err(|error| {
        Error::new(error.message()).at_line(&text, error.span().map_or(0, |span| span.start))
    })
}

fn cannot_write(path: &Path, cause: io::Error) -> Error {
    Error::new(format!("cannot write {}: {cause}", path.display()))
}

/// `./assets/a.png` as `assets/a.png`, for looking a file up by name.
fn without_dots(path: &Path) -> PathBuf {
    path.components().filter(|part| *part != Component::CurDir).collect()
}
