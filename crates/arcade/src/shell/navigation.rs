//! Going from one screen to another, with nothing lost on the way.

use std::path::PathBuf;

use follet::prelude::*;

use super::menu::{Choice, Menu};
use super::screen::Screen;
use super::{Arcade, Course, Launch, Session};
use crate::balls::lab::{Lab, SceneList};

impl Arcade {
    pub(super) fn take_choice(&mut self, choice: Choice, tick: &mut Tick) {
        match choice {
            Choice::Play { game, mode } => {
                self.play(Launch::new(follet_games::ALL[game], mode, self.course));
            }
            Choice::Lab(scene) => self.open_scenes(SceneList::at(scene), tick),
            Choice::Open(panel) => {
                self.saves.read_records();
                self.panels.open(panel);
            }
            Choice::Quit => self.quit(tick),
        }
    }

    pub(super) fn play(&mut self, launch: Launch) {
        self.saves.read_records();
        self.panels.close();
        self.screen = Screen::Session(Session::new(launch, &self.saves, &mut self.random).into());
    }

    pub(super) fn restart(&mut self, tick: &mut Tick) {
        self.panels.close();
        match &mut self.screen {
            Screen::Session(session) => session.restart(tick, &mut self.saves, &mut self.random),
            Screen::Lab(lab) => lab.restart(),
            Screen::Menu(_) => {}
        }
    }

    pub(super) fn open_menu(&mut self, tick: &mut Tick) {
        self.saves.read_records();
        self.close_run(tick);
        self.panels.close();
        let seed = Course::Random.seed(&mut self.random);
        self.screen = Screen::Menu(Menu::new(seed, self.screen.choice()).into());
    }

    pub(super) fn quit(&mut self, tick: &mut Tick) {
        self.close_run(tick);
        // Whatever could not be written before gets one more try.
        tick.save();
        tick.quit();
    }

    /// Saves what would be lost if the screen went.
    pub(super) fn close_run(&mut self, tick: &mut Tick) {
        if let Screen::Session(session) = &mut self.screen {
            session.close_run(tick, &mut self.saves);
        }
        self.keep_set_up(tick);
    }

    pub(super) fn keep_set_up(&mut self, tick: &mut Tick) {
        if let Some(scene) = self.lab().and_then(Lab::own_set_up) {
            self.saves.keep_set_up(&scene, tick);
        }
    }

    pub(super) fn open_scenes(&mut self, scenes: SceneList, tick: &mut Tick) {
        self.panels.close();
        match &mut self.screen {
            Screen::Lab(lab) => lab.open(scenes, tick),
            screen => {
                tick.send(Command::ClearNotices);
                *screen = Screen::Lab(Lab::new(scenes).into());
            }
        }
    }

    pub(super) fn take_opened_files(&mut self, tick: &mut Tick) {
        // Any other files that come with a scene are its pictures and sounds.
        let is_scene = |path: &&PathBuf| {
            path.extension().is_some_and(|kind| kind.eq_ignore_ascii_case("toml"))
        };
        if let Some(path) = tick.opened.iter().find(is_scene).or(tick.opened.first()) {
            if self.session().is_some() {
                return tick.notify("Scene files open from the menu or the lab");
            }
            match SceneList::open(path) {
                Ok(scenes) => self.open_scenes(scenes, tick),
                Err(error) => {
                    crate::complain(format_args!("warning: {error}"));
                    tick.notify(error.to_string());
                }
            }
        }
    }
}
