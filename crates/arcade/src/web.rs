//! The arcade in a browser.

use follet::prelude::*;
use follet::{Error, Result};
use wasm_bindgen::prelude::*;

use crate::balls::scene::Scene;
use crate::{link, window};
use follet_games as games;

pub fn run() -> Result<()> {
    window::show(|saves, random| link::open(Window::parameter, saves, random))
}

/// The hash that `simulate` prints for a recording that states its game and ticks, for checking that
/// a browser plays it as the desktop does. For Balls its mode names the scene.
#[wasm_bindgen]
pub fn replay(recording: &str, with_bot: bool) -> Result<String, JsError> {
    let recording: Recording = recording.parse()?;
    let (game, ticks) =
        (recording.game.as_deref().unwrap_or_default(), recording.ticks.unwrap_or(0));
    let hash = if game == "balls" {
        let mut now = Scene::open(recording.mode.unwrap_or_default().as_ref())?.start;
        (0..ticks).for_each(|_| now.step());
        state_hash(&now.world)
    } else {
        let info = games::named(game).ok_or_else(|| Error::unknown("game", game, []))?;
        let mut run =
            info.start(info.mode(recording.mode.as_deref())?, recording.seed.unwrap_or(1));
        run.game.hide();
        if with_bot {
            run.game.hand_to_bot(0);
        }
        run.replay(&recording, |run| run.tick.number < ticks);
        run.game.hash()
    };
    Ok(format!("{hash:016x}"))
}
