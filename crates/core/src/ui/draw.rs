use super::Skin;
use super::gesture::{Drag, Page};
use super::layout::{INSET, Layout, Metrics, label_shape, value_area};
use super::row::{Kind, Row};
use super::typing::Typing;
use crate::geometry::{Anchor, Rect, Vec2, vec2};
use crate::graphics::{Look, Surface, TextStyle};

/// In letters. No row has room for more.
const LONGEST_LINE: usize = 200;

struct Painter<'a> {
    overlay: &'a mut Surface,
    skin: &'a Skin,
    unit: f32,
    window: Rect,
}

pub fn page(overlay: &mut Surface, page: &Page, metrics: Metrics, skin: &Skin) {
    let (layout, unit) = (Layout::new(page, metrics, skin), metrics.unit);
    let (window, focus) = (layout.window, page.settled_focus());
    if let Some(panel) = layout.panel {
        if !page.arrangement.ignores_keys {
            overlay.fill_rect(overlay.rect(), skin.shade);
        }
        skin.draw_panel(overlay, panel, unit);
    }
    if layout.most_scroll > 0.0 {
        let share = window.size.y / (window.size.y + layout.most_scroll);
        let top = window.top() + page.scroll.min(layout.most_scroll) * share;
        let bar = Rect::new(
            window.right() + 2.0 * unit,
            top,
            2.0 * unit,
            (window.size.y * share).max(4.0 * unit),
        );
        overlay.fill_rect(bar, skin.text.faded(0.6));
    }
    let mut painter = Painter { overlay, skin, unit, window };
    for (index, row) in page.rows.iter().enumerate() {
        let place = page.place(&layout, index);
        if page.seen(&layout, index).is_some() {
            let has_focus = index == focus && page.shows_focus();
            painter.window = if row.is_in_panel() { window } else { painter.overlay.rect() };
            let is_pressed = page
                .press
                .is_some_and(|press| press.row == Some(index) && press.drag == Drag::NotYet);
            painter.clip(painter.window);
            painter.ground(
                row,
                place,
                has_focus,
                is_pressed || (has_focus && page.armed.is_some()),
            );
            painter.label(row, place);
            painter.value(row, place, has_focus.then_some(&page.typing));
        }
    }
    overlay.set_clip(None);
}

impl Painter<'_> {
    fn clip(&mut self, area: Rect) {
        self.overlay.set_clip(Some(area.intersection(self.window).unwrap_or_default()));
    }

    fn style(&self) -> TextStyle {
        self.skin.style(self.skin.accent, self.unit)
    }

    fn ground(&mut self, row: &Row, place: Rect, has_focus: bool, is_pressed: bool) {
        let Self { skin, unit, .. } = *self;
        if !row.takes_focus() {
            return;
        }
        let color = match row.kind {
            Kind::Tab(true) => skin.accent,
            _ if is_pressed => skin.control.mix(skin.accent, 0.3),
            Kind::Item(_) if row.is_in_panel() => skin.control.mix(skin.panel, 0.5),
            _ => skin.control,
        };
        let ring = if color == skin.accent { skin.text } else { skin.accent };
        self.overlay.fill_notched_rect(place, unit, if has_focus { ring } else { color });
        self.overlay.fill_rect(place.inflated(Vec2::splat(-2.0 * unit)), color);
    }

    fn label(&mut self, row: &Row, place: Rect) {
        let (scale, wrap) = label_shape(row, place.size.x, self.unit, self.skin);
        let color = match row.kind {
            Kind::Title => self.skin.accent,
            Kind::Tab(true) => self.skin.panel,
            _ => self.skin.text,
        };
        if let Some(icon) = &row.icon {
            let look = Look::new().scale(self.unit).pixelated().tint(color);
            return self.overlay.blit_with(
                icon,
                (place.center() - icon.size() * self.unit / 2.0).floor(),
                look,
            );
        }
        let style = self.skin.style(color, scale).wrap(wrap).anchor(Anchor::Center);
        let start = place.anchor(Anchor::MidLeft) + vec2(INSET * self.unit, 0.0);
        match row.kind {
            Kind::Title => self.overlay.draw_text(&row.label, place.center(), style.bold()),
            Kind::Text | Kind::Button | Kind::Tab(_) => {
                self.overlay.draw_text(&row.label, place.center(), style)
            }
            _ => self.overlay.draw_text(&row.label, start, style.anchor(Anchor::MidLeft)),
        };
    }

    fn value(&mut self, row: &Row, place: Rect, typing: Option<&Typing>) {
        let Self { skin, unit, .. } = *self;
        let area = value_area(row, place, unit);
        let (start, end) =
            (area.anchor(Anchor::MidLeft).floor(), area.anchor(Anchor::MidRight).floor());
        match &row.kind {
            Kind::Title | Kind::Text | Kind::Button | Kind::Tab(_) => {}
            Kind::Item(value) => self.write(value, area, Anchor::MidRight),
            Kind::Toggle(is_on) => {
                let switch = Rect::anchored(Anchor::MidRight, end, vec2(20.0, 10.0) * unit);
                self.overlay.fill_notched_rect(
                    switch,
                    unit,
                    if *is_on { skin.accent } else { skin.panel },
                );
                let center = switch.center() + vec2(if *is_on { 5.0 } else { -5.0 }, 0.0) * unit;
                let knob = Rect::centered(center, Vec2::splat(8.0 * unit));
                self.overlay.fill_notched_rect(
                    knob,
                    unit,
                    if *is_on { skin.panel } else { skin.text },
                );
            }
            Kind::Slider(value) => {
                let track = Rect::anchored(Anchor::MidLeft, start, vec2(area.size.x, 4.0 * unit));
                let filled = Rect { size: track.size * vec2(value.clamp(0.0, 1.0), 1.0), ..track };
                self.overlay.fill_rect(track, skin.panel);
                self.overlay.fill_rect(filled, skin.accent);
                let knob =
                    Rect::centered(filled.anchor(Anchor::MidRight).round(), vec2(6.0, 12.0) * unit);
                self.overlay.fill_notched_rect(knob, unit, skin.text);
            }
            Kind::Choice(value) => {
                for (tip, way) in [(start, 1.0), (end, -1.0)] {
                    let corners = [Vec2::ZERO, vec2(5.0 * way, -4.0), vec2(5.0 * way, 4.0)];
                    self.overlay
                        .fill_polygon(&corners.map(|corner| tip + corner * unit), skin.text);
                }
                self.write(value, area.inflated(vec2(-14.0 * unit, 0.0)), Anchor::Center);
            }
            Kind::Field(text) => self.field(text, area, typing),
        }
    }

    /// One line, which ends in a mark if it had to be cut.
    fn write(&mut self, text: &str, area: Rect, anchor: Anchor) {
        let style = self.style().anchor(anchor);
        let fits = |line: &str| style.measure(line).x <= area.size.x;
        let cut_at = |end: usize| format!("{}…", &text[..end]);
        let ends: Vec<usize> = text.char_indices().map(|at| at.0).take(LONGEST_LINE).collect();
        let line = if ends.len() < LONGEST_LINE && fits(text) {
            text.to_owned()
        } else {
            let fitting = ends.partition_point(|&end| fits(&cut_at(end)));
            cut_at(ends[..fitting].last().copied().unwrap_or(0))
        };
        self.overlay.draw_text(line, area.anchor(anchor), style);
    }

    fn field(&mut self, text: &str, area: Rect, typing: Option<&Typing>) {
        let (unit, style) = (self.unit, self.style().anchor(Anchor::MidLeft));
        let well = Rect::centered(area.center().floor(), vec2(area.size.x, 14.0 * unit));
        self.overlay.fill_rect(well, self.skin.panel);
        let inside = well.inflated(vec2(-4.0 * unit, 0.0));
        let Some(typing) = typing else { return self.write(text, inside, Anchor::MidLeft) };
        let caret =
            text.char_indices().rev().take(typing.after_caret).last().map_or(text.len(), |at| at.0);
        let settled = style.measure(&text[..caret]).x;
        let before = format!("{}{}", &text[..caret], typing.composition);
        let reach = style.measure(&before).x;
        // A long text slides left, so that the caret stays in view.
        let pen =
            inside.anchor(Anchor::MidLeft) - vec2((reach + unit - inside.size.x).max(0.0), 0.0);
        self.clip(well);
        self.overlay.draw_text(before + &text[caret..], pen, style);
        let marked = if typing.is_spelling { 6.0 * unit } else { reach - settled };
        self.overlay.fill_rect(
            Rect::new(pen.x + reach - marked, pen.y + 5.0 * unit, marked, unit),
            self.skin.text,
        );
        self.overlay.fill_rect(
            Rect::new(pen.x + reach, pen.y - 5.0 * unit, unit, 10.0 * unit),
            self.skin.text,
        );
    }
}
