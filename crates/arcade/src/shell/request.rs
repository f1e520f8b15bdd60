//! What a player can choose, and what each choice does.

use follet::prelude::*;

use super::focus::Focus;
use super::menu::Menu;
use super::screen::Screen;
use super::settings::Change;
use super::{Arcade, Course, Launch, Panel, Session, sounds};
use crate::balls::lab::{Lab, SceneList};
use follet_games as games;
use follet_games::kit::Binding;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Request {
    Play {
        game: usize,
        mode: usize,
    },
    /// Opens the lab at the built-in scene with this index.
    Lab(usize),
    Open(Panel),
    /// Shows another panel in place of the top one.
    Replace(Panel),
    Back,
    Restart,
    Menu,
    Set(Change),
    /// Gives a game's move with this index a key.
    Bind {
        game: usize,
        index: usize,
        binding: Binding,
    },
    Course(Course),
    Clip,
    ChooseScene,
    HitBoxes,
    Mute,
    Fullscreen,
    Screenshot,
    Quit,
}

impl Arcade {
    pub(super) fn carry_out(&mut self, request: Request, tick: &mut Tick) {
        if let Request::Play { .. } | Request::Menu | Request::Open(Panel::Records(_)) = request {
            self.saves.read_records();
        }
        match request {
            Request::Play { game, mode } => {
                let launch = Launch::new(games::ALL[game], mode, self.course);
                let session = Session::new(launch, &self.saves, &mut self.random);
                self.screen = Screen::Session(session.into());
            }
            Request::Lab(scene) => self.screen = Screen::Lab(Lab::new(SceneList::at(scene)).into()),
            Request::Open(panel) => self.panels.push((panel, Focus::default())),
            Request::Replace(panel) => {
                self.panels.last_mut().into_iter().for_each(|top| top.0 = panel)
            }
            Request::Back => {
                self.panels.pop();
                if let Screen::Session(session) = &mut self.screen {
                    session.resume();
                }
            }
            Request::Restart => {
                self.panels.clear();
                match &mut self.screen {
                    Screen::Session(session) => {
                        session.restart(tick, &mut self.saves, &mut self.random)
                    }
                    Screen::Lab(lab) => lab.restart(),
                    Screen::Menu(_) => {}
                }
            }
            Request::Menu => {
                let played = self
                    .leave_session(tick)
                    .or(self.lab().map(|lab| Request::Lab(lab.scenes().index())));
                self.panels.clear();
                let seed = Course::Random.seed(&mut self.random);
                self.screen = Screen::Menu(Menu::new(seed, self.course, played));
            }
            Request::Set(change) => {
                self.saves.change(change, tick);
                self.send_volumes(tick);
                tick.play(&*sounds::MOVE);
            }
            Request::Bind { game, index, binding } => {
                let info = games::ALL[game];
                for (bound, binding) in self.saves.settings().keymap(info).rebind(index, binding) {
                    self.saves
                        .change(Change::Key { game: info.name, name: bound.name(), binding }, tick);
                }
                self.panels.pop();
                tick.play(&*sounds::CHOOSE);
            }
            Request::Course(course) => {
                self.course = course;
                self.panels.clear();
                if let Screen::Menu(menu) = &mut self.screen {
                    menu.course = course;
                }
            }
            Request::Clip => match self.screen.clip() {
                Some(clip) => tick.save_clip(clip),
                None => tick.notify("A clip shows the last ten seconds; play first"),
            },
            Request::ChooseScene => {
                self.panels.clear();
                tick.send(Command::ChooseFiles);
            }
            Request::HitBoxes => tick.send(Command::Debug(!tick.is_debugging)),
            Request::Mute => {
                self.is_muted ^= true;
                self.send_volumes(tick);
                tick.notify(if self.is_muted { "Sound off" } else { "Sound on" });
            }
            Request::Fullscreen => tick.set_fullscreen(!tick.is_fullscreen),
            Request::Screenshot => tick.send(Command::Screenshot),
            Request::Quit => {
                self.leave_session(tick);
                // Whatever could not be written before gets one more try.
                tick.save();
                tick.quit();
            }
        }
    }

    /// Saves what the run has earned, and returns the request that would play it again.
    fn leave_session(&mut self, tick: &mut Tick) -> Option<Request> {
        let game = self.game()?;
        let Screen::Session(session) = &mut self.screen else { return None };
        session.close_run(tick, &mut self.saves);
        Some(Request::Play { game, mode: session.mode() })
    }
}
