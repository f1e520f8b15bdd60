//! Turns gamepads into events: each pad's own, and one set of keys and one stick for them all.

use std::collections::BTreeMap;

use gilrs::{Axis, Button, EventType, Gamepad, GamepadId, Gilrs, GilrsBuilder};

use crate::{Event, Key, Pad, Vec2, vec2};

const BUTTONS: [(Button, Key); 14] = [
    (Button::DPadLeft, Key::PadLeft),
    (Button::DPadRight, Key::PadRight),
    (Button::DPadUp, Key::PadUp),
    (Button::DPadDown, Key::PadDown),
    (Button::South, Key::PadSouth),
    (Button::East, Key::PadEast),
    (Button::West, Key::PadWest),
    (Button::North, Key::PadNorth),
    (Button::LeftTrigger, Key::PadShoulderLeft),
    (Button::RightTrigger, Key::PadShoulderRight),
    (Button::LeftTrigger2, Key::PadTriggerLeft),
    (Button::RightTrigger2, Key::PadTriggerRight),
    (Button::Select, Key::PadSelect),
    (Button::Start, Key::PadStart),
];
const STICK_KEYS: [(Vec2, Key); 4] = [
    (Vec2::NEG_X, Key::StickLeft),
    (Vec2::X, Key::StickRight),
    (Vec2::NEG_Y, Key::StickUp),
    (Vec2::Y, Key::StickDown),
];
/// A stick's key goes down beyond one lean and up below a lesser one, so that it does not chatter.
const PRESS_LEAN: f32 = 0.6;
const RELEASE_LEAN: f32 = 0.4;
/// A worn stick does not come back to the very middle.
const SLACK: f32 = 0.15;

pub struct Gamepads {
    gilrs: Option<Gilrs>,
    /// Each pad by its number, as the game last heard of it.
    pads: BTreeMap<u8, (GamepadId, Pad)>,
    /// In a browser gilrs goes on listing these, from its last copy of each.
    unplugged: Vec<GamepadId>,
    /// The press of everything that is down.
    down: Vec<Event>,
    stick: Vec2,
}

impl Gamepads {
    pub fn open() -> Self {
        let gilrs = GilrsBuilder::new().with_force_feedback(false).build().ok();
        Self {
            gilrs,
            pads: BTreeMap::new(),
            unplugged: Vec::new(),
            down: Vec::new(),
            stick: Vec2::ZERO,
        }
    }

    pub fn poll(&mut self, has_focus: bool) -> Vec<Event> {
        let mut events = Vec::new();
        // The state is read after each event, so that a tap between two frames is not lost.
        while let Some(event) = self.gilrs.as_mut().and_then(Gilrs::next_event) {
            match event.event {
                EventType::Connected => self.unplugged.retain(|&id| id != event.id),
                EventType::Disconnected => self.unplugged.push(event.id),
                _ => {}
            }
            if event.event == EventType::Disconnected && has_focus {
                // A flat battery should pause a game as a lost focus does, which lets go of everything.
                self.compare(false, &mut events);
                events.push(Event::FocusLost);
            }
            self.compare(has_focus, &mut events);
        }
        self.compare(has_focus, &mut events);
        events
    }

    /// A gamepad speaks to every program, so without the focus it counts as at rest.
    fn compare(&mut self, has_focus: bool, events: &mut Vec<Event>) {
        let Some(gilrs) = &self.gilrs else { return };
        let gone = self.pads.extract_if(.., |_, (id, _)| self.unplugged.contains(id));
        events.extend(gone.map(|(number, _)| Event::PadGone(number)));
        let (mut down, mut lean) = (Vec::new(), Vec2::ZERO);
        for (id, device) in gilrs.gamepads().filter(|(id, _)| !self.unplugged.contains(id)) {
            let known =
                self.pads.iter().find(|(_, known)| known.0 == id).map(|(number, _)| *number);
            let free = (1..=u8::MAX).find(|number| !self.pads.contains_key(number));
            let Some(number) = known.or(free) else { continue };
            let pad = if has_focus { read(&device) } else { Pad::default() };
            if self.pads.insert(number, (id, pad)) != Some((id, pad)) {
                events.push(Event::PadMoved(number, pad));
            }
            lean += pad.left_stick;
            let pressed =
                BUTTONS.iter().filter(|(button, _)| has_focus && device.is_pressed(*button));
            let leant = STICK_KEYS.iter().filter(|&&(way, key)| {
                let is_down = self.down.contains(&Event::PadDown(number, key));
                pad.left_stick.dot(way) > if is_down { RELEASE_LEAN } else { PRESS_LEAN }
            });
            for key in pressed.map(|pair| pair.1).chain(leant.map(|pair| pair.1)) {
                down.extend([Event::KeyDown(key), Event::PadDown(number, key)]);
            }
        }
        let released = self.down.iter().filter(|press| !down.contains(press));
        events.extend(released.filter_map(|press| press.release()));
        events.extend(down.iter().filter(|press| !self.down.contains(press)));
        let stick = lean.clamp_length_max(1.0).map(in_hundredths);
        if stick != self.stick {
            events.push(Event::Stick(stick));
        }
        (self.down, self.stick) = (down, stick);
    }
}

fn read(device: &Gamepad) -> Pad {
    let stick = |x, y| {
        let lean = vec2(device.value(x), -device.value(y)).clamp_length_max(1.0);
        if lean.length() > SLACK { lean.map(in_hundredths) } else { Vec2::ZERO }
    };
    let pull = |button| device.button_data(button).map_or(0.0, |data| in_hundredths(data.value()));
    Pad {
        left_stick: stick(Axis::LeftStickX, Axis::LeftStickY),
        right_stick: stick(Axis::RightStickX, Axis::RightStickY),
        left_trigger: pull(Button::LeftTrigger2),
        right_trigger: pull(Button::RightTrigger2),
    }
}

/// This keeps a recording short.
fn in_hundredths(value: f32) -> f32 {
    (value * 100.0).round() / 100.0
}
