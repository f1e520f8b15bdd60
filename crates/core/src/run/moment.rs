use std::path::PathBuf;

use super::{Game, Replay, Tick};
use crate::input::{Event, Recording, WindowShape};

/// A game with its [`Tick`]: all that it takes to go on from here. Clone it to try out a future.
///
/// Nothing that the game asks for is done, so it makes no sound and saves nothing.
///
/// ```
/// # use follet_core::prelude::*;
/// #[derive(Clone)]
/// struct Walker(f32);
///
/// impl Game for Walker {
///     fn update(&mut self, tick: &mut Tick) {
///         self.0 += tick.input.direction().x;
///     }
///     fn draw(&self, _: &mut Surface) {}
/// }
///
/// let now = Moment::new(Walker(0.0), 1);
/// let mut later = now.clone();
/// later.step(&[Event::KeyDown(Key::ArrowRight)]);
/// assert_eq!((now.game.0, later.game.0), (0.0, 1.0));
/// ```
#[derive(Clone, Debug)]
pub struct Moment<G> {
    /// The game.
    pub game: G,
    /// Its input and commands are those of the last step, and its number is that of the next.
    pub tick: Tick,
}

impl<G: Game> Moment<G> {
    /// `game` before its first tick, with this seed for [`Tick::random`].
    pub fn new(game: G, seed: u64) -> Self {
        Self { game, tick: Tick::new(seed) }
    }

    /// Runs one tick in which `events` happen.
    pub fn step(&mut self, events: &[Event]) {
        self.tick.commands.clear();
        self.tick.input.advance(events.iter().copied());
        self.game.update(&mut self.tick);
        self.tick.finish();
        if let Some(field) = self.game.field() {
            self.tick.viewport.field = field;
        }
    }

    /// Runs tick after tick with the events of `recording`, for as long as `goes_on` says.
    pub fn replay(&mut self, recording: &Recording, mut goes_on: impl FnMut(&Self) -> bool) {
        let mut events = Vec::new();
        while goes_on(self) {
            events.clear();
            events.extend(recording.events_at(self.tick.number));
            if let Some(shape) = recording.window_at(self.tick.number) {
                self.tick.set_window(shape);
            }
            self.step(&events);
        }
    }
}

/// All that reaches a game from outside in one tick.
#[derive(Clone, Debug)]
pub struct Outside {
    events: Vec<Event>,
    opened: Vec<PathBuf>,
    window: WindowShape,
    is_debugging: bool,
}

impl Outside {
    /// `events`, in the window that `tick` has.
    pub(super) fn new(events: Vec<Event>, tick: &Tick) -> Self {
        Self {
            events,
            opened: tick.opened.clone(),
            window: tick.window(),
            is_debugging: tick.is_debugging,
        }
    }
}

impl<G: Game + Clone> Replay for Moment<G> {
    type Input = Outside;

    fn advance(&mut self, outside: &Outside) {
        self.tick.opened.clone_from(&outside.opened);
        self.tick.set_window(outside.window);
        self.tick.is_debugging = outside.is_debugging;
        self.step(&outside.events);
    }
}
