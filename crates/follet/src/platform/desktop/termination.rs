//! Gives a game its last tick when the system ends the program: at Ctrl+C, `kill`, a closed
//! terminal or a shutdown.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

/// A game that takes longer than this to end has hung. Windows allows a program five seconds.
const GRACE: Duration = Duration::from_secs(4);

static IS_TOLD_TO_END: AtomicBool = AtomicBool::new(false);
static IS_PLAYING: AtomicBool = AtomicBool::new(false);

/// While it exists, the program is asked to end before it is ended.
pub struct Delay;

impl Drop for Delay {
    fn drop(&mut self) {
        IS_PLAYING.store(false, Ordering::SeqCst);
    }
}

pub fn delay_termination() -> Delay {
    IS_PLAYING.store(true, Ordering::SeqCst);
    #[cfg(unix)]
    listen_for_signals();
    #[cfg(windows)]
    super::windows_shutdown::listen();
    Delay
}

pub fn is_told_to_end() -> bool {
    IS_TOLD_TO_END.load(Ordering::SeqCst)
}

/// Tells the game to end, and waits until it has saved or has had its time.
pub(super) fn ask_and_wait() {
    IS_TOLD_TO_END.store(true, Ordering::SeqCst);
    let start = Instant::now();
    while IS_PLAYING.load(Ordering::SeqCst) && start.elapsed() < GRACE {
        std::thread::sleep(Duration::from_millis(10));
    }
}

#[cfg(unix)]
fn listen_for_signals() {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};

    // It fails only if the system has no pipes left, and the signals then act as usual.
    let Ok(mut signals) = signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGTERM]) else {
        return;
    };
    std::thread::spawn(move || {
        let Some(signal) = signals.forever().next() else { return };
        ask_and_wait();
        // What follows `Window::run` in `main` gets a moment too.
        std::thread::sleep(Duration::from_millis(500));
        signal_hook::low_level::emulate_default_handler(signal).ok();
    });
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_system_is_kept_waiting_until_the_game_has_saved() {
        IS_PLAYING.store(true, Ordering::SeqCst);
        let has_saved = AtomicBool::new(false);
        std::thread::scope(|scope| {
            scope.spawn(|| {
                let _delay = Delay;
                while !is_told_to_end() {
                    std::thread::yield_now();
                }
                has_saved.store(true, Ordering::SeqCst);
            });
            ask_and_wait();
            assert!(has_saved.load(Ordering::SeqCst));
        });
    }
}
