//! What the player should hear about their files, though the game goes on.

use std::cell::RefCell;

thread_local! {
    /// A game loads its files before it has a window, so these wait for its next tick.
    static UNTOLD: RefCell<Vec<String>> = const { RefCell::new(Vec::new()) };
}

pub fn add(warning: String) {
    log(&format!("warning: {warning}"));
    UNTOLD.with_borrow_mut(|untold| untold.push(warning));
}

pub fn take() -> Vec<String> {
    UNTOLD.take()
}

/// Prints a line for whoever started the game. Unlike `eprintln!`, it survives a closed terminal.
pub fn log(line: &str) {
    #[cfg(target_arch = "wasm32")]
    crate::files::page::log(line);
    #[cfg(not(target_arch = "wasm32"))]
    std::io::Write::write_all(&mut std::io::stderr(), format!("{line}\n").as_bytes()).ok();
}
