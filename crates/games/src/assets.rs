//! The `assets` folder, built into the program. A bad file there is a bug, so these panic.

use std::sync::LazyLock;

use follet_core::prelude::*;
use include_dir::{Dir, File, include_dir};

static FOLDER: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets");

static ASSETS: LazyLock<Assets> = LazyLock::new(|| embed(&FOLDER));

pub fn embed(folder: &'static Dir) -> Assets {
    let files = files_in(folder).into_iter();
    files.map(|file| (file.path().to_string_lossy(), file.contents())).collect()
}

fn files_in(folder: &'static Dir) -> Vec<&'static File<'static>> {
    folder.files().chain(folder.dirs().flat_map(files_in)).collect()
}

pub fn image(name: &str) -> Surface {
    ASSETS.image(&format!("{name}.png")).expect("a built-in picture")
}

/// The frames of a sheet that has `N` side by side.
pub fn frames<const N: usize>(name: &str) -> [Surface; N] {
    image(name).frames(N as u32, 1).try_into().expect("a built-in sheet")
}

pub fn sound(name: &str) -> Sound {
    ASSETS.sound(&format!("{name}.toml")).expect("a built-in sound")
}

pub fn sounds<const N: usize>(folder: &str, names: [&str; N]) -> [Sound; N] {
    names.map(|name| sound(&format!("{folder}/{name}")))
}

pub fn music(name: &str) -> Music {
    ASSETS.music(&format!("{name}.mid")).expect("a built-in tune")
}
