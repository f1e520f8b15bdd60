//! The arcade around the games: menu, pause, settings and records, written once for all of them.

mod cards;
mod controls;
mod dialog;
mod focus;
mod launch;
mod menu;
mod panels;
mod pause_button;
mod preview;
pub mod records;
mod request;
mod review;
mod saves;
mod screen;
mod session;
pub mod settings;
mod sidebar;
mod sounds;
pub mod touch;

use std::path::PathBuf;

use follet::prelude::*;
use jiff::Timestamp;

use self::dialog::Dialog;
use self::focus::Focus;
pub use self::launch::{Course, Launch};
use self::menu::Menu;
pub use self::panels::Panel;
pub use self::request::Request;
pub use self::saves::Saves;
use self::screen::Screen;
pub use self::session::Session;
use self::settings::Change;
use crate::balls::lab::{Lab, SceneList};
use follet_games as games;
use follet_games::kit::{GameInfo, Page};

const FADE_SECONDS: f32 = 0.4;
const TICK_RATE: u32 = 60;

pub struct Arcade {
    pub saves: Saves,
    /// Tells the time. A test has its own.
    pub clock: fn() -> Timestamp,
    /// The daily course, when the clock was last read.
    today: Course,
    screen: Screen,
    /// Over the screen, which waits while there are any. The last is on top.
    panels: Vec<(Panel, Focus)>,
    /// What the top panel says.
    dialog: Dialog,
    /// Where the seeds of runs come from.
    random: Random,
    /// What the menu starts its games on.
    course: Course,
    is_muted: bool,
    /// What is playing.
    tune: Option<Music>,
}

impl Arcade {
    /// Opens at a game's start page, or else at the menu.
    pub fn new(launch: Option<Launch>, saves: Saves, mut random: Random) -> Self {
        let course = launch.as_ref().map_or(Course::Random, |launch| launch.course);
        let screen = match launch {
            Some(launch) => Screen::Session(Session::new(launch, &saves, &mut random).into()),
            None => Screen::Menu(Menu::new(Course::Random.seed(&mut random), course, None)),
        };
        Self { course, ..Self::showing(screen, saves, random) }
    }

    pub fn at_lab(scenes: SceneList, saves: Saves, random: Random) -> Self {
        Self::showing(Screen::Lab(Lab::new(scenes).into()), saves, random)
    }

    fn showing(screen: Screen, saves: Saves, random: Random) -> Self {
        Self {
            saves,
            clock: Timestamp::now,
            today: Course::today(),
            screen,
            panels: Vec::new(),
            dialog: Dialog::default(),
            random,
            course: Course::Random,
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
            (Screen::Session(session), None) => session.sidebar().labels(),
            (Screen::Lab(_), None) => Vec::new(),
        }
    }

    fn info(&self) -> Option<&'static GameInfo> {
        self.session().map(Session::info)
    }

    /// The index of the game that is open.
    fn game(&self) -> Option<usize> {
        games::ALL.iter().position(|info| Some(info.name) == self.info().map(|open| open.name))
    }

    /// What the player asks for in this tick. The screen advances only if nothing is over it.
    fn listen(&mut self, tick: &mut Tick) -> Option<Request> {
        let is_running = self.panels.is_empty()
            && self.session().is_some_and(|session| session.page() == Page::Playing);
        let may_quit = !is_running && matches!(self.panel(), None | Some(Panel::Pause));
        let is_told_to_quit =
            self.session().is_some_and(|session| session.is_told_to_quit(&tick.input));
        if tick.input.quitting() || (may_quit && is_told_to_quit) {
            return Some(Request::Quit);
        }
        if tick.input.pressed_any(&[Key::F1, Key::PadSelect]) {
            return Some(if self.panel() == Some(Panel::Help) {
                Request::Back
            } else {
                Request::Open(Panel::Help)
            });
        }
        let is_escaping = tick.input.pressed_any(&[Key::Escape, Key::PadStart])
            || (tick.input.pressed(Key::PadEast) && !self.panels.is_empty());
        let is_reviewing = self.session().is_some_and(|session| session.review().is_some());
        match (self.panels.last_mut(), &mut self.screen) {
            (Some(_), _) if is_escaping => Some(Request::Back),
            (Some((panel, focus)), _) => panel
                .read_key(&tick.input)
                .inspect(|_| *focus = Focus::default())
                .or_else(|| self.dialog.update(focus, tick)),
            (None, Screen::Menu(menu)) => menu.update(tick),
            (None, _)
                if (is_escaping && !is_reviewing)
                    || pause_button::is_clicked(tick)
                    || (is_running && tick.input.focus_lost()) =>
            {
                Some(Request::Open(Panel::Pause))
            }
            (None, Screen::Lab(lab)) => {
                lab.update(tick);
                None
            }
            (None, Screen::Session(session)) => {
                session.update(tick, &mut self.saves, &mut self.random).then_some(Request::Menu)
            }
        }
    }

    fn follow_calendar(&mut self) {
        let today = Course::daily_at((self.clock)());
        if std::mem::replace(&mut self.today, today) == today {
            return;
        }
        self.course = self.course.moved_to(today);
        match &mut self.screen {
            Screen::Menu(menu) => menu.course = self.course,
            Screen::Session(session) => session.move_to(today, &self.saves, &mut self.random),
            Screen::Lab(_) => {}
        }
    }

    fn take_opened_files(&mut self, tick: &mut Tick) {
        // Any other files that come with a scene are its pictures and sounds.
        let is_scene = |path: &&PathBuf| {
            path.extension().is_some_and(|kind| kind.eq_ignore_ascii_case("toml"))
        };
        if let Some(path) = tick.opened.iter().find(is_scene).or(tick.opened.first()) {
            if self.session().is_some() {
                return tick.notify("Scene files open from the menu or the lab");
            }
            match SceneList::open(path) {
                Ok(scenes) => {
                    self.screen = Screen::Lab(Lab::new(scenes).into());
                    self.panels.clear();
                }
                Err(error) => {
                    crate::complain(format_args!("warning: {error}"));
                    tick.notify(error.to_string());
                }
            }
        }
    }

    fn send_volumes(&self, tick: &mut Tick) {
        let gain = |percent| if self.is_muted { 0.0 } else { settings::gain(percent) };
        tick.set_volume(gain(self.saves.settings().effects_volume));
        tick.set_music_volume(gain(self.saves.settings().music_volume));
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
        self.follow_calendar();
        // A phone may close a page that is out of sight, with no last tick.
        if let (Screen::Session(session), true) = (&mut self.screen, tick.input.focus_lost()) {
            session.enter_run(tick, &mut self.saves);
        }
        for (key, request) in [(Key::F4, Request::Mute), (Key::F9, Request::Clip)] {
            if tick.input.pressed(key) {
                self.carry_out(request, tick);
            }
        }
        if let Some(request) = self.listen(tick) {
            self.carry_out(request, tick);
        }
        if tick.is_fullscreen != self.saves.settings().fullscreen {
            self.saves.change(Change::Fullscreen(tick.is_fullscreen), tick);
        }
        self.take_opened_files(tick);
        self.screen.fit(tick, self.saves.settings());
        let is_running = self.panels.is_empty() && self.session().is_some_and(Session::is_running);
        let speed = if is_running { self.saves.settings().speed() } else { settings::FULL_SPEED };
        tick.set_rate(TICK_RATE * u32::from(speed) / 100);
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
            session.draw_hit_boxes(screen);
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

    fn draw_on_screenshot(&self, picture: &mut Surface) {
        if let Some(session) = self.session() {
            session.standing().draw_mark(picture);
        }
    }

    fn is_still(&self) -> bool {
        self.panel().is_some()
    }

    fn save(&mut self) -> follet::Result<()> {
        self.saves.write()
    }
}
