//! What the pause menu, the settings, the help and the records say.

use follet::prelude::*;

use super::dialog::{Block, Dialog, Row};
use super::settings::{Change, MAX_VOLUME};
use super::{Action, Arcade};
use crate::games::{self, balls::lab};
use crate::kit::Control;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Panel {
    Pause,
    Settings,
    Help,
    /// Of the game and mode with this index among all of them.
    Records(usize),
}

const MENU_CONTROLS: &[Control] = &[
    Control::keys("Select", &[Key::ArrowLeft, Key::ArrowUp, Key::ArrowDown, Key::ArrowRight])
        .or("point"),
    Control::keys("Choose", &[Key::Enter, Key::Space]).or("click"),
    Control::keys("Back", &[Key::Escape]),
];
const SHORTCUTS: &str = "F1 help   F3 hit boxes   F4 mute\nF11 full screen   F12 screenshot";

impl Panel {
    pub fn dialog(self, arcade: &Arcade, tick: &Tick) -> Dialog {
        let (title, blocks, mut rows) = match self {
            Self::Pause => {
                return Dialog { title: "PAUSED", blocks: Vec::new(), rows: pause(arcade, tick) };
            }
            Self::Settings => ("SETTINGS", Vec::new(), settings(arcade, tick)),
            Self::Help => ("HELP", help(arcade), Vec::new()),
            Self::Records(index) => {
                let (table, row) = records(arcade, index);
                ("RECORDS", vec![table], vec![row])
            }
        };
        rows.push(Row::new("Back", "Esc", Action::Back));
        Dialog { title, blocks, rows }
    }
}

fn pause(arcade: &Arcade, tick: &Tick) -> Vec<Row> {
    vec![
        Row::new("Resume", "Esc", Action::Back),
        Row::new("Restart", "", Action::Restart),
        Row::new("Settings", "", Action::Open(Panel::Settings)),
        Row::new("Help", "F1", Action::Open(Panel::Help)),
        Row::new(
            if tick.is_debugging { "Hide hit boxes" } else { "Show hit boxes" },
            "F3",
            Action::HitBoxes,
        ),
        Row::new(if arcade.is_muted { "Unmute" } else { "Mute" }, "F4", Action::Mute),
        Row::new(
            if tick.is_fullscreen { "Leave full screen" } else { "Full screen" },
            "F11",
            Action::Fullscreen,
        ),
        Row::new("Screenshot", "F12", Action::Screenshot),
        Row::new("Menu", "", Action::Menu),
        Row::new("Quit", "", Action::Quit),
    ]
}

fn settings(arcade: &Arcade, tick: &Tick) -> Vec<Row> {
    let settings = arcade.saves.settings();
    let volume = |label, percent: u8, change: fn(u8) -> Change| {
        let steps = [percent.saturating_sub(10), percent.saturating_add(10).min(MAX_VOLUME)];
        Row::stepper(
            label,
            format!("{percent}%"),
            steps.map(|percent| Action::Set(change(percent))),
        )
    };
    vec![
        volume("Effects", settings.effects_volume, Change::EffectsVolume),
        volume("Music", settings.music_volume, Change::MusicVolume),
        Row::stepper(
            "Full screen",
            if tick.is_fullscreen { "On" } else { "Off" },
            [Action::Fullscreen; 2],
        ),
    ]
}

fn help(arcade: &Arcade) -> Vec<Block> {
    let (controls, hint) = match arcade.cabinet() {
        Some(cabinet) => (cabinet.controls, cabinet.hint),
        None if arcade.lab().is_some() => (lab::HELP, lab::HINT),
        None => (MENU_CONTROLS, "In a game, this page tells how to play it."),
    };
    vec![Block::Controls(controls.into()), Block::Text(hint.into()), Block::Text(SHORTCUTS.into())]
}

fn records(arcade: &Arcade, index: usize) -> (Block, Row) {
    let tables: Vec<_> = games::ALL
        .iter()
        .flat_map(|cabinet| cabinet.modes.iter().map(move |mode| (cabinet, mode)))
        .collect();
    let (cabinet, mode) = tables[index];
    let runs = arcade.saves.records().table(cabinet.name, mode.name);
    let line = |place: usize| {
        let [score, date, seed] = runs.get(place).map_or(["–"; 3].map(String::from), |run| {
            [run.score.to_string(), run.day().into(), run.seed.to_string()]
        });
        [format!("{}.", place + 1), score, date, seed]
    };
    let lines = [["", "Score", "Date", "Seed"].map(String::from)]
        .into_iter()
        .chain((0..super::records::KEPT).map(line));
    let steps = [tables.len() - 1, 1]
        .map(|step| Action::Replace(Panel::Records((index + step) % tables.len())));
    (
        Block::Table(lines.collect()),
        Row::stepper("Game", format!("{} {}", cabinet.title, mode.name), steps),
    )
}
