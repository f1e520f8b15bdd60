use std::sync::LazyLock;

use follet::Sound;

use crate::assets;

pub static MOVE: LazyLock<Sound> = LazyLock::new(|| assets::sound("shell/move"));
pub static CHOOSE: LazyLock<Sound> = LazyLock::new(|| assets::sound("shell/choose"));
pub static COUNT: LazyLock<Sound> = LazyLock::new(|| assets::sound("shell/count"));
pub static RECORD: LazyLock<Sound> = LazyLock::new(|| assets::sound("shell/record"));
