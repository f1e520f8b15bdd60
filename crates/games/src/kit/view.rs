use follet_core::prelude::*;

use super::{GameInfo, Hud, Keymap, Rules};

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

    /// The tune that suits this moment.
    fn tune(&self, _: &Self::Rules) -> Option<&'static Music> {
        None
    }

    /// Draws the world, with no lettering. The menu's previews show only this.
    fn draw_scene(&self, rules: &Self::Rules, screen: &mut Surface, frame: &Frame);

    /// Draws the score, and the start or result page.
    fn draw_hud(&self, rules: &Self::Rules, screen: &mut Surface, frame: &Frame, hud: &Hud);

    /// Draws the player of another run on the same course, faintly, over the scene.
    fn draw_ghost(
        &self,
        rules: &Self::Rules,
        ghost: &Self::Rules,
        screen: &mut Surface,
        frame: &Frame,
    );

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
    /// Whether a press would start a run.
    pub is_ready: bool,
    pub keys: Keymap,
    /// Nothing may shake, flash or blink.
    pub is_calm: bool,
}

impl Frame {
    /// The result's card starts to slide in at this tick of its page.
    pub const CARD_DELAY: u32 = 8;
    /// By this tick the card has been legible for 0.4 s.
    pub const RESTART_DELAY: u32 = 48;
    /// How solid a ghost is.
    pub const GHOST_OPACITY: f32 = 0.45;

    /// A frame outside the shell, where there are no records.
    pub fn bare(info: &GameInfo, page: Page) -> Self {
        let (best, is_new_best, is_calm) = Default::default();
        let keys = Keymap::new(info, |_| None);
        Self {
            page,
            page_ticks: u32::MAX,
            progress: 1.0,
            best,
            is_new_best,
            is_ready: true,
            keys,
            is_calm,
        }
    }

    /// The part of the last tick's motion that is not yet shown.
    pub fn lag(&self) -> f32 {
        if self.page == Page::Playing { 1.0 - self.progress } else { 0.0 }
    }
}
