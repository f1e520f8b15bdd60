//! A run with its recent past, for rewinding, slow motion and clips.

use follet::prelude::*;

use super::{Cabinet, Frame, Page, Play, Standing};

pub const CLIP_TICKS: usize = 10 * 60;
/// A clip shows every second tick.
pub const CLIP_STEP: usize = 2;
pub const CLIP_RATE: u32 = 60 / CLIP_STEP as u32;
/// A result page is filmed until the effects of the last hit have died down.
pub const SETTLING_TICKS: u32 = 90;
const KEPT_TICKS: usize = 60 * 60;
const KEPT_BYTES: usize = 16 << 20;
/// More than any game's run owns, with all its fish and particles.
const MOMENT_BYTES: usize = 32 << 10;

/// A run, and the page that it is on, at one tick.
pub struct Moment {
    pub play: Box<dyn Play>,
    pub page: Page,
    /// Ticks since the page opened.
    pub page_ticks: u32,
}

impl Moment {
    fn tick(&mut self, events: &[Event]) -> Vec<Cue> {
        self.page_ticks = self.page_ticks.saturating_add(1);
        if self.page == Page::Playing {
            self.play.step(events);
            if self.play.is_over() {
                (self.page, self.page_ticks) = (Page::Over, 0);
            }
        }
        self.play.animate(self.page)
    }
}

impl Clone for Moment {
    fn clone(&self) -> Self {
        Self { play: self.play.copy(), ..*self }
    }
}

impl Replay for Moment {
    type Input = Vec<Event>;

    fn advance(&mut self, events: &Vec<Event>) {
        self.tick(events);
    }

    fn bytes(&self) -> usize {
        MOMENT_BYTES
    }

    fn input_bytes(events: &Vec<Event>) -> usize {
        size_of_val(events) + size_of_val(&**events)
    }
}

pub struct Film {
    now: Moment,
    past: History<Moment>,
}

impl Film {
    /// A run on its start page.
    pub fn new(play: Box<dyn Play>) -> Self {
        let now = Moment { play, page: Page::Start, page_ticks: 0 };
        Self { now, past: History::new(KEPT_TICKS, KEPT_BYTES) }
    }

    pub fn now(&self) -> &Moment {
        &self.now
    }

    pub fn start(&mut self) {
        (self.now.page, self.now.page_ticks) = (Page::Playing, 0);
    }

    /// Advances by a tick, and returns its sounds.
    pub fn tick(&mut self, events: Vec<Event>) -> Vec<Cue> {
        let Moment { page, page_ticks, .. } = self.now;
        if page == Page::Playing || (page == Page::Over && page_ticks < SETTLING_TICKS) {
            self.past.record(&self.now, events.clone());
        }
        self.now.tick(&events)
    }

    /// Goes back to `ticks` before the run ended, or as far as it can.
    pub fn rewind(&mut self, ticks: usize) {
        if let Some(earlier) = self.past.rewind(self.ticks_since_end() + ticks) {
            self.now = earlier;
        }
    }

    /// The last `ticks` of the run, oldest first.
    pub fn ending(&self, ticks: usize) -> Vec<Moment> {
        let moments = self.past.clip(self.ticks_since_end() + ticks);
        moments
            .take_while(|moment| moment.page == Page::Playing || moment.page_ticks == 0)
            .collect()
    }

    /// The last ten seconds, if anything has been played.
    pub fn clip(
        &self,
        cabinet: &'static Cabinet,
        standing: Standing,
        frame: Frame,
    ) -> Option<Clip> {
        let moments = self.past.clip(CLIP_TICKS).step_by(CLIP_STEP);
        let pictures = moments.map(move |moment| standing.picture(cabinet, &moment, frame));
        (self.past.ticks() > 0).then(|| Clip::new(pictures, CLIP_RATE))
    }

    fn ticks_since_end(&self) -> usize {
        if self.now.page == Page::Over {
            self.now.page_ticks.min(SETTLING_TICKS) as usize
        } else {
            0
        }
    }
}
