//! Small finished games, built on follet's public API alone.
//!
//! This is a library only so that its tests can reach it; nothing here is a stable interface.

mod assets;
#[cfg(not(target_arch = "wasm32"))]
pub mod cli;
pub mod games;
pub mod kit;
pub mod link;
pub mod shell;
#[cfg(target_arch = "wasm32")]
pub mod web;
mod window;
