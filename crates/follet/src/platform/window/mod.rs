mod app;
mod commands;
mod ending;
mod environment;
mod events;
mod fullscreen;
mod live;
mod open_window;
mod pacer;
mod readouts;

use winit::event_loop::EventLoop;

use self::environment::Environment;
use crate::{Error, Field, Game, Result, Surface, UVec2};

/// A resizable window that plays a game.
///
/// F3 shows frame times, F8 saves a [`Recording`](crate::Recording) of the input so far, F11 fills
/// the display and F12 saves a screenshot.
///
/// ```no_run
/// # use follet::prelude::*;
/// # struct Pong;
/// # impl Game for Pong { fn update(&mut self, _: &mut Tick) {} fn draw(&self, _: &mut Surface) {} }
/// fn main() -> follet::Result<()> {
///     Window::new("Pong", 640, 480).run(Pong)
/// }
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Window {
    title: String,
    size: UVec2,
    icon: Option<Surface>,
    is_fullscreen: bool,
    tick_rate: u32,
    has_shortcuts: bool,
    records: bool,
    shows_paths: bool,
}

impl Window {
    /// A window whose field, and first size, is `width` by `height`.
    pub fn new(title: &str, width: u32, height: u32) -> Self {
        Self {
            title: title.into(),
            size: Field::new(width, height).size(),
            icon: None,
            is_fullscreen: false,
            tick_rate: 60,
            has_shortcuts: true,
            records: true,
            // A path in a browser's storage means nothing to anyone.
            shows_paths: !cfg!(target_arch = "wasm32"),
        }
    }

    /// Sets the icon, on systems whose windows have one.
    pub fn icon(self, icon: &Surface) -> Self {
        Self { icon: Some(icon.clone()), ..self }
    }

    /// Sets whether the window starts out filling the display.
    pub fn fullscreen(self, is_fullscreen: bool) -> Self {
        Self { is_fullscreen, ..self }
    }

    /// Sets the ticks a second, from 1 to 1000. It is 60 otherwise.
    pub fn tick_rate(self, tick_rate: u32) -> Self {
        Self { tick_rate, ..self }
    }

    /// Sets whether the library acts on F3, F8, F11 and F12. The game gets those keys either way.
    pub fn shortcuts(self, has_shortcuts: bool) -> Self {
        Self { has_shortcuts, ..self }
    }

    /// Sets whether the input is kept in memory, for F8 and for `FOLLET_RECORD=FILE`, and whether
    /// `FOLLET_REPLAY=FILE` plays a recording.
    pub fn recording(self, records: bool) -> Self {
        Self { records, ..self }
    }

    /// Has notices name a saved file without its folder, for a game that offers
    /// [`Command::ShowSavedFiles`](crate::Command::ShowSavedFiles). The terminal still gets the path.
    pub fn without_paths(self) -> Self {
        Self { shows_paths: false, ..self }
    }

    /// The value of `name` in the page's address, as in `?level=3`. There is none on the desktop.
    pub fn parameter(name: &str) -> Option<String> {
        super::system::parameter(name)
    }

    /// Plays `game` until it quits or the window is closed. In a browser it returns at once, and the
    /// game plays on.
    pub fn run(self, game: impl Game + 'static) -> Result<()> {
        self.run_boxed(Box::new(game))
    }

    /// The title as one word, which names the game's data folder and its recordings.
    fn name(&self) -> String {
        let words = self.title.split(|letter: char| !letter.is_alphanumeric());
        let words: Vec<_> = words.filter(|word| !word.is_empty()).collect();
        words.join("-").to_lowercase()
    }

    // Not generic, so that the window's code is compiled once, here, and not in every game.
    fn run_boxed(self, game: Box<dyn Game>) -> Result<()> {
        let environment = Environment::read(self.records)?;
        let live = live::Live::from_environment();
        if live.is_none() {
            environment.check_replay(&self.name())?;
        }
        let event_loop = EventLoop::new().map_err(explain)?;
        let mut app = app::App::new(self, game, environment, live);
        app.catch_up();
        play(event_loop, app)
    }
}

#[cfg(not(target_arch = "wasm32"))]
fn play(event_loop: EventLoop<()>, mut app: app::App) -> Result<()> {
    let _guard = super::system::delay_termination();
    let outcome = event_loop
        .run_app(&mut app)
        .map_err(|cause| Error::new(cause).at("the desktop has gone away"));
    app.finish().and(outcome)
}

#[cfg(target_arch = "wasm32")]
fn play(event_loop: EventLoop<()>, app: app::App) -> Result<()> {
    super::system::watch_for_panics();
    winit::platform::web::EventLoopExtWebSys::spawn_app(event_loop, app);
    Ok(())
}

fn explain(cause: impl std::fmt::Display) -> Error {
    // winit starts its messages with a path into its own source.
    let cause = cause.to_string();
    let cause = if cause.starts_with("os error at") {
        cause.split_once(": ").map_or(&*cause, |parts| parts.1)
    } else {
        &cause
    };
    let lacks_wayland = !cfg!(feature = "wayland") && std::env::var_os("WAYLAND_DISPLAY").is_some();
    let cure = if lacks_wayland {
        "with no XWayland, this needs follet's `wayland` feature; run `cargo add follet -F wayland`"
    } else {
        "run this in a desktop session"
    };
    Error::new(format!("cannot open a window: {}; {cure}", cause.trim_end_matches('.')))
}
