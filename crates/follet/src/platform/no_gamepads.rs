//! On Linux, gamepads are a feature that must be asked for.

use crate::Event;

pub struct Gamepads;

impl Gamepads {
    pub fn open() -> Self {
        Self
    }

    pub fn poll(&mut self, _has_focus: bool) -> Vec<Event> {
        Vec::new()
    }
}
