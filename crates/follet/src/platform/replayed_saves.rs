//! The saved data that a recording carries: noted while a game is played, and served in a replay.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, LazyLock, Mutex, MutexGuard, PoisonError};

use crate::Recording;

/// Each save file as this program first found it.
pub static FIRST_FOUND: LazyLock<Texts> = LazyLock::new(Texts::default);

/// A game loads its files before it opens its window, so the recording is read here too. The window
/// reports one that cannot be read.
pub static REPLAYED: LazyLock<Texts> = LazyLock::new(|| {
    let recording = std::env::var_os("FOLLET_REPLAY").and_then(|path| Recording::load(path).ok());
    Texts::of(&recording.unwrap_or_default())
});

/// The folder of `cargo follet dev`, if that started the game.
pub fn dev_folder() -> Option<PathBuf> {
    std::env::var_os("FOLLET_DEV").filter(|folder| !folder.is_empty()).map(PathBuf::from)
}

/// Save files in memory, by [`name_of`].
#[derive(Clone, Debug, Default)]
pub struct Texts(Arc<Mutex<BTreeMap<String, String>>>);

impl Texts {
    pub fn of(recording: &Recording) -> Self {
        Self(Arc::new(Mutex::new(recording.saved.clone())))
    }

    pub fn all(&self) -> MutexGuard<'_, BTreeMap<String, String>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// The file's folder and name, which are the same on every machine.
pub fn name_of(path: &Path) -> String {
    let folder = path.parent().and_then(Path::file_name).unwrap_or_default();
    format!("{}/{}", folder.display(), path.file_name().unwrap_or_default().display())
}
