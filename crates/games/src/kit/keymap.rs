//! The keys that a player has chosen for a game's actions, and how prompts show them.

use follet_core::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Control, GameInfo};

const MOST_ACTIONS: usize = 8;

// The settings file knows actions by their names.
pub const REWIND: Action = Action::new("Rewind", &[Key::Backspace, Key::PadWest]);
pub const REVIEW: Action = Action::new("Slow motion", &[Key::Tab, Key::PadNorth]);
pub const CONFIRM: Action = Action::new("Confirm", &[Key::Enter]);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Binding {
    pub key: Key,
    /// What the key types on the player's layout.
    pub letter: Option<char>,
}

impl Binding {
    /// The key that goes down in this tick.
    pub fn pressed(input: &Input) -> Option<Self> {
        let is_legible = |letter: &char| matches!(letter, '!'..='~' | '¡'..='ÿ');
        let letter = input.text().to_uppercase().chars().next().filter(is_legible);
        input.any_key().map(|key| Self { key, letter })
    }

    /// Whether the arcade itself needs the key.
    pub fn is_reserved(self) -> bool {
        matches!(self.key, Key::Escape | Key::Enter)
            || (Key::F1..=Key::F12).contains(&self.key)
            || self.key.is_on_pad()
    }

    pub fn label(self) -> String {
        match (self.letter, self.key) {
            (Some(letter), key) if !key.name().starts_with("Numpad") => letter.into(),
            (_, key) => key.label().into(),
        }
    }
}

impl From<Key> for Binding {
    fn from(key: Key) -> Self {
        Self { key, letter: None }
    }
}

/// A game's actions, with the keys that have been chosen in place of the usual ones.
#[derive(Clone, Copy, Debug, Default)]
pub struct Keymap {
    actions: &'static [Action],
    chosen: [Option<Binding>; MOST_ACTIONS],
    pub start_actions: &'static [Action],
    /// What prompts speak of.
    pub device: Device,
}

impl Keymap {
    pub fn new(info: &GameInfo, chosen: impl Fn(Action) -> Option<Binding>) -> Self {
        let GameInfo { actions, start_actions, .. } = *info;
        let chosen = std::array::from_fn(|index| chosen(*actions.get(index)?));
        Self { actions, chosen, start_actions, device: Device::Keyboard }
    }

    pub fn on(self, device: Device) -> Self {
        Self { device, ..self }
    }

    /// The action that `key` does.
    pub fn action_of(&self, key: Key) -> Option<Action> {
        self.actions.iter().copied().find(|&action| self.keys_of(action).contains(&key))
    }

    /// Whether `key` has been chosen for an action.
    pub fn is_chosen(&self, key: Key) -> bool {
        self.chosen.iter().flatten().any(|chosen| chosen.key == key)
    }

    /// Whether a key of one of the `actions` went down.
    pub fn pressed(&self, input: &Input, actions: &[Action]) -> bool {
        actions.iter().any(|&action| input.pressed_any(&self.keys_of(action)))
    }

    /// The keyboard's keys for `action`.
    pub fn in_use(&self, action: Action) -> Vec<Binding> {
        let labelled =
            |key: Key| self.chosen.into_iter().flatten().find(|chosen| chosen.key == key);
        let keys = self.keys_of(action).into_iter().filter(|key| !key.is_on_pad());
        keys.map(|key| labelled(key).unwrap_or(key.into())).collect()
    }

    /// What to show the player: the first key of each action, then unless brief the second.
    pub fn shown_for(&self, control: &Control, is_brief: bool) -> Vec<Binding> {
        let fixed = control.keys.iter().filter(|&&key| self.is_on_device(key));
        let mut shown: Vec<Binding> = fixed.map(|&key| key.into()).collect();
        for place in 0..if is_brief { 1 } else { 2 } {
            for &action in control.actions {
                shown.extend(self.shown(action).get(place));
            }
        }
        shown
    }

    pub fn label(&self, actions: &[Action]) -> Option<String> {
        actions.iter().flat_map(|&action| self.shown(action)).next().map(Binding::label)
    }

    /// What it takes to give the action with this index a key. An action that loses its only key
    /// to it gets the old one in exchange.
    pub fn rebind(&self, index: usize, binding: Binding) -> Vec<(Action, Binding)> {
        let action = self.actions[index];
        let mut changes = vec![(action, binding)];
        let is_robbed = |&other: &Action| {
            other != action && self.in_use(other).iter().all(|used| used.key == binding.key)
        };
        if let Some(other) = self.actions.iter().copied().find(is_robbed)
            && let Some(&old) = self.in_use(action).first()
        {
            changes.push((other, old));
        }
        changes
    }

    fn keys_of(&self, action: Action) -> Vec<Key> {
        let mut bindings = Bindings::default();
        for (&owner, chosen) in self.actions.iter().zip(self.chosen) {
            if let Some(chosen) = chosen {
                bindings.give(owner, chosen.key, &[action]);
            }
        }
        bindings.keys_of(action).to_vec()
    }

    fn shown(&self, action: Action) -> Vec<Binding> {
        if self.device == Device::Keyboard {
            return self.in_use(action);
        }
        let buttons = self.keys_of(action).into_iter().filter(|&key| self.is_on_device(key));
        buttons.take(1).map(Binding::from).collect()
    }

    fn is_on_device(&self, key: Key) -> bool {
        self.device == if key.is_on_pad() { Device::Pad } else { Device::Keyboard }
    }
}
