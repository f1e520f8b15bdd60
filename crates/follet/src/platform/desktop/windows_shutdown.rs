//! Windows ends a program as soon as it has answered the news, so the answer waits for the game.
//!
//! winit passes on no such news. A program with windows is told of a shutdown only through them,
//! so a hidden one listens, on a thread of its own.

#![expect(unsafe_code, reason = "Win32 is a C interface")]

use std::ptr;

use windows_sys::Win32::Foundation::{BOOL, FALSE, HWND, LPARAM, LRESULT, TRUE, WPARAM};
use windows_sys::Win32::System::Console::SetConsoleCtrlHandler;
use windows_sys::Win32::UI::WindowsAndMessaging::{
    CreateWindowExW, DefWindowProcW, DispatchMessageW, GetMessageW, RegisterClassW, WM_ENDSESSION,
    WNDCLASSW,
};

use super::termination::ask_and_wait;

pub fn listen() {
    // SAFETY: the handler has the right signature, and lives as long as the program.
    unsafe { SetConsoleCtrlHandler(Some(on_console_event), TRUE) };
    std::thread::spawn(|| {
        let name = windows_sys::w!("follet shutdown");
        // SAFETY: both structures are valid when zeroed, and `name` is static and ends in a zero.
        unsafe {
            let class = WNDCLASSW {
                lpfnWndProc: Some(on_message),
                lpszClassName: name,
                ..std::mem::zeroed()
            };
            RegisterClassW(&class);
            let window = CreateWindowExW(0, name, name, 0, 0, 0, 0, 0, 0, 0, 0, ptr::null());
            let mut message = std::mem::zeroed();
            while window != 0 && GetMessageW(&mut message, 0, 0, 0) > 0 {
                DispatchMessageW(&message);
            }
        }
    });
}

/// Ctrl+C, or the console was closed.
extern "system" fn on_console_event(_: u32) -> BOOL {
    ask_and_wait();
    FALSE
}

extern "system" fn on_message(
    window: HWND,
    message: u32,
    first: WPARAM,
    second: LPARAM,
) -> LRESULT {
    // `first` is zero if the shutdown has been called off.
    if message == WM_ENDSESSION && first != 0 {
        ask_and_wait();
    }
    // SAFETY: these are the arguments that Windows gave.
    unsafe { DefWindowProcW(window, message, first, second) }
}
