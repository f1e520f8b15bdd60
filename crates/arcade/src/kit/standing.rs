//! What a run counts for, and how every picture of it says so.

use follet::prelude::*;

use super::theme::{self, GOLD, plain};
use super::{Cabinet, Frame, Moment, Status};

/// What is known of a run beyond its rules.
#[derive(Clone, Copy, Debug, Default)]
pub struct Standing {
    pub seed: u64,
    /// The score to beat: the best of all other runs.
    pub best: u64,
    /// Whether there are records, in which a run could be the best.
    pub is_ranked: bool,
    /// A best score to show in place of the true one.
    pub pretended_best: Option<u64>,
    /// Why the run stays out of the records, if it does.
    pub mark: Option<&'static str>,
}

impl Standing {
    /// Takes note of any code that has been typed.
    pub fn follow(&mut self, status: Status) {
        self.pretended_best = self.pretended_best.or(status.pretended_best);
        if status.wants_autopilot {
            self.mark = Some("AUTOPILOT");
        } else if status.used_code {
            self.mark = Some("CODE USED");
        }
    }

    pub fn earned(&self, moment: &Moment) -> u64 {
        if self.mark.is_none() { moment.play.status().score } else { 0 }
    }

    /// `frame` with the page and the best score of `moment`.
    pub fn frame(&self, moment: &Moment, frame: Frame) -> Frame {
        let earned = self.earned(moment);
        Frame {
            page: moment.page,
            page_ticks: moment.page_ticks,
            best: self.pretended_best.unwrap_or(self.best.max(earned)),
            is_new_best: self.is_ranked && earned > self.best && self.pretended_best.is_none(),
            ..frame
        }
    }

    pub fn picture(&self, cabinet: &Cabinet, moment: &Moment, frame: Frame) -> Surface {
        let mut picture = Surface::new(cabinet.field.size().x, cabinet.field.size().y);
        moment.play.draw(&mut picture, &self.frame(moment, frame));
        self.draw_mark(&mut picture);
        picture
    }

    /// Labels a picture whose score or best was not earned, so that it cannot pass for a real one.
    pub fn draw_mark(&self, picture: &mut Surface) {
        let Some(mark) = self.mark.or(self.pretended_best.and(Some("FALSE BEST"))) else { return };
        let pixel = (picture.size().x / 450.0).round().max(1.0);
        let style = plain(GOLD, pixel).bold().anchor(Anchor::MidBottom).wrap(picture.size().x);
        let text = format!("{mark}, seed {}", self.seed);
        let foot = picture.rect().anchor(Anchor::MidBottom) - vec2(0.0, 6.0 * pixel);
        let plate = Rect::anchored(Anchor::MidBottom, foot, style.measure(&text));
        theme::draw_plate(picture, plate.inflated(vec2(10.0, 4.0) * pixel), pixel);
        picture.draw_text(&text, foot, style);
    }
}
