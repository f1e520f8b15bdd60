use std::time::Instant;

use winit::application::ApplicationHandler;
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, ControlFlow};
use winit::window::WindowId;

use super::Window;
use super::events::Translator;
use super::readouts::{FrameTimes, Notices};
use super::stage::Stage;
use crate::platform::presenter::Choice;
use crate::platform::speaker::Speaker;
use crate::{Command, Event, Game, Headless, Key, Result, Storage};

/// The event loop: it feeds a headless run with time and input, and does what the game asks.
pub struct App {
    settings: Window,
    run: Headless<Box<dyn Game>>,
    presenter: Choice,
    frames_left: Option<u64>,
    stage: Option<Stage>,
    speaker: Speaker,
    translator: Translator,
    notices: Notices,
    frame_times: FrameTimes,
    last_step: Instant,
    next_step: Instant,
    last_frame: Instant,
    /// A still game is drawn until this tick has run, so that it shows its answer to any input.
    unsettled_until: u64,
    is_hidden: bool,
    outcome: Option<Result<()>>,
}

impl App {
    pub fn new(
        settings: Window,
        mut run: Headless<Box<dyn Game>>,
        presenter: Choice,
        frames_left: Option<u64>,
    ) -> Self {
        run.tick.is_fullscreen = settings.is_fullscreen;
        let now = Instant::now();
        Self {
            settings,
            run,
            presenter,
            frames_left,
            stage: None,
            speaker: Speaker::open(),
            translator: Translator::default(),
            notices: Notices::default(),
            frame_times: FrameTimes::default(),
            last_step: now,
            next_step: now,
            last_frame: now,
            unsettled_until: 0,
            is_hidden: false,
            outcome: None,
        }
    }

    /// Gives the game a last tick in which to save, however the loop ended.
    pub fn finish(mut self) -> Result<()> {
        self.run.send(Event::Quit).ticks(1);
        self.obey_game();
        self.outcome.unwrap_or(Ok(()))
    }

    fn stop(&mut self, outcome: Result<()>) {
        self.outcome.get_or_insert(outcome);
    }

    fn unsettle(&mut self) {
        self.unsettled_until = self.run.tick_count() + 2;
    }

    /// Runs the ticks that are due, and asks for a frame if there is anything new to see.
    fn step(&mut self, now: Instant) {
        let was_still = self.run.game().is_still();
        self.run.wait(now - self.last_step);
        self.last_step = now;
        self.obey_game();
        if self.notices.expire(now)
            || !was_still
            || !self.run.game().is_still()
            || self.run.tick.is_debugging
        {
            self.unsettle();
        }
        let Some(stage) = &self.stage else { return };
        let is_worth_drawing = self.run.tick_count() <= self.unsettled_until && !self.is_hidden;
        if is_worth_drawing || self.frames_left.is_some() {
            stage.window.request_redraw();
        }
        // Counting from the last deadline keeps the rate exact; after a slow frame it starts anew.
        self.next_step =
            (self.next_step + stage.frame_interval()).max(now + stage.frame_interval() / 2);
    }

    fn draw(&mut self) -> Result<()> {
        let Some(stage) = &mut self.stage else { return Ok(()) };
        self.run.draw_now();
        let (viewport, now) = (self.run.viewport(), Instant::now());
        self.frame_times.add(now - self.last_frame, now - self.last_step);
        self.last_frame = now;
        if self.run.tick.is_debugging {
            self.frame_times.draw(self.run.layers.overlay(&viewport), stage.presenter_name());
        }
        if !self.notices.is_empty() {
            self.notices.draw(self.run.layers.overlay(&viewport));
        }
        stage.present(&self.run.layers, &viewport)?;
        self.frames_left = self.frames_left.map(|frames| frames.saturating_sub(1));
        if self.frames_left == Some(0) {
            self.stop(Ok(()));
        }
        Ok(())
    }

    fn obey_game(&mut self) {
        let commands = self.run.take_commands();
        // Asking for the mixer notices a lost device even while nothing plays.
        if let Some(mixer) = self.speaker.mixer() {
            mixer.obey(&commands);
        }
        for command in commands {
            if let Err(error) = self.obey(command) {
                eprintln!("warning: {error}");
                self.notify(error.to_string());
            }
        }
    }

    fn obey(&mut self, command: Command) -> Result<()> {
        match command {
            // The mixer has done these.
            Command::Play(_)
            | Command::SoundVolume(_)
            | Command::PlayMusic(_)
            | Command::PauseMusic
            | Command::ResumeMusic
            | Command::StopMusic(_)
            | Command::MusicVolume(_) => {}
            Command::Notify(message) => self.notify(message),
            Command::Fullscreen(on) => self.stage.iter().for_each(|stage| stage.set_fullscreen(on)),
            Command::Debug(_) => self.unsettle(),
            Command::Screenshot => self.save_screenshot()?,
            Command::Save => self.run.game_mut().save()?,
            Command::Quit => self.stop(Ok(())),
        }
        Ok(())
    }

    fn notify(&mut self, message: String) {
        self.notices.add(message);
        self.unsettle();
    }

    fn save_screenshot(&mut self) -> Result<()> {
        let words = self
            .settings
            .title
            .split(|letter: char| !letter.is_alphanumeric())
            .filter(|word| !word.is_empty());
        let folder = words.collect::<Vec<_>>().join("-").to_lowercase();
        let path = Storage::of(&folder)?.add(
            "screenshots/screenshot",
            "png",
            &self.run.frame().to_png()?,
        )?;
        self.notify(format!("Saved {}", path.display()));
        Ok(())
    }

    fn take_input(&mut self, event: Event) {
        let tick = &mut self.run.tick;
        match event {
            Event::KeyDown(Key::F3) => tick.send(Command::Debug(!tick.is_debugging)),
            Event::KeyDown(Key::F11) => tick.send(Command::Fullscreen(!tick.is_fullscreen)),
            Event::KeyDown(Key::F12) => tick.send(Command::Screenshot),
            _ => {}
        }
        self.run.send(event);
        self.unsettle();
    }

    /// Follows what the user or the system has done to the window.
    fn read_window(&mut self) {
        let Some(stage) = &mut self.stage else { return };
        let size = stage.window.inner_size();
        // Windows shrinks a minimised window to nothing instead of calling it occluded.
        self.is_hidden = size.width == 0 || size.height == 0;
        self.run.resize(size.width, size.height);
        self.run.tick.is_fullscreen = stage.window.fullscreen().is_some();
        stage.read_refresh_rate();
        self.unsettle();
    }
}

impl ApplicationHandler for App {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        if self.stage.is_none() {
            match Stage::open(event_loop, &self.settings, self.presenter) {
                Ok(stage) => self.stage = Some(stage),
                Err(error) => self.stop(Err(error)),
            }
            self.read_window();
            self.last_step = Instant::now();
        }
    }

    fn window_event(&mut self, _: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        match event {
            WindowEvent::CloseRequested | WindowEvent::Destroyed => self.stop(Ok(())),
            WindowEvent::Resized(_) | WindowEvent::ScaleFactorChanged { .. } => self.read_window(),
            WindowEvent::Moved(_) => self.stage.iter_mut().for_each(Stage::read_refresh_rate),
            WindowEvent::Occluded(is_hidden) => {
                self.is_hidden = is_hidden;
                self.unsettle();
            }
            WindowEvent::RedrawRequested if self.outcome.is_none() => {
                self.draw().unwrap_or_else(|error| self.stop(Err(error)))
            }
            event => self
                .translator
                .translate(&event, &self.run.viewport())
                .into_iter()
                .for_each(|event| self.take_input(event)),
        }
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        let now = Instant::now();
        if now >= self.next_step && self.outcome.is_none() {
            self.step(now);
        }
        if self.outcome.is_some() {
            event_loop.exit();
        }
        event_loop.set_control_flow(ControlFlow::WaitUntil(self.next_step));
    }

    fn exiting(&mut self, _: &ActiveEventLoop) {
        // The GL surface must go before the connection to the display does.
        self.stage = None;
    }
}
