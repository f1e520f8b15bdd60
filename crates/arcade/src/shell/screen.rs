use follet::prelude::*;

use super::menu::Menu;
use super::records::Records;
use super::settings::Settings;
use super::{Session, pause_button, sounds};
use crate::balls::lab::Lab;

/// What the arcade shows under its panels.
pub enum Screen {
    Menu(Menu),
    Session(Box<Session>),
    Lab(Box<Lab>),
}

impl Screen {
    pub fn fit(&mut self, tick: &Tick, settings: &Settings) {
        let viewport = &tick.viewport;
        match self {
            Self::Menu(menu) => menu.fit(viewport),
            Self::Lab(lab) => lab.fit(viewport),
            Self::Session(session) => session.follow(settings, tick.input.device()),
        }
    }

    pub fn clip(&self) -> Option<Clip> {
        match self {
            Self::Menu(_) => None,
            Self::Session(session) => session.clip(),
            Self::Lab(lab) => lab.clip(),
        }
    }

    pub fn field(&self) -> Field {
        match self {
            Self::Menu(menu) => menu.field(),
            Self::Session(session) => session.info().field,
            Self::Lab(lab) => lab.field(),
        }
    }

    pub fn tune(&self) -> Option<&Music> {
        match self {
            Self::Menu(_) => Some(&sounds::MENU_TUNE),
            Self::Session(_) => None,
            Self::Lab(lab) => {
                Some(lab.scene().media.music.as_ref().map_or(&sounds::LAB_TUNE, |own| &own.1))
            }
        }
    }

    pub fn draw(&self, screen: &mut Surface, records: &Records, progress: f32) {
        match self {
            Self::Menu(menu) => menu.draw(screen, records, progress),
            Self::Session(session) => session.draw(screen, progress),
            Self::Lab(lab) => lab.draw(screen),
        }
    }

    pub fn draw_overlay(&self, overlay: &mut Surface) {
        match self {
            Self::Menu(_) => return,
            Self::Session(session) => session.draw_overlay(overlay),
            Self::Lab(lab) => lab.draw_overlay(overlay),
        }
        pause_button::draw(overlay);
    }
}
