use follet::prelude::*;
use follet_games::kit::{Control, Keymap, REVIEW, REWIND};

use crate::balls::lab;
use crate::shell::{Arcade, IN_BROWSER};

const MENU_CONTROLS: &[Control] = &[
    Control::keys("Select", &[Key::ArrowLeft, Key::ArrowUp, Key::ArrowDown, Key::ArrowRight])
        .or("point"),
    Control::keys("Choose", &[Key::Enter, Key::Space, Key::PadSouth]).or("click").by_touch("tap"),
    Control::keys("Back", &[Key::Escape, Key::PadEast]),
];
const AFTER_A_RUN: [Control; 4] = [
    Control::of("Rewind a loss", &[REWIND]),
    Control::of("See it slowly", &[REVIEW]),
    Control::keys("Share a run", &[Key::F2, Key::PadShoulderRight]),
    Control::keys("Then the menu", &[Key::Escape, Key::PadEast]),
];
const SHORTCUTS: &str = "F1 help, F3 hit boxes, F4 mute, F9 clip, F11 full screen, F12 screenshot";

impl Arcade {
    pub(super) fn list_help(&mut self, tick: &Tick) {
        let device = tick.input.device();
        let (controls, keys, hint, key_hint) = match self.session() {
            Some(session) => {
                let info = session.info();
                let controls = [&info.controls_of(session.mode())[..], &AFTER_A_RUN].concat();
                (controls, self.saves.settings().keymap(info), info.hint, info.key_hint)
            }
            None if self.lab().is_some() => {
                (lab::HELP.into(), Keymap::default(), lab::HINT, lab::KEY_HINT)
            }
            None => (
                MENU_CONTROLS.into(),
                Keymap::default(),
                "In a game, this page tells how to play it.",
                "",
            ),
        };
        self.start_long_page("HELP", tick);
        let mut lines = Vec::new();
        for control in controls {
            let shown = keys.on(device).shown_for(&control, false);
            let ways = shown.into_iter().map(|key| key.label()).chain(control.gesture(device));
            let ways = Vec::from_iter(ways).join("  ");
            if !ways.is_empty() {
                lines.push(format!("{}:  {ways}", control.label));
            }
        }
        self.panels.text(lines.join("\n"));
        self.panels.text(hint);
        if device == Device::Keyboard {
            if let Some(letter) = self
                .session()
                .and_then(|session| session.info().quit_letter)
                .filter(|_| !IN_BROWSER)
            {
                self.panels.text(format!("Outside a run, {letter} quits."));
            }
            self.panels.text(format!("{key_hint}\n{SHORTCUTS}").trim());
        }
    }
}
