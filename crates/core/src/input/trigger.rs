use super::{Action, Button, Event, Input, Key};

/// A [`Key`] or an [`Action`]: what [`Input::pressed`] and its like ask about.
pub trait Trigger: Copy {
    /// The events that put it down and let it up.
    #[doc(hidden)]
    fn events(self) -> [Event; 2];

    /// Whether `event` is this going down.
    #[doc(hidden)]
    fn is_started_by(self, event: Event, input: &Input) -> bool;

    /// Whether it came up in this tick.
    #[doc(hidden)]
    fn was_released(self, input: &Input) -> bool;
}

impl Trigger for Key {
    fn events(self) -> [Event; 2] {
        [Event::KeyDown(self), Event::KeyUp(self)]
    }

    fn is_started_by(self, event: Event, _: &Input) -> bool {
        event == Event::KeyDown(self)
    }

    fn was_released(self, input: &Input) -> bool {
        input.events().contains(&Event::KeyUp(self))
    }
}

impl Trigger for Action {
    fn events(self) -> [Event; 2] {
        [Event::ActionDown(self.id), Event::ActionUp(self.id)]
    }

    fn is_started_by(self, event: Event, input: &Input) -> bool {
        let has = |key| input.bindings.keys_of(self).contains(&key);
        let covers = |point| self.area.is_some_and(|area| area.contains(point));
        match event {
            Event::ActionDown(id) => id == self.id,
            Event::KeyDown(key) => has(key) && (self.id.player == 0 || !key.is_on_pad()),
            Event::PadDown(pad, key) => pad == self.id.player && has(key),
            Event::FingerDown(_, point) => covers(point),
            // A finger acts as the left button too, and must not count twice.
            Event::ButtonDown(Button::Left) => {
                input.fingers().is_empty() && covers(input.pointer())
            }
            _ => false,
        }
    }

    fn was_released(self, input: &Input) -> bool {
        let is_it = |press| self.is_started_by(press, input);
        input.let_go.iter().copied().any(is_it) && !input.presses().any(is_it)
    }
}
