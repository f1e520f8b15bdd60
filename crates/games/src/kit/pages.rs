//! The start and result pages that every game has. Their head hangs from the top and their foot
//! stands on the bottom, so the player shows between. A small window gets less of them.

use follet_core::prelude::*;

use super::theme::{self, CONTROL_HEIGHT, CREAM, GOLD, LINE, MIST, heading, plain};
use super::{Control, Frame, GameInfo, Hud};

/// These are in pixels of the font.
const GAP: f32 = 3.0;
const CARD: Vec2 = vec2(170.0, 48.0);

/// What is left of a page, as its parts are put in.
pub struct Room {
    area: Rect,
    pixel: f32,
}

impl Room {
    pub fn new(hud: &Hud) -> Self {
        Self { area: hud.page, pixel: hud.pixel }
    }

    /// In pixels of the font.
    pub fn height(&self) -> f32 {
        self.area.size.y / self.pixel
    }

    pub fn take_top(&mut self, height: f32) -> Rect {
        let part = Rect { size: self.area.size.with_y(height * self.pixel), ..self.area };
        self.area.position.y += (height + GAP) * self.pixel;
        self.area.size.y -= (height + GAP) * self.pixel;
        part
    }

    pub fn take_bottom(&mut self, height: f32) -> Rect {
        let size = self.area.size.with_y(height * self.pixel);
        let part = Rect::anchored(Anchor::BottomLeft, self.area.anchor(Anchor::BottomLeft), size);
        self.area.size.y -= (height + GAP) * self.pixel;
        part
    }

    fn wrapped(&self, style: TextStyle) -> TextStyle {
        style.wrap(self.area.size.x - 4.0 * self.pixel).anchor(Anchor::Center)
    }

    fn height_of(&self, text: &str, style: &TextStyle) -> f32 {
        style.measure(text).y / self.pixel
    }

    /// The greatest scale, up to `most`, at which a title fits and leaves `spare` for the rest.
    fn title_scale(&self, title: &str, most: f32, spare: f32) -> f32 {
        let across = self.area.size.x / (heading(CREAM, self.pixel).measure(title).x + 4.0);
        across.min((self.height() - spare) / (LINE + 1.0)).min(most).floor().max(1.0)
    }

    /// Returns the middle of a title's line, and keeps room under it for its shadow.
    fn take_title(&mut self, scale: f32) -> Vec2 {
        self.take_top(scale * (LINE + 1.0)).center() - vec2(0.0, scale * self.pixel / 2.0)
    }

    /// A tall window gets some air over the title.
    fn leave_air(&mut self, needed: f32) {
        self.take_top(((self.height() - needed) * 0.2 - GAP).max(-GAP).floor());
    }

    /// What to press, once a press would be taken, under the notes.
    fn draw_foot(&mut self, screen: &mut Surface, goal: &str, frame: &Frame, notes: &[String]) {
        if self.height() > 200.0 {
            self.take_bottom(8.0);
        }
        let key = frame.keys.label(frame.keys.start_actions);
        let prompt = key.map_or(format!("Tap to {goal}"), |key| format!("Press {key} to {goal}"));
        let scale = if self.height() > 180.0 { self.title_scale(&prompt, 2.0, 0.0) } else { 1.0 };
        let style = self.wrapped(heading(CREAM, scale * self.pixel));
        let place = self.take_bottom(self.height_of(&prompt, &style));
        if frame.is_ready {
            screen.draw_text(&prompt, place.center(), style);
        }
        if !notes.is_empty() {
            let (text, style) = (notes.join(",  "), self.wrapped(plain(GOLD, self.pixel)));
            let center = self.take_bottom(self.height_of(&text, &style)).center().floor();
            draw_on_plate(screen, &text, center, style, self.pixel);
        }
    }
}

fn draw_on_plate(screen: &mut Surface, text: &str, place: Vec2, style: TextStyle, pixel: f32) {
    let area = screen.draw_text(text, place, &style);
    theme::draw_plate(screen, area.inflated(vec2(4.0 * pixel, 0.0)), pixel);
    screen.draw_text(text, place, style);
}

/// Draws the start page, and returns the room that is left in the middle.
pub fn draw_start(
    screen: &mut Surface,
    info: &GameInfo,
    mode: usize,
    frame: &Frame,
    hud: &Hud,
) -> Room {
    let (mut room, pixel) = (Room::new(hud), hud.pixel);
    let mut notes = hud.notes.clone();
    if frame.best > 0 {
        notes.insert(0, format!("Best {}", frame.best));
    }
    room.draw_foot(screen, info.verb, frame, &notes);
    draw_instructions(screen, &mut room, &info.controls_of(mode), frame);
    let (title, summary) = (info.title.to_uppercase(), info.modes[mode].summary);
    let style = room.wrapped(heading(CREAM, pixel));
    let summary_height = room.height_of(summary, &style);
    let scale = room.title_scale(&title, 5.0, summary_height + GAP);
    room.leave_air(scale * LINE + summary_height);
    theme::draw_title(screen, &title, room.take_title(scale), scale * pixel, info.color);
    if room.height() >= summary_height {
        screen.draw_text(summary, room.take_top(summary_height).center(), style);
    }
    room
}

fn draw_instructions(screen: &mut Surface, room: &mut Room, controls: &[Control], frame: &Frame) {
    let pixel = room.pixel;
    let width_of = |is_brief| {
        let (left, right) = theme::controls_extent(controls, &frame.keys, is_brief);
        (left, left + right + 12.0)
    };
    let is_brief = width_of(false).1 * pixel > room.area.size.x;
    let ((left, width), height) =
        (width_of(is_brief), CONTROL_HEIGHT * controls.len() as f32 + 7.0);
    let panel =
        Rect::centered(room.take_bottom(height).center().floor(), vec2(width, height) * pixel);
    theme::draw_panel(screen, panel, pixel);
    let top = panel.position + vec2(left + 6.0, 4.0) * pixel;
    theme::draw_controls(screen, controls, &frame.keys, is_brief, top, pixel);
}

pub struct Verdict<'a> {
    pub title: &'a str,
    pub color: Color,
    pub score: u64,
    /// A picture for the left of the card.
    pub medal: Option<(&'a Surface, Look)>,
}

/// Draws the result page, and returns the room that is left under the card.
pub fn draw_result(
    screen: &mut Surface,
    info: &GameInfo,
    verdict: Verdict,
    frame: &Frame,
    hud: &Hud,
) -> Room {
    let (mut room, pixel) = (Room::new(hud), hud.pixel);
    room.draw_foot(screen, &format!("{} again", info.verb), frame, &hud.notes);
    let scale = room.title_scale(verdict.title, 4.0, CARD.y + GAP);
    room.leave_air(scale * LINE + CARD.y);
    let arrival = |delay: u32, ticks: f32| {
        if frame.is_calm { 1.0 } else { frame.page_ticks.saturating_sub(delay) as f32 / ticks }
    };
    let center = room.take_title(scale);
    let y = Ease::Overshoot.tween(-scale * LINE * pixel, center.y, arrival(0, 18.0));
    theme::draw_title(screen, verdict.title, center.with_y(y), scale * pixel, verdict.color);

    let place = room.take_top(CARD.y);
    let y = Ease::Out.tween(
        screen.size().y + CARD.y * pixel,
        place.center().y,
        arrival(Frame::CARD_DELAY, 16.0),
    );
    let size = (CARD * pixel).min(place.size);
    draw_card(
        screen,
        Rect::centered(place.center().with_y(y).floor(), size),
        &verdict,
        frame,
        pixel,
    );
    room
}

fn draw_card(screen: &mut Surface, card: Rect, verdict: &Verdict, frame: &Frame, pixel: f32) {
    theme::draw_panel(screen, card, pixel);
    let (mut left, right) = (card.left() + 7.0 * pixel, card.right() - 7.0 * pixel);
    if let Some((medal, look)) = verdict.medal {
        let center = card.anchor(Anchor::MidLeft) + vec2(25.0 * pixel, 0.0);
        screen.blit_with(medal, center, look.anchor(Anchor::Center).scale(pixel).pixelated());
        left += 42.0 * pixel;
    }
    let best = if frame.is_new_best { ("NEW BEST", GOLD) } else { ("BEST", MIST) };
    for ((label, color), value, scale, y) in
        [(("SCORE", MIST), verdict.score, 2.0, 16.0), (best, frame.best, 1.0, 36.0)]
    {
        let y = card.top() + y * pixel;
        let label =
            screen.draw_text(label, vec2(left, y), plain(color, pixel).anchor(Anchor::MidLeft));
        let digits = |scale: f32| plain(CREAM, scale * pixel).bold().anchor(Anchor::MidRight);
        let value = value.to_string();
        let fits = digits(scale).measure(&value).x < right - label.right();
        screen.draw_text(&value, vec2(right, y), digits(if fits { scale } else { 1.0 }));
    }
}

/// The notes during play, in the bottom left corner. The right is for a thumb's button.
pub fn draw_notes(screen: &mut Surface, hud: &Hud) {
    let style = plain(GOLD, hud.pixel).wrap(hud.page.size.x - 52.0 * hud.pixel);
    let corner = hud.page.anchor(Anchor::BottomLeft) + vec2(2.0 * hud.pixel, 0.0);
    if !hud.notes.is_empty() {
        draw_on_plate(
            screen,
            &hud.notes.join("\n"),
            corner,
            style.anchor(Anchor::BottomLeft),
            hud.pixel,
        );
    }
}
