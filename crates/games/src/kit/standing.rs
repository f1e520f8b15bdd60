//! What a run counts for, and how every picture of it says so.

use follet_core::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Frame, Hud, Play, Status};

/// Why a run stays out of the records. Codes hold these, so add new ones only at the end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Mark {
    CodeUsed,
    Autopilot,
    Practice,
    Slowed,
    Bot,
    Agent,
}

impl Mark {
    pub fn label(self) -> &'static str {
        match self {
            Self::CodeUsed => "CODE USED",
            Self::Autopilot => "AUTOPILOT",
            Self::Practice => "PRACTICE",
            Self::Slowed => "SLOWED",
            Self::Bot => "BOT",
            Self::Agent => "AGENT",
        }
    }
}

/// What is known of a run beyond its rules.
#[derive(Clone, Copy, Debug, Default)]
pub struct Standing {
    pub seed: u64,
    /// The score to beat: the best of all other runs.
    pub best: u64,
    /// Whether there are records, in which a run could be the best.
    pub is_ranked: bool,
    /// It is a run from before, or someone else's.
    pub is_watched: bool,
    /// A best score to show in place of the true one.
    pub pretended_best: Option<u64>,
    /// Why the run stays out of the records, if it does.
    pub mark: Option<Mark>,
}

impl Standing {
    pub fn follow(&mut self, status: Status) {
        self.pretended_best = self.pretended_best.or(status.pretended_best);
        self.mark = status.mark.or(self.mark);
    }

    pub fn earned(&self, play: &dyn Play) -> u64 {
        if self.mark.is_none() && !self.is_watched { play.status().score } else { 0 }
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

    pub fn picture(&self, play: &dyn Play, frame: Frame) -> Surface {
        let size = play.info().field.size();
        let mut picture = Surface::new(size.x, size.y);
        play.draw_scene(&mut picture, &self.frame(play, frame));
        self.draw_lettering(&mut picture, play, frame);
        picture
    }

    /// Draws the score and the page on a picture of the scene. One whose score or best was not
    /// earned says so, and cannot pass for a real one.
    pub fn draw_lettering(&self, picture: &mut Surface, play: &dyn Play, frame: Frame) {
        let mut hud = Hud::of_picture(play.info(), picture.size());
        let mark = self.mark.map(Mark::label).or(self.pretended_best.and(Some("FALSE BEST")));
        let mark = mark.or(self.is_watched.then_some("REPLAY"));
        hud.notes.extend(mark.map(|mark| format!("{mark}, seed {}", self.seed)));
        play.draw_hud(picture, &self.frame(play, frame), &hud);
    }
}
