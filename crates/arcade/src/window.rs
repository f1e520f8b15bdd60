use follet::prelude::*;

use crate::assets;
use crate::shell::{Arcade, Saves};

pub const NAME: &str = "follet-arcade";

pub fn show(arcade: impl FnOnce(Saves, Random) -> Arcade) -> follet::Result<()> {
    let saves = Saves::open(Storage::of(NAME));
    let random = Random::new(jiff::Timestamp::now().as_nanosecond() as u64);
    // At this size neither Dino's pixels nor Flappy's are scaled.
    Window::new("follet arcade", 1000, 512)
        .recording(false)
        .without_paths()
        .icon(&assets::image("icon"))
        // A browser allows full screen only at a press.
        .fullscreen(saves.settings().fullscreen && !cfg!(target_arch = "wasm32"))
        .run(arcade(saves, random))
}
