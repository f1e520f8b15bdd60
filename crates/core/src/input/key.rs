use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::error::{Error, Result};

/// Calls a macro with the name of every key, so that the list is written once.
#[doc(hidden)]
#[macro_export]
macro_rules! with_key_names {
    ($apply:ident) => {
        $apply! {
            KeyA KeyB KeyC KeyD KeyE KeyF KeyG KeyH KeyI KeyJ KeyK KeyL KeyM
            KeyN KeyO KeyP KeyQ KeyR KeyS KeyT KeyU KeyV KeyW KeyX KeyY KeyZ
            Digit0 Digit1 Digit2 Digit3 Digit4 Digit5 Digit6 Digit7 Digit8 Digit9
            ArrowLeft ArrowRight ArrowUp ArrowDown Space Enter Escape Tab Backspace
            Insert Delete Home End PageUp PageDown
            ShiftLeft ShiftRight ControlLeft ControlRight AltLeft AltRight CapsLock ContextMenu
            Backquote Minus Equal BracketLeft BracketRight Backslash Semicolon Quote Comma Period Slash
            IntlBackslash IntlRo IntlYen
            F1 F2 F3 F4 F5 F6 F7 F8 F9 F10 F11 F12 PrintScreen ScrollLock Pause NumLock
            Numpad0 Numpad1 Numpad2 Numpad3 Numpad4 Numpad5 Numpad6 Numpad7 Numpad8 Numpad9
            NumpadAdd NumpadSubtract NumpadMultiply NumpadDivide NumpadDecimal NumpadEnter
        }
    };
}

macro_rules! define_keys_and_pad {
    ($($name:ident)*) => {
        define_keys! {
            $($name)*
            PadLeft PadRight PadUp PadDown PadSouth PadEast PadWest PadNorth
            PadShoulderLeft PadShoulderRight PadSelect PadStart
            StickLeft StickRight StickUp StickDown
            PadTriggerLeft PadTriggerRight
        }
    };
}

macro_rules! define_keys {
    ($($name:ident)*) => {
        /// A key by its place on the keyboard, named as in the web's `KeyboardEvent.code`.
        ///
        /// `KeyW` is the key above `KeyS` on every layout, whichever letter it types. A gamepad's
        /// buttons are keys too: `PadSouth` is the lowest of the four on the right. So are the four
        /// ways that its left stick leans.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        #[non_exhaustive]
        pub enum Key {
            $(#[doc = concat!("`", stringify!($name), "`")] $name,)*
        }

        impl Key {
            /// Every key.
            pub const ALL: &[Key] = &[$(Key::$name),*];

            /// The name, such as `ArrowUp`.
            pub const fn name(self) -> &'static str {
                match self {
                    $(Key::$name => stringify!($name),)*
                }
            }
        }
    };
}
with_key_names!(define_keys_and_pad);

impl Key {
    /// Whether it is on a gamepad.
    pub fn is_on_pad(self) -> bool {
        self >= Self::PadLeft
    }

    /// What to call it on screen. A pad's buttons are named as on an Xbox pad.
    pub fn label(self) -> &'static str {
        match self {
            Self::ArrowLeft | Self::PadLeft => "←",
            Self::ArrowUp | Self::PadUp => "↑",
            Self::ArrowRight | Self::PadRight => "→",
            Self::ArrowDown | Self::PadDown => "↓",
            Self::PadSouth => "A",
            Self::PadEast => "B",
            Self::PadWest => "X",
            Self::PadNorth => "Y",
            Self::PadShoulderLeft => "LB",
            Self::PadShoulderRight => "RB",
            Self::PadTriggerLeft => "LT",
            Self::PadTriggerRight => "RT",
            Self::Escape => "Esc",
            key => key
                .name()
                .trim_start_matches("Key")
                .trim_start_matches("Digit")
                .trim_start_matches("Pad"),
        }
    }

    /// The capital letter that a US keyboard has in this place.
    pub fn letter(self) -> Option<char> {
        self.name().strip_prefix("Key")?.chars().next()
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl FromStr for Key {
    type Err = Error;

    /// Reads a name in any letter case.
    fn from_str(name: &str) -> Result<Self> {
        let found = Self::ALL.iter().find(|key| key.name().eq_ignore_ascii_case(name));
        found
            .copied()
            .ok_or_else(|| Error::unknown("key", name, Self::ALL.iter().map(|key| key.name())))
    }
}
