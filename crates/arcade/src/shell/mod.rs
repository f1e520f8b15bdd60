//! The arcade around the games: menu, pause, settings and records, written once for all of them.

mod buttons;
mod cards;
mod controls;
mod ghost;
mod launch;
mod menu;
mod navigation;
mod panels;
mod preview;
pub mod records;
mod review;
mod saves;
mod screen;
mod session;
pub mod settings;
pub mod skin;
mod sounds;

use follet::prelude::*;
use follet_games::kit::{Page, SharedRun};
use jiff::Timestamp;

use self::buttons::Wish;
pub use self::launch::{Company, Course, Launch};
use self::menu::Menu;
use self::panels::Drafts;
pub use self::panels::Panel;
pub use self::saves::Saves;
use self::screen::Screen;
pub use self::session::Session;
use self::settings::Change;
use crate::balls::lab::{Lab, SceneList};

const IN_BROWSER: bool = cfg!(target_arch = "wasm32");
const FADE_SECONDS: f32 = 0.4;
const TICK_RATE: u32 = 60;

pub struct Arcade {
    pub saves: Saves,
    /// Tells the time. A test has its own.
    pub clock: fn() -> Timestamp,
    /// The daily course, when the clock was last read.
    today: Course,
    screen: Screen,
    /// Those that are up during a game.
    buttons: Menus<()>,
    /// Over the screen, which waits while there are any.
    panels: Menus<Panel>,
    drafts: Drafts,
    /// Where the seeds of runs come from.
    random: Random,
    /// What the menu starts its games on.
    course: Course,
    was_upright: bool,
    /// A held key repeats, with no event to wake the window.
    is_key_held: bool,
    /// What is playing.
    tune: Option<Music>,
}

impl Arcade {
    /// Opens at a game's start page, or else at the menu.
    pub fn new(launch: Option<Launch>, saves: Saves, mut random: Random) -> Self {
        let course = launch.as_ref().map_or(Course::Random, |launch| launch.course);
        let screen = match launch {
            Some(launch) => Screen::Session(Session::new(launch, &saves, &mut random).into()),
            None => Screen::Menu(Menu::new(Course::Random.seed(&mut random), None).into()),
        };
        Self { course, ..Self::showing(screen, saves, random) }
    }

    pub fn at_lab(scenes: SceneList, saves: Saves, random: Random) -> Self {
        Self::showing(Screen::Lab(Lab::new(scenes).into()), saves, random)
    }

    /// Opens at the choice between watching a friend's run and racing it.
    pub fn with_offer(run: SharedRun, saves: Saves, random: Random) -> Self {
        let mut arcade = Self::new(None, saves, random);
        arcade.offer_shared(run);
        arcade
    }

    fn showing(screen: Screen, saves: Saves, random: Random) -> Self {
        Self {
            saves,
            clock: Timestamp::now,
            today: Course::today(),
            screen,
            buttons: skin::buttons(),
            panels: skin::panels(),
            drafts: Drafts::default(),
            random,
            course: Course::Random,
            was_upright: false,
            is_key_held: false,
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
        self.panels.top()
    }

    fn is_running(&self) -> bool {
        self.panel().is_none() && self.session().is_some_and(|run| run.page() == Page::Playing)
    }

    /// Gives the tick to the top panel, or else to the screen.
    fn listen(&mut self, tick: &mut Tick) {
        let (before, input) = (self.panel(), &tick.input);
        let may_quit =
            !IN_BROWSER && !self.is_running() && matches!(before, None | Some(Panel::Pause));
        let is_told_to_quit = self.session().is_some_and(|session| session.is_told_to_quit(input));
        let is_upright = tick.viewport.aspect() < 1.0;
        let is_turned = std::mem::replace(&mut self.was_upright, is_upright) != is_upright;
        let is_distracted = input.focus_lost() || (is_turned && input.device() == Device::Touch);
        if input.quitting() || (may_quit && is_told_to_quit) {
            return self.quit(tick);
        } else if input.pressed_any(&[Key::F1, Key::PadSelect]) {
            if before == Some(Panel::Help) {
                self.panels.back()
            } else {
                self.panels.open(Panel::Help)
            }
        } else if before.is_some() {
            self.update_panel(tick);
        } else if is_distracted && self.is_running() && tick.number > 0 {
            self.panels.open(Panel::Pause);
        } else {
            self.update_screen(tick);
        }
        if self.panel() != before {
            self.follow_panels(tick);
        }
    }

    /// Has a panel that has just come up show in this very frame.
    fn follow_panels(&mut self, tick: &mut Tick) {
        self.buttons.show(());
        let pressed = tick.input.clone();
        tick.input.advance([]);
        self.update_panel(tick);
        tick.input = pressed;
        if let (Screen::Session(session), None) = (&mut self.screen, self.panels.top()) {
            session.resume();
        }
    }

    fn update_screen(&mut self, tick: &mut Tick) {
        let wish = match &mut self.screen {
            Screen::Menu(menu) => {
                let choice = menu.update(tick, self.saves.records(), self.course);
                return choice.into_iter().for_each(|choice| self.take_choice(choice, tick));
            }
            Screen::Lab(lab) => {
                let mut wish = None;
                if !lab.is_covered() {
                    self.buttons.update(tick);
                    wish = buttons::list_pause(&mut self.buttons, tick);
                }
                wish.take_if(|_| lab.takes_escape() && tick.input.pressed(Key::Escape));
                if wish.is_none() {
                    lab.update(tick, self.saves.set_up());
                }
                wish
            }
            Screen::Session(session) => {
                session.update(tick, &mut self.buttons, &mut self.saves, &mut self.random)
            }
        };
        match wish {
            Some(Wish::Pause) => self.panels.open(Panel::Pause),
            Some(Wish::Menu) => self.open_menu(tick),
            _ => {}
        }
    }

    fn change(&mut self, change: Change, tick: &mut Tick) {
        self.saves.change(change, tick);
        self.send_volumes(tick);
    }

    fn save_clip(&self, tick: &mut Tick) {
        match self.screen.clip() {
            Some(clip) => tick.save_clip(clip),
            None => tick.notify("A clip shows the last ten seconds; play first"),
        }
    }

    fn follow_calendar(&mut self) {
        let today = Course::daily_at((self.clock)());
        if std::mem::replace(&mut self.today, today) == today {
            return;
        }
        self.course = self.course.moved_to(today);
        if let Screen::Session(session) = &mut self.screen {
            session.move_to(today, &self.saves, &mut self.random);
        }
    }

    fn send_volumes(&self, tick: &mut Tick) {
        let settings = self.saves.settings();
        let gain = |percent| if settings.muted { 0.0 } else { settings::gain(percent) };
        tick.set_volume(gain(settings.effects_volume));
        tick.set_music_volume(gain(settings.music_volume));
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
        if tick.input.focus_lost() {
            self.keep_set_up(tick);
        }
        if tick.input.pressed(Key::F4) {
            let is_muted = !self.saves.settings().muted;
            self.change(Change::Muted(is_muted), tick);
            tick.notify(if is_muted { "Sound off" } else { "Sound on" });
        }
        if tick.input.pressed(Key::F9) {
            self.save_clip(tick);
        }
        self.listen(tick);
        self.is_key_held = tick.input.held_keys().next().is_some();
        if tick.is_fullscreen != self.saves.settings().fullscreen {
            self.saves.change(Change::Fullscreen(tick.is_fullscreen), tick);
        }
        self.take_opened_files(tick);
        self.screen.fit(tick, self.saves.settings());
        let is_running = self.panel().is_none() && self.session().is_some_and(Session::is_running);
        let speed = if is_running { self.saves.settings().speed() } else { settings::FULL_SPEED };
        tick.set_rate(TICK_RATE * u32::from(speed) / 100);
        self.follow_tune(tick);
    }

    fn draw(&self, screen: &mut Surface) {
        self.draw_between(screen, 1.0);
    }

    fn draw_between(&self, screen: &mut Surface, progress: f32) {
        self.screen.draw(screen, if self.panel().is_some() { 1.0 } else { progress });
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
        true
    }

    fn draw_overlay(&self, overlay: &mut Surface) {
        if self.panel().is_some() {
            self.panels.draw(overlay);
        } else {
            self.screen.draw_overlay(overlay, &self.buttons);
        }
    }

    fn draw_on_screenshot(&self, picture: &mut Surface) {
        if let Some(session) = self.session() {
            session.standing().draw_lettering(picture, session.play(), session.frame(1.0));
        }
    }

    fn is_still(&self) -> bool {
        self.panel().is_some() && !self.is_key_held
    }

    fn save(&mut self) -> follet::Result<()> {
        self.saves.write()
    }
}
