use follet_core::prelude::*;

use super::rescue::Rescue;
use super::{Play, PlayMoment};

/// Everything that the shell and the command line know about a game.
#[derive(Debug)]
pub struct GameInfo {
    /// As on the command line and in files.
    pub name: &'static str,
    pub title: &'static str,
    /// The first is the default.
    pub modes: &'static [Mode],
    /// Raise it whenever the same input can give another result.
    pub rules_version: u64,
    pub field: Field,
    /// The part of the field that the menu's preview shows, and the side that a narrow one keeps.
    pub preview: (Rect, Anchor),
    pub color: Color,
    pub controls: &'static [Control],
    /// A player may choose a key for each.
    pub actions: &'static [Action],
    /// What the slow-motion review may advise.
    pub rescues: &'static [Rescue],
    /// What the help says that the controls do not.
    pub hint: &'static str,
    /// Whether the rules read where the pointer and the stick are. Their moves are recorded only then.
    pub is_steered: bool,
    /// With a click, these leave the start page and the result page.
    pub start_actions: &'static [Action],
    /// Given the last letters typed outside a run: the word, if any, that starts one and counts as
    /// typed in it.
    pub start_word: fn(typed: &str) -> Option<&'static str>,
    /// Typed outside a run, this quits.
    pub quit_letter: Option<char>,
    pub new_run: fn(mode: usize, seed: u64) -> Box<dyn Play>,
}

#[derive(Debug)]
pub struct Mode {
    pub name: &'static str,
    pub summary: &'static str,
    /// The action that touch has a button for.
    pub touch_button: Option<Action>,
}

/// One line of a game's instructions.
#[derive(Clone, Copy, Debug)]
pub struct Control {
    pub label: &'static str,
    /// Keys that never change.
    pub keys: &'static [Key],
    /// The keys that these have now are shown.
    pub actions: &'static [Action],
    /// How the pointer does it, if it can.
    pub pointer: Option<&'static str>,
    pub touch: Option<&'static str>,
}

impl Control {
    pub const PAUSE: Self = Self::keys("Pause", &[Key::Escape, Key::PadStart]).by_touch("top left");

    pub const fn keys(label: &'static str, keys: &'static [Key]) -> Self {
        Self { label, keys, actions: &[], pointer: None, touch: None }
    }

    pub const fn of(label: &'static str, actions: &'static [Action]) -> Self {
        Self { actions, ..Self::keys(label, &[]) }
    }

    pub const fn by_touch(self, touch: &'static str) -> Self {
        Self { touch: Some(touch), ..self }
    }

    /// How it is done other than by keys, on this device.
    pub fn gesture(&self, device: Device) -> Option<String> {
        match device {
            Device::Keyboard => self.pointer.map(|pointer| format!("or {pointer}")),
            Device::Touch => self.touch.map(Into::into),
            Device::Pad => None,
        }
    }

    pub const fn or(self, pointer: &'static str) -> Self {
        Self { pointer: Some(pointer), ..self }
    }
}

impl GameInfo {
    /// The controls, less any whose button only another mode has.
    pub fn controls_of(&self, mode: usize) -> Vec<Control> {
        let has = |mode: &Mode, control: &Control| {
            mode.touch_button.is_some_and(|button| control.actions.contains(&button))
        };
        let applies = |control: &&Control| {
            has(&self.modes[mode], control) || !self.modes.iter().any(|other| has(other, control))
        };
        self.controls.iter().filter(applies).copied().collect()
    }

    /// A run at its first tick.
    pub fn start(&self, mode: usize, seed: u64) -> PlayMoment {
        Moment::new((self.new_run)(mode, seed), seed)
    }

    /// The index of the mode with this name, or of the default mode.
    pub fn mode(&self, name: Option<&str>) -> follet_core::Result<usize> {
        let Some(name) = name else { return Ok(0) };
        self.modes.iter().position(|mode| mode.name.eq_ignore_ascii_case(name)).ok_or_else(|| {
            let known: Vec<_> = self.modes.iter().map(|mode| mode.name).collect();
            follet_core::Error::new(format!(
                "{} has no mode {name:?}; choose {}",
                self.name,
                known.join(" or ")
            ))
        })
    }
}
