//! A titled card over the game, with something to read and rows to choose from.

use follet::prelude::*;

use super::Action;
use super::focus::{self, Focus};
use crate::kit::Control;
use crate::kit::theme::{self, CONTROL_HEIGHT, CREAM, GOLD, INK, LINE, MIST, NIGHT, plain};

const WIDTH: f32 = 232.0;
const ROW_HEIGHT: f32 = 15.0;
const TITLE_HEIGHT: f32 = 29.0;
const PADDING: f32 = 6.0;
/// Of the part of a row that holds a value and its two arrows.
const STEPPER_WIDTH: f32 = 110.0;
/// The right edge of each column of a table.
const COLUMNS: [f32; 4] = [22.0, 78.0, 156.0, 212.0];

pub struct Row {
    label: String,
    /// Shown at the right: a shortcut, or a setting's value.
    value: String,
    action: Action,
    /// What stepping the value down does. `action` then steps it up.
    down: Option<Action>,
}

impl Row {
    pub fn new(label: impl Into<String>, value: impl Into<String>, action: Action) -> Self {
        Self { label: label.into(), value: value.into(), action, down: None }
    }

    pub fn stepper(label: &str, value: impl Into<String>, [down, up]: [Action; 2]) -> Self {
        Self { down: Some(down), ..Self::new(label, value, up) }
    }
}

/// Something to read, above the rows.
pub enum Block {
    Text(String),
    Controls(Vec<Control>),
    /// Its first line is its heading.
    Table(Vec<[String; 4]>),
}

#[derive(Default)]
pub struct Dialog {
    pub title: &'static str,
    pub blocks: Vec<Block>,
    pub rows: Vec<Row>,
}

fn prose() -> TextStyle {
    plain(MIST, 1.0).wrap(WIDTH - 2.0 * PADDING).anchor(Anchor::MidTop)
}

impl Block {
    fn height(&self) -> f32 {
        match self {
            Self::Text(text) => prose().measure(text).y + 3.0,
            Self::Controls(controls) => CONTROL_HEIGHT * controls.len() as f32 + 1.0,
            Self::Table(lines) => LINE * lines.len() as f32 + 4.0,
        }
    }

    fn draw(&self, overlay: &mut Surface, corner: Vec2) {
        let middle = corner + vec2(WIDTH / 2.0, 0.0);
        match self {
            Self::Text(text) => drop(overlay.draw_text(text, middle, prose())),
            Self::Controls(controls) => {
                let (left, right) = theme::controls_extent(controls);
                theme::draw_controls(
                    overlay,
                    controls,
                    middle + vec2((left - right) / 2.0, 0.0).floor(),
                    1.0,
                );
            }
            Self::Table(lines) => {
                for (index, line) in lines.iter().enumerate() {
                    let style = plain(*[MIST, GOLD].get(index).unwrap_or(&CREAM), 1.0)
                        .anchor(Anchor::TopRight);
                    for (text, x) in line.iter().zip(COLUMNS) {
                        overlay.draw_text(
                            text,
                            corner + vec2(x, LINE * index as f32),
                            style.clone(),
                        );
                    }
                }
            }
        }
    }
}

impl Dialog {
    pub fn update(&self, focus: &mut Focus, tick: &mut Tick) -> Option<Action> {
        let areas = self.row_areas(tick.viewport.overlay_size());
        let is_chosen = focus.update(tick, &areas);
        let row = &self.rows[focus.0];
        let across = focus::pressed_way(&tick.input).map_or(0.0, |way| way.x);
        let from_right = areas[focus.0].right() - focus::pointer(tick).x;
        let is_on_left_arrow = tick.input.clicked(Button::Left)
            && (STEPPER_WIDTH / 2.0..STEPPER_WIDTH + 12.0).contains(&from_right);
        match row.down {
            Some(down) if across < 0.0 || (is_chosen && is_on_left_arrow) => Some(down),
            Some(_) if across > 0.0 => Some(row.action),
            _ => is_chosen.then_some(row.action),
        }
    }

    pub fn draw(&self, overlay: &mut Surface, focus: Focus) {
        overlay.fill_rect(overlay.rect(), NIGHT.faded(0.7));
        let card = self.card(overlay.size());
        theme::draw_panel(overlay, card, 1.0);
        overlay.draw_text(
            self.title,
            card.anchor(Anchor::MidTop) + vec2(0.0, 2.0),
            plain(GOLD, 2.0).bold().anchor(Anchor::MidTop),
        );
        let mut corner = card.position + vec2(0.0, TITLE_HEIGHT);
        for block in &self.blocks {
            block.draw(overlay, corner);
            corner.y += block.height();
        }
        for (index, (row, area)) in self.rows.iter().zip(self.row_areas(overlay.size())).enumerate()
        {
            let is_selected = index == focus.0;
            if row.down.is_none() {
                theme::draw_row(overlay, area, &row.label, &row.value, is_selected, 1.0);
                continue;
            }
            theme::draw_row(overlay, area, &row.label, "▶", is_selected, 1.0);
            let (corner, color) =
                (area.anchor(Anchor::TopRight) + Vec2::Y, if is_selected { INK } else { MIST });
            overlay.draw_text("◀", corner - vec2(STEPPER_WIDTH - 4.0, 0.0), color);
            overlay.draw_text(
                &row.value,
                corner - vec2(STEPPER_WIDTH / 2.0, 0.0),
                plain(color, 1.0).anchor(Anchor::MidTop),
            );
        }
    }

    pub fn row_areas(&self, overlay: Vec2) -> Vec<Rect> {
        let card = self.card(overlay);
        let area = |index: usize| {
            let top = card.bottom() - PADDING - ROW_HEIGHT * (self.rows.len() - index) as f32;
            Rect::new(card.left() + PADDING, top, WIDTH - 2.0 * PADDING, ROW_HEIGHT)
        };
        (0..self.rows.len()).map(area).collect()
    }

    /// Each row's label and place.
    pub fn labels(&self, overlay: Vec2) -> Vec<(String, Rect)> {
        self.rows.iter().map(|row| row.label.clone()).zip(self.row_areas(overlay)).collect()
    }

    fn card(&self, overlay: Vec2) -> Rect {
        let reading: f32 = self.blocks.iter().map(Block::height).sum();
        let size =
            vec2(WIDTH, TITLE_HEIGHT + reading + ROW_HEIGHT * self.rows.len() as f32 + PADDING);
        Rect { position: ((overlay - size) / 2.0).floor(), size }
    }
}
