//! The page on which a player chooses keys.

use super::Menus;
use crate::input::{Action, Bindings, Button, Input, Key};

/// The wait for a new key.
#[derive(Clone, Copy, Debug, Default)]
pub struct Capture {
    /// The index of the action that it is for.
    waiting: Option<usize>,
    caught: Option<(usize, Key)>,
}

impl Capture {
    /// Whether it has taken this tick's input.
    pub fn listen(&mut self, input: &Input) -> bool {
        let Some(index) = self.waiting else { return false };
        let key = input.any_key();
        if key.is_some() || input.clicked(Button::Left) || input.focus_lost() {
            self.waiting = None;
            // These go back everywhere else, so they cancel.
            self.caught = key
                .filter(|key| !matches!(key, Key::Escape | Key::PadStart))
                .map(|key| (index, key));
        }
        true
    }
}

impl<S: Clone> Menus<S> {
    /// A line for each action, on which the player gives it another key or pad button, and a button
    /// for the usual ones. Returns whether `bindings` changed.
    pub fn keys(&mut self, bindings: &mut Bindings, actions: &[Action]) -> bool {
        let before = bindings.clone();
        if let Some((index, key)) = self.capture.caught.take()
            && let Some(&action) = actions.get(index)
        {
            exchange(bindings, action, key, actions);
        }
        for (index, &action) in actions.iter().enumerate() {
            let is_waiting = self.capture.waiting == Some(index);
            let keys =
                if is_waiting { "Press a key".into() } else { summary(bindings.keys_of(action)) };
            let label = match action.player_number() {
                0 => action.name().to_owned(),
                player => format!("P{player} {}", action.name()),
            };
            if self.item(label, keys) {
                self.capture.waiting = Some(index);
            }
        }
        if self.button("Usual keys") {
            actions.iter().for_each(|&action| bindings.reset(action));
        }
        *bindings != before
    }
}

/// An action that loses its only key to another gets that one's old key.
fn exchange(bindings: &mut Bindings, action: Action, key: Key, actions: &[Action]) {
    let on_device = |bindings: &Bindings, action| {
        bindings.keys_of(action).iter().copied().find(|other| other.is_on_pad() == key.is_on_pad())
    };
    // Players share a keyboard, but each has a pad.
    let shares = |other: &Action| {
        let players = [action.player_number(), other.player_number()];
        !key.is_on_pad() || players[0] == players[1] || players.contains(&0)
    };
    let had_it = |other: &Action| {
        *other != action && shares(other) && bindings.keys_of(*other).contains(&key)
    };
    let losers: Vec<Action> = actions.iter().copied().filter(had_it).collect();
    let old = on_device(bindings, action);
    bindings.give(action, key, &losers);
    for loser in losers {
        if let (None, Some(old)) = (on_device(bindings, loser), old) {
            bindings.give(loser, old, &[]);
        }
    }
}

/// The first key, and the first button of a pad.
fn summary(keys: &[Key]) -> String {
    let first = |on_pad| keys.iter().find(|key| key.is_on_pad() == on_pad).map(|key| key.label());
    match (first(false), first(true)) {
        (Some(key), Some(button)) => format!("{key}, pad {button}"),
        (Some(key), None) => key.into(),
        (None, Some(button)) => format!("pad {button}"),
        (None, None) => "none".into(),
    }
}
