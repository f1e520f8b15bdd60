use std::fmt;
use std::str::FromStr;

use super::{ActionId, Key};
use crate::error::{Error, Result};
use crate::geometry::{Vec2, vec2};

/// A button of the pointer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    /// The main button.
    Left,
    /// The second button.
    Right,
    /// The wheel, pressed.
    Middle,
}

/// Something that the player did.
///
/// It prints and parses as a line of a [`Recording`](super::Recording), less the tick.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Event {
    /// A key went down. Holding it does not repeat this.
    KeyDown(Key),
    /// A key came up.
    KeyUp(Key),
    /// A character was typed. It follows its key's `KeyDown`, and repeats while the key is held.
    Text(char),
    /// The pointer moved to this point of the field.
    PointerMoved(Vec2),
    /// A pointer button went down.
    ButtonDown(Button),
    /// A pointer button came up.
    ButtonUp(Button),
    /// The wheel turned by this many notches; away from the player is positive.
    Wheel(f32),
    /// A finger, with the least number that is free, touched this point of the field. The last
    /// finger to go down also acts as the pointer and its left button.
    FingerDown(u8, Vec2),
    /// A finger moved to this point.
    FingerMoved(u8, Vec2),
    /// A finger was lifted.
    FingerUp(u8),
    /// A gamepad's left stick now leans this way, by a length of up to 1.
    Stick(Vec2),
    /// The gamepad with this number, from 1, pressed a button. A `KeyDown` tells of any gamepad.
    PadDown(u8, Key),
    /// That gamepad let go of a button.
    PadUp(u8, Key),
    /// An [`Action`](super::Action) began with no key: by a bot, a test or a button on the screen.
    ActionDown(ActionId),
    /// Such an action ended.
    ActionUp(ActionId),
    /// The window lost the keyboard, or a gamepad was disconnected. Everything held is released in the same tick.
    FocusLost,
    /// The window is closing, and this is the last tick.
    Quit,
}

impl Event {
    /// The event that ends this one, if this is something going down.
    pub fn release(self) -> Option<Self> {
        match self {
            Self::KeyDown(key) => Some(Self::KeyUp(key)),
            Self::ButtonDown(button) => Some(Self::ButtonUp(button)),
            Self::PadDown(pad, key) => Some(Self::PadUp(pad, key)),
            Self::ActionDown(id) => Some(Self::ActionUp(id)),
            _ => None,
        }
    }
}

const BUTTONS: [(&str, Button); 3] =
    [("MouseLeft", Button::Left), ("MouseRight", Button::Right), ("MouseMiddle", Button::Middle)];
const VERBS: [&str; 13] = [
    "down", "up", "text", "pointer", "wheel", "touch", "drag", "lift", "stick", "blur", "quit",
    "begin", "end",
];

impl fmt::Display for Event {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::KeyDown(key) => write!(f, "down {key}"),
            Self::KeyUp(key) => write!(f, "up {key}"),
            Self::Text(letter) if letter.is_alphanumeric() => write!(f, "text {letter}"),
            Self::Text(sign) => write!(f, "text U+{:04X}", sign as u32),
            Self::PointerMoved(point) => write!(f, "pointer {} {}", point.x, point.y),
            Self::ButtonDown(button) => write!(f, "down {}", BUTTONS[button as usize].0),
            Self::ButtonUp(button) => write!(f, "up {}", BUTTONS[button as usize].0),
            Self::Wheel(notches) => write!(f, "wheel {notches}"),
            Self::FingerDown(finger, point) => write!(f, "touch {finger} {} {}", point.x, point.y),
            Self::FingerMoved(finger, point) => write!(f, "drag {finger} {} {}", point.x, point.y),
            Self::FingerUp(finger) => write!(f, "lift {finger}"),
            Self::Stick(lean) => write!(f, "stick {} {}", lean.x, lean.y),
            Self::PadDown(pad, key) => write!(f, "down {key} {pad}"),
            Self::PadUp(pad, key) => write!(f, "up {key} {pad}"),
            Self::ActionDown(id) => write!(f, "begin {id}"),
            Self::ActionUp(id) => write!(f, "end {id}"),
            Self::FocusLost => f.write_str("blur"),
            Self::Quit => f.write_str("quit"),
        }
    }
}

impl FromStr for Event {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let mut words = text.split_whitespace();
        let verb = words.next().unwrap_or_default().to_lowercase();
        let arguments: Vec<&str> = words.take(4).collect();
        let button = |name: &str| {
            BUTTONS.iter().find(|(known, _)| known.eq_ignore_ascii_case(name)).map(|found| found.1)
        };
        let usage = |usage: &str| Err(Error::new(format!("write it as \"TICK {usage}\"")));
        match (verb.as_str(), arguments.as_slice()) {
            ("down", [name]) => button(name).map_or_else(
                || name.parse().map(Self::KeyDown),
                |button| Ok(Self::ButtonDown(button)),
            ),
            ("up", [name]) => button(name)
                .map_or_else(|| name.parse().map(Self::KeyUp), |button| Ok(Self::ButtonUp(button))),
            ("down" | "up", [name, pad]) => match (name.parse::<Key>(), pad.parse()) {
                (Ok(key), Ok(pad)) if key.is_on_pad() && verb == "down" => {
                    Ok(Self::PadDown(pad, key))
                }
                (Ok(key), Ok(pad)) if key.is_on_pad() => Ok(Self::PadUp(pad, key)),
                _ => usage(&format!("{verb} KEY")),
            },
            ("begin", [name]) => name.parse().map(Self::ActionDown),
            ("end", [name]) => name.parse().map(Self::ActionUp),
            ("text", [letter]) => character(letter).map(Self::Text),
            ("pointer", [x, y]) => point(x, y).map(Self::PointerMoved),
            ("touch", [which, x, y]) => Ok(Self::FingerDown(finger(which)?, point(x, y)?)),
            ("drag", [which, x, y]) => Ok(Self::FingerMoved(finger(which)?, point(x, y)?)),
            ("lift", [which]) => finger(which).map(Self::FingerUp),
            ("stick", [x, y]) => point(x, y).map(Self::Stick),
            ("wheel", [notches]) => number(notches).map(Self::Wheel),
            ("blur", []) => Ok(Self::FocusLost),
            ("quit", []) => Ok(Self::Quit),
            ("down" | "up", _) => usage(&format!("{verb} KEY")),
            ("begin" | "end", _) => usage(&format!("{verb} ACTION")),
            ("text", _) => usage("text CHARACTER"),
            ("pointer" | "stick", _) => usage(&format!("{verb} X Y")),
            ("touch" | "drag", _) => usage(&format!("{verb} FINGER X Y")),
            ("lift", _) => usage("lift FINGER"),
            ("wheel", _) => usage("wheel NOTCHES"),
            ("blur" | "quit", _) => usage(&verb),
            ("", _) => usage("down KEY"),
            _ => Err(Error::unknown("action", &verb, VERBS)),
        }
    }
}

fn point(x: &str, y: &str) -> Result<Vec2> {
    Ok(vec2(number(x)?, number(y)?))
}

fn finger(word: &str) -> Result<u8> {
    word.parse()
        .map_err(|_| Error::new(format!("\"{word:.40}\" is not a finger's number, such as 0")))
}

fn number(word: &str) -> Result<f32> {
    let number = word.parse().ok().filter(|number: &f32| number.is_finite());
    number.ok_or_else(|| Error::new(format!("\"{word:.40}\" is not a number such as 12 or 12.5")))
}

fn character(word: &str) -> Result<char> {
    let code =
        || char::from_u32(u32::from_str_radix(word.to_uppercase().strip_prefix("U+")?, 16).ok()?);
    word.parse().ok().or_else(code).ok_or_else(|| {
        Error::new(format!("\"{word:.40}\" is not one character, or a code such as U+0020"))
    })
}
