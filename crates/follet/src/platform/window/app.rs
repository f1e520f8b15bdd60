use web_time::Instant;
use winit::application::ApplicationHandler;
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, ControlFlow};
use winit::window::WindowId;

use super::Window;
use super::ending::Ending;
use super::environment::Environment;
use super::events::Translator;
use super::fullscreen::Fullscreen;
use super::live::Live;
use super::open_window::OpenWindow;
use super::pacer::Pacer;
use super::readouts::{FrameTimes, Notices};
use crate::platform::gamepads::Gamepads;
use crate::platform::system::{self, ClipMaker, Speaker};
use crate::{Event, Game, Headless, Key};

/// The event loop: it feeds a headless run with time and input, and does what the game asks.
pub struct App {
    pub(super) settings: Window,
    pub(super) environment: Environment,
    pub(super) run: Headless<Box<dyn Game>>,
    pub(super) open: Option<OpenWindow>,
    pub(super) speaker: Speaker,
    pub(super) notices: Notices,
    pub(super) clip: Option<ClipMaker>,
    /// The game began with a recording, perhaps someone else's.
    pub(super) is_replay: bool,
    pub(super) fullscreen: Fullscreen,
    pub(super) ending: Ending,
    pub(super) live: Option<Live>,
    translator: Translator,
    gamepads: Gamepads,
    pacer: Pacer,
    frame_times: FrameTimes,
    last_step: Instant,
    last_frame: Instant,
}

impl App {
    pub fn new(
        settings: Window,
        game: Box<dyn Game>,
        mut environment: Environment,
        live: Option<Live>,
    ) -> Self {
        let mut run = Headless::with_size(game, settings.size.x, settings.size.y);
        run.set_tick_rate(settings.tick_rate).set_seed(system::fresh_seed());
        run.tick.input.device = system::first_device();
        run.tick.allows_fullscreen = system::allows_fullscreen();
        if let Some(mut replay) = environment.replay.take() {
            if live.is_some() {
                // The picture is meant to change.
                (replay.picture, replay.missing) = (None, None);
            }
            run.watch(replay);
        }
        if settings.records {
            run.record();
        }
        let now = Instant::now();
        Self {
            settings,
            environment,
            is_replay: run.is_watching(),
            run,
            open: None,
            speaker: Speaker::open(),
            notices: Notices::default(),
            clip: None,
            fullscreen: Fullscreen::default(),
            ending: Ending::default(),
            live,
            translator: Translator::default(),
            gamepads: Gamepads::open(),
            pacer: Pacer::new(now),
            frame_times: FrameTimes::default(),
            last_step: now,
            last_frame: now,
        }
    }

    pub(super) fn unsettle(&mut self) {
        self.pacer.unsettle(self.run.tick_count());
    }

    /// Runs the ticks that are due, and says whether there is anything new to see.
    fn step(&mut self, now: Instant) -> bool {
        // The game goes on, so whatever error it printed was not its end.
        #[cfg(follet_ship)]
        follet_core::files::shipped::take_last_words();
        self.follow_tool();
        if self.is_stopped() {
            return false;
        }
        let pressed = self.gamepads.poll(self.pacer.has_focus());
        pressed.into_iter().for_each(|event| self.take_input(event));
        system::take_typing().into_iter().for_each(|event| self.take_input(event));
        self.run.tick.opened.extend(system::take_chosen_files());
        self.read_fullscreen(now);
        self.ending.unseen_save = None;
        let was_still = self.run.game().is_still();
        if !self.live.as_ref().is_some_and(|live| live.is_frozen) {
            self.run.wait(now - self.last_step);
        }
        self.last_step = now;
        self.carry_out_commands();
        if self.clip.as_ref().is_some_and(ClipMaker::is_done) {
            self.finish_clip();
        }
        if self.notices.expire(now)
            || !was_still
            || !self.run.game().is_still()
            || self.run.tick.is_debugging
            || self.open.as_ref().is_some_and(OpenWindow::is_blank)
        {
            self.unsettle();
        }
        self.pacer.is_worth_drawing() || self.environment.frames_left.is_some()
    }

    fn step_by_the_clock(&mut self, now: Instant) {
        let is_worth_drawing = self.step(now);
        let Some(open) = &self.open else { return };
        self.pacer.peek(now, || open.window.is_minimized() == Some(true));
        self.pacer.plan_next_step(now);
        if is_worth_drawing && open.may_draw_unasked() {
            self.draw();
        } else if is_worth_drawing {
            open.window.request_redraw();
        }
    }

    fn draw(&mut self) {
        let Some(open) = &mut self.open else { return };
        self.run.note_lettering(!self.notices.is_empty());
        self.run.draw_now();
        let (viewport, now) = (self.run.viewport(), Instant::now());
        self.frame_times.add(now - self.last_frame, now - self.last_step);
        self.last_frame = now;
        if self.run.tick.is_debugging {
            self.frame_times.draw(self.run.layers.overlay(&viewport), open.presenter_name());
        }
        self.notices.draw(&mut self.run);
        let outcome = open.present(&self.run.layers, &viewport);
        self.pacer.note_frame(now, self.run.tick_count());
        if open.may_have_changed_display() {
            self.read_display();
        }
        let frames_left = &mut self.environment.frames_left;
        *frames_left = frames_left.map(|frames| frames.saturating_sub(1));
        if outcome.is_err() || *frames_left == Some(0) {
            self.stop(outcome);
        }
    }

    fn take_input(&mut self, event: Event) {
        if let Event::KeyDown(key) = event {
            if self.settings.has_shortcuts {
                self.take_shortcut(key);
            }
            self.take_live_key(key);
            if key == Key::KeyV && self.translator.is_commanding && self.run.takes_text() {
                self.paste();
            }
        }
        self.run.send(event);
        self.unsettle();
    }

    /// Follows what the user or the system has done to the window.
    fn read_window(&mut self) {
        let Some(open) = &mut self.open else { return };
        let size = system::pixels_of(&open.window);
        // Windows shrinks a minimised window to nothing.
        if size.min_element() > 0 {
            self.run
                .resize(size.x, size.y)
                .set_display(open.window.scale_factor() as f32, system::insets());
        }
        self.read_display();
        self.unsettle();
    }

    fn read_display(&mut self) {
        if let Some(open) = &self.open {
            self.pacer.set_display(open.refresh(), open.claims_sync());
        }
    }

    fn read_fullscreen(&mut self, now: Instant) {
        let Some(open) = &self.open else { return };
        let is_on = self.fullscreen.follow(open.window.fullscreen().is_some(), now);
        if std::mem::replace(&mut self.run.tick.is_fullscreen, is_on) != is_on {
            self.unsettle();
        }
        // A browser keeps for itself the Esc that leaves full screen, and that would have paused.
        if self.fullscreen.was_left_by_player() && system::PACES_FRAMES {
            self.take_input(Event::FocusLost);
        }
    }

    /// Lets the game pause and save at once, since a hidden page may never be shown again.
    fn hide_page(&mut self) {
        if system::PACES_FRAMES && !self.is_stopped() {
            self.retry_save();
            self.take_input(Event::FocusLost);
            self.run.ticks(1);
            self.carry_out_commands();
        }
    }
}

impl ApplicationHandler for App {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        if self.open.is_none() {
            match OpenWindow::open(
                event_loop,
                &self.settings,
                self.environment.presenter,
                self.live.as_ref(),
            ) {
                Ok(open) => self.open = Some(open),
                Err(error) => self.stop(Err(error)),
            }
            self.read_window();
            self.last_step = Instant::now();
            self.fullscreen
                .ask(self.settings.is_fullscreen && system::allows_fullscreen(), self.last_step);
        }
    }

    fn suspended(&mut self, _: &ActiveEventLoop) {
        self.hide_page();
    }

    fn window_event(&mut self, _: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        match event {
            WindowEvent::CloseRequested | WindowEvent::Destroyed => self.stop(Ok(())),
            WindowEvent::Resized(_) | WindowEvent::ScaleFactorChanged { .. } => self.read_window(),
            WindowEvent::Moved(_) => self.read_display(),
            WindowEvent::Occluded(is_occluded) => {
                self.pacer.set_occluded(Instant::now(), is_occluded);
                self.read_window();
                if is_occluded {
                    self.hide_page();
                }
            }
            WindowEvent::DroppedFile(path) => self.run.tick.opened.push(path),
            WindowEvent::RedrawRequested if self.is_stopped() => {
                if self.ending.shown_until.is_some() {
                    self.draw();
                }
            }
            WindowEvent::RedrawRequested => {
                // Wayland may hold a frame back for a while, so it is brought up to date here.
                if self.step(Instant::now()) || !system::PACES_FRAMES {
                    self.draw();
                }
            }
            event => {
                if let WindowEvent::Focused(has_focus) = event {
                    self.pacer.set_focus(Instant::now(), has_focus);
                    self.read_window();
                    if self.live.is_some() {
                        return self.take_live_focus(has_focus);
                    }
                }
                let scale = self.open.as_ref().map_or(1.0, |open| open.window.scale_factor());
                let events = self.translator.translate(&event, &self.run.viewport(), scale);
                events.into_iter().for_each(|event| self.take_input(event));
            }
        }
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        let now = Instant::now();
        if system::PACES_FRAMES {
            self.open.iter().for_each(|open| open.window.request_redraw());
        } else {
            if now >= self.pacer.next_step && !self.is_stopped() {
                self.step_by_the_clock(now);
            }
            event_loop.set_control_flow(ControlFlow::WaitUntil(self.pacer.next_step));
        }
        if system::is_told_to_end() {
            self.stop(Ok(()));
            event_loop.exit();
        } else if self.is_stopped() {
            self.finish().ok();
            match (&self.open, self.ending.shown_until) {
                (Some(open), Some(until)) if now < until => {
                    if now >= self.pacer.next_step {
                        self.pacer.plan_next_step(now);
                        open.window.request_redraw();
                    }
                }
                _ => event_loop.exit(),
            }
        }
    }

    fn exiting(&mut self, _: &ActiveEventLoop) {
        // On macOS and in a browser, nothing may run after this.
        system::show_end(self.finish());
        // The GL surface must go before the connection to the display does.
        self.open = None;
    }
}
