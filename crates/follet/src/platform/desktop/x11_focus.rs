//! winit ignores `with_active(false)` on X11.

use winit::error::OsError;
use winit::event_loop::ActiveEventLoop;
use winit::raw_window_handle::{HasWindowHandle, RawWindowHandle};
use winit::window::{Window, WindowAttributes};
use x11rb::protocol::xproto::{AtomEnum, ConnectionExt, PropMode};
use x11rb::wrapper::ConnectionExt as _;

pub fn create_without_focus(
    event_loop: &ActiveEventLoop,
    attributes: WindowAttributes,
) -> Result<Window, OsError> {
    let window = event_loop.create_window(attributes.with_visible(false))?;
    if let Ok(RawWindowHandle::Xlib(handle)) = window.window_handle().map(|own| own.as_raw()) {
        // At worst the window takes the focus.
        mark_as_unasked(handle.window as u32).ok();
    }
    window.set_visible(true);
    Ok(window)
}

/// By the EWMH, a window whose user time is 0 is not to be focused when it appears.
fn mark_as_unasked(window: u32) -> Result<(), Box<dyn std::error::Error>> {
    let (server, _) = x11rb::connect(None)?;
    let time = server.intern_atom(false, b"_NET_WM_USER_TIME")?.reply()?.atom;
    Ok(server
        .change_property32(PropMode::REPLACE, window, time, AtomEnum::CARDINAL, &[0])?
        .check()?)
}
