//! A titled panel of rows to choose from, by keyboard or pointer.

use follet::prelude::*;

use super::sounds;
use crate::kit::theme::{self, CREAM, GOLD, INK, MIST, NIGHT, plain};

const WIDTH: f32 = 220.0;
const ROW_HEIGHT: f32 = 15.0;
const TITLE_HEIGHT: f32 = 34.0;
const PADDING: f32 = 6.0;

pub struct Row<T> {
    pub choice: T,
    pub label: &'static str,
    /// Shown at the right: a shortcut, or a setting's value.
    pub value: String,
}

pub struct List<T> {
    title: &'static str,
    pub rows: Vec<Row<T>>,
    selected: usize,
}

impl<T: Copy> List<T> {
    pub fn new(title: &'static str, rows: Vec<Row<T>>) -> Self {
        Self { title, rows, selected: 0 }
    }

    /// Moves the selection, and returns what was chosen, if anything.
    pub fn update(&mut self, tick: &mut Tick) -> Option<T> {
        let (input, count, before) = (&tick.input, self.rows.len(), self.selected);
        let pointer = tick.viewport.to_overlay(input.pointer());
        let pointed = (0..count)
            .find(|&index| self.row_area(index, tick.viewport.overlay_size()).contains(pointer));
        if input.pressed_any(&[Key::ArrowDown, Key::KeyS, Key::Tab]) {
            self.selected = (self.selected + 1) % count;
        } else if input.pressed_any(&[Key::ArrowUp, Key::KeyW]) {
            self.selected = (self.selected + count - 1) % count;
        } else if let Some(index) = pointed.filter(|_| input.pointer_moved()) {
            self.selected = index;
        }
        if input.pressed_any(&[Key::Enter, Key::NumpadEnter, Key::Space])
            || (input.clicked(Button::Left) && pointed.is_some())
        {
            tick.play(&*sounds::CHOOSE);
            return Some(self.rows[self.selected].choice);
        }
        if self.selected != before {
            tick.play(&*sounds::MOVE);
        }
        None
    }

    pub fn draw(&self, overlay: &mut Surface) {
        overlay.fill(NIGHT.faded(0.6));
        let panel = self.panel(overlay.size());
        theme::draw_panel(overlay, panel, 1.0);
        overlay.draw_text(
            self.title,
            panel.anchor(Anchor::MidTop) + vec2(0.0, 3.0),
            plain(GOLD, 2.0).bold().anchor(Anchor::MidTop),
        );
        for (index, row) in self.rows.iter().enumerate() {
            let area = self.row_area(index, overlay.size());
            let (label, value) = if index == self.selected { (INK, INK) } else { (CREAM, MIST) };
            if index == self.selected {
                theme::fill_notched(overlay, area, 1.0, GOLD);
                overlay.draw_text("▶", area.position + vec2(4.0, 1.0), INK);
            }
            overlay.draw_text(row.label, area.position + vec2(14.0, 1.0), plain(label, 1.0).bold());
            overlay.draw_text(
                &row.value,
                area.anchor(Anchor::TopRight) + vec2(-5.0, 1.0),
                plain(value, 1.0).anchor(Anchor::TopRight),
            );
        }
    }

    fn panel(&self, overlay: Vec2) -> Rect {
        let size = vec2(WIDTH, TITLE_HEIGHT + ROW_HEIGHT * self.rows.len() as f32 + PADDING);
        Rect { position: ((overlay - size) / 2.0).floor(), size }
    }

    fn row_area(&self, index: usize, overlay: Vec2) -> Rect {
        let corner =
            self.panel(overlay).position + vec2(PADDING, TITLE_HEIGHT + ROW_HEIGHT * index as f32);
        Rect { position: corner, size: vec2(WIDTH - 2.0 * PADDING, ROW_HEIGHT) }
    }
}
