//! What keys, pad, pointer and finger do to a page.

use super::layout::{Layout, Metrics, value_area};
use super::repeat::Repeat;
use super::row::{Act, Kind, Row};
use super::typing::Typing;
use crate::geometry::{Rect, Vec2, vec2};
use crate::input::{Button, Device, Event, Key};
use crate::run::Tick;

/// A press that moves further, in CSS pixels, is a drag.
const DRAG_DISTANCE: f32 = 8.0;
/// In pixels of the font.
const WHEEL_NOTCH: f32 = 21.0;

/// The screen that is up.
#[derive(Clone, Debug, Default)]
pub struct Page {
    pub rows: Vec<Row>,
    pub focus: usize,
    pub scroll: f32,
    pub press: Option<Press>,
    /// The key that chooses the focused row when it comes up.
    pub armed: Option<Key>,
    pub typing: Typing,
    /// What was done in this tick, and to which row.
    pub acts: Vec<(usize, Act)>,
    pub wants_back: bool,
    /// Keys that were down when the page opened. Their repeats must not fill a field.
    pub earlier_keys: Vec<Key>,
    repeat: Repeat,
}

#[derive(Clone, Copy, Debug)]
pub struct Press {
    pub row: Option<usize>,
    start: Vec2,
    scroll: f32,
    pub drag: Drag,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Drag {
    NotYet,
    Scrolling,
    Sliding,
}

impl Page {
    pub fn place(&self, layout: &Layout, index: usize) -> Rect {
        layout.rows[index].moved(vec2(0.0, -self.scroll.clamp(0.0, layout.most_scroll).round()))
    }

    pub fn is_on_field(&self) -> bool {
        self.rows.get(self.focus).is_some_and(|row| matches!(row.kind, Kind::Field(_)))
    }

    /// Puts the focus on a row that can have it, since the rows may have changed.
    pub fn settle_focus(&mut self) {
        let mut controls = (0..self.rows.len()).filter(|&index| self.rows[index].takes_focus());
        let last = controls.clone().next_back();
        self.focus = controls.find(|&index| index >= self.focus).or(last).unwrap_or(0);
    }

    pub fn listen(&mut self, tick: &Tick, layout: &Layout, metrics: Metrics) {
        let goes_back = tick.input.held_any(&[Key::ShiftLeft, Key::ShiftRight]);
        self.earlier_keys.retain(|&key| tick.input.held(key) && tick.input.any_key().is_none());
        for event in self.repeat.events(tick) {
            match event {
                Event::FocusLost => (self.press, self.armed) = (None, None),
                // A lost focus lets go of everything, and that is no choice.
                _ if tick.input.focus_lost() => {}
                Event::FingerCancelled(_) => self.press = None,
                Event::Text(_) if self.is_on_field() && self.earlier_keys.is_empty() => {
                    self.typing.events.push(event)
                }
                Event::KeyDown(key) if self.is_on_field() && self.typing.takes(key) => {
                    self.typing.events.push(event)
                }
                Event::KeyDown(Key::Tab) => self.move_focus(if goes_back { -1 } else { 1 }, layout),
                Event::KeyDown(key) => self.take_key(key, layout),
                Event::KeyUp(key) if self.armed == Some(key) => self.release_key(key),
                Event::Wheel(notches) => self.scroll -= notches * WHEEL_NOTCH * metrics.unit,
                _ => {}
            }
        }
        if !tick.input.focus_lost() {
            self.follow_pointer(tick, layout, metrics);
        }
        self.scroll = self.scroll.max(0.0).min(layout.most_scroll);
        self.typing.composition = tick.input.composition().into();
    }

    fn take_key(&mut self, key: Key, layout: &Layout) {
        use Key::*;
        match key {
            ArrowUp | PadUp | StickUp => self.move_focus(-1, layout),
            ArrowDown | PadDown | StickDown => self.move_focus(1, layout),
            ArrowLeft | PadLeft | StickLeft => self.acts.push((self.focus, Act::Step(-1))),
            ArrowRight | PadRight | StickRight => self.acts.push((self.focus, Act::Step(1))),
            PageUp => self.scroll -= layout.window.size.y,
            PageDown => self.scroll += layout.window.size.y,
            Enter | NumpadEnter | Space | PadSouth => self.armed = Some(key),
            PadEast if self.typing.is_spelling => self.typing.is_spelling = false,
            Escape | PadEast | PadStart => self.wants_back = true,
            _ => {}
        }
    }

    fn release_key(&mut self, key: Key) {
        self.armed = None;
        if key == Key::PadSouth && self.is_on_field() {
            self.typing.is_spelling ^= true;
        } else {
            self.acts.push((self.focus, Act::Choose));
        }
    }

    fn move_focus(&mut self, way: isize, layout: &Layout) {
        let controls: Vec<usize> =
            (0..self.rows.len()).filter(|&index| self.rows[index].takes_focus()).collect();
        let position = controls.iter().position(|&index| index == self.focus).unwrap_or(0);
        let next = position.checked_add_signed(way).and_then(|next| controls.get(next));
        let (window, stride) = (layout.window, way as f32 * layout.window.size.y / 2.0);
        let unseen = if way < 0 { self.scroll } else { layout.most_scroll - self.scroll };
        let is_near = |&next: &usize| {
            self.place(layout, next).overlaps(window.union(window.moved(vec2(0.0, stride))))
        };
        // Text between or beyond the controls is scrolled through, and not jumped over.
        if unseen > 0.5 && !next.is_some_and(is_near) {
            self.scroll += stride;
        } else if let Some(&next) =
            next.or(if way < 0 { controls.last() } else { controls.first() })
            && next != self.focus
        {
            self.set_focus(next);
            let row = layout.rows[next];
            self.scroll =
                self.scroll.max(row.bottom() - window.bottom()).min(row.top() - window.top());
        }
    }

    fn set_focus(&mut self, index: usize) {
        if std::mem::replace(&mut self.focus, index) != index {
            (self.armed, self.typing) = Default::default();
        }
    }

    fn follow_pointer(&mut self, tick: &Tick, layout: &Layout, metrics: Metrics) {
        let (input, pointer) = (&tick.input, tick.viewport.to_overlay(tick.input.pointer()));
        let is_under = |&index: &usize| {
            self.rows[index].takes_focus() && self.place(layout, index).contains(pointer)
        };
        let under = (0..self.rows.len()).find(is_under).filter(|_| layout.window.contains(pointer));
        if input.clicked(Button::Left) {
            self.press =
                Some(Press { row: under, start: pointer, scroll: self.scroll, drag: Drag::NotYet });
        }
        // A passing mouse must not take the focus from someone who is typing.
        let hovers = input.pointer_moved() && self.press.is_none() && !self.is_on_field();
        if let Some(index) = under.filter(|_| hovers || input.clicked(Button::Left)) {
            self.set_focus(index);
        }
        let Some(mut press) = self.press.take() else { return };
        let row = press.row.filter(|&index| index < self.rows.len());
        let track = row.map(|index| value_area(self.place(layout, index), metrics.unit));
        let is_slider = row.is_some_and(|index| matches!(self.rows[index].kind, Kind::Slider(_)));
        let is_on_track = track.is_some_and(|track| press.start.x >= track.left());
        let is_held = input.presses().any(|press| press == Event::ButtonDown(Button::Left));
        let moved = pointer - press.start;
        let is_drag = moved.length() > tick.viewport.css_to_overlay(DRAG_DISTANCE);
        if press.drag == Drag::NotYet {
            // A finger on a slider may still mean to scroll.
            let is_sure = input.device() != Device::Touch
                || if is_drag { moved.x.abs() > moved.y.abs() } else { !is_held };
            if is_slider && is_on_track && is_sure {
                press.drag = Drag::Sliding;
            } else if is_drag && layout.most_scroll > 0.0 {
                press.drag = Drag::Scrolling;
            }
        }
        match (press.drag, row.zip(track)) {
            (Drag::Scrolling, _) => self.scroll = press.scroll - moved.y,
            (Drag::Sliding, Some((index, track))) => {
                self.acts.push((index, Act::Slide((pointer.x - track.left()) / track.size.x)));
            }
            (_, Some((index, track))) if !is_held && under == Some(index) => {
                match self.rows[index].kind {
                    Kind::Field(_) => {}
                    Kind::Choice(_) if is_on_track && pointer.x < track.center().x => {
                        self.acts.push((index, Act::Step(-1)))
                    }
                    _ => self.acts.push((index, Act::Choose)),
                }
            }
            _ => {}
        }
        self.press = is_held.then_some(press);
    }
}
