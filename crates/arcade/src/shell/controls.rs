//! Turns what the player does, on any device, into the input of a run.

use follet::prelude::*;

use super::Launch;
use super::touch::TouchControls;
use follet_games::kit::{Keymap, PlayMoment, is_press_of};

#[derive(Default)]
pub struct Controls {
    pub keys: Keymap,
    pub touch: TouchControls,
    /// Events that the run gets in its next tick, before the player's.
    carried: Vec<Event>,
    /// The run has stood still, and has yet to learn what the player did meanwhile.
    is_behind: bool,
    has_pointer_moved: bool,
    /// Presses that ended while the run stood still. They last until its move is made.
    overdue: Vec<Event>,
}

impl Controls {
    pub fn new(keys: Keymap) -> Self {
        Self { keys, ..Self::default() }
    }

    /// Hands a new run the keys that are down. The press that starts it is not also a move in it.
    pub fn start(&mut self, input: &Input) {
        let starts = |press| self.keys.start_actions.iter().any(|&start| is_press_of(start, press));
        self.carried = self.presses(input).filter(|&press| !starts(press)).collect();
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
            if keeps_presses && let Some(release) = event.release() {
                self.carried.extend([release, event]);
            }
        }
    }

    /// The events of a run's next tick.
    pub fn gather(&mut self, tick: &Tick, launch: &Launch, run: &PlayMoment) -> Vec<Event> {
        let mut events = if std::mem::take(&mut self.is_behind) {
            self.catch_up(tick, launch, run)
        } else {
            [std::mem::take(&mut self.carried), self.moves(tick, launch)].concat()
        };
        let action_in_use = run.game.status().action_in_use;
        self.overdue.retain(|&press| {
            let is_in_use = action_in_use.is_some_and(|action| is_press_of(action, press));
            let is_pressed_anew = events.contains(&press);
            if !is_in_use {
                // Before any new press of it.
                events.splice(..0, press.release());
            }
            is_in_use && !is_pressed_anew
        });
        if launch.info.is_steered {
            self.steer(&tick.input, run, &mut events);
        }
        events
    }

    /// Whether any key that is down has been given to a move, or taken from one.
    pub fn holds_a_chosen_key(&self, input: &Input) -> bool {
        let mut down = input.any_key().into_iter().chain(input.held_keys());
        down.any(|key| !self.keys.is_unchanged(key))
    }

    /// The events that bring a run up to what is held now.
    fn catch_up(&mut self, tick: &Tick, launch: &Launch, run: &PlayMoment) -> Vec<Event> {
        self.wait(tick, launch, true);
        self.has_pointer_moved |= run.game.status().follows_pointer;
        let mut events = std::mem::take(&mut self.carried);
        let mut known = run.tick.input.clone();
        known.advance(events.iter().copied());
        let mut held: Vec<Event> = self.presses(&tick.input).collect();
        held.extend(self.touch.held.map(|action| Event::ActionDown(action.id())));
        self.overdue.clear();
        for press in known.presses().filter(|press| !held.contains(press)) {
            if known.events().contains(&press) || matches!(press, Event::ButtonDown(_)) {
                events.extend(press.release());
            } else {
                self.overdue.push(press);
            }
        }
        held.retain(|&press| known.presses().all(|other| other != press));
        events.extend(held);
        events
    }

    /// The presses, releases and letters of this tick. What no game reads is left out, which keeps
    /// recordings short.
    fn moves(&mut self, tick: &Tick, launch: &Launch) -> Vec<Event> {
        let (input, info) = (&tick.input, launch.info);
        let mut events = self.touch.events(tick, info, &info.modes[launch.mode]);
        for &event in input.events() {
            match event {
                Event::Text(letter) if !letter.is_whitespace() => events.push(event),
                Event::KeyDown(key) => events.extend(self.keys.press_for(key)),
                Event::KeyUp(key) => {
                    let press = self.keys.press_for(key);
                    // An action lasts while any of its keys is down.
                    let mut others = input.held_keys().filter(|&other| other != key);
                    if others.all(|other| self.keys.press_for(other) != press) {
                        events.extend(press.and_then(Event::release));
                    }
                }
                // The touch controls have decided what a finger means.
                Event::ButtonDown(_) if input.device() != Device::Touch => events.push(event),
                Event::ButtonUp(_) => events.push(event),
                _ => {}
            }
        }
        events
    }

    fn steer(&mut self, input: &Input, run: &PlayMoment, events: &mut Vec<Event>) {
        let has_moved = std::mem::take(&mut self.has_pointer_moved) || input.pointer_moved();
        let known = run.tick.input.stick();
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

    fn presses(&self, input: &Input) -> impl Iterator<Item = Event> {
        input.held_keys().filter_map(|key| self.keys.press_for(key))
    }
}
