use std::cell::RefCell;

use follet::prelude::*;

use follet_games::kit::{Frame, GameInfo, Page, PlayMoment};

/// The first seconds of a run are its dullest.
const HEAD_START: u32 = 150;
const LONGEST_RUN: u64 = 3 * 60 * 60;

/// A game played by its bot, silently and for no record.
pub struct Preview {
    info: &'static GameInfo,
    seed: u64,
    run: Box<PlayMoment>,
    field: RefCell<Surface>,
}

impl Preview {
    pub fn new(info: &'static GameInfo, seed: u64) -> Self {
        let mut run = Box::new(info.start(0, seed));
        run.game.hand_to_bot(0);

        let mut preview = Self { info, seed, run, field: RefCell::default() };
        (0..HEAD_START).for_each(|_| preview.run.step(&[]));
        preview
    }

    pub fn update(&mut self) {
        if self.run.game.is_over() || self.run.game.ticks() >= LONGEST_RUN {
            *self = Self::new(self.info, self.seed + 1);
        }
        self.run.step(&[]);
    }

    /// Fills `area` with as much as fits of the game's preview.
    pub fn draw(&self, screen: &mut Surface, area: Rect, progress: f32) {
        let (mut field, (shown, side)) = (self.field.borrow_mut(), self.info.preview);
        let scale = (area.size / shown.size).max_element();
        // A smooth game draws itself at any size, and pixel art is scaled afterwards.
        let (own_scale, scale) =
            if self.info.field.is_smooth { (scale, 1.0) } else { (1.0, scale) };
        let shown = Rect { position: shown.position * own_scale, size: shown.size * own_scale };
        let size = (self.info.field.size().as_vec2() * own_scale).ceil().max(Vec2::ONE);
        if field.size() != size {
            *field = Surface::new(size.x as u32, size.y as u32);
        }
        field.set_clip(Some(shown.inflated(Vec2::splat(4.0))));
        self.run
            .game
            .draw_scene(&mut field, &Frame { progress, ..Frame::bare(self.info, Page::Playing) });
        screen.set_clip(Some(area));
        screen.blit_with(
            &field,
            area.anchor(side) - shown.anchor(side) * scale,
            Look::new().scale(scale),
        );
        screen.set_clip(None);
    }
}
