//! The front page: a card for each game, with its preview, modes and best scores.
//!
//! The cards are drawn on a field of twice the overlay's size, so that the previews are finer than
//! the lettering.

use follet::prelude::*;
use follet_games::kit::theme::{self, CREAM, GOLD, LINE, MIST, NIGHT, TEAL, heading, plain};

use super::cards::Card;
use super::records::Records;
use super::{Course, Launch, Panel, skin};

const PIXEL: f32 = 2.0;
/// These are in pixels of the font.
const GAP: f32 = 3.0;
const RIM: f32 = 2.0;
const LARGEST_CARD: Vec2 = vec2(170.0, 220.0);
const BUTTON_WIDTHS: (f32, f32) = (48.0, 80.0);
/// In a lower window the logo is small, and nothing tells of the choice in focus.
const TALL: f32 = 230.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Choice {
    Play {
        game: usize,
        mode: usize,
    },
    /// The built-in scene with this index.
    Lab(usize),
    Open(Panel),
    #[cfg_attr(target_arch = "wasm32", expect(dead_code, reason = "a page has no Quit"))]
    Quit,
}

/// Each button's label, summary and choice. The first is labelled after the chosen course.
const BUTTONS: &[(&str, &str, Choice)] = &[
    ("Course", "The daily course, a seed, or a friend's run.", Choice::Open(Panel::Course)),
    ("Records", "The best runs, to watch or race.", Choice::Open(Panel::Records)),
    ("Settings", "Sound, speed, motion and ghosts.", Choice::Open(Panel::Settings)),
    ("Help", "", Choice::Open(Panel::Help)),
    #[cfg(not(target_arch = "wasm32"))]
    ("Quit", "", Choice::Quit),
];

pub struct Menu {
    cards: Vec<Card>,
    controls: Menus<()>,
    layout: Layout,
    /// What gets the focus at first.
    selected: Option<Choice>,
    summary: &'static str,
}

/// In pixels of the overlay.
#[derive(Default)]
struct Layout {
    size: Vec2,
    unit: f32,
    row_height: f32,
    logo: Rect,
    cards: Vec<Rect>,
    summary: Option<Rect>,
    buttons: Vec<Rect>,
}

impl Layout {
    fn new(viewport: &Viewport, row_height: f32, cards: usize, has_focus: bool) -> Self {
        let (room, unit) = (skin::room(viewport), viewport.text_scale());
        let (gap, is_tall) = (GAP * unit, room.size.y >= TALL * unit);
        let band = |top: f32, height: f32| Rect::new(room.left(), top, room.size.x, height);
        let logo = band(room.top(), if is_tall { 28.0 } else { 14.0 } * unit);

        let fits = room.size.x >= BUTTONS.len() as f32 * (BUTTON_WIDTHS.0 * unit + gap);
        let abreast = if fits { BUTTONS.len() } else { BUTTONS.len().div_ceil(2) };
        let mut foot =
            room.bottom() - BUTTONS.len().div_ceil(abreast) as f32 * (row_height + gap) + gap;
        let mut buttons = Vec::new();
        for (line, labels) in BUTTONS.chunks(abreast).enumerate() {
            let line = band(foot + line as f32 * (row_height + gap), row_height);
            let width = room.size.x.min(labels.len() as f32 * BUTTON_WIDTHS.1 * unit);
            let line = Rect {
                position: line.position + vec2((room.size.x - width) / 2.0, 0.0).floor(),
                size: line.size.with_x(width),
            };
            buttons.extend(skin::cells(line, labels.len(), gap));
        }
        let has_summary = has_focus && is_tall && room.size.x >= 260.0 * unit;
        let summary = has_summary.then(|| band(foot - LINE * unit - gap, LINE * unit));
        foot = summary.map_or(foot, Rect::top);

        let columns = if room.size.x >= room.size.y { cards } else { 2 };
        let grid = vec2(columns as f32, cards.div_ceil(columns) as f32);
        let space = band(logo.bottom() + gap, foot - logo.bottom() - 2.0 * gap);
        let size = ((space.size + gap) / grid - gap).min(LARGEST_CARD * unit).floor();
        let corner = (space.center() - ((size + gap) * grid - gap) / 2.0).floor();
        let card = |index: usize| {
            let cell = vec2((index % columns) as f32, (index / columns) as f32);
            Rect { position: corner + (size + gap) * cell, size }
        };
        let cards = (0..cards).map(card).collect();
        Self { size: viewport.overlay_size(), unit, row_height, logo, cards, summary, buttons }
    }

    fn inside(&self, card: usize) -> Rect {
        self.cards[card].inflated(Vec2::splat(-2.0 * RIM * self.unit))
    }

    /// The row that is this many from the bottom of a card, counting from 1.
    fn row(&self, card: usize, from_bottom: usize) -> Rect {
        let inside = self.inside(card);
        let top = inside.bottom() - from_bottom as f32 * (self.row_height + self.unit) + self.unit;
        Rect::new(inside.left(), top, inside.size.x, self.row_height)
    }

    /// The preview, with the title along its foot.
    fn face(&self, card: usize, rows: usize) -> Rect {
        let inside = self.inside(card);
        let height = self.row(card, rows).top() - self.unit - inside.top();
        Rect { size: inside.size.with_y(height.max(1.0)), ..inside }
    }
}

impl Menu {
    /// Opens with `selected` in focus, or its card.
    pub fn new(seed: u64, selected: Option<Choice>) -> Self {
        let layout = Layout { size: vec2(500.0, 256.0), ..Layout::default() };
        Self { cards: Card::all(seed), controls: skin::buttons(), layout, selected, summary: "" }
    }

    pub fn field(&self) -> Field {
        let size = (self.layout.size * PIXEL).as_uvec2();
        Field::new(size.x, size.y).border(NIGHT)
    }

    pub fn fit(&mut self, tick: &Tick) {
        let (height, has_focus) =
            (self.controls.control_height(tick), tick.input.device() != Device::Touch);
        self.layout = Layout::new(&tick.viewport, height, self.cards.len(), has_focus);
    }

    pub fn update(&mut self, tick: &mut Tick, records: &Records, course: Course) -> Option<Choice> {
        self.controls.update(tick);
        self.fit(tick);
        let (layout, mut chosen) = (&self.layout, None);
        let (selected, pointer) =
            (self.selected.take(), tick.viewport.to_overlay(tick.input.pointer()));
        for (index, card) in self.cards.iter_mut().enumerate() {
            let face = layout.face(index, card.rows.len());
            card.update(face.size);
            // To the pointer, the rest of a card is part of its first mode.
            if tick.input.clicked(Button::Left) && face.contains(pointer) {
                chosen = Some(card.rows[0].choice);
            }
            for (row, offer) in card.rows.iter().enumerate() {
                let is_lab = matches!(
                    (selected, offer.choice, row),
                    (Some(Choice::Lab(_)), Choice::Lab(_), 0)
                );
                if selected == Some(offer.choice) || is_lab {
                    self.controls.focus_next();
                }
                if self.controls.is_next_focused() {
                    self.summary = offer.summary;
                }
                let area = layout.row(index, card.rows.len() - row);
                let label = offer.name[..1].to_uppercase() + &offer.name[1..];
                let best = match offer.choice {
                    Choice::Play { game, mode } => {
                        Launch::new(follet_games::ALL[game], mode, course).best(records)
                    }
                    _ => 0,
                };
                let needed = plain(CREAM, layout.unit).bold().measure(&format!("{label}{best}")).x
                    + 10.0 * layout.unit;
                let best = if best > 0 && needed <= area.size.x {
                    best.to_string()
                } else {
                    String::new()
                };
                if self.controls.place(area).item(label, best) {
                    chosen = Some(offer.choice);
                }
            }
        }
        for (&(label, summary, choice), &area) in BUTTONS.iter().zip(&layout.buttons) {
            let label = match (choice, course) {
                (Choice::Open(Panel::Course), Course::Daily(_)) => "Daily ✓",
                (Choice::Open(Panel::Course), Course::Seed(_)) => "Seed ✓",
                _ => label,
            };
            if self.controls.is_next_focused() {
                self.summary = summary;
            }
            if self.controls.place(area).button(label) {
                chosen = Some(choice);
            }
        }
        chosen
    }

    pub fn draw(&self, screen: &mut Surface, progress: f32) {
        let on_field =
            |area: Rect| Rect { position: area.position * PIXEL, size: area.size * PIXEL };
        screen.fill(NIGHT);
        for (index, (card, &area)) in self.cards.iter().zip(&self.layout.cards).enumerate() {
            theme::draw_panel(screen, on_field(area), PIXEL * self.layout.unit);
            card.draw_preview(screen, on_field(self.layout.face(index, card.rows.len())), progress);
        }
    }

    pub fn draw_overlay(&self, overlay: &mut Surface) {
        let Layout { unit, logo, summary, .. } = self.layout;
        let fits = heading(CREAM, 2.0 * unit).measure("follet arcade").cmple(logo.size).all();
        let scale = if fits { 2.0 * unit } else { unit };
        let width = |text| heading(CREAM, scale).measure(text).x;
        for (word, side, color) in [("follet", -1.0, TEAL), ("arcade", 1.0, GOLD)] {
            let offset = side * (width("follet arcade") - width(word)) / 2.0;
            theme::draw_title(overlay, word, logo.center() + vec2(offset, 0.0), scale, color);
        }
        for (index, card) in self.cards.iter().enumerate().take(self.layout.cards.len()) {
            let face = self.layout.face(index, card.rows.len());
            let scale = if face.size.min_element() >= 100.0 * unit { 2.0 * unit } else { unit };
            let foot = face.anchor(Anchor::BottomLeft);
            let plate =
                Rect::anchored(Anchor::BottomLeft, foot, face.size.with_y((LINE + 1.0) * scale));
            overlay.fill_rect(plate, theme::INK.faded(0.8));
            overlay.draw_text(
                card.title.to_uppercase(),
                plate.center(),
                heading(card.color, scale).anchor(Anchor::Center),
            );
        }
        if let Some(area) = summary {
            overlay.draw_text(
                self.summary,
                area.center(),
                plain(MIST, unit).anchor(Anchor::Center),
            );
        }
        self.controls.draw(overlay);
    }
}
