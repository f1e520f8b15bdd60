//! What `cargo follet ship` builds into a program: its assets, and a memory of its last error.

use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use super::without_dots;

/// Each by its path from the project's folder.
#[cfg(follet_ship)]
static FILES: &[(&str, &[u8])] = include!(env!("FOLLET_SHIP_ASSETS"));
#[cfg(not(follet_ship))]
static FILES: &[(&str, &[u8])] = &[];

static LAST_WORDS: Mutex<String> = Mutex::new(String::new());

pub(super) fn read(path: &Path) -> Option<&'static [u8]> {
    let path = without_dots(path);
    FILES.iter().find(|(name, _)| Path::new(name) == path).map(|(_, bytes)| *bytes)
}

/// The file at `path`, or those in the folder there.
pub(super) fn files_in(path: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    let path = without_dots(path);
    let names = FILES.iter().map(|(name, _)| Path::new(name));
    names.filter(move |name| name.starts_with(&path)).map(PathBuf::from)
}

/// Adds to what the player is shown if the program now ends.
pub fn add_last_words(words: &str) {
    *LAST_WORDS.lock().unwrap_or_else(PoisonError::into_inner) += &format!("{words}\n\n");
}

pub fn take_last_words() -> String {
    std::mem::take(&mut LAST_WORDS.lock().unwrap_or_else(PoisonError::into_inner))
}
