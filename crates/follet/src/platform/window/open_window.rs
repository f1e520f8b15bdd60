use std::rc::Rc;
use std::time::Duration;

use winit::event_loop::ActiveEventLoop;
use winit::raw_window_handle::{HasWindowHandle, RawWindowHandle};
use winit::window::{Fullscreen, Icon};

use super::live::Live;
use super::{Window, explain};
use crate::platform::presenter::{Choice, Presenter};
use crate::platform::system;
use crate::{Result, Viewport};
use follet_core::run::Layers;

/// The open window and its presenter.
pub struct OpenWindow {
    presenter: Option<Presenter>,
    pub window: Rc<winit::window::Window>,
    choice: Choice,
    frames: u64,
}

impl OpenWindow {
    pub fn open(
        event_loop: &ActiveEventLoop,
        settings: &Window,
        choice: Choice,
        live: Option<&Live>,
    ) -> Result<Self> {
        let icon = settings
            .icon
            .as_ref()
            .and_then(|icon| Icon::from_rgba(icon.to_rgba(), icon.width(), icon.height()).ok());
        let fills_display = settings.is_fullscreen && system::allows_fullscreen();
        let attributes = system::window_attributes(settings.size)
            .with_title(&settings.title)
            .with_window_icon(icon)
            .with_fullscreen(fills_display.then_some(Fullscreen::Borderless(None)));
        let attributes = match live {
            Some(live) => live.place(attributes),
            None => attributes,
        };
        let window = Rc::new(system::create_window(event_loop, attributes).map_err(explain)?);
        Ok(Self { presenter: Some(Presenter::new(&window, choice)?), window, choice, frames: 0 })
    }

    /// The time between two frames of the display that the window is on.
    pub fn refresh(&self) -> Duration {
        let stated =
            self.window.current_monitor().and_then(|monitor| monitor.refresh_rate_millihertz());
        Duration::from_secs(1000) / stated.filter(|&rate| rate >= 20_000).unwrap_or(60_000)
    }

    pub fn claims_sync(&self) -> bool {
        self.presenter.as_ref().is_some_and(Presenter::is_synced)
    }

    /// Wayland tells which display a window is on only once it shows, and with no event.
    pub fn may_have_changed_display(&self) -> bool {
        self.frames % 120 == 10 && self.is_on_wayland()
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

    pub fn present(&mut self, layers: &Layers, viewport: &Viewport) -> Result<()> {
        self.frames += 1;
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
