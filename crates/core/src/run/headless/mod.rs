mod frames;
mod replaying;

use std::time::Duration;

use super::clock::Clock;
use super::{Command, Field, Game, Layers, Tick, Viewport};
use crate::files::warnings;
use crate::geometry::{Vec2, uvec2};
use crate::input::{Button, Event, Input, Recording, Trigger};
use crate::random::Random;
use crate::sound::{Cue, Music};

/// Runs a game with no window, speaker or disk. A `Window` runs its game in
/// one of these too, so a test sees what a player would.
///
/// ```
/// # use follet_core::prelude::*;
/// #[derive(Default)]
/// struct Counter(u32);
///
/// impl Game for Counter {
///     fn update(&mut self, tick: &mut Tick) {
///         self.0 += u32::from(tick.input.pressed(Key::Space));
///     }
///     fn draw(&self, screen: &mut Surface) {
///         screen.fill(Color::NAVY);
///     }
/// }
///
/// let mut run = Headless::new(Counter::default());
/// run.tap(Key::Space).hold(Key::Space).ticks(30);
/// assert_eq!(run.game().0, 2);
/// assert_eq!(run.frame().pixel(vec2(0.0, 0.0)), Color::NAVY);
/// ```
#[derive(Clone, Debug)]
pub struct Headless<G> {
    game: G,
    #[doc(hidden)]
    pub tick: Tick,
    default_field: Field,
    clock: Clock,
    waiting: Vec<Event>,
    script: Recording,
    /// What the player holds while a script has the controls.
    spectator: Option<Input>,
    /// Why the script did not play as it was recorded.
    fault: Option<String>,
    seed: u64,
    recorded: Option<Recording>,
    #[doc(hidden)]
    pub layers: Layers,
}

impl<G: Game> Headless<G> {
    /// Starts `game` on a field of 640×480, unless it states its own.
    pub fn new(game: G) -> Self {
        Self::with_size(game, 640, 480)
    }

    /// Starts `game` as a window of this size would.
    pub fn with_size(game: G, width: u32, height: u32) -> Self {
        let default_field = Field::new(width, height);
        let viewport = Viewport::new(default_field.size, game.field().unwrap_or(default_field));
        let tick = Tick { viewport, ..Tick::new(0) };
        let (clock, waiting, script, spectator, seed, recorded, layers) = Default::default();
        Self {
            game,
            tick,
            default_field,
            clock,
            waiting,
            script,
            spectator,
            fault: None,
            seed,
            recorded,
            layers,
        }
    }

    /// Seeds [`Tick::random`]. The seed is 0 otherwise.
    pub fn set_seed(&mut self, seed: u64) -> &mut Self {
        (self.seed, self.tick.random) = (seed, Random::new(seed));
        self
    }

    /// Sets the ticks a second, from 1 to 1000.
    pub fn set_tick_rate(&mut self, rate: u32) -> &mut Self {
        self.tick.set_rate(rate);
        self
    }

    /// Sets the size of the pretended window.
    pub fn resize(&mut self, width: u32, height: u32) -> &mut Self {
        self.tick.viewport.window = uvec2(width.max(1), height.max(1));
        self
    }

    /// Sets the window's pixels for each CSS pixel, and how many CSS pixels notches take of its left,
    /// top, right and bottom. A phone has a density of 2 or 3.
    pub fn set_display(&mut self, density: f32, insets: [f32; 4]) -> &mut Self {
        (self.tick.viewport.density, self.tick.viewport.insets) = (density.max(0.1), insets);
        self
    }

    /// Has `event` happen in the next tick.
    pub fn send(&mut self, event: Event) -> &mut Self {
        self.waiting.push(event);
        self
    }

    /// Puts a key or an action down, from the next tick until it is released.
    pub fn hold(&mut self, key: impl Trigger) -> &mut Self {
        let [down, _] = key.events();
        self.send(down)
    }

    /// Lets `key` up in the next tick.
    pub fn release(&mut self, key: impl Trigger) -> &mut Self {
        let [_, up] = key.events();
        self.send(up)
    }

    /// Runs one tick in which `key` goes down and up.
    pub fn tap(&mut self, key: impl Trigger) -> &mut Self {
        self.hold(key).release(key).ticks(1)
    }

    /// Moves the pointer to a point of the field in the next tick.
    pub fn point_at(&mut self, point: Vec2) -> &mut Self {
        self.send(Event::PointerMoved(point))
    }

    /// Runs one tick in which the player clicks a point of the field.
    pub fn click(&mut self, point: Vec2) -> &mut Self {
        self.point_at(point)
            .send(Event::ButtonDown(Button::Left))
            .send(Event::ButtonUp(Button::Left))
            .ticks(1)
    }

    /// Has a file dropped on the window in the next tick.
    pub fn drop_file(&mut self, path: impl Into<std::path::PathBuf>) -> &mut Self {
        self.tick.opened.push(path.into());
        self
    }

    /// Runs one tick for each character of `text`, in which it is typed.
    pub fn type_text(&mut self, text: &str) -> &mut Self {
        text.chars().fold(self, |run, letter| run.send(Event::Text(letter)).ticks(1))
    }

    /// Runs `count` ticks.
    pub fn ticks(&mut self, count: u64) -> &mut Self {
        for _ in 0..count {
            self.hand_over();
            warnings::take().into_iter().for_each(|warning| self.tick.notify(warning));
            let number = self.tick.number;
            let own_window = self.tick.window();
            if number < self.script.length()
                && let Some(shape) = self.script.window_at(number)
            {
                self.tick.set_window(shape);
            }
            let device = self.tick.input.device;
            self.tick.input.advance(self.script.events_at(number).chain(self.waiting.drain(..)));
            self.record_tick(device);
            let earlier = self.tick.commands.len();
            self.game.update(&mut self.tick);
            if self.tick.commands[earlier..].contains(&Command::Quit) && !self.tick.input.quitting()
            {
                self.waiting.push(Event::Quit);
            }
            if self.spectator.is_some() {
                // The game has read the recorded window, but is drawn in the real one.
                self.tick.set_window(own_window);
            }
            self.tick.finish();
            self.tick.viewport.field = self.game.field().unwrap_or(self.default_field);
            if Some(self.tick.number) == self.script.ticks {
                self.check_replay();
            }
        }
        self
    }

    /// Runs the ticks that fall due in one frame of this length. A slow frame is made up for, up
    /// to a tenth of a second; a stall of over a quarter of a second counts as one tick.
    pub fn wait(&mut self, frame: Duration) -> &mut Self {
        let due = self.clock.advance(frame, self.tick.rate);
        for _ in 0..due {
            // The last tick is left to whoever closes the game.
            if self.ticks(1).waiting.contains(&Event::Quit) {
                break;
            }
        }
        self
    }

    /// The game.
    pub fn game(&self) -> &G {
        &self.game
    }

    /// The game, to set up a situation.
    pub fn game_mut(&mut self) -> &mut G {
        &mut self.game
    }

    /// How many ticks have run.
    pub fn tick_count(&self) -> u64 {
        self.tick.number
    }

    /// How the field and the overlay lie in the pretended window.
    pub fn viewport(&self) -> Viewport {
        self.tick.viewport
    }

    /// The names of the sounds played, oldest first, since commands were last taken.
    pub fn sounds(&self) -> Vec<&str> {
        let cues =
            self.tick.commands.iter().filter_map(|command| {
                if let Command::Play(cue) = command { Some(cue) } else { None }
            });
        cues.map(|cue| cue.sound.name()).collect()
    }

    /// The sounds that looped in the last tick.
    pub fn loops(&self) -> &[Cue] {
        &self.tick.standing.loops
    }

    /// The name of the tune that is on, paused or not.
    pub fn music(&self) -> Option<&str> {
        self.tick.playing.music.as_ref().map(Music::name)
    }

    /// Whether a text field has the focus.
    #[doc(hidden)]
    pub fn takes_text(&self) -> bool {
        self.tick.standing.text_area.is_some()
    }

    /// Whether the tune is paused.
    pub fn is_music_paused(&self) -> bool {
        self.tick.playing.is_paused
    }

    /// Takes everything that the game has asked for, oldest first.
    pub fn take_commands(&mut self) -> Vec<Command> {
        std::mem::take(&mut self.tick.commands)
    }
}
