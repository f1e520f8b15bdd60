use follet::prelude::*;

use super::menu::{Choice, Menu};
use super::settings::Settings;
use super::{Session, sounds};
use crate::balls::lab::Lab;

/// What the arcade shows under its panels.
pub enum Screen {
    Menu(Box<Menu>),
    Session(Box<Session>),
    Lab(Box<Lab>),
}

impl Screen {
    pub fn fit(&mut self, tick: &Tick, settings: &Settings) {
        match self {
            Self::Menu(menu) => menu.fit(tick),
            Self::Lab(lab) => lab.fit(tick),
            Self::Session(session) => session.follow(settings, tick),
        }
    }

    /// What in the menu leads here.
    pub fn choice(&self) -> Option<Choice> {
        match self {
            Self::Menu(_) => None,
            Self::Session(session) => Some(Choice::Play {
                game: follet_games::index_of(session.info()),
                mode: session.mode(),
            }),
            Self::Lab(lab) => Some(Choice::Lab(lab.scenes().index())),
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
            Self::Session(session) => session.field(),
            Self::Lab(lab) => lab.field(),
        }
    }

    pub fn tune(&self) -> Option<&Music> {
        match self {
            Self::Menu(_) => Some(&sounds::MENU_TUNE),
            Self::Session(session) => session.play().tune(),
            Self::Lab(lab) => {
                Some(lab.scene().media.music.as_ref().map_or(&sounds::LAB_TUNE, |own| &own.1))
            }
        }
    }

    pub fn draw(&self, screen: &mut Surface, progress: f32) {
        match self {
            Self::Menu(menu) => menu.draw(screen, progress),
            Self::Session(session) => session.draw(screen, progress),
            Self::Lab(lab) => lab.draw(screen),
        }
    }

    pub fn draw_overlay(&self, overlay: &mut Surface, buttons: &Menus<()>) {
        match self {
            Self::Menu(menu) => menu.draw_overlay(overlay),
            Self::Session(session) => session.draw_overlay(overlay, buttons),
            Self::Lab(lab) => {
                lab.draw_overlay(overlay);
                if !lab.is_covered() {
                    buttons.draw(overlay);
                }
            }
        }
    }
}
