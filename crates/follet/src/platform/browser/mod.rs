//! A web page, as `cargo follet web` builds it.

mod clip_maker;
mod gl;
mod speaker;

pub use clip_maker::ClipMaker;
pub use gl::GlPresenter;

pub use speaker::Speaker;
use std::path::PathBuf;

use winit::error::OsError;
use winit::event_loop::ActiveEventLoop;
use winit::platform::web::{WindowAttributesExtWebSys, WindowExtWebSys};
use winit::window::{Window, WindowAttributes};

pub use crate::host::{allows_fullscreen, parameter};
use crate::{Device, Event, Key, Rect, Result, UVec2, host, ivec2};

/// The browser asks for each frame, so the loop needs no timer.
pub const PACES_FRAMES: bool = true;

pub fn show_end(outcome: Result<()>) {
    host::end(outcome.err().map(|error| error.to_string()));
}

/// A page is hidden before it is closed.
pub fn is_told_to_end() -> bool {
    false
}

pub fn set_fullscreen(window: &Window, on: bool) {
    match window.canvas() {
        Some(canvas) if on => host::enter_fullscreen(&canvas),
        _ => window.set_fullscreen(None),
    }
}

pub fn fresh_seed() -> u64 {
    (host::random() * f64::from(u32::MAX)) as u64
}

pub fn first_device() -> Device {
    if host::is_touch_screen() { Device::Touch } else { Device::Keyboard }
}

/// The page's style sheet sizes the canvas.
pub fn window_attributes(_: UVec2) -> WindowAttributes {
    WindowAttributes::default().with_append(true)
}

pub fn pixels_of(window: &Window) -> UVec2 {
    let exact = UVec2::from_array(window.inner_size().into());
    let Some(canvas) = window.canvas() else { return exact };
    let ratio = window.scale_factor() as f32;
    let reckoned = ivec2(canvas.client_width(), canvas.client_height()).as_vec2() * ratio;
    // When Chromium pretends to be a phone, it leaves the ratio out of the size but not of touches.
    if reckoned.abs_diff_eq(exact.as_vec2(), 2.0 * ratio) {
        exact
    } else {
        reckoned.round().as_uvec2()
    }
}

pub fn choose_files() -> Result<()> {
    host::choose_files();
    Ok(())
}

/// Returns what to tell the player. A phone shows its own sheet.
pub fn share(name: &str, value: &str) -> Result<Option<&'static str>> {
    Ok(host::share(name, value).then_some("The link is copied. Paste it to a friend."))
}

/// A field takes what is pasted from the page itself.
pub fn copied_text() -> String {
    String::new()
}

pub fn show_folder(_: &std::path::Path) -> Result<()> {
    Err(crate::Error::new("Saved files are among the browser's downloads"))
}

pub fn take_chosen_files() -> Vec<PathBuf> {
    host::take_chosen_files().into_iter().map(PathBuf::from).collect()
}

/// Has a panic shown on the page.
pub fn watch_for_panics() {
    std::panic::set_hook(Box::new(|panic| host::end(Some(panic.to_string()))));
}

pub fn insets() -> [f32; 4] {
    host::insets().try_into().unwrap_or_default()
}

pub fn set_text_area(window: &Window, area: Option<Rect>) {
    let density = window.scale_factor() as f32;
    let sides = area
        .map(|area| [area.left(), area.top(), area.size.x, area.size.y].map(|side| side / density));
    host::set_text_area(sides.as_slice().as_flattened());
}

/// typing.js says what each control character means.
pub fn take_typing() -> Vec<Event> {
    let (mut events, typed) = (Vec::new(), host::take_typing());
    let mut letters = typed.chars();
    while let Some(letter) = letters.next() {
        match letter {
            '\u{8}' => {
                events.extend([Event::KeyDown(Key::Backspace), Event::KeyUp(Key::Backspace)])
            }
            '\u{b}' => events.push(Event::Composing(letters.next())),
            '\u{c}' => events.push(Event::Composing(None)),
            _ => events.push(Event::Text(letter)),
        }
    }
    events
}

pub fn create_window(
    event_loop: &ActiveEventLoop,
    attributes: WindowAttributes,
) -> Result<Window, OsError> {
    event_loop.create_window(attributes)
}
