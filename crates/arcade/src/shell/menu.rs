//! The front page: a card for each game, with its preview, modes and best scores.
//!
//! It is laid out in pixels of the overlay, and drawn on a field of twice that size, so that it
//! fills a window of any shape and the previews are finer than the lettering.

use follet::prelude::*;

use super::cards::Card;
use super::focus::{self, Focus};
use super::panels::Panel;
use super::records::Records;
use super::{Course, Launch, Request};
use follet_games as games;
use follet_games::kit::theme::{self, CREAM, GOLD, INK, MIST, NIGHT, TEAL, heading, plain};

const PIXEL: f32 = 2.0;
const GAP: f32 = 7.0;
const HEADER_HEIGHT: f32 = 36.0;
const SUMMARY_HEIGHT: f32 = 18.0;
const BUTTON_PITCH: f32 = 20.0;
const ROW_HEIGHT: f32 = 15.0;
const CARD_TITLE_HEIGHT: f32 = 17.0;
const LARGEST_CARD: Vec2 = vec2(170.0, 220.0);
const BUTTON_WIDTH: f32 = 76.0;

/// Each button's label, summary and request. The first is labelled after the chosen course.
const BUTTONS: [(&str, &str, Request); 5] = [
    ("Course", "Play the daily course, or type a seed.", Request::Open(Panel::Course)),
    ("Records", "The ten best runs of each game.", Request::Open(Panel::Records(0))),
    ("Settings", "Sound, speed, motion and keys.", Request::Open(Panel::Settings)),
    ("Help", "", Request::Open(Panel::Help)),
    ("Quit", "", Request::Quit),
];

struct Item {
    area: Rect,
    label: String,
    summary: &'static str,
    request: Request,
}

pub struct Menu {
    /// Of the overlay.
    size: Vec2,
    cards: Vec<Card>,
    focus: Focus,
    pub course: Course,
}

impl Menu {
    /// Opens with `selected` in focus, or its card.
    pub fn new(seed: u64, course: Course, selected: Option<Request>) -> Self {
        let (size, cards) = (vec2(500.0, 256.0), Card::all(seed));
        let mut menu = Self { size, cards, focus: Focus::default(), course };
        let items = menu.items();
        let is_lab = |request| matches!(request, Some(Request::Lab(_)));
        let same = items.iter().position(|item| Some(item.request) == selected);
        let alike = items.iter().position(|item| is_lab(Some(item.request)) && is_lab(selected));
        menu.focus.0 = same.or(alike).unwrap_or(0);
        menu
    }

    pub fn field(&self) -> Field {
        let size = (self.size * PIXEL).as_uvec2();
        Field::new(size.x, size.y).border(NIGHT)
    }

    pub fn fit(&mut self, viewport: &Viewport) {
        self.size = viewport.overlay_size();
    }

    pub fn update(&mut self, tick: &mut Tick) -> Option<Request> {
        for game in 0..self.cards.len() {
            let size = self.picture(game).size;
            self.cards[game].update(size);
        }
        let items = self.items();
        let mut areas: Vec<Rect> = items.iter().map(|item| item.area).collect();
        // To the pointer, the rest of a card is part of its first mode.
        if let Some(game) =
            (0..self.cards.len()).find(|&game| self.card_face(game).contains(focus::pointer(tick)))
            && focus::pressed_way(&tick.input).is_none()
            && let Some(first) =
                items.iter().position(|item| item.request == self.cards[game].rows[0].request)
        {
            areas[first] = self.card_face(game);
        }
        self.focus.update(tick, &areas).then(|| items[self.focus.0].request)
    }

    /// Each item's label and place.
    pub fn labels(&self) -> Vec<(String, Rect)> {
        self.items().into_iter().map(|item| (item.label, item.area)).collect()
    }

    fn card(&self, game: usize) -> Rect {
        let count = self.cards.len();
        let columns = if self.size.x >= self.size.y { count } else { 2 };
        let grid = vec2(columns as f32, count.div_ceil(columns) as f32);
        let room = Rect::new(0.0, HEADER_HEIGHT, self.size.x, self.footer_top() - HEADER_HEIGHT);
        let size = ((room.size - vec2(GAP, -GAP)) / grid - GAP).min(LARGEST_CARD).floor();
        let corner = (room.center() - ((size + GAP) * grid - GAP) / 2.0).floor();
        Rect {
            position: corner
                + (size + GAP) * vec2((game % columns) as f32, (game / columns) as f32),
            size,
        }
    }

    fn buttons_abreast(&self) -> usize {
        if self.size.x >= BUTTON_WIDTH * BUTTONS.len() as f32 { BUTTONS.len() } else { 3 }
    }

    fn footer_top(&self) -> f32 {
        let lines = BUTTONS.len().div_ceil(self.buttons_abreast());
        self.size.y - SUMMARY_HEIGHT - BUTTON_PITCH * lines as f32
    }

    /// The preview and the title.
    fn card_face(&self, game: usize) -> Rect {
        let card = self.card(game);
        Rect {
            size: card.size - vec2(0.0, ROW_HEIGHT * self.cards[game].rows.len() as f32 + 3.0),
            ..card
        }
    }

    fn picture(&self, game: usize) -> Rect {
        let face = self.card_face(game);
        Rect { position: face.position + 3.0, size: face.size - vec2(6.0, CARD_TITLE_HEIGHT + 3.0) }
    }

    fn items(&self) -> Vec<Item> {
        let mut items = Vec::new();
        for (game, card) in self.cards.iter().enumerate() {
            let face = self.card_face(game);
            items.extend(card.rows.iter().enumerate().map(|(mode, about)| Item {
                area: Rect::new(
                    face.left() + 3.0,
                    face.bottom() + ROW_HEIGHT * mode as f32,
                    face.size.x - 6.0,
                    ROW_HEIGHT,
                ),
                label: about.name[..1].to_uppercase() + &about.name[1..],
                summary: about.summary,
                request: about.request,
            }));
        }
        for (line, buttons) in BUTTONS.chunks(self.buttons_abreast()).enumerate() {
            let left = ((self.size.x - BUTTON_WIDTH * buttons.len() as f32) / 2.0).floor() + 2.0;
            let top = self.footer_top() + SUMMARY_HEIGHT + BUTTON_PITCH * line as f32;
            for (column, &(label, summary, request)) in buttons.iter().enumerate() {
                let area = Rect::new(
                    left + BUTTON_WIDTH * column as f32,
                    top,
                    BUTTON_WIDTH - 4.0,
                    ROW_HEIGHT,
                );
                let label = match (request, self.course) {
                    (Request::Open(Panel::Course), Course::Daily(_)) => "Daily ✓",
                    (Request::Open(Panel::Course), Course::Seed(_)) => "Seed ✓",
                    _ => label,
                };
                items.push(Item { area, label: label.into(), summary, request });
            }
        }
        items
    }

    pub fn draw(&self, screen: &mut Surface, records: &Records, progress: f32) {
        let items = self.items();
        let selected = items[self.focus.0].request;
        screen.fill(NIGHT);
        draw_logo(screen, vec2(self.size.x / 2.0, HEADER_HEIGHT / 2.0) * PIXEL);
        let place = vec2(self.size.x / 2.0, self.footer_top() + 3.0) * PIXEL;
        screen.draw_text(
            items[self.focus.0].summary,
            place,
            plain(MIST, PIXEL).anchor(Anchor::MidTop),
        );
        for (game, shown) in self.cards.iter().enumerate() {
            let (card, face) = (on_field(self.card(game)), on_field(self.card_face(game)));
            theme::draw_panel(screen, card, PIXEL);
            if shown.rows.iter().any(|offer| offer.request == selected) {
                screen.fill_notched_rect(card.inflated(Vec2::splat(2.0 * PIXEL)), PIXEL, GOLD);
                screen.fill_notched_rect(card.inflated(Vec2::splat(-2.0 * PIXEL)), PIXEL, INK);
            }
            shown.draw_preview(screen, on_field(self.picture(game)), progress);
            let title = face.anchor(Anchor::MidBottom) - vec2(0.0, CARD_TITLE_HEIGHT / 2.0 * PIXEL);
            screen.draw_text(
                shown.title.to_uppercase(),
                title,
                heading(shown.color, 1.5 * PIXEL).anchor(Anchor::Center),
            );
        }
        for (index, item) in items.iter().enumerate() {
            let (area, is_selected) = (on_field(item.area), index == self.focus.0);
            if let Request::Play { game, mode } = item.request {
                let best = Launch::new(games::ALL[game], mode, self.course).best(records);
                theme::draw_row(
                    screen,
                    area,
                    &item.label,
                    &if best > 0 { best.to_string() } else { "–".into() },
                    is_selected,
                    PIXEL,
                );
            } else if let Request::Lab(_) = item.request {
                theme::draw_row(screen, area, &item.label, "", is_selected, PIXEL);
            } else {
                theme::draw_button(screen, area, &item.label, is_selected, PIXEL);
            }
        }
    }
}

fn on_field(area: Rect) -> Rect {
    Rect { position: area.position * PIXEL, size: area.size * PIXEL }
}

fn draw_logo(screen: &mut Surface, center: Vec2) {
    let scale = 2.0 * PIXEL;
    let width = |text| heading(CREAM, scale).measure(text).x;
    let whole = width("follet arcade");
    theme::draw_title(
        screen,
        "follet",
        center - vec2((whole - width("follet")) / 2.0, 0.0),
        scale,
        TEAL,
    );
    theme::draw_title(
        screen,
        "arcade",
        center + vec2((whole - width("arcade")) / 2.0, 0.0),
        scale,
        GOLD,
    );
}
