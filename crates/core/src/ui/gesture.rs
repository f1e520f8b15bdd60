//! What keys, pad, pointer and finger do to a page.

use std::cmp::Ordering;

use super::arrange::Arrangement;
use super::layout::{INSET, Layout, Metrics, value_area};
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
    pub arrangement: Arrangement,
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
    /// On a page that ignores keys: the focused row was pressed, and nothing else since.
    pub is_engaged: bool,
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
        let scroll = self.scroll.clamp(0.0, layout.most_scroll).round();
        layout.rows[index]
            .moved(vec2(0.0, if self.rows[index].is_in_panel() { -scroll } else { 0.0 }))
    }

    /// As much of a row as is in view.
    pub fn seen(&self, layout: &Layout, index: usize) -> Option<Rect> {
        let place = self.place(layout, index);
        if self.rows[index].is_in_panel() { place.intersection(layout.window) } else { Some(place) }
    }

    pub fn is_on_field(&self) -> bool {
        let is_field = |row: &Row| matches!(row.kind, Kind::Field(_));
        self.rows.get(self.focus).is_some_and(is_field)
            && (self.is_engaged || !self.arrangement.ignores_keys)
    }

    pub fn shows_focus(&self) -> bool {
        !self.arrangement.ignores_keys || self.is_on_field()
    }

    /// The focus, on a row that can have it, since the rows may have changed.
    pub fn settled_focus(&self) -> usize {
        let mut controls = self.controls();
        let last = controls.clone().next_back();
        controls.find(|&index| index >= self.focus).or(last).unwrap_or(0)
    }

    fn controls(&self) -> impl DoubleEndedIterator<Item = usize> + Clone {
        (0..self.rows.len()).filter(|&index| self.rows[index].takes_focus())
    }

    pub fn listen(&mut self, tick: &Tick, layout: &Layout, metrics: Metrics) {
        let goes_back = tick.input.held_any(&[Key::ShiftLeft, Key::ShiftRight]);
        let is_over_panel = layout.window.contains(tick.viewport.to_overlay(tick.input.pointer()));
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
                Event::KeyDown(_) if !self.shows_focus() => {}
                Event::KeyDown(Key::Escape) if self.arrangement.ignores_keys => {
                    self.is_engaged = false
                }
                Event::KeyDown(Key::Tab) if goes_back => {
                    let earlier = self.controls().rfind(|&index| index < self.focus);
                    self.move_focus(earlier, -1.0, layout)
                }
                Event::KeyDown(Key::Tab) => {
                    let later = self.controls().find(|&index| index > self.focus);
                    self.move_focus(later, 1.0, layout)
                }
                Event::KeyDown(key) => self.take_key(key, layout),
                Event::KeyUp(key) if self.armed == Some(key) => self.release_key(key),
                Event::Wheel(notches) if self.shows_focus() || is_over_panel => {
                    self.scroll -= notches * WHEEL_NOTCH * metrics.unit
                }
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
            ArrowUp | PadUp | StickUp => {
                self.move_focus(self.neighbour(Vec2::NEG_Y, layout), -1.0, layout)
            }
            ArrowDown | PadDown | StickDown => {
                self.move_focus(self.neighbour(Vec2::Y, layout), 1.0, layout)
            }
            ArrowLeft | PadLeft | StickLeft => self.step(-1, layout),
            ArrowRight | PadRight | StickRight => self.step(1, layout),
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
            self.is_engaged = false;
        }
    }

    fn step(&mut self, way: i32, layout: &Layout) {
        if self.rows[self.focus].takes_steps() {
            self.acts.push((self.focus, Act::Step(way)));
        } else if let Some(next) = self.neighbour(Vec2::X * way as f32, layout) {
            self.set_focus(next);
        }
    }

    /// The nearest control that way. Sideways it must be on the same line.
    fn neighbour(&self, way: Vec2, layout: &Layout) -> Option<usize> {
        let from = layout.rows[self.focus];
        let offset = |index: usize| layout.rows[index].center() - from.center();
        let is_that_way = |&index: &usize| {
            let is_level = offset(index).y.abs() < from.size.y / 2.0;
            offset(index).dot(way) >= 1.0 && is_level == (way.y == 0.0)
        };
        let aside =
            |index: usize| (layout.rows[index].position - from.position).perp_dot(way).abs();
        let distance = |index: usize| {
            // Rows that are scrolled out of the panel come before what stands beyond it.
            let is_in_panel = [self.focus, index].map(|index| self.rows[index].is_in_panel());
            (is_in_panel == [true, false], offset(index).dot(way) + 0.1 * aside(index))
        };
        self.controls()
            .filter(is_that_way)
            .min_by(|&a, &b| distance(a).partial_cmp(&distance(b)).unwrap_or(Ordering::Equal))
    }

    /// Goes to `next`, which is up with a `way` of −1 and down with 1, or else round to the other end.
    fn move_focus(&mut self, next: Option<usize>, way: f32, layout: &Layout) {
        let (window, stride) = (layout.window, way * layout.window.size.y / 2.0);
        let unseen = if way < 0.0 { self.scroll } else { layout.most_scroll - self.scroll };
        let other_end =
            if way < 0.0 { self.controls().next_back() } else { self.controls().next() };
        let is_near = |next: usize| {
            self.place(layout, next).overlaps(window.union(window.moved(vec2(0.0, stride))))
        };
        // Text between or beyond the controls is scrolled through, and not jumped over.
        let is_in_panel = self.rows[self.focus].is_in_panel();
        if is_in_panel && unseen > 0.5 && !next.is_some_and(is_near) {
            self.scroll += stride;
        } else if let Some(next) = next.or(other_end)
            && next != self.focus
        {
            self.set_focus(next);
            let row = if self.rows[next].is_in_panel() { layout.rows[next] } else { return };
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
        let is_under =
            |&index: &usize| self.seen(layout, index).is_some_and(|seen| seen.contains(pointer));
        let under = self.controls().find(is_under);
        if input.clicked(Button::Left) {
            self.is_engaged = under.is_some();
        }
        // Beside a panel that is up during play, a press is the game's.
        let is_ours = under.is_some() || layout.window.contains(pointer) || self.shows_focus();
        if input.clicked(Button::Left) && is_ours {
            self.press =
                Some(Press { row: under, start: pointer, scroll: self.scroll, drag: Drag::NotYet });
        }
        // A passing mouse must not take the focus from someone who is typing.
        let hovers = input.pointer_moved() && self.press.is_none() && !self.is_on_field();
        if let Some(index) = under.filter(|_| hovers || input.clicked(Button::Left)) {
            self.is_engaged &= input.clicked(Button::Left);
            self.set_focus(index);
        }
        let Some(mut press) = self.press.take() else { return };
        let row = press.row.filter(|&index| index < self.rows.len());
        let track =
            row.map(|index| value_area(&self.rows[index], self.place(layout, index), metrics.unit));
        let is_slider = row.is_some_and(|index| matches!(self.rows[index].kind, Kind::Slider(_)));
        let is_on_track =
            track.is_some_and(|track| press.start.x >= track.left() - INSET * metrics.unit);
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
        if press.drag == Drag::NotYet && under == row {
            self.acts.extend(row.map(|index| (index, Act::Hold)));
        }
        self.press = is_held.then_some(press);
    }
}
