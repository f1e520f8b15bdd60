//! Turns the keys that a player chose into the keys that a game's rules read.

use follet::prelude::*;
use serde::{Deserialize, Serialize};

const MOST_MOVES: usize = 8;
/// The keys that a gamepad's buttons act as in a game, whatever keys the player has chosen.
const PAD: [(Key, Key); 10] = [
    (Key::PadSouth, Key::Space),
    (Key::PadLeft, Key::ArrowLeft),
    (Key::PadRight, Key::ArrowRight),
    (Key::PadUp, Key::ArrowUp),
    (Key::PadDown, Key::ArrowDown),
    (Key::PadEast, Key::ArrowDown),
    (Key::PadWest, Key::Backspace),
    (Key::PadNorth, Key::Tab),
    (Key::PadStart, Key::Escape),
    (Key::PadSelect, Key::F1),
];

/// Something that a player does with a key, and may choose the key for.
#[derive(Debug)]
pub struct Move {
    /// As in the settings file.
    pub name: &'static str,
    /// Its own keys. A key that is bound to it acts as the first.
    pub keys: &'static [Key],
}

impl Move {
    pub const REWIND: Self = Self::new("Rewind", &[Key::Backspace]);
    pub const REVIEW: Self = Self::new("Slow motion", &[Key::Tab]);

    pub const fn new(name: &'static str, keys: &'static [Key]) -> Self {
        Self { name, keys }
    }
}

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
            (_, Key::ArrowLeft | Key::PadLeft) => "←".into(),
            (_, Key::ArrowUp | Key::PadUp) => "↑".into(),
            (_, Key::ArrowRight | Key::PadRight) => "→".into(),
            (_, Key::ArrowDown | Key::PadDown) => "↓".into(),
            (_, Key::PadSouth) => "A".into(),
            (_, Key::PadWest) => "X".into(),
            (_, Key::PadNorth) => "Y".into(),
            (_, Key::PadStart) => "Start".into(),
            (_, Key::Escape) => "Esc".into(),
            (_, key) => key.name().trim_start_matches("Key").trim_start_matches("Digit").into(),
        }
    }
}

impl From<Key> for Binding {
    fn from(key: Key) -> Self {
        Self { key, letter: None }
    }
}

/// A game's moves, with the keys that have been bound to them in place of their own.
#[derive(Clone, Copy, Debug, Default)]
pub struct Keymap {
    moves: &'static [Move],
    bound: [Option<Binding>; MOST_MOVES],
    /// What prompts speak of.
    pub device: Device,
}

impl Keymap {
    pub fn new(moves: &'static [Move], bound: impl Fn(&Move) -> Option<Binding>) -> Self {
        let bound = std::array::from_fn(|index| bound(moves.get(index)?));
        Self { moves, bound, device: Device::Keyboard }
    }

    pub fn on(self, device: Device) -> Self {
        Self { device, ..self }
    }

    /// The key that `key` acts as. A move's own keys do nothing once it has been given another.
    pub fn translate(&self, key: Key) -> Option<Key> {
        if key.is_on_pad() {
            return PAD.iter().find(|pair| pair.0 == key).map(|pair| pair.1);
        }
        match self.bindings().find(|(_, binding)| binding.key == key) {
            Some((bound, _)) => Some(bound.keys[0]),
            None => self.bindings().all(|(bound, _)| !bound.keys.contains(&key)).then_some(key),
        }
    }

    pub fn translate_event(&self, event: Event) -> Option<Event> {
        match event {
            Event::KeyDown(key) => self.translate(key).map(Event::KeyDown),
            Event::KeyUp(key) => self.translate(key).map(Event::KeyUp),
            event => Some(event),
        }
    }

    /// Whether a key that acts as one of `keys` went down.
    pub fn pressed(&self, input: &Input, keys: &[Key]) -> bool {
        let mut events = input.events().iter().filter_map(|&event| self.translate_event(event));
        events.any(|event| matches!(event, Event::KeyDown(key) if keys.contains(&key)))
    }

    /// The keys that act as `keys`.
    pub fn in_use(&self, keys: &[Key]) -> Vec<Binding> {
        let in_use = |&key: &Key| match self.bindings().find(|(bound, _)| bound.keys[0] == key) {
            Some((_, binding)) => Some(binding),
            None => (self.translate(key) == Some(key)).then(|| key.into()),
        };
        keys.iter().filter_map(in_use).collect()
    }

    /// What to show the player for `keys`. Touch has none.
    pub fn shown(&self, keys: &[Key]) -> Vec<Binding> {
        let button = |key: &Key| PAD.iter().find(|pair| pair.1 == *key).map(|pair| pair.0.into());
        match self.device {
            Device::Keyboard => self.in_use(keys),
            Device::Pad => keys.iter().filter_map(button).collect(),
            Device::Touch => Vec::new(),
        }
    }

    pub fn label(&self, keys: &[Key]) -> Option<String> {
        self.shown(keys).first().map(|binding| binding.label())
    }

    /// What it takes to give the move with this index a key. A move that loses its only key to it
    /// gets the old one in exchange.
    pub fn rebind(&self, index: usize, binding: Binding) -> Vec<(&'static Move, Binding)> {
        let chosen = &self.moves[index];
        let is_robbed = |other: &&Move| {
            other.name != chosen.name
                && self.in_use(other.keys).iter().all(|used| used.key == binding.key)
        };
        let exchange =
            self.moves.iter().find(is_robbed).zip(self.in_use(chosen.keys).first().copied());
        [(chosen, binding)].into_iter().chain(exchange).collect()
    }

    fn bindings(&self) -> impl Iterator<Item = (&'static Move, Binding)> {
        self.moves.iter().zip(self.bound).filter_map(|(bound, binding)| Some((bound, binding?)))
    }
}
