//! The arcade around the games: menu, pause, settings and records, written once for all of them.

mod cards;
mod dialog;
mod focus;
mod menu;
mod panels;
mod pause_button;
mod preview;
pub mod records;
mod saves;
mod screen;
mod session;
pub mod settings;
mod sounds;

use follet::prelude::*;

use self::dialog::Dialog;
use self::focus::Focus;
use self::menu::Menu;
pub use self::panels::Panel;
pub use self::saves::Saves;
use self::screen::Screen;
pub use self::session::{Launch, Session};
use self::settings::Change;
use crate::games;
use crate::games::balls::lab::{Lab, Shelf};
use crate::kit::{Cabinet, Page};

const FADE_SECONDS: f32 = 0.4;

/// Something that the player chose.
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
    HitBoxes,
    Mute,
    Fullscreen,
    Screenshot,
    Quit,
}

pub struct Arcade {
    pub saves: Saves,
    screen: Screen,
    /// Over the screen, which waits while there are any. The last is on top.
    panels: Vec<(Panel, Focus)>,
    /// What the top panel says.
    dialog: Dialog,
    /// Where the seeds of runs come from.
    random: Random,
    is_muted: bool,
    /// What is playing.
    tune: Option<Music>,
}

impl Arcade {
    /// Opens at a game's start page, or else at the menu.
    pub fn new(launch: Option<Launch>, saves: Saves, mut random: Random) -> Self {
        let screen = match launch {
            Some(launch) => Screen::Session(Session::new(launch, &saves, &mut random).into()),
            None => Screen::Menu(Menu::new(session::fresh_seed(&mut random), None)),
        };
        Self::showing(screen, saves, random)
    }

    pub fn at_lab(shelf: Shelf, saves: Saves, random: Random) -> Self {
        Self::showing(Screen::Lab(Lab::new(shelf).into()), saves, random)
    }

    fn showing(screen: Screen, saves: Saves, random: Random) -> Self {
        Self {
            saves,
            screen,
            panels: Vec::new(),
            dialog: Dialog::default(),
            random,
            is_muted: false,
            tune: None,
        }
    }

    pub fn session(&self) -> Option<&Session> {
        if let Screen::Session(session) = &self.screen { Some(session) } else { None }
    }

    pub fn lab(&self) -> Option<&Lab> {
        if let Screen::Lab(lab) = &self.screen { Some(lab) } else { None }
    }

    pub fn panel(&self) -> Option<Panel> {
        self.panels.last().map(|top| top.0)
    }

    /// What can be chosen now, each with its place on the overlay.
    pub fn choices(&self, viewport: &Viewport) -> Vec<(String, Rect)> {
        match (&self.screen, self.panel()) {
            (_, Some(_)) => self.dialog.labels(viewport.overlay_size()),
            (Screen::Menu(menu), None) => menu.labels(),
            (_, None) => Vec::new(),
        }
    }

    fn cabinet(&self) -> Option<&'static Cabinet> {
        self.session().map(Session::cabinet)
    }

    /// What the player asks for in this tick. The screen advances only if nothing is over it.
    fn listen(&mut self, tick: &mut Tick) -> Option<Action> {
        let is_running = self.panels.is_empty()
            && self.session().is_some_and(|session| session.page() == Page::Playing);
        let quit_letter =
            self.cabinet().and_then(|cabinet| cabinet.quit_letter).filter(|_| !is_running);
        if tick.input.quitting() || tick.input.letters().any(|letter| Some(letter) == quit_letter) {
            return Some(Action::Quit);
        }
        if tick.input.pressed(Key::F1) {
            return Some(if self.panel() == Some(Panel::Help) {
                Action::Back
            } else {
                Action::Open(Panel::Help)
            });
        }
        let is_escaping = tick.input.pressed(Key::Escape);
        match (self.panels.last_mut(), &mut self.screen) {
            (Some(_), _) if is_escaping => Some(Action::Back),
            (Some((_, focus)), _) => self.dialog.update(focus, tick),
            (None, Screen::Menu(menu)) => menu.update(tick),
            (None, _)
                if is_escaping
                    || pause_button::is_clicked(tick)
                    || (is_running && tick.input.focus_lost()) =>
            {
                Some(Action::Open(Panel::Pause))
            }
            (None, Screen::Lab(lab)) => {
                lab.update(tick);
                None
            }
            (None, Screen::Session(session)) => {
                session.update(tick, &mut self.saves, &mut self.random);
                None
            }
        }
    }

    fn obey(&mut self, action: Action, tick: &mut Tick) {
        match action {
            Action::Play { game, mode } => {
                let session = Session::new(
                    Launch::new(games::ALL[game], mode),
                    &self.saves,
                    &mut self.random,
                );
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
                self.screen =
                    Screen::Menu(Menu::new(session::fresh_seed(&mut self.random), played));
            }
            Action::Set(change) => {
                self.saves.change(change, tick);
                self.send_volumes(tick);
                tick.play(&*sounds::MOVE);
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
                tick.save();
                tick.quit();
            }
        }
    }

    /// Saves what the run has earned, and returns the action that would play it again.
    fn leave_session(&mut self, tick: &mut Tick) -> Option<Action> {
        let Screen::Session(session) = &mut self.screen else { return None };
        session.close_run(tick, &mut self.saves);
        let game = games::ALL.iter().position(|cabinet| cabinet.name == session.cabinet().name)?;
        Some(Action::Play { game, mode: session.mode() })
    }

    fn send_volumes(&self, tick: &mut Tick) {
        let gain = |percent| if self.is_muted { 0.0 } else { settings::gain(percent) };
        tick.send(Command::SoundVolume(gain(self.saves.settings().effects_volume)));
        tick.send(Command::MusicVolume(gain(self.saves.settings().music_volume)));
    }

    fn follow_tune(&mut self, tick: &mut Tick) {
        if self.screen.tune() != self.tune.as_ref() {
            self.tune = self.screen.tune().cloned();
            match &self.tune {
                Some(tune) => tick.play_music(tune),
                None => tick.stop_music(FADE_SECONDS),
            }
        }
    }
}

impl Game for Arcade {
    fn update(&mut self, tick: &mut Tick) {
        if tick.number == 0 {
            self.send_volumes(tick);
        }
        self.saves.give_notices(tick);
        if tick.input.pressed(Key::F4) {
            self.obey(Action::Mute, tick);
        }
        if let Some(action) = self.listen(tick) {
            self.obey(action, tick);
        }
        if tick.is_fullscreen != self.saves.settings().fullscreen {
            self.saves.change(Change::Fullscreen(tick.is_fullscreen), tick);
        }
        self.screen.fit(&tick.viewport);
        self.follow_tune(tick);
        if let Some(panel) = self.panel() {
            self.dialog = panel.dialog(self, tick);
        }
    }

    fn draw(&self, screen: &mut Surface) {
        self.draw_between(screen, 1.0);
    }

    fn draw_between(&self, screen: &mut Surface, progress: f32) {
        let progress = if self.is_still() { 1.0 } else { progress };
        self.screen.draw(screen, self.saves.records(), progress);
    }

    fn draw_debug(&self, screen: &mut Surface, _: f32) {
        if let Some(session) = self.session() {
            // Hit boxes exist only at whole ticks, so the picture under them must too.
            session.draw(screen, 1.0);
            session.play().draw_hit_boxes(screen);
        }
    }

    fn field(&self) -> Option<Field> {
        Some(self.screen.field())
    }

    fn has_overlay(&self) -> bool {
        self.panel().is_some() || !matches!(self.screen, Screen::Menu(_))
    }

    fn draw_overlay(&self, overlay: &mut Surface) {
        if self.panels.is_empty() || self.lab().is_some() {
            self.screen.draw_overlay(overlay);
        }
        if let Some((_, focus)) = self.panels.last() {
            self.dialog.draw(overlay, *focus);
        }
    }

    fn is_still(&self) -> bool {
        self.panel().is_some()
    }

    fn save(&mut self) -> follet::Result<()> {
        // The lab asks several times a second, too often to retry a failed save and report it.
        if let Screen::Lab(lab) = &mut self.screen
            && lab.run_errands(self.saves.storage())
        {
            return Ok(());
        }
        self.saves.write()
    }
}
