//! The clipboard and the file manager.

use std::path::Path;
use std::sync::{Mutex, PoisonError};

use arboard::Clipboard;

use crate::{Error, Result};

/// Under X11 a copied text lasts only as long as this does.
static CLIPBOARD: Mutex<Option<Clipboard>> = Mutex::new(None);

fn with_clipboard<T>(work: impl FnOnce(&mut Clipboard) -> Result<T, arboard::Error>) -> Result<T> {
    let mut kept = CLIPBOARD.lock().unwrap_or_else(PoisonError::into_inner);
    let clipboard = match kept.take() {
        Some(clipboard) => clipboard,
        None => Clipboard::new().map_err(Error::new)?,
    };
    work(kept.insert(clipboard)).map_err(Error::new)
}

/// Returns what to tell the player.
pub fn share(_: &str, value: &str) -> Result<Option<&'static str>> {
    with_clipboard(|clipboard| clipboard.set_text(value))?;
    Ok(Some("Copied. Paste it to a friend."))
}

pub fn copied_text() -> String {
    with_clipboard(Clipboard::get_text).unwrap_or_default()
}

pub fn show_folder(folder: &Path) -> Result<()> {
    std::fs::create_dir_all(folder).and_then(|()| open::that_detached(folder)).map_err(|cause| {
        Error::new(format!("cannot show the folder {}: {cause}", folder.display()))
    })
}
