use std::sync::LazyLock;

use follet::{Music, Sound};

use crate::assets;

pub static MENU_TUNE: LazyLock<Music> = LazyLock::new(|| assets::music("menu"));
pub static LAB_TUNE: LazyLock<Music> = LazyLock::new(|| assets::music("lab"));
pub static MOVE: LazyLock<Sound> = LazyLock::new(|| assets::sound("shell/move"));
pub static CHOOSE: LazyLock<Sound> = LazyLock::new(|| assets::sound("shell/choose"));
pub static COUNT: LazyLock<Sound> = LazyLock::new(|| assets::sound("shell/count"));
pub static RECORD: LazyLock<Sound> = LazyLock::new(|| assets::sound("shell/record"));
