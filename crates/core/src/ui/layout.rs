//! Where each row goes. The panel is in the middle of what no notch hides.

use super::Skin;
use super::gesture::Page;
use super::row::{Kind, Row, Spot};
use crate::geometry::{Anchor, Rect, Vec2, vec2};
use crate::graphics::Color;
use crate::run::LEAST_TARGET;
use crate::run::Viewport;

/// In pixels of the font.
const WIDEST: f32 = 200.0;
const PADDING: f32 = 8.0;
const GAP: f32 = 3.0;
pub const INSET: f32 = 5.0;
const LABEL_SHARE: f32 = 0.45;

/// What a layout depends on, besides the rows.
#[derive(Clone, Copy, Debug)]
pub struct Metrics {
    pub safe_area: Rect,
    /// Pixels of the overlay for each of the font.
    pub unit: f32,
    pub least_height: f32,
}

impl Metrics {
    pub fn new(viewport: &Viewport, is_touch: bool) -> Self {
        let least = if is_touch { viewport.css_to_overlay(LEAST_TARGET).ceil() } else { 0.0 };
        Self { safe_area: viewport.safe_area(), unit: viewport.text_scale(), least_height: least }
    }

    pub fn control_height(self) -> f32 {
        (18.0 * self.unit).max(self.least_height)
    }
}

#[derive(Clone, Debug)]
pub struct Layout {
    /// There is none if the game has placed every row.
    pub panel: Option<Rect>,
    /// The part of the panel in which rows show.
    pub window: Rect,
    /// Before scrolling.
    pub rows: Vec<Rect>,
    pub most_scroll: f32,
}

impl Layout {
    pub fn new(page: &Page, metrics: Metrics, skin: &Skin) -> Self {
        let (Metrics { safe_area, unit, .. }, frame) = (metrics, page.arrangement.frame);
        let (padding, gap) = (PADDING * unit, GAP * unit);
        let room = frame.map_or(safe_area.size - 4.0 * unit, |frame| frame.size) - 2.0 * padding;
        let room = room.max(Vec2::ONE);
        let width = if frame.is_some() { room.x } else { room.x.min(WIDEST * unit) };
        let mut places: Vec<Rect> = Vec::new();
        let (mut top, mut height, mut line_start) = (0.0, 0.0_f32, 0);
        for (index, row) in page.rows.iter().enumerate() {
            let (column, count) = match row.spot {
                Spot::Column(column, count) => (column as f32, count as f32),
                Spot::At(area) => {
                    places.push(area);
                    continue;
                }
            };
            if column == 0.0 {
                (top, line_start) = (if height > 0.0 { height + gap } else { 0.0 }, index);
            }
            let edge = |column: f32| (column * (width + gap) / count).floor();
            let own_width = edge(column + 1.0) - gap - edge(column);
            height = height.max(top + height_of(row, own_width, metrics, skin));
            places.push(Rect::new(edge(column), top, own_width, 0.0));
            places[line_start..].iter_mut().for_each(|place| place.size.y = height - top);
        }
        let size = vec2(width, if frame.is_some() { room.y } else { height.min(room.y) });
        let mut window = Rect::anchored(Anchor::Center, frame.unwrap_or(safe_area).center(), size);
        window.position = window.position.floor();
        for (place, _) in places.iter_mut().zip(&page.rows).filter(|(_, row)| row.is_in_panel()) {
            *place = place.moved(window.position);
        }
        let panel = (height > 0.0).then(|| window.inflated(Vec2::splat(2.0 * padding)));
        Self { panel, window, rows: places, most_scroll: (height - window.size.y).max(0.0) }
    }
}

fn height_of(row: &Row, width: f32, metrics: Metrics, skin: &Skin) -> f32 {
    let (scale, wrap) = label_shape(row, width, metrics.unit, skin);
    let style = skin.style(Color::WHITE, scale).wrap(wrap);
    let style = if matches!(row.kind, Kind::Title) { style.bold() } else { style };
    let text = style
        .measure(if row.icon.is_some() { "" } else { &row.label })
        .y
        .max(12.0 * metrics.unit)
        .ceil();
    if row.takes_focus() { (text + 6.0 * metrics.unit).max(metrics.least_height) } else { text }
}

/// The scale of a row's label, and the width that it wraps at.
pub fn label_shape(row: &Row, width: f32, unit: f32, skin: &Skin) -> (f32, f32) {
    let inner = width - 2.0 * INSET * unit;
    let measure = |text: &str, scale| skin.style(Color::WHITE, scale).bold().measure(text).x;
    match &row.kind {
        Kind::Title if row.is_alone() && measure(&row.label, 2.0 * unit) <= width => {
            (2.0 * unit, width)
        }
        Kind::Title | Kind::Text => (unit, width),
        Kind::Button | Kind::Tab(_) => (unit, width - 4.0 * unit),
        Kind::Toggle(_) => (unit, inner - 26.0 * unit),
        Kind::Item(value) if value.is_empty() => (unit, inner + INSET * unit),
        Kind::Item(value) => {
            (unit, (inner - measure(value, unit) - INSET * unit).max(inner * LABEL_SHARE))
        }
        Kind::Slider(_) | Kind::Choice(_) | Kind::Field(_) => {
            (unit, width * LABEL_SHARE - 2.0 * INSET * unit)
        }
    }
}

/// The part of a row that holds a slider's track, a choice or a field's text: the right, or with
/// no label all of it.
pub fn value_area(row: &Row, place: Rect, unit: f32) -> Rect {
    let label = if row.label.is_empty() { INSET * unit } else { place.size.x * LABEL_SHARE };
    let left = (place.left() + label).floor();
    Rect::new(left, place.top(), place.right() - INSET * unit - left, place.size.y)
}
