use std::rc::Rc;
use std::time::Duration;

use winit::event_loop::ActiveEventLoop;
use winit::raw_window_handle::{HasWindowHandle, RawWindowHandle};
use winit::window::{Fullscreen, Icon};

use super::{Window, explain};
use crate::platform::presenter::{Choice, Presenter};
use crate::platform::system;
use crate::run::Layers;
use crate::{Result, Viewport};

/// The open window and its presenter.
pub struct Stage {
    presenter: Option<Presenter>,
    pub window: Rc<winit::window::Window>,
    choice: Choice,
    frames: u64,
    refresh: Duration,
}

impl Stage {
    pub fn open(event_loop: &ActiveEventLoop, settings: &Window, choice: Choice) -> Result<Self> {
        let icon = settings
            .icon
            .as_ref()
            .and_then(|icon| Icon::from_rgba(icon.to_rgba(), icon.width(), icon.height()).ok());
        let attributes = system::window_attributes(settings.size)
            .with_title(&settings.title)
            .with_window_icon(icon)
            .with_fullscreen(fullscreen(settings.is_fullscreen));
        let window = Rc::new(event_loop.create_window(attributes).map_err(explain)?);
        let mut stage = Self {
            presenter: Some(Presenter::new(&window, choice)?),
            window,
            choice,
            frames: 0,
            refresh: Duration::ZERO,
        };
        stage.read_refresh_rate();
        Ok(stage)
    }

    /// Call it when the window may have moved to another display.
    pub fn read_refresh_rate(&mut self) {
        let stated =
            self.window.current_monitor().and_then(|monitor| monitor.refresh_rate_millihertz());
        self.refresh =
            Duration::from_secs(1000) / stated.filter(|&rate| rate >= 20_000).unwrap_or(60_000);
    }

    /// The least time between two frames.
    pub fn frame_interval(&self) -> Duration {
        // A synced presenter sets the pace itself. The limit is for when it stops doing so, as
        // drivers do for a hidden window.
        if self.presenter.as_ref().is_some_and(Presenter::is_synced) {
            self.refresh * 3 / 4
        } else {
            self.refresh
        }
    }

    /// X11 needs no notice of a frame, and giving one takes a second turn of the event loop.
    pub fn may_draw_unasked(&self) -> bool {
        self.window
            .window_handle()
            .is_ok_and(|handle| matches!(handle.as_raw(), RawWindowHandle::Xlib(_)))
    }

    pub fn is_on_wayland(&self) -> bool {
        self.window
            .window_handle()
            .is_ok_and(|handle| matches!(handle.as_raw(), RawWindowHandle::Wayland(_)))
    }

    pub fn is_blank(&self) -> bool {
        self.presenter.as_ref().is_some_and(Presenter::is_blank)
    }

    pub fn presenter_name(&self) -> &'static str {
        self.presenter.as_ref().map_or("none", Presenter::name)
    }

    pub fn set_fullscreen(&self, on: bool) {
        self.window.set_fullscreen(fullscreen(on));
    }

    pub fn present(&mut self, layers: &Layers, viewport: &Viewport) -> Result<()> {
        self.frames += 1;
        // Wayland tells which display a window is on only once it shows, and with no event.
        if self.frames % 120 == 10 && self.is_on_wayland() {
            self.read_refresh_rate();
        }
        if let Some(presenter) = &mut self.presenter
            && presenter.present(layers, viewport).is_ok()
        {
            return Ok(());
        }
        // A swap fails once its context is lost. The old presenter must let go of the window first.
        self.presenter = None;
        self.presenter.insert(Presenter::new(&self.window, self.choice)?).present(layers, viewport)
    }
}

fn fullscreen(on: bool) -> Option<Fullscreen> {
    on.then_some(Fullscreen::Borderless(None))
}
