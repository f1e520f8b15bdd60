use super::{Field, Game, Moment, Tick, Timeline, time_bar};
use crate::error::Result;
use crate::graphics::Surface;
use crate::input::{Action, Button, Event, Input, Key};
use crate::random::Random;

const KEPT_SECONDS: usize = 30;
/// A step key that is held this long repeats.
const REPEAT_TICKS: u32 = 15;

/// Gives a game that is `Clone` a past: `Window::new(…).run(TimeTravel::new(game))`.
///
/// F9 saves the last ten seconds as a GIF. In a debug build, F2 pauses and goes on, F6 and F7 step
/// back and forward, and while paused the last 30 seconds are a bar to drag along.
///
/// ```
/// # use follet_core::prelude::*;
/// #[derive(Clone)]
/// struct Counter(u32);
///
/// impl Game for Counter {
///     fn update(&mut self, _: &mut Tick) {
///         self.0 += 1;
///     }
///     fn draw(&self, _: &mut Surface) {}
/// }
///
/// const REWIND: Action = Action::new("rewind", &[Key::Backspace]);
/// let mut run = Headless::new(TimeTravel::new(Counter(0)).rewind_on(REWIND));
/// run.ticks(100).hold(Key::Backspace).ticks(30);
/// assert_eq!(run.game().game().0, 70);
/// ```
#[derive(Clone)]
#[must_use]
pub struct TimeTravel<G: Game + Clone> {
    timeline: Timeline<G>,
    /// The number of the outer game's next tick, once there has been one.
    next_tick: Option<u64>,
    has_tools: bool,
    rewind: Option<Action>,
    pause: Option<Pause<G>>,
    /// The game has missed some of the player's input.
    is_behind: bool,
    /// How long a step key has been held.
    stepping: u32,
}

/// A look at the past, which stays whole until the game goes on.
#[derive(Clone)]
struct Pause<G> {
    ticks_back: usize,
    shown: Moment<G>,
    is_dragging: bool,
}

impl<G: Game + Clone + Send + 'static> TimeTravel<G> {
    /// Wraps `game`.
    pub fn new(game: G) -> Self {
        Self {
            timeline: Timeline::new(Moment::new(game, 0), 0),
            next_tick: None,
            has_tools: cfg!(debug_assertions),
            rewind: None,
            pause: None,
            is_behind: false,
            stepping: 0,
        }
    }

    /// Lets players rewind, in every build, for as long as they hold `action`.
    pub fn rewind_on(self, action: Action) -> Self {
        Self { rewind: Some(action), ..self }
    }

    /// Sets whether F2, F6, F7 and the bar work. They do in a debug build, and not in a release.
    pub fn tools(self, has_tools: bool) -> Self {
        Self { has_tools, ..self }
    }

    /// The game, at the moment that is shown.
    pub fn game(&self) -> &G {
        &self.pause.as_ref().map_or(self.timeline.now(), |pause| &pause.shown).game
    }

    /// The game's own tick starts as the window's, so that it has the same seed and rate.
    fn begin(&mut self, tick: &mut Tick) {
        let mut own = Tick { input: Input::default(), ..tick.clone() };
        own.input.device = tick.input.device;
        own.input.bindings = tick.input.bindings.clone();
        (own.commands, own.playing, own.asked, own.standing) = Default::default();
        // Otherwise a game that is started again would get the same numbers.
        tick.random = Random::new(tick.random.integer(0..=u64::MAX));
        let now = Moment { game: self.game().clone(), tick: own };
        self.timeline = Timeline::new(now, KEPT_SECONDS * tick.rate as usize);
    }

    fn step(&mut self, tick: &mut Tick) {
        if tick.input.bindings != self.timeline.now().tick.input.bindings {
            self.timeline.now_mut().tick.input.bindings = tick.input.bindings.clone();
        }
        let own = &self.timeline.now().tick;
        let mut events = Vec::new();
        if std::mem::take(&mut self.is_behind) {
            events = own.input.changes_to(&tick.input);
            if tick.input.quitting() {
                events.push(Event::Quit);
            }
        } else {
            events.extend(tick.input.events());
        }
        self.timeline.step_within(events, tick);
        tick.set_rate(self.timeline.now().tick.rate);
        tick.input.bindings.clone_from(&self.timeline.now().tick.input.bindings);
    }

    /// Pauses, and shows the moment this many ticks back.
    fn show(&mut self, ticks_back: usize, is_dragging: bool) {
        let ticks_back = ticks_back.min(self.timeline.ticks());
        let shown = self.timeline.peek(ticks_back);
        self.pause = shown.map(|shown| Pause { ticks_back, shown, is_dragging });
        self.is_behind = true;
    }

    fn resume(&mut self, tick: &mut Tick) {
        if let Some(pause) = self.pause.take() {
            let later = self.timeline.now().tick.playing.clone();
            self.timeline.rewind(pause.ticks_back);
            tick.resume_music();
            self.timeline.now().tick.playing.restore(&later, tick);
        }
    }

    fn use_tools(&mut self, tick: &mut Tick) {
        let input = &tick.input;
        let way = input.axis(Key::F6, Key::F7);
        let is_pressed = input.pressed_any(&[Key::F6, Key::F7]);
        self.stepping = if way == 0.0 || is_pressed { 0 } else { self.stepping.saturating_add(1) };
        let steps = is_pressed || self.stepping > REPEAT_TICKS;
        let ticks_back = self.pause.as_ref().map_or(0, |pause| pause.ticks_back);
        let overlay = tick.viewport.overlay_size();
        let pointer = tick.viewport.to_overlay(input.pointer());
        let grabs = input.clicked(Button::Left) && time_bar::area(overlay).contains(pointer);
        let drags = self.pause.as_ref().is_some_and(|pause| {
            grabs
                || (pause.is_dragging
                    && input.button_held(Button::Left)
                    && !input.clicked(Button::Left))
        });
        if input.pressed(Key::F2) && self.pause.is_some() {
            self.resume(tick);
        } else if input.pressed(Key::F2) {
            self.show(0, false);
        } else if drags {
            self.show(time_bar::ticks_back_at(pointer, overlay, self.timeline.ticks()), true);
        } else if steps && way < 0.0 {
            self.show(ticks_back + 1, false);
        } else if steps && ticks_back > 0 {
            self.show(ticks_back - 1, false);
        } else if steps {
            if !self.timeline.now().tick.playing.is_paused {
                tick.resume_music();
            }
            self.step(tick);
            self.show(0, false);
        }
    }

    fn save_clip(&self, tick: &mut Tick) {
        let size = tick.viewport.field.size;
        // One screen for all the frames, since a game may draw over what the last one left.
        let mut screen = Surface::new(size.x, size.y);
        let clip = self.timeline.clip(move |game| {
            screen.set_camera(None);
            screen.set_clip(None);
            game.draw(&mut screen);
            screen.clone()
        });
        if let Some(clip) = clip {
            tick.save_clip(clip);
        }
    }
}

impl<G: Game + Clone + Send + 'static> Game for TimeTravel<G> {
    fn update(&mut self, tick: &mut Tick) {
        if self.next_tick.is_none() {
            self.begin(tick);
        }
        // An outer game leaves ticks out while its menu is open.
        self.is_behind |=
            self.next_tick.replace(tick.number + 1) != Some(tick.number) && tick.number > 0;
        if tick.input.quitting() {
            // The last tick is where a game saves, and it must save its latest progress.
            self.pause = None;
            return self.step(tick);
        }
        if tick.input.pressed(Key::F9) {
            self.save_clip(tick);
        }
        if self.has_tools {
            self.use_tools(tick);
        }
        if self.pause.is_some() {
            tick.pause_music();
        } else if self.rewind.is_some_and(|action| tick.input.held(action)) {
            self.timeline.rewind_within(tick);
            self.is_behind = true;
        } else {
            self.step(tick);
        }
    }

    fn draw(&self, screen: &mut Surface) {
        self.game().draw(screen);
    }

    fn draw_between(&self, screen: &mut Surface, progress: f32) {
        self.game().draw_between(screen, if self.is_behind { 1.0 } else { progress });
    }

    fn draw_debug(&self, screen: &mut Surface, progress: f32) {
        self.game().draw_debug(screen, if self.is_behind { 1.0 } else { progress });
    }

    fn field(&self) -> Option<Field> {
        self.game().field()
    }

    fn has_overlay(&self) -> bool {
        self.pause.is_some() || self.game().has_overlay()
    }

    fn draw_overlay(&self, overlay: &mut Surface) {
        if self.game().has_overlay() {
            self.game().draw_overlay(overlay);
        }
        if let Some(Pause { ticks_back, shown, .. }) = &self.pause {
            time_bar::draw(overlay, shown.tick.number, *ticks_back, self.timeline.ticks());
        }
    }

    fn draw_on_screenshot(&self, picture: &mut Surface) {
        self.game().draw_on_screenshot(picture);
    }

    fn is_still(&self) -> bool {
        !self.is_behind && self.game().is_still()
    }

    fn save(&mut self) -> Result<()> {
        self.timeline.now_mut().game.save()
    }
}
