//! Turns every connected gamepad into one set of keys and one stick, and tells which pad pressed what.

use gilrs::{Axis, Button, EventType, Gilrs, GilrsBuilder};

use crate::{Event, Key, Vec2, vec2};

const BUTTONS: [(Button, Key); 12] = [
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
    /// The press of everything that is down.
    down: Vec<Event>,
    stick: Vec2,
}

impl Gamepads {
    pub fn open() -> Self {
        Self {
            gilrs: GilrsBuilder::new().with_force_feedback(false).build().ok(),
            down: Vec::new(),
            stick: Vec2::ZERO,
        }
    }

    pub fn poll(&mut self, has_focus: bool) -> Vec<Event> {
        let mut events = Vec::new();
        // The state is read after each event, so that a tap between two frames is not lost.
        while let Some(event) = self.gilrs.as_mut().and_then(Gilrs::next_event) {
            self.compare(&mut events);
            // A flat battery should pause a game as a lost focus does.
            if event.event == EventType::Disconnected {
                events.push(Event::FocusLost);
            }
        }
        // A gamepad speaks to every program, and a lost focus has let go of all that was held.
        if !has_focus || events.contains(&Event::FocusLost) {
            (self.down, self.stick) = Default::default();
            events.retain(|event| has_focus && *event == Event::FocusLost);
        }
        events
    }

    fn compare(&mut self, events: &mut Vec<Event>) {
        let (mut down, mut lean) = (Vec::new(), Vec2::ZERO);
        for (id, pad) in self.gilrs.iter().flat_map(Gilrs::gamepads) {
            let number = u8::try_from(usize::from(id) + 1).unwrap_or(u8::MAX);
            let its_lean = vec2(pad.value(Axis::LeftStickX), -pad.value(Axis::LeftStickY));
            if its_lean.length() > SLACK {
                lean += its_lean;
            }
            let pressed = BUTTONS.iter().filter(|(button, _)| pad.is_pressed(*button));
            let leant = STICK_KEYS.iter().filter(|&&(way, key)| {
                let is_down = self.down.contains(&Event::PadDown(number, key));
                its_lean.dot(way) > if is_down { RELEASE_LEAN } else { PRESS_LEAN }
            });
            for key in pressed.map(|pair| pair.1).chain(leant.map(|pair| pair.1)) {
                down.extend([Event::KeyDown(key), Event::PadDown(number, key)]);
            }
        }
        let released = self.down.iter().filter(|press| !down.contains(press));
        events.extend(released.filter_map(|press| press.release()));
        events.extend(down.iter().filter(|press| !self.down.contains(press)));
        // Hundredths keep a recording short.
        let stick = (lean.clamp_length_max(1.0) * 100.0).round() / 100.0;
        if stick != self.stick {
            events.push(Event::Stick(stick));
        }
        (self.down, self.stick) = (down, stick);
    }
}
