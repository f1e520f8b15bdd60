//! A shipped program has no terminal, so it shows the error or the panic that ends it in a window.
//!
//! An error can come before any call to follet, and the game's `main` is its own. So this hooks
//! in before `main` and after it.

#![allow(unsafe_code)]

use std::io::IsTerminal;

use follet_core::files::shipped::{add_last_words, take_last_words};
use native_dialog::{DialogBuilder, MessageLevel};

#[ctor::ctor(unsafe)]
fn listen() {
    let usual_hook = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        add_last_words(&format!("The game {panic}"));
        usual_hook(panic);
    }));
    // SAFETY: `show` is a plain function, which lives as long as the program.
    unsafe { libc::atexit(show) };
}

extern "C" fn show() {
    let words = take_last_words();
    if !words.is_empty() && !std::io::stderr().is_terminal() {
        let dialog = DialogBuilder::message().set_level(MessageLevel::Error);
        // There is nobody left to tell if this fails.
        dialog.set_title("The game has stopped").set_text(words.trim()).alert().show().ok();
    }
}
