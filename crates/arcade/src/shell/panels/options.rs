//! The settings, and the choice of keys.

use std::ops::RangeInclusive;

use follet::prelude::*;

use super::Panel;
use crate::shell::dialog::{Block, Dialog, Row};
use crate::shell::settings::{Change, FULL_SPEED, LEAST_SPEED, MAX_VOLUME};
use crate::shell::{Arcade, Request};
use follet_games as games;

fn percent(label: &str, value: u8, range: RangeInclusive<u8>, change: fn(u8) -> Change) -> Row {
    let step = |value: u8| Request::Set(change(value.clamp(*range.start(), *range.end())));
    Row::stepper(
        label,
        format!("{value}%"),
        [value.saturating_sub(10), value.saturating_add(10)].map(step),
    )
}

fn switch(label: &str, is_on: bool, flip: Request) -> Row {
    Row::stepper(label, if is_on { "On" } else { "Off" }, [flip; 2])
}

pub fn settings(arcade: &Arcade, tick: &Tick) -> Dialog {
    let settings = arcade.saves.settings();
    let (is_calm, has_cues) = (settings.reduced_motion, settings.audio_cues);
    let mut rows = vec![
        percent("Effects", settings.effects_volume, 0..=MAX_VOLUME, Change::EffectsVolume),
        percent("Music", settings.music_volume, 0..=MAX_VOLUME, Change::MusicVolume),
        switch("Full screen", tick.is_fullscreen, Request::Fullscreen),
        percent("Speed", settings.speed(), LEAST_SPEED..=FULL_SPEED, Change::Speed),
        switch("Reduced motion", is_calm, Request::Set(Change::ReducedMotion(!is_calm))),
        switch("Dino audio cues", has_cues, Request::Set(Change::AudioCues(!has_cues))),
        Row::new("Keys", "", Request::Open(Panel::Keys { game: arcade.game().unwrap_or(0) })),
    ];
    rows.retain(|row| tick.allows_fullscreen || row.request != Request::Fullscreen);
    let note = "Slowed runs earn no record. Dino's cues rise for “jump” and fall for “duck”.";
    Dialog { title: "SETTINGS", blocks: vec![Block::Text(note.into())], rows }
}

pub fn keys(arcade: &Arcade, game: usize) -> Dialog {
    let (info, count) = (games::ALL[game], games::ALL.len());
    let keymap = arcade.saves.settings().keymap(info);
    let steps =
        [count - 1, 1].map(|step| Request::Replace(Panel::Keys { game: (game + step) % count }));
    let mut rows = vec![Row::stepper("Game", info.title, steps)];
    for (index, bound) in info.actions.iter().enumerate() {
        let labels: Vec<_> = keymap.in_use(*bound).iter().map(|key| key.label()).collect();
        rows.push(Row::new(
            bound.name(),
            labels.join("  "),
            Request::Open(Panel::NewKey { game, index }),
        ));
    }
    rows.push(Row::new("Reset keys", "", Request::Set(Change::UsualKeys { game: info.name })));
    Dialog { title: "KEYS", blocks: Vec::new(), rows }
}

pub fn new_key(game: usize, index: usize) -> Dialog {
    let name = games::ALL[game].actions[index].name();
    let text = format!("Press the key for “{name}”.\nEsc, Enter and F1 to F12 are taken.");
    Dialog { title: "NEW KEY", blocks: vec![Block::Text(text)], rows: Vec::new() }
}
