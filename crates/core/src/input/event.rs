use std::fmt;
use std::str::FromStr;

use super::{ActionId, Key, Pad};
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
    /// The system has taken a finger for a gesture of its own. Its `FingerUp` follows, and is no tap.
    FingerCancelled(u8),
    /// A gamepad's left stick now leans this way, by a length of up to 1.
    Stick(Vec2),
    /// The gamepad with this number, from 1, pressed a button. A `KeyDown` tells of any gamepad.
    PadDown(u8, Key),
    /// That gamepad let go of a button.
    PadUp(u8, Key),
    /// That gamepad has been connected, or its sticks or triggers have moved.
    PadMoved(u8, Pad),
    /// That gamepad has been disconnected.
    PadGone(u8),
    /// An input method added a character to the text that it is still working on, or with `None`
    /// cleared that text. What the player settles on comes as `Text`.
    Composing(Option<char>),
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
const VERBS: [&str; 17] = [
    "down", "up", "text", "pointer", "wheel", "touch", "drag", "lift", "stick", "blur", "quit",
    "begin", "end", "pad", "unplug", "cancel", "compose",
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
            Self::FingerCancelled(finger) => write!(f, "cancel {finger}"),
            Self::Stick(lean) => write!(f, "stick {} {}", lean.x, lean.y),
            Self::PadDown(pad, key) => write!(f, "down {key} {pad}"),
            Self::PadUp(pad, key) => write!(f, "up {key} {pad}"),
            Self::PadMoved(
                pad,
                Pad { left_stick: left, right_stick: right, left_trigger, right_trigger },
            ) => {
                write!(f, "pad {pad} {} {} {} {} ", left.x, left.y, right.x, right.y)?;
                write!(f, "{left_trigger} {right_trigger}")
            }
            Self::PadGone(pad) => write!(f, "unplug {pad}"),
            Self::Composing(Some(letter)) => write!(f, "compose U+{:04X}", letter as u32),
            Self::Composing(None) => f.write_str("compose"),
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
        let arguments: Vec<&str> = words.take(8).collect();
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
            ("pad", [pad, x, y, right_x, right_y, left_trigger, right_trigger]) => {
                let (left_stick, right_stick) = (point(x, y)?, point(right_x, right_y)?);
                let (left_trigger, right_trigger) = (number(left_trigger)?, number(right_trigger)?);
                Ok(Self::PadMoved(
                    index("pad", pad)?,
                    Pad { left_stick, right_stick, left_trigger, right_trigger },
                ))
            }
            ("unplug", [pad]) => index("pad", pad).map(Self::PadGone),
            ("compose", []) => Ok(Self::Composing(None)),
            ("compose", [letter]) => Ok(Self::Composing(Some(character(letter)?))),
            ("begin", [name]) => name.parse().map(Self::ActionDown),
            ("end", [name]) => name.parse().map(Self::ActionUp),
            ("text", [letter]) => character(letter).map(Self::Text),
            ("pointer", [x, y]) => point(x, y).map(Self::PointerMoved),
            ("touch", [which, x, y]) => Ok(Self::FingerDown(index("finger", which)?, point(x, y)?)),
            ("drag", [which, x, y]) => Ok(Self::FingerMoved(index("finger", which)?, point(x, y)?)),
            ("lift", [which]) => index("finger", which).map(Self::FingerUp),
            ("cancel", [which]) => index("finger", which).map(Self::FingerCancelled),
            ("stick", [x, y]) => point(x, y).map(Self::Stick),
            ("wheel", [notches]) => number(notches).map(Self::Wheel),
            ("blur", []) => Ok(Self::FocusLost),
            ("quit", []) => Ok(Self::Quit),
            ("down" | "up", _) => usage(&format!("{verb} KEY")),
            ("begin" | "end", _) => usage(&format!("{verb} ACTION")),
            ("pad", _) => usage("pad PAD X Y X Y TRIGGER TRIGGER"),
            ("unplug", _) => usage("unplug PAD"),
            ("text" | "compose", _) => usage(&format!("{verb} CHARACTER")),
            ("pointer" | "stick", _) => usage(&format!("{verb} X Y")),
            ("touch" | "drag", _) => usage(&format!("{verb} FINGER X Y")),
            ("lift" | "cancel", _) => usage(&format!("{verb} FINGER")),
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

fn index(of: &str, word: &str) -> Result<u8> {
    word.parse()
        .map_err(|_| Error::new(format!("\"{word:.40}\" is not a {of}'s number, such as 1")))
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
