use std::cell::RefCell;

use follet::prelude::*;

use crate::kit::{Cabinet, Frame, Page, Play};

/// The first seconds of a run are its dullest.
const HEAD_START: u32 = 150;
const LONGEST_RUN: u64 = 3 * 60 * 60;

/// A game played by its bot, silently and for no record.
pub struct Preview {
    cabinet: &'static Cabinet,
    seed: u64,
    play: Box<dyn Play>,
    field: RefCell<Surface>,
}

impl Preview {
    pub fn new(cabinet: &'static Cabinet, seed: u64) -> Self {
        let mut play = (cabinet.new_run)(0, seed);
        play.hand_to_bot(0);
        let size = cabinet.field.size();
        let mut preview = Self { cabinet, seed, play, field: Surface::new(size.x, size.y).into() };
        (0..HEAD_START).for_each(|_| preview.step());
        preview
    }

    pub fn update(&mut self) {
        if self.play.is_over() || self.play.ticks() >= LONGEST_RUN {
            *self = Self::new(self.cabinet, self.seed + 1);
        }
        self.step();
    }

    fn step(&mut self) {
        self.play.step(&[]);
        self.play.animate(Page::Playing);
    }

    /// Fills `area` with as much as fits of the cabinet's preview.
    pub fn draw(&self, screen: &mut Surface, area: Rect, progress: f32) {
        let (mut field, (shown, side)) = (self.field.borrow_mut(), self.cabinet.preview);
        field.set_clip(Some(shown.inflated(Vec2::splat(4.0))));
        self.play.draw_scene(&mut field, &Frame { progress, ..Frame::bare(Page::Playing) });
        let scale = (area.size / shown.size).max_element();
        screen.set_clip(Some(area));
        screen.blit_with(
            &field,
            area.anchor(side) - shown.anchor(side) * scale,
            Look::new().scale(scale),
        );
        screen.set_clip(None);
    }
}
