use follet_core::prelude::*;

use super::{GameInfo, Keymap, Rules};

/// The picture and sound of a game. Nothing in it can change the outcome.
pub trait View: Clone + Send + 'static {
    type Rules: Rules;
    const INFO: &'static GameInfo;

    fn new(rules: &Self::Rules, seed: u64) -> Self;

    fn react(
        &mut self,
        rules: &Self::Rules,
        happening: <Self::Rules as Rules>::Happening,
        tick: &mut Tick,
    );

    /// Advances the effects by one tick, on any page.
    fn animate(&mut self, rules: &Self::Rules, page: Page, tick: &mut Tick);

    /// The sound that tells a listening player what is coming, if this tick has one.
    fn announcement(&self) -> Option<Cue> {
        None
    }

    /// Draws the world, with no lettering. The menu's previews show only this.
    fn draw_scene(&self, rules: &Self::Rules, screen: &mut Surface, frame: &Frame);

    /// Draws the score, and the start or result page.
    fn draw_hud(&self, rules: &Self::Rules, screen: &mut Surface, frame: &Frame);

    fn draw_hit_boxes(&self, rules: &Self::Rules, screen: &mut Surface);
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    Start,
    Playing,
    Over,
}

/// What a view needs to know beyond its rules.
#[derive(Clone, Copy, Debug)]
pub struct Frame {
    pub page: Page,
    /// Ticks since the page opened.
    pub page_ticks: u32,
    /// How far the picture is from the last tick but one to the last, from 0 to 1.
    pub progress: f32,
    /// The best score, this run's included if it counts.
    pub best: u64,
    pub is_new_best: bool,
    pub keys: Keymap,
    /// Nothing may shake, flash or blink.
    pub is_calm: bool,
}

impl Frame {
    /// Until the result has been up this long, a press cannot skip it.
    pub const RESTART_DELAY: u32 = 24;

    /// A frame outside the shell, where there are no records.
    pub fn bare(info: &GameInfo, page: Page) -> Self {
        let (best, is_new_best, is_calm) = Default::default();
        let keys = Keymap::new(info, |_| None);
        Self { page, page_ticks: u32::MAX, progress: 1.0, best, is_new_best, keys, is_calm }
    }

    /// The part of the last tick's motion that is not yet shown.
    pub fn lag(&self) -> f32 {
        if self.page == Page::Playing { 1.0 - self.progress } else { 0.0 }
    }

    pub fn accepts_start(&self) -> bool {
        self.page == Page::Start
            || (self.page == Page::Over && self.page_ticks >= Self::RESTART_DELAY)
    }
}
