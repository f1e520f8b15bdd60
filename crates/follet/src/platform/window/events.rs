use winit::event::{
    ElementState, KeyEvent, MouseButton, MouseScrollDelta, Touch, TouchPhase, WindowEvent,
};
use winit::keyboard::{KeyCode, PhysicalKey};

use crate::input::with_key_names;
use crate::{Button, Event, Key, Vec2, Viewport, vec2};

/// How far a touchpad scrolls for one notch of a wheel.
const PIXELS_A_NOTCH: f32 = 40.0;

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
    is_commanding: bool,
}

impl Translator {
    pub fn translate(&mut self, event: &WindowEvent, viewport: &Viewport) -> Vec<Event> {
        match event {
            // On gaining focus winit makes up presses for keys that went down in another window.
            WindowEvent::KeyboardInput { event, is_synthetic: false, .. } => {
                keyboard(event, self.is_commanding)
            }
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
            WindowEvent::MouseWheel { delta, .. } => vec![Event::Wheel(match delta {
                MouseScrollDelta::LineDelta(_, notches) => *notches,
                MouseScrollDelta::PixelDelta(pixels) => pixels.y as f32 / PIXELS_A_NOTCH,
            })],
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
        Some([own].into_iter().chain(as_pointer).collect())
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
