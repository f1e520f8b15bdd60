//! What a run counts for, and how every picture of it says so.

use follet_core::prelude::*;

use super::theme::{self, GOLD, plain};
use super::{Frame, GameInfo, Play, Status};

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
    pub fn follow(&mut self, status: Status) {
        self.pretended_best = self.pretended_best.or(status.pretended_best);
        self.mark = status.mark.or(self.mark);
    }

    pub fn earned(&self, play: &dyn Play) -> u64 {
        if self.mark.is_none() { play.status().score } else { 0 }
    }

    /// `frame` with the page and the best score of `play`.
    pub fn frame(&self, play: &dyn Play, frame: Frame) -> Frame {
        let earned = self.earned(play);
        Frame {
            page: play.page(),
            page_ticks: play.page_ticks(),
            best: self.pretended_best.unwrap_or(self.best.max(earned)),
            is_new_best: self.is_ranked && earned > self.best && self.pretended_best.is_none(),
            ..frame
        }
    }

    pub fn picture(&self, info: &GameInfo, play: &dyn Play, frame: Frame) -> Surface {
        let mut picture = Surface::new(info.field.size().x, info.field.size().y);
        play.draw_frame(&mut picture, &self.frame(play, frame));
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
