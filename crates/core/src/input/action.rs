use std::collections::BTreeMap;
use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::Key;
use crate::error::{Error, Result};
use crate::geometry::Rect;

const LONGEST_NAME: usize = 24;

/// Something that a player does, by name, with all the ways to do it.
///
/// [`Input`](super::Input) takes an action wherever it takes a key.
///
/// ```
/// # use follet_core::prelude::*;
/// const JUMP: Action = Action::new("jump", &[Key::Space, Key::ArrowUp, Key::PadSouth])
///     .or_touch(Rect::new(320.0, 0.0, 320.0, 480.0));
///
/// let mut input = Input::default();
/// input.advance([Event::KeyDown(Key::ArrowUp)]);
/// assert!(input.pressed(JUMP));
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[must_use]
pub struct Action {
    name: &'static str,
    pub(super) id: ActionId,
    keys: &'static [Key],
    pub(super) area: Option<Rect>,
}

impl Action {
    /// An action that any of these keys or pad buttons does.
    ///
    /// # Panics
    /// Unless the name is 1 to 24 ASCII letters, digits, spaces, `-` or `_`. For a `const`, that is
    /// an error when the program is compiled.
    pub const fn new(name: &'static str, keys: &'static [Key]) -> Self {
        let id = ActionId::new(name.as_bytes())
            .expect("an action's name is 1 to 24 ASCII letters, digits, spaces, - or _");
        Self { name, id, keys, area: None }
    }

    /// A finger on this part of the field does it too, and so does the pointer's left button.
    pub const fn or_touch(self, area: Rect) -> Self {
        Self { area: Some(area), ..self }
    }

    /// The action of one of several local players, counted from 1. Of the gamepads it hears only
    /// the one with that number.
    pub const fn player(mut self, player: u8) -> Self {
        self.id.player = player;
        self
    }

    /// The name that it was made with.
    pub const fn name(self) -> &'static str {
        self.name
    }

    /// The player that it is for, or 0 for anyone.
    pub const fn player_number(self) -> u8 {
        self.id.player
    }

    /// The keys that it was made with. [`Bindings::keys_of`] gives those in use.
    pub const fn usual_keys(self) -> &'static [Key] {
        self.keys
    }

    /// What events and recordings know it by.
    pub const fn id(self) -> ActionId {
        self.id
    }
}

/// An action's name and player, written as `jump`, or `jump@2` for the second player.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct ActionId {
    /// Padded with zeros. It is kept in place so that an event can be `Copy`.
    name: [u8; LONGEST_NAME],
    /// 0 is anyone.
    pub(super) player: u8,
}

impl ActionId {
    const fn new(text: &[u8]) -> Option<Self> {
        if text.is_empty() || text.len() > LONGEST_NAME {
            return None;
        }
        let (mut name, mut index) = ([0; LONGEST_NAME], 0);
        while index < text.len() {
            name[index] = match text[index] {
                b' ' | b'-' | b'_' => b'-',
                letter if letter.is_ascii_alphanumeric() => letter.to_ascii_lowercase(),
                _ => return None,
            };
            index += 1;
        }
        Some(Self { name, player: 0 })
    }
}

impl fmt::Display for ActionId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(String::from_utf8_lossy(&self.name).trim_end_matches('\0'))?;
        if self.player > 0 {
            write!(f, "@{}", self.player)?;
        }
        Ok(())
    }
}

impl fmt::Debug for ActionId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for ActionId {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let (name, player) = text.split_once('@').unwrap_or((text, "0"));
        match (Self::new(name.as_bytes()), player.parse()) {
            (Some(id), Ok(player)) => Ok(Self { player, ..id }),
            _ => Err(Error::new(format!(
                "\"{text:.40}\" is not an action's name, such as jump or jump@2"
            ))),
        }
    }
}

impl TryFrom<String> for ActionId {
    type Error = Error;

    fn try_from(text: String) -> Result<Self> {
        text.parse()
    }
}

impl From<ActionId> for String {
    fn from(id: ActionId) -> Self {
        id.to_string()
    }
}

/// The keys that a player has chosen in place of the usual ones. A save file can hold it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Bindings(BTreeMap<ActionId, Vec<Key>>);

impl Bindings {
    /// The keys and pad buttons that do `action`.
    pub fn keys_of(&self, action: Action) -> &[Key] {
        self.0.get(&action.id).map_or(action.keys, Vec::as_slice)
    }

    /// Makes these, and no others, the keys and pad buttons of `action`.
    pub fn set(&mut self, action: Action, keys: &[Key]) {
        self.0.insert(action.id, keys.to_vec());
    }

    /// Gives `action` its usual keys again.
    pub fn reset(&mut self, action: Action) {
        self.0.remove(&action.id);
    }

    /// Makes `key` the one key of `action` on its device, and takes it from all the `others`.
    pub fn give(&mut self, action: Action, key: Key, others: &[Action]) {
        for &other in others {
            let mut keys = self.keys_of(other).to_vec();
            keys.retain(|&kept| kept != key);
            self.set(other, &keys);
        }
        let mut keys = self.keys_of(action).to_vec();
        keys.retain(|kept| kept.is_on_pad() != key.is_on_pad());
        keys.insert(0, key);
        self.set(action, &keys);
    }
}
