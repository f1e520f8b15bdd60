use follet::prelude::*;
use follet_games::kit::{Frame, Hud, Page, theme};

use super::{COUNT_TICKS, Session};
use crate::shell::Course;
use crate::shell::buttons::Layout;

impl Session {
    pub fn clip(&self) -> Option<Clip> {
        let (standing, frame) = (self.standing, self.frame(1.0));
        self.timeline.clip(move |play| standing.picture(&**play, frame))
    }

    pub fn field(&self) -> Field {
        self.info().field_for(self.aspect)
    }

    pub fn frame(&self, progress: f32) -> Frame {
        let frame = Frame {
            progress: if self.countdown > 0 || self.play().ticks() == 0 { 1.0 } else { progress },
            keys: self.controls.keys,
            is_calm: self.is_calm,
            is_ready: self.is_ready() && !self.standing.is_watched,
            ..Frame::bare(self.info(), self.page())
        };
        self.standing.frame(self.play(), frame)
    }

    fn notes(&self) -> Vec<String> {
        let mut notes = Vec::new();
        match (self.page(), self.launch.course) {
            (Page::Playing, _) | (Page::Start, Course::Random) => {}
            (_, Course::Daily(date)) => notes.push(format!("Daily {date}")),
            _ => notes.push(format!("Seed {}", self.seed())),
        }
        if self.standing.is_watched {
            notes.push("Replay".into());
        }
        if let Some(ghost) = self.ghost.as_ref().filter(|_| self.shows_ghost) {
            notes.push(format!("Ghost {}", ghost.final_score()));
        }
        notes.extend(self.mark().map(|mark| format!("{}: no record", mark.label())));
        notes
    }

    pub fn draw(&self, screen: &mut Surface, progress: f32) {
        let frame = self.frame(progress);
        if let Some(review) = &self.review {
            return review.draw(screen, frame);
        }
        self.play().draw_scene(screen, &frame);
        if let (Some(ghost), Page::Playing) = (self.ghost(), frame.page) {
            self.play().draw_ghost(ghost, screen, &frame);
        }
    }

    pub fn draw_hit_boxes(&self, screen: &mut Surface) {
        if self.review.is_none() {
            // Hit boxes exist only at whole ticks, so the picture under them must too.
            self.draw(screen, 1.0);
            self.play().draw_hit_boxes(screen);
        }
    }

    pub fn draw_overlay(&self, overlay: &mut Surface, buttons: &Menus<()>) {
        if let Some(review) = &self.review {
            return review.draw_overlay(overlay, buttons);
        }
        let Some(Layout { hud, .. }) = &self.layout else { return };
        let hud = Hud { notes: self.notes(), ..hud.clone() };
        self.play().draw_hud(overlay, &self.frame(1.0), &hud);
        self.controls.touch.draw(overlay);
        buttons.draw(overlay);
        if self.countdown > 0 {
            let count = self.countdown.div_ceil(COUNT_TICKS).to_string();
            let center = hud.page.position + hud.page.size * vec2(0.5, 0.4);
            theme::draw_title(overlay, &count, center, 4.0 * hud.pixel, theme::GOLD);
        }
    }
}
