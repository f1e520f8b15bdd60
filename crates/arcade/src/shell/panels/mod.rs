//! The pages that come up over the menu or a game.

mod course;
mod help;
mod pause;
mod runs;
mod settings;

use follet::prelude::*;

use self::runs::RunPage;
use super::{Arcade, skin};

/// Games and moves are named by their index.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Panel {
    Pause,
    /// What the function keys do.
    More,
    /// Asks whether a run is really to end.
    Confirm(Ending),
    Settings,
    Keys,
    /// Waits for the key for a move.
    NewKey {
        game: usize,
        index: usize,
    },
    Help,
    Records,
    /// One run, to watch or to race.
    Run,
    Course,
    Seed,
    Code,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Restart,
    Menu,
    Quit,
}

/// What the panels remember from tick to tick.
#[derive(Default)]
pub struct Drafts {
    seed: String,
    code: String,
    /// What is wrong with the last seed or code.
    complaint: String,
    /// The index of the table of records that is shown.
    table: usize,
    run: Option<RunPage>,
}

impl Arcade {
    pub(super) fn update_panel(&mut self, tick: &mut Tick) {
        let Some(panel) = self.panels.update(tick) else { return };
        match panel {
            Panel::Pause => self.list_pause(tick),
            Panel::More => self.list_more(tick),
            Panel::Confirm(ending) => self.list_confirmation(ending, tick),
            Panel::Settings => self.list_settings(tick),
            Panel::Keys => self.list_keys(tick),
            Panel::NewKey { game, index } => self.await_key(game, index, tick),
            Panel::Help => self.list_help(tick),
            Panel::Records => self.list_records(tick),
            Panel::Run => self.list_run(tick),
            Panel::Course => self.list_courses(),
            Panel::Seed => self.list_seed(),
            Panel::Code => self.list_code(tick),
        }
    }

    /// Starts a page whose length changes. It takes the window's height, so that nothing moves under
    /// a finger, and its way back is at the top.
    fn start_long_page(&mut self, title: &str, tick: &Tick) {
        let (room, unit) = (skin::room(&tick.viewport), tick.viewport.text_scale());
        let size = room.size.min(vec2(240.0, 330.0) * unit);
        self.panels.within(Rect::centered(room.center(), size)).abreast(2).title(title);
        self.panels.back_button("Back");
    }
}
