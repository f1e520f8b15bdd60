use follet::prelude::*;

use super::{Ending, Panel};
use crate::shell::screen::Screen;
use crate::shell::settings::Change;
use crate::shell::{Arcade, IN_BROWSER, Session};

impl Arcade {
    pub(super) fn list_pause(&mut self, tick: &mut Tick) {
        if let Screen::Session(session) = &mut self.screen {
            session.listen_for_codes(tick);
        }
        self.panels.title("PAUSED");
        self.panels.back_button("Resume");
        self.panels.abreast(2).link("Settings", Panel::Settings);
        self.panels.link("More", Panel::More);
        let endings =
            [("Restart", Ending::Restart), ("Menu", Ending::Menu), ("Quit", Ending::Quit)];
        let endings = &endings[..if IN_BROWSER { 2 } else { 3 }];
        self.panels.abreast(endings.len());
        for &(label, ending) in endings {
            if !self.panels.button(label) {
                continue;
            }
            if self.session().is_some_and(Session::is_at_stake) {
                self.panels.open(Panel::Confirm(ending));
            } else {
                self.end(ending, tick);
            }
        }
    }

    /// The safe button is at the bottom, where a second tap on the pause menu's would land.
    pub(super) fn list_confirmation(&mut self, ending: Ending, tick: &mut Tick) {
        self.panels.title("END THIS RUN?");
        let label = match ending {
            Ending::Restart => "Yes, restart",
            Ending::Menu => "Yes, to the menu",
            Ending::Quit => "Yes, quit",
        };
        if self.panels.button(label) {
            self.end(ending, tick);
        }
        self.panels.text("\n ");
        self.panels.back_button("No, go back");
    }

    fn end(&mut self, ending: Ending, tick: &mut Tick) {
        match ending {
            Ending::Restart => self.restart(tick),
            Ending::Menu => self.open_menu(tick),
            Ending::Quit => self.quit(tick),
        }
    }

    pub(super) fn list_more(&mut self, tick: &mut Tick) {
        self.start_long_page("MORE", tick);
        self.panels.link("Help", Panel::Help);
        if self.panels.button("Save a clip") {
            self.save_clip(tick);
        }
        if self.panels.button("Screenshot") {
            tick.send(Command::Screenshot);
        }
        self.list_sound_switch(tick);
        self.list_fullscreen_switch(tick);
        let mut is_debugging = tick.is_debugging;
        if self.panels.toggle("Hit boxes and timing", &mut is_debugging) {
            tick.send(Command::Debug(is_debugging));
        }
    }

    pub(super) fn list_sound_switch(&mut self, tick: &mut Tick) {
        let mut is_on = !self.saves.settings().muted;
        if self.panels.toggle("Sound", &mut is_on) {
            self.change(Change::Muted(!is_on), tick);
        }
    }

    pub(super) fn list_fullscreen_switch(&mut self, tick: &mut Tick) {
        let mut is_on = tick.is_fullscreen;
        if tick.allows_fullscreen && self.panels.toggle("Full screen", &mut is_on) {
            tick.set_fullscreen(is_on);
        }
    }
}
