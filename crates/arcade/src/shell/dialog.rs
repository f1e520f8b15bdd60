//! A titled card over the game, with something to read and rows to choose from.

use follet::prelude::*;

use super::Request;
use super::focus::{self, Focus};
use follet_games::kit::theme::{self, CONTROL_HEIGHT, CREAM, GOLD, INK, LINE, MIST, NIGHT, plain};
use follet_games::kit::{Control, Keymap};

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
    pub request: Request,
    /// What stepping the value down does. `request` then steps it up.
    down: Option<Request>,
    /// How many rows of its kind stand side by side.
    abreast: u32,
}

impl Row {
    pub fn new(label: impl Into<String>, value: impl Into<String>, request: Request) -> Self {
        Self { label: label.into(), value: value.into(), request, down: None, abreast: 1 }
    }

    /// One of several buttons on a line.
    pub fn cell(label: String, abreast: u32, request: Request) -> Self {
        Self { abreast, ..Self::new(label, "", request) }
    }

    pub fn stepper(label: &str, value: impl Into<String>, [down, up]: [Request; 2]) -> Self {
        Self { down: Some(down), ..Self::new(label, value, up) }
    }
}

/// Something to read, above the rows.
pub enum Block {
    Text(String),
    /// What has been typed.
    Entry(String),
    Controls(Vec<Control>, Keymap),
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
            Self::Entry(_) => 2.0 * LINE + 6.0,
            Self::Controls(controls, _) => CONTROL_HEIGHT * controls.len() as f32 + 1.0,
            Self::Table(lines) => LINE * lines.len() as f32 + 4.0,
        }
    }

    fn draw(&self, overlay: &mut Surface, corner: Vec2) {
        let middle = corner + vec2(WIDTH / 2.0, 0.0);
        match self {
            Self::Text(text) => drop(overlay.draw_text(text, middle, prose())),
            Self::Entry(text) => {
                let field = Rect::anchored(
                    Anchor::MidTop,
                    middle,
                    vec2(WIDTH - 2.0 * PADDING, 2.0 * LINE + 2.0),
                );
                let style =
                    plain(CREAM, if text.len() <= 14 { 2.0 } else { 1.0 }).anchor(Anchor::Center);
                overlay.fill_notched_rect(field, 1.0, NIGHT);
                overlay.draw_text(format!("{text}_"), field.center(), style);
            }
            Self::Controls(controls, keys) => {
                let (left, right) = theme::controls_extent(controls, keys);
                theme::draw_controls(
                    overlay,
                    controls,
                    keys,
                    middle + vec2((left - right) / 2.0, 0.0).floor(),
                    1.0,
                );
            }
            Self::Table(lines) => {
                for (index, line) in lines.iter().enumerate() {
                    let style = plain(*[MIST, GOLD].get(index).unwrap_or(&CREAM), 1.0)
                        .anchor(Anchor::TopRight);
                    for (text, x) in line.iter().zip(COLUMNS) {
                        overlay.draw_text(text, corner + vec2(x, LINE * index as f32), &style);
                    }
                }
            }
        }
    }
}

impl Dialog {
    pub fn update(&self, focus: &mut Focus, tick: &mut Tick) -> Option<Request> {
        let areas = self.row_areas(tick.viewport.overlay_size());
        let is_chosen = focus.update(tick, &areas);
        let row = &self.rows[focus.0];
        let across = focus::pressed_way(&tick.input).map_or(0.0, |way| way.x);
        let from_right = areas[focus.0].right() - focus::pointer(tick).x;
        let is_on_left_arrow = tick.input.clicked(Button::Left)
            && (STEPPER_WIDTH / 2.0..STEPPER_WIDTH + 12.0).contains(&from_right);
        match row.down {
            Some(down) if across < 0.0 || (is_chosen && is_on_left_arrow) => Some(down),
            Some(_) if across > 0.0 => Some(row.request),
            _ => is_chosen.then_some(row.request),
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
            if row.abreast > 1 {
                theme::draw_button(
                    overlay,
                    area.inflated(-Vec2::ONE),
                    &row.label,
                    is_selected,
                    1.0,
                );
                continue;
            }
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

    fn row_areas(&self, overlay: Vec2) -> Vec<Rect> {
        let (areas, card) = (self.stacked_rows(), self.card(overlay));
        let corner = card.anchor(Anchor::BottomLeft) + vec2(PADDING, -PADDING - height_of(&areas));
        areas.into_iter().map(|area| area.moved(corner)).collect()
    }

    /// The rows' areas, from a corner at (0, 0).
    fn stacked_rows(&self) -> Vec<Rect> {
        let (mut line, mut column) = (0.0, 0);
        let place = |row: &Row| {
            let width = (WIDTH - 2.0 * PADDING) / row.abreast as f32;
            let area = Rect::new(width * column as f32, ROW_HEIGHT * line, width, ROW_HEIGHT);
            column = (column + 1) % row.abreast;
            line += f32::from(column == 0);
            area
        };
        self.rows.iter().map(place).collect()
    }

    /// Each row's label and place.
    pub fn labels(&self, overlay: Vec2) -> Vec<(String, Rect)> {
        self.rows.iter().map(|row| row.label.clone()).zip(self.row_areas(overlay)).collect()
    }

    fn card(&self, overlay: Vec2) -> Rect {
        let reading: f32 = self.blocks.iter().map(Block::height).sum();
        let size = vec2(WIDTH, TITLE_HEIGHT + reading + height_of(&self.stacked_rows()) + PADDING);
        Rect { position: ((overlay - size) / 2.0).floor(), size }
    }
}

fn height_of(rows: &[Rect]) -> f32 {
    rows.last().map_or(0.0, |last| last.bottom())
}
