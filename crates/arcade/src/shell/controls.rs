//! Turns what the player does, on any device, into the input of a run.

use follet::prelude::*;

use super::Launch;
use super::touch::TouchControls;
use crate::kit::{Keymap, Play};

#[derive(Default)]
pub struct Controls {
    pub keys: Keymap,
    pub touch: TouchControls,
    /// Events that the run gets in its next tick, before the player's.
    carried: Vec<Event>,
    /// The run has stood still, and has yet to learn what the player did meanwhile.
    is_behind: bool,
    has_pointer_moved: bool,
    /// Keys that came up while the run stood still. They stay down until its move is made.
    overdue: Vec<Key>,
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

    /// Takes note that the run has been paused or rewound.
    pub fn interrupt(&mut self) {
        (self.is_behind, self.has_pointer_moved) = (true, false);
        self.touch = TouchControls::default();
        self.carried.retain(|event| matches!(event, Event::Text(_)));
    }

    /// Follows the player through a tick in which the run stands still.
    pub fn wait(&mut self, tick: &Tick, launch: &Launch, keeps_presses: bool) {
        self.has_pointer_moved |= tick.input.pointer_moved();
        for event in self.moves(tick, launch) {
            // The run may think that the key is still down from before.
            match event {
                Event::KeyDown(key) if keeps_presses => {
                    self.carried.extend([Event::KeyUp(key), event])
                }
                Event::ButtonDown(button) if keeps_presses => {
                    self.carried.extend([Event::ButtonUp(button), event])
                }
                _ => {}
            }
        }
    }

    /// The events of a run's next tick.
    pub fn gather(&mut self, tick: &Tick, launch: &Launch, play: &dyn Play) -> Vec<Event> {
        let mut events = if std::mem::take(&mut self.is_behind) {
            self.catch_up(tick, launch, play)
        } else {
            [std::mem::take(&mut self.carried), self.moves(tick, launch)].concat()
        };
        self.overdue.retain(|&key| {
            let is_in_use = play.status().keys_in_use.contains(&key);
            let is_pressed_anew = events.contains(&Event::KeyDown(key));
            if !is_in_use {
                // Before any new press of it.
                events.insert(0, Event::KeyUp(key));
            }
            is_in_use && !is_pressed_anew
        });
        if launch.cabinet.is_steered {
            self.steer(&tick.input, play, &mut events);
        }
        events
    }

    /// Whether any key that is down has been given to a move, or taken from one.
    pub fn holds_a_chosen_key(&self, input: &Input) -> bool {
        let mut down = input.any_key().into_iter().chain(input.held_keys());
        down.any(|key| self.keys.translate(key) != Some(key))
    }

    /// The events that bring a run up to what is held now.
    fn catch_up(&mut self, tick: &Tick, launch: &Launch, play: &dyn Play) -> Vec<Event> {
        self.wait(tick, launch, true);
        self.has_pointer_moved |= play.status().follows_pointer;
        let mut events = std::mem::take(&mut self.carried);
        let mut known = play.input().clone();
        known.advance(events.iter().copied());
        let mut held = self.held_keys(&tick.input);
        held.extend(self.touch.held_key);
        self.overdue.clear();
        for release in known.releases() {
            match release {
                Event::KeyUp(key) if held.contains(&key) => {}
                Event::KeyUp(key) if !known.pressed(key) => self.overdue.push(key),
                _ => events.push(release),
            }
        }
        events.extend(held.into_iter().filter(|&key| !known.held(key)).map(Event::KeyDown));
        events
    }

    /// The presses, releases and letters of this tick. What no game reads is left out, which keeps
    /// recordings short.
    fn moves(&mut self, tick: &Tick, launch: &Launch) -> Vec<Event> {
        let (input, cabinet) = (&tick.input, launch.cabinet);
        let mut events = self.touch.events(tick, cabinet, &cabinet.modes[launch.mode]);
        let acts_as = |key| self.keys.translate(key);
        let has_twin_down =
            |key| input.held_keys().any(|other| other != key && acts_as(other) == acts_as(key));
        let matters = |event: &&Event| match **event {
            Event::Text(letter) => !letter.is_whitespace(),
            Event::KeyUp(key) => !has_twin_down(key),
            Event::KeyDown(_) | Event::ButtonUp(_) => true,
            // The touch controls have decided what a finger means.
            Event::ButtonDown(_) => input.device() != Device::Touch,
            _ => false,
        };
        let pressed = input.events().iter().filter(matters);
        events.extend(pressed.filter_map(|&event| self.keys.translate_event(event)));
        events
    }

    fn steer(&mut self, input: &Input, play: &dyn Play, events: &mut Vec<Event>) {
        let has_moved = std::mem::take(&mut self.has_pointer_moved) || input.pointer_moved();
        let known = play.input().stick();
        if input.device() == Device::Touch {
            let lean = self.touch.lean();
            if lean.distance(known) > 0.02 || (lean == Vec2::ZERO && known != lean) {
                events.push(Event::Stick((lean * 100.0).round() / 100.0));
            }
            return;
        }
        if has_moved {
            events.push(Event::PointerMoved(input.pointer().round()));
        }
        if input.stick() != known {
            events.push(Event::Stick(input.stick()));
        }
    }

    fn held_keys(&self, input: &Input) -> Vec<Key> {
        input.held_keys().filter_map(|key| self.keys.translate(key)).collect()
    }
}
