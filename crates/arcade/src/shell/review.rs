//! The end of a lost run in slow motion, with hit boxes and what would have saved it.

use follet::prelude::*;

use super::focus;
use follet_games::kit::rescue::{self, Advice};
use follet_games::kit::theme::{self, CREAM, GOLD, INK, MIST, NIGHT, SLATE, TEAL, plain};
use follet_games::kit::{Frame, GameInfo, Page, PlayMoment};

const SLOWNESS: u32 = 4;
/// The crash stays up this long before the replay starts over.
const LINGER_TICKS: u32 = 90;
const PANEL_SIZE: Vec2 = vec2(260.0, 44.0);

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
}

impl Review {
    /// `moments` end with the crash.
    pub fn new(moments: Vec<PlayMoment>, info: &'static GameInfo) -> Option<Self> {
        if moments.len() < 2 {
            return None;
        }
        let advice = rescue::advise(&moments, info.rescues);
        let gives_advice = !info.rescues.is_empty();
        Some(Self { moments, advice, gives_advice, shown: 0, age: Some(0), stepping: 0 })
    }

    pub fn advice(&self) -> Option<&Advice> {
        self.advice.as_ref()
    }

    /// The tick in which a press would come, if made on seeing the picture.
    pub fn tick_shown(&self) -> u64 {
        self.moments[self.shown].game.ticks()
    }

    pub fn update(&mut self, tick: &Tick) {
        let last = self.moments.len() - 1;
        let way = (1.9 * tick.input.direction().x) as isize;
        self.stepping = if way == 0 { 0 } else { self.stepping.saturating_add(1) };
        let (pointer, panel) = (focus::pointer(tick), panel(tick.viewport.overlay_size()));
        if self.stepping == 1 || self.stepping > 15 {
            (self.shown, self.age) = (self.shown.saturating_add_signed(way).min(last), None);
        } else if tick.input.button_held(Button::Left) && panel.contains(pointer) {
            let share = (pointer.x - track(panel).left()) / track(panel).size.x;
            (self.shown, self.age) =
                (((share * self.moments.len() as f32) as usize).min(last), None);
        } else if let Some(age) = &mut self.age {
            *age += 1;
            if *age >= if self.shown == last { LINGER_TICKS } else { SLOWNESS } {
                (self.shown, *age) = ((self.shown + 1) % self.moments.len(), 0);
            }
        }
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

    pub fn draw_timeline(&self, overlay: &mut Surface) {
        let panel = panel(overlay.size());
        let track = track(panel);
        let width = track.size.x / self.moments.len() as f32;
        let x =
            |tick: u64| track.left() + width * (tick as f32 - self.moments[0].game.ticks() as f32);
        overlay.fill_notched_rect(panel, 1.0, INK.faded(0.7));
        let centered = |color| plain(color, 1.0).anchor(Anchor::MidTop);
        overlay.draw_text(
            self.verdict(),
            panel.anchor(Anchor::MidTop) + vec2(0.0, 2.0),
            centered(CREAM),
        );
        overlay.fill_rect(track, SLATE);
        if let Some(Advice { rescue, span: Some(span), .. }) = &self.advice {
            let (left, right) = (x(*span.start()), x(span.end() + 1));
            overlay.fill_rect(
                Rect::new(left, track.top() - 3.0, right - left, track.size.y + 6.0),
                TEAL,
            );
            if span.contains(&self.tick_shown()) {
                let call = format!("{} NOW", rescue.action.name().to_uppercase());
                theme::draw_title(overlay, &call, overlay.size() * vec2(0.5, 0.15), 2.0, TEAL);
            }
        }
        for press in self.moments[1..].iter().filter_map(rescue::press_tick) {
            let center = vec2(x(press) + width / 2.0, track.center().y);
            overlay.fill_circle(center, 3.5, INK);
            overlay.fill_circle(center, 2.5, GOLD);
        }
        let head = Rect::centered(
            vec2(x(self.tick_shown()) + width / 2.0, track.center().y),
            vec2(1.0, 16.0),
        );
        overlay.fill_rect(head.inflated(vec2(2.0, 0.0)), NIGHT);
        overlay.fill_rect(head, CREAM);
        let has_dots = self.moments[1..].iter().any(|moment| rescue::press_tick(moment).is_some());
        let legend = if has_dots {
            "Dots are your presses. ← → or drag to step."
        } else {
            "← → or drag to step."
        };
        overlay.draw_text(
            legend,
            panel.anchor(Anchor::MidBottom) - vec2(0.0, 13.0),
            centered(MIST),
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

fn panel(overlay: Vec2) -> Rect {
    let foot = vec2(overlay.x / 2.0, overlay.y - 2.0).floor();
    Rect::anchored(Anchor::MidBottom, foot, PANEL_SIZE.min(overlay - 4.0))
}

fn track(panel: Rect) -> Rect {
    Rect::new(panel.left() + 10.0, panel.top() + 20.0, panel.size.x - 20.0, 6.0)
}
