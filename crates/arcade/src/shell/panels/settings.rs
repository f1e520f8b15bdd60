//! The settings, and the choice of keys.

use follet::prelude::*;
use follet_games::kit::Binding;

use super::Panel;
use crate::shell::settings::{Change, FULL_SPEED, LEAST_SPEED, MAX_VOLUME};
use crate::shell::{Arcade, IN_BROWSER, sounds};

const SPEEDS: [&str; 6] = ["50%", "60%", "70%", "80%", "90%", "100%"];

impl Arcade {
    pub(super) fn list_settings(&mut self, tick: &mut Tick) {
        let settings = self.saves.settings().clone();
        self.start_long_page("SETTINGS", tick);
        self.list_sound_switch(tick);
        self.list_volume("Effects", settings.effects_volume, Change::EffectsVolume, tick);
        self.list_volume("Music", settings.music_volume, Change::MusicVolume, tick);
        self.list_fullscreen_switch(tick);
        self.list_switch("Ghost of your best", settings.ghost, Change::Ghost, tick);
        let mut speed = usize::from((settings.speed() - LEAST_SPEED) / 10);
        if self.panels.choice("Speed", &mut speed, &SPEEDS) {
            self.change(Change::Speed(FULL_SPEED.min(LEAST_SPEED + 10 * speed as u8)), tick);
        }
        self.list_switch("Reduced motion", settings.reduced_motion, Change::ReducedMotion, tick);
        self.list_switch("Dino audio cues", settings.audio_cues, Change::AudioCues, tick);
        if tick.input.device() != Device::Touch {
            self.panels.link("Keys", Panel::Keys);
        }
        if !IN_BROWSER && self.panels.button("Show saved files") {
            tick.send(Command::ShowSavedFiles);
        }
        self.panels
            .text("Slowed runs earn no record. Dino's cues rise for “jump” and fall for “duck”.");
    }

    fn list_volume(&mut self, label: &str, percent: u8, change: fn(u8) -> Change, tick: &mut Tick) {
        let mut share = f32::from(percent) / f32::from(MAX_VOLUME);
        if self.panels.slider(label, &mut share) {
            self.change(change((share * f32::from(MAX_VOLUME)).round() as u8), tick);
        }
    }

    fn list_switch(
        &mut self,
        label: &str,
        mut is_on: bool,
        change: fn(bool) -> Change,
        tick: &mut Tick,
    ) {
        if self.panels.toggle(label, &mut is_on) {
            self.change(change(is_on), tick);
        }
    }

    /// Those of the game that is open, or else of every game.
    pub(super) fn list_keys(&mut self, tick: &mut Tick) {
        self.start_long_page("KEYS", tick);
        let open = self.session().map(|session| session.info().name);
        for (game, info) in follet_games::ALL.iter().enumerate() {
            if open.is_some_and(|open| open != info.name) {
                continue;
            }
            self.panels.text(info.title);
            let keymap = self.saves.settings().keymap(info);
            for (index, &action) in info.actions.iter().enumerate() {
                let labels: Vec<_> = keymap.in_use(action).iter().map(|key| key.label()).collect();
                if self.panels.item(action.name(), labels.join("  ")) {
                    self.panels.open(Panel::NewKey { game, index });
                }
            }
            if self.panels.button("Reset keys") {
                self.change(Change::UsualKeys { game: info.name }, tick);
            }
        }
    }

    pub(super) fn await_key(&mut self, game: usize, index: usize, tick: &mut Tick) {
        let info = follet_games::ALL[game];
        let name = info.actions[index].name();
        self.panels.ignore_keys().title("NEW KEY");
        self.panels
            .text(format!("Press the key for “{name}”.\nEsc, Enter and F1 to F12 are taken."));
        self.panels.back_button("Back");
        if let Some(binding) = Binding::pressed(&tick.input).filter(|key| !key.is_reserved()) {
            for (action, binding) in self.saves.settings().keymap(info).rebind(index, binding) {
                self.change(Change::Key { game: info.name, name: action.name(), binding }, tick);
            }
            tick.play(&*sounds::CHOOSE);
            self.panels.back();
        } else if tick.input.pressed_any(&[Key::Escape, Key::PadEast, Key::PadStart]) {
            self.panels.back();
        }
    }
}
