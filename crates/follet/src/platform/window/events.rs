use winit::event::{
    ElementState, Ime, KeyEvent, MouseButton, MouseScrollDelta, Touch, TouchPhase, WindowEvent,
};
use winit::keyboard::{KeyCode, PhysicalKey};

use crate::{Button, Event, Key, Vec2, Viewport, vec2};
use follet_core::with_key_names;

/// How a system measures scrolling.
struct Scrolling {
    lines_a_notch: f32,
    /// In pixels of a display of ordinary density.
    pixels_a_notch: f32,
}

impl Scrolling {
    /// A browser passes on the three lines that a notch scrolls, or else 100 to 120 pixels.
    const BROWSER: Self = Self { lines_a_notch: 3.0, pixels_a_notch: 110.0 };
    /// On a desktop only a touchpad scrolls by pixels.
    const DESKTOP: Self = Self { lines_a_notch: 1.0, pixels_a_notch: 40.0 };
    const HERE: Self = if cfg!(target_arch = "wasm32") { Self::BROWSER } else { Self::DESKTOP };

    fn notches(&self, delta: MouseScrollDelta, density: f64) -> f32 {
        match delta {
            MouseScrollDelta::LineDelta(_, lines) => lines / self.lines_a_notch,
            MouseScrollDelta::PixelDelta(pixels) => {
                let notches = (pixels.y / density) as f32 / self.pixels_a_notch;
                if notches.abs() > 0.75 { notches.round() } else { notches }
            }
        }
    }
}

/// Turns winit's events into follet's.
#[derive(Default)]
pub struct Translator {
    /// In pixels of the window.
    pointer: Vec2,
    /// The system's number for each finger that is down. Its index is follet's.
    fingers: [Option<u64>; 10],
    /// The finger that also acts as the pointer: the last to go down.
    pointing: Option<u8>,
    /// Ctrl or Cmd is down. winit would have Ctrl+C type a C.
    pub is_commanding: bool,
    /// X11 and macOS report a lost focus before the window has had it.
    has_had_focus: bool,
}

impl Translator {
    pub fn translate(
        &mut self,
        event: &WindowEvent,
        viewport: &Viewport,
        density: f64,
    ) -> Vec<Event> {
        // A page has the focus from the start, with no event to say so.
        self.has_had_focus |= cfg!(target_arch = "wasm32") || *event == WindowEvent::Focused(true);
        match event {
            WindowEvent::Focused(false) if self.has_had_focus => {
                (self.fingers, self.pointing) = Default::default();
                vec![Event::FocusLost]
            }
            // On gaining focus winit makes up presses for keys that went down in another window.
            WindowEvent::KeyboardInput { event, is_synthetic: false, .. } => {
                keyboard(event, self.is_commanding)
            }
            WindowEvent::Ime(Ime::Commit(text)) => {
                text.chars().filter(|letter| !letter.is_control()).map(Event::Text).collect()
            }
            WindowEvent::Ime(Ime::Preedit(text, _)) => {
                [None].into_iter().chain(text.chars().map(Some)).map(Event::Composing).collect()
            }
            WindowEvent::Ime(Ime::Disabled) => vec![Event::Composing(None)],
            WindowEvent::ModifiersChanged(modifiers) => {
                let held = modifiers.state();
                // Windows reports AltGr as Ctrl with Alt.
                self.is_commanding = held.super_key() || (held.control_key() && !held.alt_key());
                Vec::new()
            }

            WindowEvent::CursorMoved { position, .. } => {
                self.pointer = vec2(position.x as f32, position.y as f32);
                vec![Event::PointerMoved(viewport.window_to_field(self.pointer))]
            }
            WindowEvent::MouseInput { state, button, .. } => {
                let button = match button {
                    MouseButton::Left => Button::Left,
                    MouseButton::Right => Button::Right,
                    MouseButton::Middle => Button::Middle,
                    _ => return Vec::new(),
                };
                let change = if state.is_pressed() { Event::ButtonDown } else { Event::ButtonUp };
                // The field may have changed under a pointer that has not moved.
                vec![Event::PointerMoved(viewport.window_to_field(self.pointer)), change(button)]
            }
            WindowEvent::MouseWheel { delta, .. } => {
                vec![Event::Wheel(Scrolling::HERE.notches(*delta, density))]
            }
            WindowEvent::Touch(touch) => self.touch(touch, viewport).unwrap_or_default(),
            _ => Vec::new(),
        }
    }

    fn touch(&mut self, touch: &Touch, viewport: &Viewport) -> Option<Vec<Event>> {
        let point =
            viewport.window_to_field(vec2(touch.location.x as f32, touch.location.y as f32));
        let slot_of = |id| self.fingers.iter().position(|slot| *slot == id);
        let is_new = touch.phase == TouchPhase::Started;
        let slot = slot_of(Some(touch.id)).or(slot_of(None).filter(|_| is_new))?;
        let finger = slot as u8;
        let (press, release) = (Event::ButtonDown(Button::Left), Event::ButtonUp(Button::Left));
        let (own, as_pointer) = match touch.phase {
            TouchPhase::Started => {
                (self.fingers[slot], self.pointing) = (Some(touch.id), Some(finger));
                (Event::FingerDown(finger, point), vec![release, Event::PointerMoved(point), press])
            }
            TouchPhase::Moved => {
                (Event::FingerMoved(finger, point), vec![Event::PointerMoved(point)])
            }
            TouchPhase::Ended | TouchPhase::Cancelled => {
                self.fingers[slot] = None;
                (Event::FingerUp(finger), vec![release])
            }
        };
        let as_pointer = as_pointer.into_iter().filter(|_| self.pointing == Some(finger));
        let mut events = Vec::from_iter([own].into_iter().chain(as_pointer));
        if touch.phase == TouchPhase::Cancelled {
            events.insert(0, Event::FingerCancelled(finger));
        }
        Some(events)
    }
}

fn keyboard(event: &KeyEvent, is_commanding: bool) -> Vec<Event> {
    let key = key_at(event.physical_key).filter(|_| !event.repeat);
    if event.state == ElementState::Released {
        return key.map(Event::KeyUp).into_iter().collect();
    }
    let typed = event
        .text
        .iter()
        .flat_map(|text| text.chars())
        .filter(|letter| !letter.is_control() && !is_commanding);
    key.map(Event::KeyDown).into_iter().chain(typed.map(Event::Text)).collect()
}

fn key_at(place: PhysicalKey) -> Option<Key> {
    macro_rules! same_names {
        ($($name:ident)*) => {
            match place {
                $(PhysicalKey::Code(KeyCode::$name) => Some(Key::$name),)*
                _ => None,
            }
        };
    }
    with_key_names!(same_names)
}

#[cfg(test)]
mod tests {
    use winit::dpi::PhysicalPosition;

    use super::*;
    use crate::{Field, uvec2};

    #[test]
    fn a_notch_in_a_browser_counts_once_on_any_display() {
        let notches = |delta, density| Scrolling::BROWSER.notches(delta, density);
        assert_eq!(notches(MouseScrollDelta::LineDelta(0.0, -3.0), 1.0), -1.0);
        for (pixels, density, wanted) in [(100.0, 1.0, 1.0), (240.0, 2.0, 1.0), (240.0, 1.0, 2.0)] {
            let delta = MouseScrollDelta::PixelDelta(PhysicalPosition::new(0.0, pixels));
            assert_eq!(notches(delta, density), wanted);
        }
    }

    #[test]
    fn an_input_method_composes_and_then_types() {
        let (viewport, mut input) =
            (Viewport::new(uvec2(9, 9), Field::new(9, 9)), crate::Input::default());
        let steps = [
            Ime::Preedit("に".into(), None),
            Ime::Preedit("にほ".into(), None),
            Ime::Preedit(String::new(), None),
            Ime::Commit("日本".into()),
        ];
        let seen = steps.map(|step| {
            input.advance(Translator::default().translate(&WindowEvent::Ime(step), &viewport, 1.0));
            format!("{}|{}", input.text(), input.composition())
        });
        assert_eq!(seen, ["|に", "|にほ", "|", "日本|"]);
    }

    #[test]
    fn only_a_window_that_has_had_the_focus_loses_it() {
        let viewport = Viewport::new(uvec2(9, 9), Field::new(9, 9));
        let mut translator = Translator::default();
        let events = [false, true, false].map(|has_focus| {
            translator.translate(&WindowEvent::Focused(has_focus), &viewport, 1.0)
        });
        assert_eq!(events, [vec![], vec![], vec![Event::FocusLost]]);
    }
}
