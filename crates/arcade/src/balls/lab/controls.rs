//! Turns keys and the pointer into uses of the lab's widgets.

use follet::prelude::*;

use super::{Dial, Tool};
use follet_games::kit::Control;

pub const HELP: &[Control] = &[
    Control::keys("Grab, throw", &[Key::KeyE]).or("drag"),
    Control::keys("Move hand", &[Key::KeyW, Key::KeyA, Key::KeyS, Key::KeyD]),
    Control::keys("Controls", &[Key::ArrowUp, Key::ArrowDown, Key::Enter]).or("click"),
    Control::keys("Strength", &[Key::ArrowLeft, Key::ArrowRight]).or("drag"),
    Control::keys("Pause, step", &[Key::Space, Key::KeyN]),
    Control::keys("Rewind, reset", &[Key::KeyB, Key::KeyR]),
];
pub const HINT: &str = "With Add, drag to aim the new ball.";
pub const KEY_HINT: &str = "1 to 9 open the scenes. \
    V: arrows. T: trails. H: speeds.\nP: panel. F2: save.";

/// A held key or button repeats after this many ticks.
const REPEAT_DELAY: u32 = 18;
const SLOW_REPEAT: u32 = 4;

const SHORTCUTS: [(Key, Widget); 26] = [
    (Key::PadWest, Widget::Pause),
    (Key::PadNorth, Widget::Reset),
    (Key::PadShoulderLeft, Widget::Previous),
    (Key::PadShoulderRight, Widget::Next),
    (Key::Space, Widget::Pause),
    (Key::KeyN, Widget::Step),
    (Key::KeyB, Widget::Rewind),
    (Key::Backspace, Widget::Rewind),
    (Key::KeyR, Widget::Reset),
    (Key::KeyV, Widget::Velocities),
    (Key::KeyT, Widget::Trails),
    (Key::KeyH, Widget::Histogram),
    (Key::KeyP, Widget::Fold),
    (Key::KeyG, Widget::Switch(Dial::Gravity)),
    (Key::F2, Widget::Save),
    (Key::PageUp, Widget::Previous),
    (Key::PageDown, Widget::Next),
    (Key::Digit1, Widget::Scene(0)),
    (Key::Digit2, Widget::Scene(1)),
    (Key::Digit3, Widget::Scene(2)),
    (Key::Digit4, Widget::Scene(3)),
    (Key::Digit5, Widget::Scene(4)),
    (Key::Digit6, Widget::Scene(5)),
    (Key::Digit7, Widget::Scene(6)),
    (Key::Digit8, Widget::Scene(7)),
    (Key::Digit9, Widget::Scene(8)),
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Widget {
    Previous,
    Next,
    /// The built-in scene with this index. Only keys reach it.
    Scene(usize),
    Save,
    Fold,
    Reset,
    Rewind,
    Pause,
    Step,
    Tool(Tool),
    Walls,
    Collisions,
    Switch(Dial),
    Slider(Dial),
    Velocities,
    Trails,
    Histogram,
}

impl Widget {
    pub(super) fn changes_laws(self) -> bool {
        matches!(self, Self::Walls | Self::Collisions | Self::Switch(_) | Self::Slider(_))
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gesture {
    Press,
    /// The pointer is down this share of the way along the widget.
    Point(f64),
    /// A notch down, −1, or up, 1.
    Nudge(f64),
}

#[derive(Default)]
pub struct Controls {
    /// What the keyboard has selected. Nothing is, until an arrow is pressed.
    pub focus: Option<Widget>,
    /// What the pointer went down on, until it comes up.
    pub pressed: Option<Widget>,
    /// Ticks since anything went down.
    held_ticks: u32,
}

impl Controls {
    pub fn listen(&mut self, tick: &Tick, widgets: &[(Widget, Rect)]) -> Vec<(Widget, Gesture)> {
        let input = &tick.input;
        let is_press = |event: &Event| matches!(event, Event::KeyDown(_) | Event::ButtonDown(_));
        let is_fresh = input.events().iter().any(is_press);
        self.held_ticks = if is_fresh { 0 } else { self.held_ticks.saturating_add(1) };
        self.focus = self.focus.filter(|focus| widgets.iter().any(|(widget, _)| widget == focus));

        let enter = self.focus.into_iter().flat_map(|focus| {
            let target =
                if let Widget::Slider(dial) = focus { Widget::Switch(dial) } else { focus };
            [(Key::Enter, target), (Key::NumpadEnter, target), (Key::PadSouth, target)]
        });
        let mut uses: Vec<_> = (SHORTCUTS.into_iter().chain(enter))
            .filter(|&(key, widget)| input.pressed(key) || input.held(key) && self.repeats(widget))
            .map(|(_, widget)| (widget, Gesture::Press))
            .collect();
        uses.extend(self.follow_arrows(input, widgets));
        uses.extend(self.follow_pointer(tick, widgets));
        uses
    }

    fn repeats(&self, widget: Widget) -> bool {
        self.held_ticks >= REPEAT_DELAY
            && match widget {
                Widget::Rewind => true,
                Widget::Step | Widget::Slider(_) => self.held_ticks.is_multiple_of(SLOW_REPEAT),
                _ => false,
            }
    }

    fn follow_arrows(
        &mut self,
        input: &Input,
        widgets: &[(Widget, Rect)],
    ) -> Option<(Widget, Gesture)> {
        let slider = self.focus.filter(|focus| matches!(focus, Widget::Slider(_)));
        let repeats = slider.is_some_and(|slider| self.repeats(slider));
        let fires = |keys: [Key; 2]| {
            i32::from(input.pressed_any(&keys) || repeats && input.held_any(&keys))
        };
        let across =
            fires([Key::ArrowRight, Key::PadRight]) - fires([Key::ArrowLeft, Key::PadLeft]);
        if across != 0 && slider.is_some() {
            return slider.map(|slider| (slider, Gesture::Nudge(across.into())));
        }
        let is_onward = input.pressed_any(&[Key::ArrowDown, Key::PadDown, Key::Tab]);
        let step = across + i32::from(is_onward)
            - i32::from(input.pressed_any(&[Key::ArrowUp, Key::PadUp]));
        if step != 0 {
            // A slider stands for its switch too, which Enter works.
            let all = widgets.iter().map(|(widget, _)| *widget);
            let stops: Vec<_> = all.filter(|widget| !matches!(widget, Widget::Switch(_))).collect();
            let from = stops.iter().position(|&stop| Some(stop) == self.focus);
            let index = from.map_or(step.min(0), |from| from as i32 + step);
            self.focus = Some(stops[index.rem_euclid(stops.len() as i32) as usize]);
        }
        None
    }

    fn follow_pointer(
        &mut self,
        tick: &Tick,
        widgets: &[(Widget, Rect)],
    ) -> Option<(Widget, Gesture)> {
        let pointer = tick.viewport.to_overlay(tick.input.pointer());
        let is_clicked = tick.input.clicked(Button::Left);
        if is_clicked {
            let under = widgets.iter().find(|(_, area)| area.inflated(Vec2::ONE).contains(pointer));
            (self.pressed, self.focus) = (under.map(|(widget, _)| *widget), None);
        }
        self.pressed = self.pressed.filter(|_| tick.input.button_held(Button::Left));
        let &(widget, area) = widgets.iter().find(|(widget, _)| Some(*widget) == self.pressed)?;
        let share = f64::from((pointer.x - area.left()) / area.size.x);
        (is_clicked || matches!(widget, Widget::Slider(_)) || self.repeats(widget))
            .then_some((widget, Gesture::Point(share)))
    }
}
