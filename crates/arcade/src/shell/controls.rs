//! Turns what the player does, on any device, into the input of a run.

use follet::prelude::*;

use super::Launch;
use super::touch::TouchControls;
use crate::kit::Keymap;

#[derive(Default)]
pub struct Controls {
    pub keys: Keymap,
    pub touch: TouchControls,
    /// Events that the run gets in its next tick, before the player's.
    carried: Vec<Event>,
}

impl Controls {
    pub fn new(keys: Keymap) -> Self {
        Self { keys, ..Self::default() }
    }

    /// Hands a new run the keys that are down. The press that starts it is not also a move in it.
    pub fn start(&mut self, input: &Input, start_keys: &[Key]) {
        let held = self.held_keys(input).into_iter().filter(|key| !start_keys.contains(key));
        self.carried = held.map(Event::KeyDown).collect();
    }

    pub fn type_text(&mut self, text: &str) {
        self.carried.extend(text.chars().map(Event::Text));
    }

    /// Tells a run that has had `so_far` for its input what went up or down while it stood still.
    pub fn catch_up(&mut self, input: &Input, so_far: &Input) {
        let held = self.held_keys(input);
        let is_stale =
            |release: &Event| !matches!(release, Event::KeyUp(key) if held.contains(key));
        self.carried.extend(so_far.releases().filter(is_stale));
        self.carried.extend(held.into_iter().map(Event::KeyDown));
    }

    /// The events of a run's next tick.
    pub fn gather(&mut self, tick: &Tick, launch: &Launch, so_far: &Input) -> Vec<Event> {
        let (input, cabinet) = (&tick.input, launch.cabinet);
        let mut events = std::mem::take(&mut self.carried);
        let is_touched = input.device() == Device::Touch;
        if is_touched {
            events.extend(self.touch.events(tick, cabinet, &cabinet.modes[launch.mode], so_far));
        } else if cabinet.is_steered {
            events.extend(
                input.pointer_moved().then(|| Event::PointerMoved(input.pointer().round())),
            );
            events.extend((input.stick() != so_far.stick()).then(|| Event::Stick(input.stick())));
        }
        let pressed = input.events().iter().filter(|event| matters_to_a_run(event, is_touched));
        events.extend(pressed.filter_map(|&event| self.keys.translate_event(event)));
        events
    }

    /// Whether any key that is down has been given to a move, or taken from one.
    pub fn holds_a_chosen_key(&self, input: &Input) -> bool {
        let mut down = input.any_key().into_iter().chain(input.held_keys());
        down.any(|key| self.keys.translate(key) != Some(key))
    }

    fn held_keys(&self, input: &Input) -> Vec<Key> {
        input.held_keys().filter_map(|key| self.keys.translate(key)).collect()
    }
}

/// Leaves out what no game reads, which keeps recordings short.
fn matters_to_a_run(event: &Event, is_touched: bool) -> bool {
    match event {
        Event::Text(letter) => !letter.is_whitespace(),
        Event::KeyDown(_) | Event::KeyUp(_) | Event::ButtonUp(_) => true,
        // The touch controls have decided what a finger means.
        Event::ButtonDown(_) => !is_touched,
        _ => false,
    }
}
