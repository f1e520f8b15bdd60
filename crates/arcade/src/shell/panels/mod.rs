//! What each panel says.

mod course;
mod options;
mod scores;

use follet::prelude::*;

use super::dialog::{Block, Dialog, Row};
use super::{Action, Arcade};
use crate::games::balls::lab;
use crate::kit::{Binding, Control, Keymap};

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
        dialog.rows.push(Row::new("Back", "Esc", Action::Back));
        dialog
    }

    /// What a key does on a panel that reads keys for itself.
    pub fn read_key(self, input: &Input) -> Option<Action> {
        match self {
            Self::NewKey { game, index } => Binding::pressed(input)
                .filter(|binding| !binding.is_reserved())
                .map(|binding| Action::Bind { game, index, binding }),
            Self::Course => course::edit(None, input).map(Action::Open),
            Self::Seed(typed) => course::edit(typed, input).map(Action::Replace),
            _ => None,
        }
    }
}

fn pause(arcade: &Arcade, tick: &Tick) -> Dialog {
    let mut rows = vec![
        Row::new("Resume", "Esc", Action::Back),
        Row::new("Restart", "", Action::Restart),
        Row::new("Settings", "", Action::Open(Panel::Settings)),
        Row::new("Help", "F1", Action::Open(Panel::Help)),
        Row::new(
            if tick.is_debugging {
                "Hide hit boxes and timing"
            } else {
                "Show hit boxes and timing"
            },
            "F3",
            Action::HitBoxes,
        ),
        Row::new(if arcade.is_muted { "Unmute" } else { "Mute" }, "F4", Action::Mute),
        Row::new("Save a clip", "F9", Action::Clip),
        Row::new(
            if tick.is_fullscreen { "Leave full screen" } else { "Full screen" },
            "F11",
            Action::Fullscreen,
        ),
        Row::new("Screenshot", "F12", Action::Screenshot),
        Row::new("Menu", "", Action::Menu),
        Row::new("Quit", "", Action::Quit),
    ];
    rows.retain(|row| tick.allows_fullscreen || row.action != Action::Fullscreen);
    // The desktop has no file chooser: a scene is named on the command line, or dropped.
    if arcade.lab().is_some() && cfg!(target_arch = "wasm32") {
        rows.insert(2, Row::new("Open a scene file", "", Action::ChooseScene));
    }
    Dialog { title: "PAUSED", blocks: Vec::new(), rows }
}

fn help(arcade: &Arcade, device: Device) -> Dialog {
    let (controls, keys, hint) = match arcade.session() {
        Some(session) => {
            let cabinet = session.cabinet();
            let keys = arcade.saves.settings().keymap(cabinet).on(device);
            (cabinet.controls_of(session.mode()), keys, cabinet.hint)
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
