//! The start page and the result page: what they offer, and when they take a press.

use follet::prelude::*;
use follet_games::kit::{Outcome, Page, SETTLING_TICKS};

use super::Session;
use crate::shell::buttons::{self, Layout, Wish};
use crate::shell::{Saves, sounds};

/// By this tick of the result page the records have been read again, so a new best is certain.
const FANFARE_TICK: u32 = 8;
/// A press that comes too soon on the result page is still part of the rhythm of play, and so is any
/// that follows within this many ticks. At the second number the result has surely been read.
const RHYTHM_TICKS: u32 = 42;
const LONGEST_WAIT: u32 = 150;
const LONGEST_CODE: usize = 7;

impl Session {
    /// Takes the letters that are typed while the run is paused. A code works when it goes on.
    pub fn listen_for_codes(&mut self, tick: &mut Tick) {
        if let Some(code) = self.typed_code(&tick.input).filter(|_| self.is_at_stake()) {
            self.controls.type_text(code);
            tick.notify(format!("{code} takes effect when you resume"));
        }
    }

    fn typed_code(&mut self, input: &Input) -> Option<&'static str> {
        self.typed.extend(input.letters());
        self.typed.drain(..self.typed.len().saturating_sub(LONGEST_CODE));
        let code = self.info().codes.iter().find(|code| self.typed.ends_with(**code))?;
        self.typed.clear();
        Some(code)
    }

    /// The buttons along the foot of the page, once it takes presses.
    pub(super) fn offers(&self) -> &'static [Wish] {
        match (self.page(), self.play().status().outcome) {
            (Page::Start | Page::Playing, _) => &[],
            _ if self.standing.is_watched => &[Wish::Race, Wish::Watch, Wish::Share, Wish::Menu],
            (_, Outcome::Lost) => &[Wish::Rewind, Wish::Review, Wish::Share, Wish::Menu],
            _ => &[Wish::Share, Wish::Menu],
        }
    }

    pub(super) fn list_buttons(&mut self, buttons: &mut Menus<()>, tick: &Tick) -> Option<Wish> {
        let (keys, offers) = (self.controls.keys, self.offers());
        let layout = Layout::new(self.info(), self.page(), offers.len(), buttons, tick);
        if let Some(review) = &mut self.review {
            return review.update(buttons, &layout.hud, &keys, tick);
        }
        let mut wish = buttons::list_pause(buttons, tick);
        if self.is_ready() {
            for (&offer, &cell) in offers.iter().zip(&layout.cells) {
                if offer.list(buttons, cell, &keys, tick) {
                    wish = Some(offer);
                }
            }
        }
        wish
    }

    pub(super) fn is_ready(&self) -> bool {
        self.page() == Page::Start
            || (self.page() == Page::Over && self.play().page_ticks() >= self.ready_at)
    }

    pub(super) fn show_page(&mut self, tick: &mut Tick, saves: &mut Saves, random: &mut Random) {
        self.controls.touch.release(tick);
        let was_ready = self.is_ready();
        self.animate_page(tick);
        if self.play().page_ticks() <= FANFARE_TICK {
            self.follow_records(saves.records());
        }
        if self.play().page_ticks() == FANFARE_TICK && self.frame(1.0).is_new_best {
            tick.play(&*sounds::RECORD);
        }
        if self.review.is_some() || self.standing.is_watched {
            return;
        }
        let pointer = tick.viewport.to_overlay(tick.input.pointer());
        let is_near_button =
            was_ready && self.layout.as_ref().is_some_and(|layout| layout.is_near_button(pointer));
        let is_pressed = self.controls.keys.pressed(&tick.input, self.info().start_actions)
            || (tick.input.clicked(Button::Left) && !is_near_button);
        let code = self.typed_code(&tick.input);
        if code.is_some() || (is_pressed && was_ready) {
            self.restart(tick, saves, random);
            self.controls.type_text(code.unwrap_or(""));
        } else if is_pressed {
            self.ready_at =
                (self.play().page_ticks() + RHYTHM_TICKS).clamp(self.ready_at, LONGEST_WAIT);
        }
    }

    /// A clip shows a result page until it has settled, and no start page.
    fn animate_page(&mut self, tick: &mut Tick) {
        if self.page() == Page::Over && self.play().page_ticks() < SETTLING_TICKS {
            self.timeline.step_within(Vec::new(), tick);
        } else {
            self.timeline.now_mut().step(&[]);
        }
    }
}
