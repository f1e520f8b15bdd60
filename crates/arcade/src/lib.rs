//! Small finished games, built on follet's public API alone.
//!
//! This is a library only so that its tests can reach it; nothing here is a stable interface.

mod assets;
pub mod balls;
#[cfg(not(target_arch = "wasm32"))]
pub mod cli;
pub mod link;
pub mod shell;
#[cfg(target_arch = "wasm32")]
pub mod web;
mod window;

/// Prints a line on standard error. Unlike `eprintln!`, it does not panic if nobody is reading.
pub fn complain(line: impl std::fmt::Display) {
    use std::io::Write;
    writeln!(std::io::stderr(), "{line}").ok();
}
