//! What each panel says.

mod course;
mod options;
mod scores;

use follet::prelude::*;

use super::dialog::{Block, Dialog, Row};
use super::{Arcade, Request};
use crate::balls::lab;
use follet_games::kit::{Binding, Control, Keymap};

/// Games and moves are named by their index.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Panel {
    Pause,
    Settings,
    Keys {
        game: usize,
    },
    /// Waits for the key for a move.
    NewKey {
        game: usize,
        index: usize,
    },
    Help,
    /// Of the game and mode with this index among all of them.
    Records(usize),
    Course,
    /// With the digits typed so far.
    Seed(Option<u64>),
}

const MENU_CONTROLS: &[Control] = &[
    Control::keys("Select", &[Key::ArrowLeft, Key::ArrowUp, Key::ArrowDown, Key::ArrowRight])
        .or("point"),
    Control::keys("Choose", &[Key::Enter, Key::Space]).or("click"),
    Control::keys("Back", &[Key::Escape]),
];
const SHORTCUTS: &str =
    "F1 help   F3 hit boxes   F4 mute   F9 clip\nF11 full screen   F12 screenshot";

impl Panel {
    pub fn dialog(self, arcade: &Arcade, tick: &Tick) -> Dialog {
        let mut dialog = match self {
            Self::Pause => return pause(arcade, tick),
            Self::Settings => options::settings(arcade, tick),
            Self::Keys { game } => options::keys(arcade, game),
            Self::NewKey { game, index } => options::new_key(game, index),
            Self::Help => help(arcade, tick.input.device()),
            Self::Records(index) => scores::records(arcade, index),
            Self::Course => course::choice(arcade),
            Self::Seed(typed) => course::keypad(typed),
        };
        dialog.rows.push(Row::new("Back", "Esc", Request::Back));
        dialog
    }

    /// What a key does on a panel that reads keys for itself.
    pub fn read_key(self, input: &Input) -> Option<Request> {
        match self {
            Self::NewKey { game, index } => Binding::pressed(input)
                .filter(|binding| !binding.is_reserved())
                .map(|binding| Request::Bind { game, index, binding }),
            Self::Course => course::edit(None, input).map(Request::Open),
            Self::Seed(typed) => course::edit(typed, input).map(Request::Replace),
            _ => None,
        }
    }
}

fn pause(arcade: &Arcade, tick: &Tick) -> Dialog {
    let mut rows = vec![
        Row::new("Resume", "Esc", Request::Back),
        Row::new("Restart", "", Request::Restart),
        Row::new("Settings", "", Request::Open(Panel::Settings)),
        Row::new("Help", "F1", Request::Open(Panel::Help)),
        Row::new(
            if tick.is_debugging {
                "Hide hit boxes and timing"
            } else {
                "Show hit boxes and timing"
            },
            "F3",
            Request::HitBoxes,
        ),
        Row::new(if arcade.is_muted { "Unmute" } else { "Mute" }, "F4", Request::Mute),
        Row::new("Save a clip", "F9", Request::Clip),
        Row::new(
            if tick.is_fullscreen { "Leave full screen" } else { "Full screen" },
            "F11",
            Request::Fullscreen,
        ),
        Row::new("Screenshot", "F12", Request::Screenshot),
        Row::new("Menu", "", Request::Menu),
        Row::new("Quit", "", Request::Quit),
    ];
    rows.retain(|row| tick.allows_fullscreen || row.request != Request::Fullscreen);
    // The desktop has no file chooser: a scene is named on the command line, or dropped.
    if arcade.lab().is_some() && cfg!(target_arch = "wasm32") {
        rows.insert(2, Row::new("Open a scene file", "", Request::ChooseScene));
    }
    Dialog { title: "PAUSED", blocks: Vec::new(), rows }
}

fn help(arcade: &Arcade, device: Device) -> Dialog {
    let (controls, keys, hint) = match arcade.session() {
        Some(session) => {
            let info = session.info();
            let keys = arcade.saves.settings().keymap(info).on(device);
            (info.controls_of(session.mode()), keys, info.hint)
        }
        None if arcade.lab().is_some() => (lab::HELP.into(), Keymap::default(), lab::HINT),
        None => {
            (MENU_CONTROLS.into(), Keymap::default(), "In a game, this page tells how to play it.")
        }
    };
    let blocks = vec![
        Block::Controls(controls, keys),
        Block::Text(hint.into()),
        Block::Text(SHORTCUTS.into()),
    ];
    Dialog { title: "HELP", blocks, rows: Vec::new() }
}
