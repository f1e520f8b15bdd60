//! Carries out what the game, or one of the library's shortcuts, asks for.

use std::path::{Path, PathBuf};

use web_time::Instant;

use super::app::App;
use super::open_window::OpenWindow;
use crate::platform::replayed_saves::FIRST_FOUND;
use crate::platform::system::{self, ClipMaker};
use crate::{Command, Error, Event, Key, Recording, Result, Storage};
use follet_core::files::warnings::log;

const MOST_PASTED: usize = 1 << 20;

impl App {
    pub(super) fn carry_out_commands(&mut self) {
        let commands = self.run.take_commands();
        self.carry_out_all(commands);
    }

    pub(super) fn carry_out_all(&mut self, commands: Vec<Command>) {
        self.speaker.carry_out(&commands);
        for command in commands {
            let outcome = self.carry_out(command);
            self.report(outcome);
        }
    }

    pub(super) fn take_shortcut(&mut self, key: Key) {
        let tick = &mut self.run.tick;
        match key {
            Key::F3 => tick.send(Command::Debug(!tick.is_debugging)),
            Key::F11 => tick.send(Command::Fullscreen(!tick.is_fullscreen)),
            Key::F12 => tick.send(Command::Screenshot),
            Key::F8 if self.settings.records => {
                let outcome = self.save_recording().map(drop);
                self.report(outcome);
            }
            _ => {}
        }
    }

    /// Writes the recording that `FOLLET_RECORD` asked for, if that is still to do.
    pub(super) fn keep_recording(&mut self) -> Result<()> {
        if self.environment.records_over_replay && self.run.is_watching() {
            return Ok(());
        }
        let wanted = self.environment.record_to.take();
        wanted.map_or(Ok(()), |path| self.whole_recording()?.save(path))
    }

    pub(super) fn finish_clip(&mut self) {
        if let Some(clip) = self.clip.take() {
            let outcome = clip.finish().map(|path| self.announce(&path));
            self.report(outcome);
        }
    }

    fn carry_out(&mut self, command: Command) -> Result<()> {
        let open = self.open.iter();
        match command {
            Command::Notify(message) => self.notify(message),
            Command::ClearNotices => self.notices = Default::default(),
            Command::Title(title) => open.for_each(|open| open.window.set_title(&title)),
            Command::ShowPointer(on) => open.for_each(|open| open.window.set_cursor_visible(on)),
            Command::Fullscreen(_) if !self.run.tick.allows_fullscreen => {}
            Command::Fullscreen(on) => {
                self.fullscreen.ask(on, Instant::now());
                open.for_each(|open| system::set_fullscreen(&open.window, on));
            }
            Command::TextArea(area) => {
                let area = area.map(|area| self.run.viewport().overlay_to_window(area));
                open.for_each(|open| system::set_text_area(&open.window, area));
            }
            Command::Debug(_) => self.unsettle(),
            Command::Screenshot => {
                let picture = self.run.screenshot().to_png()?;
                self.announce(&self.storage()?.add("screenshots/screenshot", "png", &picture)?);
            }
            Command::SaveClip(_) if self.clip.is_some() => {
                self.notify("The last clip is still being made; try again when it is saved".into())
            }
            Command::SaveClip(clip) => {
                let storage = self.storage()?;
                self.clip =
                    Some(ClipMaker::start(clip, move |gif| storage.add("clips/clip", "gif", gif))?);
                self.notify("Making a clip…".into());
            }
            Command::Export { name, bytes } => {
                let (stem, extension) = name.rsplit_once('.').unwrap_or((&name, "txt"));
                self.announce(&self.storage()?.add(stem, extension, &bytes)?);
            }
            Command::Share { name, value } => match system::share(&name, &value) {
                Ok(news) => news.into_iter().for_each(|news| self.notify(news.into())),
                Err(_) => self.announce(&self.storage()?.add(&name, "txt", value.as_bytes())?),
            },
            Command::ShowSavedFiles => system::show_folder(self.storage()?.folder())?,
            Command::Save if self.live.is_some() => {}
            // Someone else's recording must not change this player's files.
            Command::Save if self.is_replay => self.notify("A replay saves nothing".into()),
            Command::Save => self.save()?,
            Command::ChooseFiles if self.open.as_ref().is_some_and(OpenWindow::is_on_wayland) => {
                self.notify(
                    "Files cannot be dropped here under Wayland; name one on the command line"
                        .into(),
                )
            }
            Command::ChooseFiles => {
                system::choose_files().unwrap_or_else(|how| self.notify(how.to_string()))
            }
            Command::Quit => self.stop(Ok(())),
            // The speaker has done the rest.
            _ => {}
        }
        Ok(())
    }

    fn save_recording(&mut self) -> Result<PathBuf> {
        let recording = self.whole_recording()?;
        let path =
            self.storage()?.add("recordings/recording", "txt", recording.to_string().as_bytes())?;
        self.announce(&path);
        Ok(path)
    }

    fn whole_recording(&self) -> Result<Recording> {
        let mut recording =
            self.run.finished_recording().ok_or_else(|| Error::new("nothing is recorded"))?;
        recording.game = Some(self.settings.name());
        recording.saved = FIRST_FOUND.all().clone();
        Ok(recording)
    }

    fn storage(&self) -> Result<Storage> {
        Storage::of(&self.settings.name())
    }

    fn announce(&mut self, saved: &Path) {
        let message = format!("Saved {}", saved.display());
        log(&message);
        self.notify(message);
    }

    pub(super) fn report(&mut self, outcome: Result<()>) {
        if let Err(error) = outcome {
            log(&format!("warning: {error}"));
            self.notify(error.to_string());
        }
    }

    pub(super) fn paste(&mut self) {
        for letter in system::copied_text().chars().take(MOST_PASTED) {
            self.run.send(Event::Text(letter));
        }
    }

    pub(super) fn notify(&mut self, mut message: String) {
        if !self.settings.shows_paths
            && let Ok(storage) = self.storage()
        {
            message = message.replace(&storage.folder().join("").display().to_string(), "");
        }
        self.notices.add(message);
        self.unsettle();
    }
}

impl Drop for App {
    /// The input that led to a panic is the most useful recording of all.
    fn drop(&mut self) {
        let outcome = self.keep_recording();
        self.report(outcome);
        self.keep_place();
        #[cfg(follet_ship)]
        if std::thread::panicking()
            && let Ok(path) = self.save_recording()
        {
            let words =
                format!("To let its maker see what led to this, send them {}", path.display());
            follet_core::files::shipped::add_last_words(&words);
        }
    }
}
