//! The `assets` folder, built into the program. A bad file there is a bug, so these panic.

use std::sync::LazyLock;

use follet::prelude::*;
use include_dir::{Dir, include_dir};

static FOLDER: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets");

pub static ASSETS: LazyLock<Assets> = LazyLock::new(|| follet_games::assets::embed(&FOLDER));

pub fn image(name: &str) -> Surface {
    ASSETS.image(&format!("{name}.png")).expect("a built-in picture")
}

pub fn sound(name: &str) -> Sound {
    ASSETS.sound(&format!("{name}.toml")).expect("a built-in sound")
}

pub fn music(name: &str) -> Music {
    ASSETS.music(&format!("music/{name}.mid")).expect("a built-in tune")
}
