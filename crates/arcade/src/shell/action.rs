//! What a player can choose, and what each choice does.

use follet::prelude::*;

use super::focus::Focus;
use super::menu::Menu;
use super::screen::Screen;
use super::settings::Change;
use super::{Arcade, Course, Launch, Panel, Session, sounds};
use crate::games;
use crate::games::balls::lab::{Lab, Shelf};
use crate::kit::Binding;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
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
    pub(super) fn obey(&mut self, action: Action, tick: &mut Tick) {
        if let Action::Play { .. } | Action::Menu | Action::Open(Panel::Records(_)) = action {
            self.saves.read_soon(tick);
        }
        match action {
            Action::Play { game, mode } => {
                let launch = Launch::new(games::ALL[game], mode, self.course);
                let session = Session::new(launch, &self.saves, &mut self.random);
                self.screen = Screen::Session(session.into());
            }
            Action::Lab(scene) => self.screen = Screen::Lab(Lab::new(Shelf::at(scene)).into()),
            Action::Open(panel) => self.panels.push((panel, Focus::default())),
            Action::Replace(panel) => {
                self.panels.last_mut().into_iter().for_each(|top| top.0 = panel)
            }
            Action::Back => {
                self.panels.pop();
                if let Screen::Session(session) = &mut self.screen {
                    session.resume();
                }
            }
            Action::Restart => {
                self.panels.clear();
                match &mut self.screen {
                    Screen::Session(session) => {
                        session.restart(tick, &mut self.saves, &mut self.random)
                    }
                    Screen::Lab(lab) => lab.restart(),
                    Screen::Menu(_) => {}
                }
            }
            Action::Menu => {
                let played = self
                    .leave_session(tick)
                    .or(self.lab().map(|lab| Action::Lab(lab.shelf().index())));
                self.panels.clear();
                let seed = Course::Random.seed(&mut self.random);
                self.screen = Screen::Menu(Menu::new(seed, self.course, played));
            }
            Action::Set(change) => {
                self.saves.change(change, tick);
                self.send_volumes(tick);
                tick.play(&*sounds::MOVE);
            }
            Action::Bind { game, index, binding } => {
                let cabinet = games::ALL[game];
                for (bound, binding) in self.saves.settings().keymap(cabinet).rebind(index, binding)
                {
                    self.saves.change(
                        Change::Key { game: cabinet.name, name: bound.name, binding },
                        tick,
                    );
                }
                self.panels.pop();
                tick.play(&*sounds::CHOOSE);
            }
            Action::Course(course) => {
                self.course = course;
                self.panels.clear();
                if let Screen::Menu(menu) = &mut self.screen {
                    menu.course = course;
                }
            }
            Action::Clip => match self.screen.clip() {
                Some(clip) => tick.save_clip(clip),
                None => tick.notify("A clip shows the last ten seconds; play first"),
            },
            Action::ChooseScene => {
                self.panels.clear();
                tick.send(Command::ChooseFiles);
            }
            Action::HitBoxes => tick.send(Command::Debug(!tick.is_debugging)),
            Action::Mute => {
                self.is_muted ^= true;
                self.send_volumes(tick);
                tick.notify(if self.is_muted { "Sound off" } else { "Sound on" });
            }
            Action::Fullscreen => tick.send(Command::Fullscreen(!tick.is_fullscreen)),
            Action::Screenshot => tick.send(Command::Screenshot),
            Action::Quit => {
                self.leave_session(tick);
                // Whatever could not be written before gets one more try.
                self.saves.write_soon(tick);
                tick.quit();
            }
        }
    }

    /// Saves what the run has earned, and returns the action that would play it again.
    fn leave_session(&mut self, tick: &mut Tick) -> Option<Action> {
        let game = self.game()?;
        let Screen::Session(session) = &mut self.screen else { return None };
        session.close_run(tick, &mut self.saves);
        Some(Action::Play { game, mode: session.mode() })
    }
}
