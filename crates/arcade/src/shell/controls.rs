//! Turns what the player does, on any device, into the input of a run.

use follet::prelude::*;
use follet_games::kit::moves::Move;
use follet_games::kit::{GameInfo, Keymap, PlayMoment};

/// Steering reaches the run at most this often, which keeps a replay short.
const STEERING_TICKS: u32 = 4;

pub struct Controls {
    info: &'static GameInfo,
    pub keys: Keymap,
    pub touch: TouchControls,
    /// Events that the run gets in its next tick, before the player's.
    carried: Vec<Event>,
    /// The run has stood still, and has yet to learn what the player did meanwhile.
    is_behind: bool,
    has_pointer_moved: bool,
    steering_wait: u32,
    /// Presses that ended while the run stood still. They last until its move is made.
    overdue: Vec<Event>,
}

impl Controls {
    pub fn new(info: &'static GameInfo, mode: usize, keys: Keymap) -> Self {
        let mut touch = TouchControls::default();
        if let Some(action) = info.modes[mode].touch_button {
            touch = touch.button(action);
        }
        if info.is_steered {
            touch = touch.stick_anywhere();
        }
        let (carried, is_behind, has_pointer_moved, steering_wait, overdue) = Default::default();
        Self { info, keys, touch, carried, is_behind, has_pointer_moved, steering_wait, overdue }
    }

    /// Hands a new run the keys that are down. The press that starts it is not also a move in it.
    pub fn start(&mut self, input: &Input) {
        let starts = |press| self.info.start_actions.iter().any(|&start| press == down(start));
        self.carried = self.presses(input).filter(|&press| !starts(press)).collect();
    }

    pub fn type_text(&mut self, text: &str) {
        self.carried.extend(text.chars().map(Event::Text));
    }

    /// Takes note that the run has been paused or rewound.
    pub fn interrupt(&mut self) {
        (self.is_behind, self.has_pointer_moved, self.steering_wait) = (true, false, 0);
        self.carried.retain(|event| matches!(event, Event::Text(_)));
    }

    /// Follows the player through a tick in which the run stands still.
    pub fn wait(&mut self, tick: &mut Tick, keeps_presses: bool) {
        self.has_pointer_moved |= tick.input.pointer_moved();
        for event in self.moves(tick) {
            // The run may think that the key is still down from before.
            if keeps_presses && let Some(release) = event.release() {
                self.carried.extend([release, event]);
            }
        }
    }

    /// The events of a run's next tick.
    pub fn gather(&mut self, tick: &mut Tick, run: &PlayMoment) -> Vec<Event> {
        let mut events = if std::mem::take(&mut self.is_behind) {
            self.catch_up(tick, run)
        } else {
            [std::mem::take(&mut self.carried), self.moves(tick)].concat()
        };
        let action_in_use = run.game.status().action_in_use;
        self.overdue.retain(|&press| {
            let is_in_use = action_in_use.map(down) == Some(press);
            let is_pressed_anew = events.contains(&press);
            if !is_in_use {
                // Before any new press of it.
                events.splice(..0, press.release());
            }
            is_in_use && !is_pressed_anew
        });
        if self.info.is_steered {
            self.steer(tick, run, &mut events);
        }
        events
    }

    /// The events that bring a run up to what is held now.
    fn catch_up(&mut self, tick: &mut Tick, run: &PlayMoment) -> Vec<Event> {
        self.wait(tick, true);
        self.has_pointer_moved |= run.game.status().follows_pointer;
        let mut events = std::mem::take(&mut self.carried);
        let mut known = run.tick.input.clone();
        known.advance(events.iter().copied());
        let mut held: Vec<Event> = self.presses(&tick.input).collect();
        self.overdue.clear();
        for press in known.presses().filter(|press| !held.contains(press)) {
            if known.events().contains(&press) {
                events.extend(press.release());
            } else {
                self.overdue.push(press);
            }
        }
        held.retain(|&press| known.presses().all(|other| other != press));
        events.extend(held);
        events
    }

    /// The presses, releases and letters of this tick. What no game reads is left out.
    fn moves(&mut self, tick: &mut Tick) -> Vec<Event> {
        self.touch.update(tick);
        let (input, info, mut events) = (&tick.input, self.info, Vec::new());
        for &event in input.events() {
            match event {
                Event::KeyDown(key) => {
                    if let Some(action) = self.move_of(key) {
                        // Another of its keys may be down already.
                        if input
                            .held_keys()
                            .any(|other| other != key && self.move_of(other) == Some(action))
                        {
                            events.push(Event::ActionUp(action.id()));
                        }
                        events.push(down(action));
                    }
                }
                // An action lasts while any of its keys is down.
                Event::KeyUp(key) => {
                    let mut others = input.held_keys().filter(|&other| other != key);
                    if others.all(|other| self.move_of(other) != self.move_of(key)) {
                        events.extend(self.move_of(key).map(|action| Event::ActionUp(action.id())));
                    }
                }
                Event::ActionDown(_) | Event::ActionUp(_) => events.push(event),
                Event::FingerDown(_, point)
                    if !info.is_steered && !self.touch.is_on_button(point, &tick.viewport) =>
                {
                    Move::Click.add_events(info, &mut events)
                }
                Event::ButtonDown(Button::Left) if input.device() != Device::Touch => {
                    Move::Click.add_events(info, &mut events)
                }
                _ => {}
            }
        }
        if !info.codes.is_empty() {
            events.extend(input.letters().map(Event::Text));
        }
        events
    }

    fn steer(&mut self, tick: &Tick, run: &PlayMoment, events: &mut Vec<Event>) {
        let (input, known, before) = (&tick.input, &run.tick.input, events.len());
        self.has_pointer_moved |= input.pointer_moved();
        self.steering_wait = self.steering_wait.saturating_sub(1);
        if self.steering_wait > 0 {
            return;
        }
        if std::mem::take(&mut self.has_pointer_moved) && input.device() != Device::Touch {
            let corner = self.info.shown(tick.viewport.aspect()).position;
            let pointer = Move::pointer(input.pointer() + corner);
            if pointer != Move::pointer(known.pointer()) || !run.game.status().follows_pointer {
                pointer.add_events(self.info, events);
            }
        }
        if Move::stick(input.stick()) != Move::stick(known.stick()) {
            Move::stick(input.stick()).add_events(self.info, events);
        }
        if events.len() > before {
            self.steering_wait = STEERING_TICKS;
        }
    }

    fn move_of(&self, key: Key) -> Option<Action> {
        self.keys.action_of(key).filter(|action| self.info.moves.contains(action))
    }

    /// Of keys, and of the touch controls.
    fn presses(&self, input: &Input) -> impl Iterator<Item = Event> {
        input.presses().filter_map(|press| match press {
            Event::KeyDown(key) => self.move_of(key).map(down),
            Event::ActionDown(_) => Some(press),
            _ => None,
        })
    }
}

fn down(action: Action) -> Event {
    Event::ActionDown(action.id())
}
