//! Linux, Windows and macOS.

mod clip_maker;
mod gl;
#[cfg(follet_ship)]
mod last_words;
#[cfg(all(target_os = "linux", not(feature = "alsa")))]
mod pulse;
#[cfg_attr(not(feature = "sharing"), path = "no_sharing.rs")]
mod sharing;
mod speaker;
mod termination;
#[cfg(windows)]
mod windows_shutdown;
#[cfg(target_os = "linux")]
mod x11_focus;

use std::hash::{BuildHasher, RandomState};
use std::path::PathBuf;

pub use clip_maker::ClipMaker;
pub use gl::GlPresenter;
pub use sharing::{copied_text, share, show_folder};
pub use speaker::Speaker;
pub use termination::{delay_termination, is_told_to_end};
use winit::dpi::{LogicalSize, PhysicalPosition, PhysicalSize};
use winit::error::OsError;
use winit::event_loop::ActiveEventLoop;
use winit::window::{Fullscreen, Window, WindowAttributes};

use crate::{Device, Error, Event, Rect, Result, UVec2};

pub const PACES_FRAMES: bool = false;

/// `main` reports how the game ended.
pub fn show_end(_: Result<()>) {}

pub fn allows_fullscreen() -> bool {
    true
}

pub fn set_fullscreen(window: &Window, on: bool) {
    window.set_fullscreen(on.then_some(Fullscreen::Borderless(None)));
}

pub fn parameter(_: &str) -> Option<String> {
    None
}

pub fn fresh_seed() -> u64 {
    // The standard library keys its hashers at random.
    RandomState::new().hash_one(0) >> 32
}

pub fn first_device() -> Device {
    Device::Keyboard
}

pub fn window_attributes(size: UVec2) -> WindowAttributes {
    let attributes = WindowAttributes::default().with_inner_size(LogicalSize::new(size.x, size.y));
    // Wayland knows a program's windows only by this name. winit keeps one for X11 and Wayland.
    #[cfg(target_os = "linux")]
    let attributes = {
        let program = std::env::current_exe().unwrap_or_default();
        let name = program.file_name().unwrap_or_default().to_string_lossy();
        winit::platform::x11::WindowAttributesExtX11::with_name(attributes, &*name, &*name)
    };
    attributes
}

pub fn pixels_of(window: &Window) -> UVec2 {
    UVec2::from_array(window.inner_size().into())
}

pub fn choose_files() -> Result<()> {
    Err(Error::new("To open a file, drop it on this window"))
}

/// Files come as events of the window here.
pub fn take_chosen_files() -> Vec<PathBuf> {
    Vec::new()
}

/// No desktop window has a notch.
pub fn insets() -> [f32; 4] {
    [0.0; 4]
}

/// An input method is on only while there is a field, since it would swallow a game's keys.
pub fn set_text_area(window: &Window, area: Option<Rect>) {
    window.set_ime_allowed(area.is_some());
    if let Some(Rect { position, size }) = area {
        window.set_ime_cursor_area(
            PhysicalPosition::new(position.x, position.y),
            PhysicalSize::new(size.x, size.y),
        );
    }
}

/// Text comes as events of the window here.
pub fn take_typing() -> Vec<Event> {
    Vec::new()
}

pub fn create_window(
    event_loop: &ActiveEventLoop,
    attributes: WindowAttributes,
) -> Result<Window, OsError> {
    #[cfg(target_os = "linux")]
    if !attributes.active {
        return x11_focus::create_without_focus(event_loop, attributes);
    }
    event_loop.create_window(attributes)
}
