//! What stands under the pause button: the run's mark, its seed, and the offers after a loss.

use follet::prelude::*;

use super::focus;
use follet_games::kit::theme::{self, CREAM, GOLD, SLATE, heading, plain};
use follet_games::kit::{Keymap, REVIEW, REWIND};

const BACK: Action =
    Action::new("Back", &[Key::Escape, Key::Enter, Key::Space, Key::PadStart, Key::PadSouth]);
const LEFT: f32 = 5.0;
const COURSE_TOP: f32 = 25.0;
const FIRST_OFFER: Rect = Rect::new(LEFT, 43.0, 108.0, 19.0);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Offer {
    Rewind,
    Review,
    LeaveReview,
    Menu,
}

impl Offer {
    fn label(self) -> &'static str {
        match self {
            Self::Rewind => "Rewind",
            Self::Review => "Slow motion",
            Self::LeaveReview => "Back",
            Self::Menu => "Menu",
        }
    }

    fn actions(self) -> &'static [Action] {
        match self {
            Self::Rewind => &[REWIND],
            Self::Review => &[REVIEW],
            Self::Menu => &[],
            Self::LeaveReview => &[REVIEW, BACK],
        }
    }
}

pub struct Sidebar {
    pub mark: Option<&'static str>,
    pub course: Option<String>,
    pub offers: &'static [Offer],
    pub keys: Keymap,
}

impl Sidebar {
    /// Each offer's label and place.
    pub fn labels(&self) -> Vec<(String, Rect)> {
        self.placed().map(|(offer, area)| (offer.label().into(), area)).collect()
    }

    pub fn choice(&self, tick: &Tick) -> Option<Offer> {
        let is_chosen = |(offer, area): &(Offer, Rect)| {
            self.keys.pressed(&tick.input, offer.actions())
                || (tick.input.clicked(Button::Left)
                    && area.inflated(Vec2::splat(3.0)).contains(focus::pointer(tick)))
        };
        self.placed().find(is_chosen).map(|(offer, _)| offer)
    }

    pub fn draw(&self, overlay: &mut Surface) {
        if let Some(mark) = self.mark {
            overlay.draw_text(format!("{mark}: no record"), vec2(28.0, 8.0), heading(GOLD, 1.0));
        }
        if let Some(course) = &self.course {
            let size = plain(CREAM, 1.0).measure(course) + vec2(8.0, 3.0);
            let plate = Rect { position: vec2(LEFT, COURSE_TOP), size };
            theme::draw_plate(overlay, plate, 1.0);
            overlay.draw_text(course, plate.position + vec2(4.0, 1.0), CREAM);
        }
        for (offer, area) in self.placed() {
            overlay.fill_notched_rect(area, 1.0, SLATE);
            overlay.draw_text(
                offer.label(),
                area.position + vec2(4.0, 3.0),
                plain(CREAM, 1.0).bold(),
            );
            let Some(key) = self.keys.label(offer.actions()) else { continue };
            let corner = area.anchor(Anchor::TopRight) + vec2(-3.0 - theme::key_width(&key), 2.0);
            theme::draw_key(overlay, &key, corner, 1.0);
        }
    }

    fn placed(&self) -> impl Iterator<Item = (Offer, Rect)> {
        let needed = |offer: &Offer| {
            plain(CREAM, 1.0).bold().measure(offer.label()).x
                + self.keys.label(offer.actions()).map_or(0.0, |key| theme::key_width(&key))
                + 12.0
        };
        let size = FIRST_OFFER
            .size
            .with_x(self.offers.iter().map(needed).fold(FIRST_OFFER.size.x, f32::max));
        let area = move |row: usize| {
            Rect { size, ..FIRST_OFFER }.moved(vec2(0.0, (size.y + 3.0) * row as f32))
        };
        self.offers.iter().enumerate().map(move |(row, &offer)| (offer, area(row)))
    }
}
