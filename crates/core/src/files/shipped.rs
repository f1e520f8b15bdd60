//! What `cargo follet ship` builds into a program: its assets, and a memory of its last error.

use std::path::{Component, Path, PathBuf};
use std::sync::{Mutex, PoisonError};

/// Each by its path from the project's folder.
#[cfg(follet_ship)]
static FILES: &[(&str, &[u8])] = include!(env!("FOLLET_SHIP_ASSETS"));
#[cfg(not(follet_ship))]
static FILES: &[(&str, &[u8])] = &[];

static LAST_WORDS: Mutex<String> = Mutex::new(String::new());

fn plain(path: &Path) -> PathBuf {
    path.components().filter(|part| *part != Component::CurDir).collect()
}

pub(super) fn read(path: &Path) -> Option<&'static [u8]> {
    let path = plain(path);
    FILES.iter().find(|(name, _)| Path::new(name) == path).map(|(_, bytes)| *bytes)
}

/// The file at `path`, or those in the folder there.
pub(super) fn files_in(path: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    let path = plain(path);
    FILES.iter().map(|(name, _)| PathBuf::from(name)).filter(move |name| name.starts_with(&path))
}

/// Adds to what the player is shown if the program now ends.
pub fn add_last_words(words: &str) {
    if cfg!(follet_ship) {
        *LAST_WORDS.lock().unwrap_or_else(PoisonError::into_inner) += &format!("{words}\n\n");
    }
}

pub fn take_last_words() -> String {
    std::mem::take(&mut LAST_WORDS.lock().unwrap_or_else(PoisonError::into_inner))
}
