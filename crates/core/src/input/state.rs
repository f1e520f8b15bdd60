use std::collections::BTreeMap;

use super::pad::lean_within_range;
use super::{Bindings, Button, Event, Key, Pad, Trigger};
use crate::geometry::{Vec2, vec2};

/// The last character of the Latin alphabets.
const LAST_LATIN: char = '\u{24f}';

/// What a player plays with.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Device {
    /// The keyboard and the mouse.
    #[default]
    Keyboard,
    /// A touch screen.
    Touch,
    /// A gamepad.
    Pad,
}

/// What the player is doing in this tick.
///
/// ```
/// # use follet_core::prelude::*;
/// # fn update(position: &mut Vec2, tick: &mut Tick) {
/// *position += tick.input.direction() * 3.0;
/// if tick.input.clicked(Button::Left) {
///     *position = tick.input.pointer();
/// }
/// if tick.input.pressed(Key::Escape) {
///     tick.quit();
/// }
/// # }
/// ```
#[derive(Clone, Debug, Default)]
pub struct Input {
    /// The keys that do each [`Action`](super::Action). Change it to remap them.
    pub bindings: Bindings,
    events: Vec<Event>,
    /// The press of every key, button and action that is still down.
    down: Vec<Event>,
    /// The press of everything that came up, or of each finger that moved, in this tick.
    pub(super) let_go: Vec<Event>,
    pointer: Vec2,
    fingers: Vec<(u8, Vec2)>,
    stick: Vec2,
    pads: BTreeMap<u8, Pad>,
    composition: String,
    #[doc(hidden)]
    pub device: Device,
}

impl Input {
    /// Moves on to a tick in which `events` happen. The window and `Headless` call this for you.
    pub fn advance(&mut self, events: impl IntoIterator<Item = Event>) {
        self.events.clear();
        self.let_go.clear();
        events.into_iter().for_each(|event| self.take_in(event));
    }

    /// Adds an event to this tick.
    pub(crate) fn take_in(&mut self, event: Event) {
        match event {
            _ if self.down.contains(&event) => return,
            Event::PadDown(..) | Event::ActionDown(_) => self.down.push(event),
            Event::KeyDown(_) | Event::ButtonDown(_) => {
                self.down.push(event);
                if self.fingers.is_empty() {
                    let is_pad = key_down(&event).is_some_and(Key::is_on_pad);
                    self.device = if is_pad { Device::Pad } else { Device::Keyboard };
                }
            }
            Event::FingerDown(finger, point) | Event::FingerMoved(finger, point) => {
                self.lift(finger);
                self.fingers.push((finger, point));
                self.device = Device::Touch;
            }
            Event::FingerUp(finger) => self.lift(finger),
            Event::Stick(lean) => self.stick = lean_within_range(lean),
            Event::KeyUp(_) | Event::ButtonUp(_) | Event::PadUp(..) | Event::ActionUp(_) => {
                let Some(index) = self.releases().position(|release| release == event) else {
                    return;
                };
                self.let_go.push(self.down.remove(index));
            }
            Event::PadMoved(number, pad) => drop(self.pads.insert(number, pad.within_range())),
            Event::PadGone(number) => drop(self.pads.remove(&number)),
            Event::Composing(Some(letter)) => self.composition.push(letter),
            Event::Composing(None) => self.composition.clear(),
            Event::Quit if self.quitting() => return,
            Event::PointerMoved(point) => self.pointer = point,
            Event::FocusLost => {
                let releases: Vec<_> = self.releases().collect();
                self.events.extend(releases);
                self.let_go = self.let_go.iter().copied().chain(self.presses()).collect();
                self.down.clear();
                self.fingers.clear();
                self.stick = Vec2::ZERO;
                self.pads.values_mut().for_each(|pad| *pad = Pad::default());
            }
            _ => {}
        }
        self.events.push(event);
    }

    fn lift(&mut self, finger: u8) {
        if let Some(index) = self.fingers.iter().position(|other| other.0 == finger) {
            self.let_go.push(Event::FingerDown(finger, self.fingers.remove(index).1));
        }
    }

    /// The events that would put down everything that is down.
    pub fn presses(&self) -> impl Iterator<Item = Event> {
        let fingers = self.fingers.iter().map(|&(finger, point)| Event::FingerDown(finger, point));
        self.down.iter().copied().chain(fingers)
    }

    /// The events that would let go of every key, button and action that is down.
    pub fn releases(&self) -> impl Iterator<Item = Event> {
        self.down.iter().filter_map(|press| press.release())
    }

    /// The events after which what is held, and where, would be as in `other`.
    pub(crate) fn changes_to(&self, other: &Self) -> Vec<Event> {
        let mut events: Vec<_> =
            self.releases().filter(|release| other.releases().all(|its| its != *release)).collect();
        events.extend(self.fingers.iter().map(|&(finger, _)| Event::FingerUp(finger)));
        events
            .extend(other.fingers.iter().map(|&(finger, point)| Event::FingerDown(finger, point)));
        let gone = self.pads.keys().filter(|number| !other.pads.contains_key(number));
        events.extend(gone.map(|&number| Event::PadGone(number)));
        events.extend(other.pads().map(|(number, pad)| Event::PadMoved(number, pad)));
        if other.stick != self.stick {
            events.push(Event::Stick(other.stick));
        }
        if other.pointer != self.pointer && other.pointer != Vec2::ZERO {
            events.push(Event::PointerMoved(other.pointer));
        }
        events.extend(&other.down);
        events
    }

    /// Everything that happened in this tick, in order.
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    /// Whether a key or an action went down in this tick.
    pub fn pressed(&self, key: impl Trigger) -> bool {
        self.events.iter().any(|&event| key.is_started_by(event, self))
    }

    /// Whether a key or an action is down. A tap shorter than a tick counts for that tick.
    pub fn held(&self, key: impl Trigger) -> bool {
        self.presses().any(|press| key.is_started_by(press, self)) || self.pressed(key)
    }

    /// Whether a key, or the last key of an action, came up in this tick.
    pub fn released(&self, key: impl Trigger) -> bool {
        key.was_released(self)
    }

    /// The first key, of any, that went down in this tick.
    pub fn any_key(&self) -> Option<Key> {
        self.events.iter().find_map(key_down)
    }

    /// Whether any of `keys` went down in this tick.
    pub fn pressed_any(&self, keys: &[Key]) -> bool {
        keys.iter().any(|&key| self.pressed(key))
    }

    /// Whether any of `keys` is down.
    pub fn held_any(&self, keys: &[Key]) -> bool {
        keys.iter().any(|&key| self.held(key))
    }

    /// The keys that are down at the end of this tick.
    pub fn held_keys(&self) -> impl Iterator<Item = Key> {
        self.down.iter().filter_map(key_down)
    }

    /// −1 while `less` is down, 1 while `more` is, and 0 for both or neither.
    pub fn axis(&self, less: impl Trigger, more: impl Trigger) -> f32 {
        f32::from(self.held(more)) - f32::from(self.held(less))
    }

    /// Where the arrows, WASD or a gamepad point: a vector of length 1, or zero. A stick that is not
    /// pushed all the way gives a shorter one.
    pub fn direction(&self) -> Vec2 {
        use Key::*;
        let axis = |less: [Key; 3], more: [Key; 3]| {
            f32::from(self.held_any(&more)) - f32::from(self.held_any(&less))
        };
        let x = axis([ArrowLeft, KeyA, PadLeft], [ArrowRight, KeyD, PadRight]);
        let y = axis([ArrowUp, KeyW, PadUp], [ArrowDown, KeyS, PadDown]);
        vec2(x, y).normalize_or(self.stick)
    }

    /// How a gamepad's left stick leans, by a length of up to 1.
    pub fn stick(&self) -> Vec2 {
        self.stick
    }

    /// The gamepad with this number, from 1, if it is connected. A new one gets the least number that
    /// is free. On Linux, gamepads need the `gamepad` feature.
    pub fn pad(&self, number: u8) -> Option<Pad> {
        self.pads.get(&number).copied()
    }

    /// Each gamepad that is connected, with its number.
    pub fn pads(&self) -> impl Iterator<Item = (u8, Pad)> {
        self.pads.iter().map(|(&number, &pad)| (number, pad))
    }

    /// The text that an input method is still working on.
    pub fn composition(&self) -> &str {
        &self.composition
    }

    /// Each finger on the screen, with its number and its point of the field.
    pub fn fingers(&self) -> &[(u8, Vec2)] {
        &self.fingers
    }

    /// What the player last pressed something on, so that prompts can suit it.
    pub fn device(&self) -> Device {
        self.device
    }

    /// The text typed in this tick, in the player's own layout.
    pub fn text(&self) -> String {
        self.events
            .iter()
            .filter_map(|event| if let Event::Text(letter) = event { Some(letter) } else { None })
            .collect()
    }

    /// The letters A to Z typed in this tick, as capitals. Where the layout has no Latin
    /// letters, a key counts as the letter that a US keyboard has in its place.
    pub fn letters(&self) -> impl Iterator<Item = char> {
        self.events.iter().enumerate().filter_map(|(index, event)| {
            match (event, self.events.get(index + 1)) {
                (Event::Text(letter), _) => {
                    letter.is_ascii_alphabetic().then(|| letter.to_ascii_uppercase())
                }
                (Event::KeyDown(_), Some(Event::Text(..=LAST_LATIN))) => None,
                _ if self.held_any(&[Key::ControlLeft, Key::ControlRight]) => None,
                (Event::KeyDown(key), _) => key.letter(),
                _ => None,
            }
        })
    }

    /// Where the pointer is on the field. Over the window's border it is outside the field.
    pub fn pointer(&self) -> Vec2 {
        self.pointer
    }

    /// Whether the pointer moved in this tick.
    pub fn pointer_moved(&self) -> bool {
        self.events.iter().any(|event| matches!(event, Event::PointerMoved(_)))
    }

    /// Whether `button` went down in this tick.
    pub fn clicked(&self, button: Button) -> bool {
        self.events.contains(&Event::ButtonDown(button))
    }

    /// Whether `button` is down. A click shorter than a tick counts for that tick.
    pub fn button_held(&self, button: Button) -> bool {
        self.down.contains(&Event::ButtonDown(button)) || self.clicked(button)
    }

    /// Whether `button` came up in this tick.
    pub fn button_released(&self, button: Button) -> bool {
        self.events.contains(&Event::ButtonUp(button))
    }

    /// The notches that the wheel turned in this tick; away from the player is positive.
    pub fn wheel(&self) -> f32 {
        self.events
            .iter()
            .map(|event| if let Event::Wheel(notches) = event { *notches } else { 0.0 })
            .sum()
    }

    /// Whether the window lost the keyboard in this tick.
    pub fn focus_lost(&self) -> bool {
        self.events.contains(&Event::FocusLost)
    }

    /// Whether the window is closing, which makes this the last tick.
    pub fn quitting(&self) -> bool {
        self.events.contains(&Event::Quit)
    }
}

fn key_down(event: &Event) -> Option<Key> {
    if let Event::KeyDown(key) = event { Some(*key) } else { None }
}
