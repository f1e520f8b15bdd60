//! The end of a lost run in slow motion, with hit boxes and what would have saved it.

use follet::prelude::*;

use super::buttons::Wish;
use super::skin;
use follet_games::kit::rescue::{self, Advice};
use follet_games::kit::theme::{self, CREAM, GOLD, INK, LINE, TEAL, plain};
use follet_games::kit::{Frame, GameInfo, Hud, Keymap, Page, PlayMoment};

const SLOWNESS: u32 = 4;
/// The crash stays up this long before the replay starts over.
const LINGER_TICKS: u32 = 90;
/// These are in pixels of the font.
const WIDEST_PANEL: f32 = 420.0;
const GAP: f32 = 2.0;
/// In a panel this wide, the buttons stand either side of the timeline.
const WIDE: f32 = 260.0;
/// A slider's track keeps this far from its ends.
const TRACK_INSET: f32 = 5.0;

pub struct Review {
    /// At least two.
    moments: Vec<PlayMoment>,
    advice: Option<Advice>,
    gives_advice: bool,
    shown: usize,
    /// How long this moment has been up, or `None` once the player has stepped by hand.
    age: Option<u32>,
    /// How long an arrow has been held.
    stepping: u32,
    places: Places,
}

/// On the overlay.
#[derive(Default)]
struct Places {
    unit: f32,
    words: Rect,
    timeline: Rect,
    buttons: [Rect; 2],
}

impl Review {
    /// `moments` end with the crash.
    pub fn new(moments: Vec<PlayMoment>, info: &'static GameInfo) -> Option<Self> {
        if moments.len() < 2 {
            return None;
        }
        let advice = rescue::advise(&moments, info.rescues);
        let gives_advice = !info.rescues.is_empty();
        Some(Self {
            moments,
            advice,
            gives_advice,
            shown: 0,
            age: Some(0),
            stepping: 0,
            places: Places::default(),
        })
    }

    pub fn advice(&self) -> Option<&Advice> {
        self.advice.as_ref()
    }

    /// The tick in which a press would come, if made on seeing the picture.
    pub fn tick_shown(&self) -> u64 {
        self.moments[self.shown].game.ticks()
    }

    /// The panel goes at the top or the bottom, whichever is further from the crash.
    fn lay_out(&self, hud: &Hud, height: f32, viewport: &Viewport) -> Places {
        let (room, unit, gap) = (skin::room(viewport), hud.pixel, GAP * hud.pixel);
        let width = room.size.x.min(WIDEST_PANEL * unit);
        let is_wide = width >= WIDE * unit;
        let text = plain(CREAM, unit).wrap(width - 2.0 * gap).measure(&self.verdict()).y;
        let words = text.max(LINE * unit) + gap;
        let whole = words + (height + gap) * if is_wide { 1.0 } else { 2.0 };
        let crash = &self.moments[self.moments.len() - 1].game;
        let crash =
            hud.place(crash.player_on_field().center(), crash.info().field.size().as_vec2());
        let top = if crash.y > room.center().y { room.top() } else { room.bottom() - whole };
        let line = |below: f32, height| {
            Rect::new((room.center().x - width / 2.0).floor(), top + below, width, height)
        };
        let mut timeline = line(words + gap, height);
        let buttons = if is_wide {
            let size = vec2((0.24 * width).floor(), height);
            let ends = [Anchor::TopLeft, Anchor::TopRight]
                .map(|end| Rect::anchored(end, timeline.anchor(end), size));
            timeline = timeline.inflated(vec2(-2.0 * (size.x + gap), 0.0));
            ends
        } else {
            let cells = Vec::from_iter(skin::cells(line(whole - height, height), 2, gap));
            [cells[0], cells[1]]
        };
        Places { unit, words: line(0.0, words), timeline, buttons }
    }

    pub fn update(
        &mut self,
        buttons: &mut Menus<()>,
        hud: &Hud,
        keys: &Keymap,
        tick: &Tick,
    ) -> Option<Wish> {
        self.places = self.lay_out(hud, buttons.control_height(tick), &tick.viewport);
        let mut wish = None;
        for (offer, area) in [Wish::Rewind, Wish::LeaveReview].into_iter().zip(self.places.buttons)
        {
            if offer.list(buttons.ignore_keys(), area, keys, tick) {
                wish = Some(offer);
            }
        }
        let last = self.moments.len() - 1;
        let mut share = self.shown as f32 / last as f32;
        let is_dragged = buttons.place(self.places.timeline).slider("", &mut share);
        let way = (1.9 * tick.input.direction().x) as isize;
        self.stepping = if way == 0 { 0 } else { self.stepping.saturating_add(1) };
        if self.stepping == 1 || self.stepping > 15 {
            (self.shown, self.age) = (self.shown.saturating_add_signed(way).min(last), None);
        } else if is_dragged {
            (self.shown, self.age) = ((share * last as f32).round() as usize, None);
        } else if let Some(age) = &mut self.age {
            *age += 1;
            if *age >= if self.shown == last { LINGER_TICKS } else { SLOWNESS } {
                (self.shown, *age) = ((self.shown + 1) % self.moments.len(), 0);
            }
        }
        wish
    }

    pub fn draw(&self, screen: &mut Surface, frame: Frame) {
        let play = &self.moments[self.shown].game;
        // A flash or a shake would hide the very touch that is to be seen.
        play.draw_scene(
            screen,
            &Frame { page: Page::Playing, page_ticks: 0, is_calm: true, ..frame },
        );
        play.draw_hit_boxes(screen);
    }

    pub fn draw_overlay(&self, overlay: &mut Surface, buttons: &Menus<()>) {
        let Places { unit, words, timeline, .. } = self.places;
        if words.is_empty() {
            return;
        }
        buttons.draw(overlay);
        let track = timeline.inflated(vec2(-2.0 * TRACK_INSET * unit, 0.0));
        let (first, step) =
            (self.moments[0].game.ticks(), track.size.x / (self.moments.len() - 1) as f32);
        let x = |tick: u64| track.left() + step * (tick as f32 - first as f32);
        let mut call = None;
        if let Some(Advice { rescue, span: Some(span), .. }) = &self.advice {
            let (left, right) = (x(*span.start()) - step / 2.0, x(*span.end()) + step / 2.0);
            overlay.fill_rect(
                Rect::new(left, track.center().y - 7.0 * unit, right - left, 14.0 * unit),
                TEAL.faded(0.75),
            );
            if span.contains(&self.tick_shown()) {
                call = Some(format!("{} NOW", rescue.action.name().to_uppercase()));
            }
        }
        for press in self.moments[1..].iter().filter_map(rescue::press_tick) {
            let center = vec2(x(press), track.center().y);
            overlay.fill_circle(center, 3.5 * unit, INK);
            overlay.fill_circle(center, 2.5 * unit, CREAM.mix(GOLD, 0.2));
        }
        theme::draw_plate(overlay, words, unit);
        let (text, style) = match call {
            Some(call) => {
                overlay.fill_notched_rect(words, unit, TEAL);
                (call, plain(INK, unit).bold())
            }
            None => (self.verdict(), plain(CREAM, unit)),
        };
        overlay.draw_text(
            text,
            words.center(),
            style.wrap(words.size.x - 2.0 * GAP * unit).anchor(Anchor::Center),
        );
    }

    fn verdict(&self) -> String {
        match &self.advice {
            Some(Advice { rescue, span: Some(span), .. }) => {
                let milliseconds = (span.end() + 1 - span.start()) * 1000 / 60;
                format!("{} in the marked {milliseconds} ms to get past.", rescue.action.name())
            }
            Some(_) => "Pressing less would have got you past.".into(),
            None if self.gives_advice => "No single press would have saved this.".into(),
            None => "The last two seconds, at a quarter speed.".into(),
        }
    }
}
