//! The arcade around the games: pages, pause and records, written once for all of them.

mod list;
mod pause;
pub mod records;
mod saves;
mod session;
mod sounds;

use follet::prelude::*;

use self::pause::{Choice, PauseMenu};
pub use self::saves::Saves;
pub use self::session::{Launch, Session};
use crate::kit::Page;

pub struct Arcade {
    pub session: Session,
    pub saves: Saves,
    pause: Option<PauseMenu>,
    is_muted: bool,
}

impl Arcade {
    pub fn new(launch: Launch, saves: Saves) -> Self {
        Self { session: Session::new(launch, &saves), saves, pause: None, is_muted: false }
    }

    pub fn is_paused(&self) -> bool {
        self.pause.is_some()
    }

    fn obey(&mut self, choice: Choice, tick: &mut Tick) {
        match choice {
            Choice::Resume => {
                self.pause = None;
                self.session.resume();
            }
            Choice::Restart => {
                self.pause = None;
                self.session.restart(tick, &mut self.saves);
            }
            Choice::HitBoxes => tick.send(Command::Debug(!tick.is_debugging)),
            Choice::Mute => {
                self.is_muted ^= true;
                tick.send(Command::SoundVolume(if self.is_muted { 0.0 } else { 1.0 }));
                tick.notify(if self.is_muted { "Sound off" } else { "Sound on" });
            }
            Choice::Fullscreen => tick.send(Command::Fullscreen(!tick.is_fullscreen)),
            Choice::Screenshot => tick.send(Command::Screenshot),
            Choice::Quit => {
                self.session.close_run(tick, &mut self.saves);
                tick.quit();
            }
        }
    }
}

impl Game for Arcade {
    fn update(&mut self, tick: &mut Tick) {
        self.saves.give_notices(tick);
        if tick.input.pressed(Key::F4) {
            self.obey(Choice::Mute, tick);
        }
        let is_running = self.session.page() == Page::Playing && self.pause.is_none();
        let typed_quit =
            tick.input.letters().any(|letter| Some(letter) == self.session.cabinet().quit_letter);
        if tick.input.quitting() || (typed_quit && !is_running) {
            self.obey(Choice::Quit, tick);
        } else if let Some(pause) = &mut self.pause {
            if let Some(choice) = pause.update(tick, self.is_muted) {
                self.obey(choice, tick);
            }
        } else if pause::is_asked_for(tick) || (is_running && tick.input.focus_lost()) {
            self.pause = Some(PauseMenu::new(tick, self.is_muted));
        } else {
            self.session.update(tick, &mut self.saves);
        }
    }

    fn draw(&self, screen: &mut Surface) {
        self.draw_between(screen, 1.0);
    }

    fn draw_between(&self, screen: &mut Surface, progress: f32) {
        self.session.draw(screen, if self.is_paused() { 1.0 } else { progress });
    }

    fn draw_debug(&self, screen: &mut Surface, _: f32) {
        self.session.draw_hit_boxes(screen);
    }

    fn field(&self) -> Option<Field> {
        Some(self.session.cabinet().field)
    }

    fn has_overlay(&self) -> bool {
        true
    }

    fn draw_overlay(&self, overlay: &mut Surface) {
        match &self.pause {
            Some(pause) => pause.draw(overlay),
            None => {
                pause::draw_button(overlay);
                self.session.draw_overlay(overlay);
            }
        }
    }

    fn is_still(&self) -> bool {
        self.is_paused()
    }

    fn save(&mut self) -> follet::Result<()> {
        self.saves.write()
    }
}
