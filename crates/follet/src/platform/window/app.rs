use std::time::Duration;

use web_time::Instant;
use winit::application::ApplicationHandler;
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, ControlFlow};
use winit::window::WindowId;

use super::Window;
use super::environment::Environment;
use super::events::Translator;
use super::readouts::{FrameTimes, Notices};
use super::stage::Stage;
use crate::platform::system::{self, ClipMaker, Speaker};
use crate::{Event, Game, Headless, Result};

/// A browser paces the loop itself, by the frames that it asks for.
const IS_PACED: bool = cfg!(target_arch = "wasm32");

/// How often a window without the focus asks whether it has been minimised, or restored.
const PEEK_INTERVAL: Duration = Duration::from_millis(250);

/// The event loop: it feeds a headless run with time and input, and does what the game asks.
pub struct App {
    pub(super) settings: Window,
    pub(super) environment: Environment,
    pub(super) run: Headless<Box<dyn Game>>,
    pub(super) stage: Option<Stage>,
    pub(super) speaker: Speaker,
    pub(super) notices: Notices,
    pub(super) clip: Option<ClipMaker>,
    translator: Translator,
    #[cfg(any(feature = "gamepad", not(target_os = "linux")))]
    gamepads: crate::platform::gamepads::Gamepads,
    /// Until this tick the input comes from a recording, not from the player.
    pub(super) replay_ticks: u64,
    frame_times: FrameTimes,
    last_step: Instant,
    next_step: Instant,
    last_frame: Instant,
    /// A still game is drawn until this tick has run, so that it shows its answer to any input.
    unsettled_until: u64,
    is_occluded: bool,
    is_minimized: bool,
    /// Only set while the window lacks the focus.
    next_peek: Option<Instant>,
    outcome: Option<Result<()>>,
}

impl App {
    pub fn new(settings: Window, game: Box<dyn Game>, mut environment: Environment) -> Self {
        let mut run = Headless::with_size(game, settings.size.x, settings.size.y);
        run.set_tick_rate(settings.tick_rate).set_seed(system::fresh_seed());
        run.tick.input.device = system::first_device();
        run.tick.is_fullscreen = settings.is_fullscreen;
        let replay = environment.replay.take().unwrap_or_default();
        let replay_ticks = replay.length();
        run.script(replay);
        if settings.records {
            run.record();
        }
        let now = Instant::now();
        Self {
            settings,
            environment,
            run,
            replay_ticks,
            stage: None,
            clip: None,
            speaker: Speaker::open(),
            translator: Translator::default(),
            #[cfg(any(feature = "gamepad", not(target_os = "linux")))]
            gamepads: crate::platform::gamepads::Gamepads::open(),
            notices: Notices::default(),
            frame_times: FrameTimes::default(),
            last_step: now,
            next_step: now,
            last_frame: now,
            unsettled_until: 0,
            is_occluded: false,
            is_minimized: false,
            next_peek: None,
            outcome: None,
        }
    }

    /// Gives the game a last tick in which to save, however the loop ended.
    pub fn finish(&mut self) -> Result<()> {
        self.run.send(Event::Quit).ticks(1);
        self.obey_game();
        self.finish_clip();
        self.outcome.take().unwrap_or(Ok(())).and(self.keep_recording())
    }

    pub(super) fn stop(&mut self, outcome: Result<()>) {
        self.outcome.get_or_insert(outcome);
    }

    pub(super) fn unsettle(&mut self) {
        self.unsettled_until = self.run.tick_count() + 2;
    }

    /// Runs the ticks that are due, and says whether there is anything new to see.
    fn step(&mut self, now: Instant) -> bool {
        #[cfg(any(feature = "gamepad", not(target_os = "linux")))]
        self.gamepads.poll().into_iter().for_each(|event| self.take_input(event));
        self.run.tick.opened.extend(system::take_chosen_files());
        let was_still = self.run.game().is_still();
        self.run.wait(now - self.last_step);
        self.last_step = now;
        self.obey_game();
        if self.clip.as_ref().is_some_and(ClipMaker::is_done) {
            self.finish_clip();
        }
        if self.notices.expire(now)
            || !was_still
            || !self.run.game().is_still()
            || self.run.tick.is_debugging
            || self.stage.as_ref().is_some_and(Stage::is_blank)
        {
            self.unsettle();
        }
        (self.run.tick_count() <= self.unsettled_until && !self.is_hidden())
            || self.environment.frames_left.is_some()
    }

    fn is_hidden(&self) -> bool {
        (self.is_occluded || self.is_minimized) && self.environment.frames_left.is_none()
    }

    fn step_by_the_clock(&mut self, now: Instant) {
        // X11 and Windows send no event for this.
        if self.next_peek.is_some_and(|peek| now >= peek) {
            self.next_peek = Some(now + PEEK_INTERVAL);
            let window = self.stage.as_ref().and_then(|stage| stage.window.is_minimized());
            if std::mem::replace(&mut self.is_minimized, window == Some(true)) != self.is_minimized
            {
                self.unsettle();
            }
        }
        let is_worth_drawing = self.step(now);
        let Some(stage) = &self.stage else { return };
        let interval = stage.frame_interval();
        if is_worth_drawing && stage.may_draw_unasked() {
            self.draw().unwrap_or_else(|error| self.stop(Err(error)));
        } else if is_worth_drawing {
            stage.window.request_redraw();
        }
        if self.is_hidden() {
            // To the clock this is a stall, so the game all but stands still.
            self.next_step = now + 2 * PEEK_INTERVAL;
            return;
        }
        // Counting from the last deadline keeps the rate exact; after a slow frame it starts anew.
        self.next_step = (self.next_step + interval).max(now + interval / 2);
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
        let frames_left = &mut self.environment.frames_left;
        *frames_left = frames_left.map(|frames| frames.saturating_sub(1));
        if *frames_left == Some(0) {
            self.stop(Ok(()));
        }
        Ok(())
    }

    fn take_input(&mut self, event: Event) {
        if let Event::KeyDown(key) = event
            && self.settings.has_shortcuts
        {
            self.take_shortcut(key);
        }
        if self.run.tick_count() >= self.replay_ticks {
            self.run.send(event);
        }
        self.unsettle();
    }

    /// Follows what the user or the system has done to the window.
    fn read_window(&mut self) {
        let Some(stage) = &mut self.stage else { return };
        let size = system::pixels_of(&stage.window);

        self.run.resize(size.x, size.y);
        self.run.tick.is_fullscreen = stage.window.fullscreen().is_some();
        stage.read_refresh_rate();
        self.unsettle();
    }
}

impl ApplicationHandler for App {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        if self.stage.is_none() {
            match Stage::open(event_loop, &self.settings, self.environment.presenter) {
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
                (self.is_occluded, self.next_step) = (is_hidden, Instant::now());
                self.unsettle();
                // A phone hides a page without taking its focus.
                if is_hidden && IS_PACED {
                    self.take_input(Event::FocusLost);
                }
            }
            WindowEvent::DroppedFile(path) => self.run.tick.opened.push(path),
            WindowEvent::RedrawRequested if self.outcome.is_none() => {
                if !IS_PACED || self.step(Instant::now()) {
                    self.draw().unwrap_or_else(|error| self.stop(Err(error)));
                }
            }
            WindowEvent::Focused(true) => {
                (self.is_minimized, self.next_peek, self.next_step) = (false, None, Instant::now());
                self.unsettle();
            }
            WindowEvent::Focused(false) => {
                self.next_peek = Some(Instant::now() + PEEK_INTERVAL);
                self.take_input(Event::FocusLost);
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
        if IS_PACED {
            self.stage.iter().for_each(|stage| stage.window.request_redraw());
        } else {
            if now >= self.next_step && self.outcome.is_none() {
                self.step_by_the_clock(now);
            }
            event_loop.set_control_flow(ControlFlow::WaitUntil(self.next_step));
        }
        if self.outcome.is_some() {
            event_loop.exit();
        }
    }

    fn exiting(&mut self, _: &ActiveEventLoop) {
        #[cfg(target_arch = "wasm32")]
        system::end(self.finish().err().map(|error| error.to_string()));
        // The GL surface must go before the connection to the display does.
        self.stage = None;
    }
}
