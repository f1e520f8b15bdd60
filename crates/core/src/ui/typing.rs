//! Editing a field's text.

use crate::input::{Event, Key};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Alphabet {
    Any,
    Number,
}

impl Alphabet {
    /// What a gamepad steps through.
    fn on_pad(self) -> &'static str {
        match self {
            Self::Any => "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789 ",
            Self::Number => "0123456789.-",
        }
    }

    fn has(self, letter: char) -> bool {
        match self {
            Self::Any => !letter.is_control(),
            Self::Number => letter.is_ascii_digit() || ".,-e".contains(letter),
        }
    }

    fn step(self, letter: &mut char, way: isize) {
        let all = self.on_pad();
        let index = all.find(letter.to_ascii_uppercase()).unwrap_or(0) as isize + way;
        *letter = all.as_bytes()[index.rem_euclid(all.len() as isize) as usize].into();
    }
}

#[derive(Clone, Debug, Default)]
pub struct Typing {
    /// How many characters follow the caret.
    pub after_caret: usize,
    /// A gamepad is choosing letters.
    pub is_spelling: bool,
    pub composition: String,
    /// For the field to apply, when the game next hands over its text.
    pub events: Vec<Event>,
}

impl Typing {
    /// Whether a field takes this key, so that it does not move the focus.
    pub fn takes(&self, key: Key) -> bool {
        use Key::*;
        matches!(key, Backspace | Delete | ArrowLeft | ArrowRight | Home | End | Space)
            || (self.is_spelling && matches!(key, PadUp | PadDown | PadLeft | PadRight))
            || (self.is_spelling && matches!(key, StickUp | StickDown | StickLeft | StickRight))
    }

    pub fn apply(&mut self, text: &mut String, longest: usize, alphabet: Alphabet) {
        use Key::*;
        let mut letters: Vec<char> = text.chars().collect();
        let mut caret = letters.len().saturating_sub(self.after_caret);
        for event in self.events.drain(..) {
            let typed = match event {
                Event::Text(letter) if alphabet.has(letter) => Some(letter),
                Event::KeyDown(PadRight | StickRight) => alphabet.on_pad().chars().next(),
                Event::KeyDown(PadUp | StickUp | PadDown | StickDown) if caret == 0 => {
                    alphabet.on_pad().chars().next()
                }
                _ => None,
            };
            match (event, typed) {
                (_, Some(letter)) if letters.len() < longest => {
                    letters.insert(caret, letter);
                    caret += 1;
                }
                (Event::KeyDown(Backspace | PadLeft | StickLeft), _) if caret > 0 => {
                    caret -= 1;
                    letters.remove(caret);
                }
                (Event::KeyDown(Delete), _) if caret < letters.len() => drop(letters.remove(caret)),
                (Event::KeyDown(ArrowLeft), _) => caret = caret.saturating_sub(1),
                (Event::KeyDown(ArrowRight), _) => caret = letters.len().min(caret + 1),
                (Event::KeyDown(Home), _) => caret = 0,
                (Event::KeyDown(End), _) => caret = letters.len(),
                (Event::KeyDown(PadDown | StickDown), None) => {
                    alphabet.step(&mut letters[caret - 1], 1)
                }
                (Event::KeyDown(PadUp | StickUp), None) => {
                    alphabet.step(&mut letters[caret - 1], -1)
                }
                _ => {}
            }
        }
        self.after_caret = letters.len() - caret;
        *text = letters.into_iter().collect();
    }
}
