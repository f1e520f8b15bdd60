//! Where each row goes: one column, in the middle of what no notch hides.

use super::Skin;
use super::row::{Kind, Row};
use crate::geometry::{Anchor, Rect, Vec2, vec2};
use crate::graphics::Color;
use crate::run::Viewport;

/// In CSS pixels. The built-in font's letters take three quarters of its line.
const LEAST_LINE: f32 = 16.0;
pub const LEAST_TARGET: f32 = 44.0;
/// The rest are in pixels of the font.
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
        // The slack keeps a scale of exactly 4 to 3 from rounding up.
        let unit = (viewport.css_to_overlay(LEAST_LINE) / 12.0 - 0.001).ceil().clamp(1.0, 64.0);
        Self { safe_area: viewport.safe_area(), unit, least_height: least }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Layout {
    pub panel: Rect,
    /// The part of the panel in which rows show.
    pub window: Rect,
    /// Before scrolling.
    pub rows: Vec<Rect>,
    pub most_scroll: f32,
}

impl Layout {
    pub fn new(rows: &[Row], metrics: Metrics, skin: &Skin) -> Self {
        let Metrics { safe_area, unit, least_height } = metrics;
        let room = (safe_area.size - 2.0 * (PADDING + 2.0) * unit).max(Vec2::ONE);
        let width = room.x.min(WIDEST * unit);
        let (mut places, mut height) = (Vec::new(), 0.0);
        for row in rows {
            let (scale, wrap) = label_shape(row, width, unit, skin);
            let style = skin.style(Color::WHITE, scale).wrap(wrap);
            let style = if matches!(row.kind, Kind::Title) { style.bold() } else { style };
            let text = style.measure(&row.label).y.max(12.0 * unit).ceil();
            let own = if row.takes_focus() { (text + 6.0 * unit).max(least_height) } else { text };
            places.push(Rect::new(0.0, height, width, own));
            height += own + GAP * unit;
        }
        let height = (height - GAP * unit).max(0.0);
        let mut window =
            Rect::anchored(Anchor::Center, safe_area.center(), vec2(width, height.min(room.y)));
        window.position = window.position.floor();
        Self {
            panel: window.inflated(Vec2::splat(2.0 * PADDING * unit)),
            window,
            rows: places.into_iter().map(|place| place.moved(window.position)).collect(),
            most_scroll: height - window.size.y,
        }
    }
}

/// The scale of a row's label, and the width that it wraps at.
pub fn label_shape(row: &Row, width: f32, unit: f32, skin: &Skin) -> (f32, f32) {
    let inner = width - 2.0 * INSET * unit;
    let measure = |text: &str, scale| skin.style(Color::WHITE, scale).bold().measure(text).x;
    match &row.kind {
        Kind::Title if measure(&row.label, 2.0 * unit) <= width => (2.0 * unit, width),
        Kind::Title | Kind::Text => (unit, width),
        Kind::Button => (unit, inner),
        Kind::Toggle(_) => (unit, inner - 26.0 * unit),
        Kind::Item(value) => {
            (unit, (inner - measure(value, unit) - INSET * unit).max(inner * LABEL_SHARE))
        }
        Kind::Slider(_) | Kind::Choice(_) | Kind::Field(_) => {
            (unit, width * LABEL_SHARE - 2.0 * INSET * unit)
        }
    }
}

/// The right part of a row, which holds a slider's track, a choice or a field's text.
pub fn value_area(row: Rect, unit: f32) -> Rect {
    let left = (row.left() + row.size.x * LABEL_SHARE).floor();
    Rect::new(left, row.top(), row.right() - INSET * unit - left, row.size.y)
}
