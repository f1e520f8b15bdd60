//! The window's side of `cargo follet dev`, which names a folder in `FOLLET_DEV`.
//!
//! The tool sends a compile error as a line of standard input, and closes that to end the game. The
//! game leaves its input where `FOLLET_RECORD` says, and its window's place in `place.txt`. It makes
//! the file `afresh` to ask for a new start.

use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, TryRecvError};

use winit::dpi::{PhysicalPosition, PhysicalSize};
use winit::window::WindowAttributes;

use super::app::App;
use crate::platform::lasting::remember;
use crate::{Command, Key, Result, files};

pub struct Live {
    folder: PathBuf,
    errors: Receiver<String>,
    error: Option<String>,
    /// The last window's corner and size.
    place: Option<[i32; 4]>,
    /// Time stands still while the editor has the focus, so that each change shows the same moment.
    pub is_frozen: bool,
    /// Of the commands on the way to the present, those that still hold.
    lasting: Vec<Command>,
}

impl Live {
    pub fn from_environment() -> Option<Self> {
        let folder = crate::platform::replayed_saves::dev_folder()?;
        let (sender, errors) = mpsc::channel();
        std::thread::spawn(move || {
            std::io::stdin().lines().map_while(Result::ok).try_for_each(|line| sender.send(line))
        });
        let text = files::text(&files::read(folder.join("place.txt")).unwrap_or_default());
        let numbers: Vec<i32> = text.split(' ').filter_map(|word| word.parse().ok()).collect();
        let (place, is_frozen) = (numbers.try_into().ok(), text.ends_with("frozen"));
        Some(Self { folder, errors, error: None, place, is_frozen, lasting: Vec::new() })
    }

    /// Puts a window where the last one was, and leaves the focus where it is.
    pub fn place(&self, attributes: WindowAttributes) -> WindowAttributes {
        let Some([x, y, width, height]) = self.place else { return attributes };
        attributes
            .with_position(PhysicalPosition::new(x, y))
            .with_inner_size(PhysicalSize::new(width, height))
            .with_active(!self.is_frozen)
    }
}

impl App {
    /// Plays the whole recording at once, in silence.
    pub(super) fn catch_up(&mut self) {
        let Some(live) = &mut self.live else { return };
        while self.run.is_watching() {
            for command in self.run.ticks(1).take_commands() {
                remember(&mut live.lasting, &command);
            }
        }
    }

    pub(super) fn follow_tool(&mut self) {
        let Some(live) = &mut self.live else { return };
        let lasting = std::mem::take(&mut live.lasting);
        let news = live.errors.try_recv();
        if let Ok(error) = &news {
            self.notices = Default::default();
            live.error = Some(format!("This is still the old game. {error}"));
        }
        if let Some(error) = live.error.clone() {
            self.notify(error);
        }
        if !lasting.is_empty() {
            self.carry_out_all(lasting);
        }
        if news == Err(TryRecvError::Disconnected) {
            self.hand_over();
        }
    }

    /// The game is not told, since it would cover the moment with its pause menu.
    pub(super) fn take_live_focus(&mut self, has_focus: bool) {
        let Some(live) = &mut self.live else { return };
        live.is_frozen = !has_focus;
        for release in Vec::from_iter(self.run.tick.input.releases()) {
            self.run.send(release);
        }
    }

    pub(super) fn take_live_key(&mut self, key: Key) {
        if let (Some(live), Key::F5) = (&self.live, key) {
            let asked = files::write(live.folder.join("afresh"), b"");
            self.report(asked);
            self.hand_over();
        }
    }

    /// Ends with no last tick, since the next game goes on from this one.
    fn hand_over(&mut self) {
        self.ending.has_had_last_tick = true;
        let outcome = self.keep_recording();
        self.keep_place();
        self.stop(outcome);
    }

    pub(super) fn keep_place(&mut self) {
        let (Some(live), Some(open)) = (&self.live, &self.open) else { return };
        let (corner, size) =
            (open.window.outer_position().unwrap_or_default(), open.window.inner_size());
        let state = if live.is_frozen { "frozen" } else { "playing" };
        let place = format!("{} {} {} {} {state}", corner.x, corner.y, size.width, size.height);
        let outcome = files::write(live.folder.join("place.txt"), place.as_bytes());
        self.report(outcome);
    }
}
