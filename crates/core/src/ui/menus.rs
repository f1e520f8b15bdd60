use super::gesture::Page;
use super::layout::{Layout, Metrics};
use super::remap::Capture;
use super::row::Act;
use super::{Skin, draw};
use crate::graphics::Surface;
use crate::input::{Button, Device};
use crate::run::Tick;

/// A stack of screens, each a page of controls that keys, pointer, touch and pad all work.
///
/// `S` is your own name for a screen. In each tick, call [`update`](Self::update), and then list the
/// controls of the screen that it returns. Each control says what the player did to it.
///
/// ```
/// # use follet_core::prelude::*;
/// #[derive(Clone, Copy)]
/// enum Screen {
///     Title,
///     Options,
/// }
///
/// struct MyGame {
///     menus: Menus<Screen>,
///     volume: f32,
/// }
///
/// impl Game for MyGame {
///     fn update(&mut self, tick: &mut Tick) {
///         let menus = &mut self.menus;
///         match menus.update(tick) {
///             Some(Screen::Title) => {
///                 menus.title("My game");
///                 if menus.button("Options") {
///                     menus.open(Screen::Options);
///                 }
///             }
///             Some(Screen::Options) => {
///                 menus.slider("Volume", &mut self.volume);
///                 menus.back_button("Back");
///             }
///             None => {} // Play.
///         }
///     }
///     fn draw(&self, _: &mut Surface) {}
///     fn has_overlay(&self) -> bool {
///         true
///     }
///     fn draw_overlay(&self, overlay: &mut Surface) {
///         self.menus.draw(overlay);
///     }
/// }
///
/// let mut run = Headless::new(MyGame { menus: Menus::at(Screen::Title), volume: 1.0 });
/// run.choose("Options")?.tap(Key::ArrowLeft);
/// assert_eq!(run.game().volume, 0.9);
/// # Ok::<(), follet_core::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Menus<S> {
    /// How they look.
    pub skin: Skin,
    /// Each with the focus and the scroll that it had when it was last up.
    stack: Vec<(S, usize, f32)>,
    /// The lowest screen has nothing behind it to go back to.
    has_root: bool,
    /// The page is still that of an earlier screen.
    is_stale: bool,
    pub(super) page: Page,
    pub(super) capture: Capture,
    pub(super) metrics: Option<Metrics>,
}

impl<S> Default for Menus<S> {
    /// No screen is open.
    fn default() -> Self {
        let (skin, stack, page, capture) = Default::default();
        Self { skin, stack, has_root: false, is_stale: false, page, capture, metrics: None }
    }
}

impl<S: Clone> Menus<S> {
    /// Starts as if [`show`](Self::show) had been called.
    pub fn at(screen: S) -> Self {
        let mut menus = Self::default();
        menus.show(screen);
        menus
    }

    /// Makes this the only screen, and one that the player cannot back out of: a title, say.
    pub fn show(&mut self, screen: S) {
        self.close();
        self.open(screen);
        self.has_root = true;
    }

    /// Puts a screen on top. Esc, or a pad's B or Start, goes back from it.
    pub fn open(&mut self, screen: S) {
        if !self.is_stale
            && let Some((_, focus, scroll)) = self.stack.last_mut()
        {
            (*focus, *scroll) = (self.page.focus, self.page.scroll);
        }
        self.stack.push((screen, 0, 0.0));
        self.is_stale = true;
    }

    /// Closes the top screen, unless it was put up by [`show`](Self::show).
    pub fn back(&mut self) {
        if self.stack.len() > usize::from(self.has_root) {
            self.stack.pop();
            self.is_stale = true;
        }
    }

    /// Closes every screen.
    pub fn close(&mut self) {
        self.stack.clear();
        (self.has_root, self.is_stale) = (false, true);
    }

    /// The screen on top.
    pub fn top(&self) -> Option<S> {
        self.stack.last().map(|top| top.0.clone())
    }

    /// Takes this tick's input, and returns the screen whose controls are to be listed now.
    pub fn update(&mut self, tick: &mut Tick) -> Option<S> {
        // A press must meet the rows that the player saw, and a phone's keyboard is still touch.
        let was_touch = self.metrics.is_some_and(|metrics| metrics.least_height > 0.0);
        let is_pressing = self.page.press.is_some() || tick.input.clicked(Button::Left);
        let stays =
            !self.page.rows.is_empty() && (is_pressing || (was_touch && self.page.is_on_field()));
        let is_touch = if stays { was_touch } else { tick.input.device() == Device::Touch };
        let metrics = *self.metrics.insert(Metrics::new(&tick.viewport, is_touch));
        if std::mem::take(&mut self.is_stale) {
            (self.page, self.capture) = Default::default();
            self.page.earlier_keys = tick.input.held_keys().collect();
            if let Some(&(_, focus, scroll)) = self.stack.last() {
                (self.page.focus, self.page.scroll) = (focus, scroll);
            }
        }
        // The screen that is left in this tick is still returned, so the game does not get its Esc.
        let screen = self.top()?;
        self.page.acts.clear();
        if !self.page.rows.is_empty() {
            let layout = Layout::new(&self.page, metrics, &self.skin);
            self.page.focus = self.page.settled_focus();
            let focus = self.page.focus;
            if !self.capture.listen(&tick.input) {
                self.page.listen(tick, &layout, metrics);
            }
            self.play_sounds(tick, focus);
            self.publish(tick, &layout);
        }
        if std::mem::take(&mut self.page.wants_back) {
            self.back();
        }
        self.page.rows.clear();
        self.page.arrangement = Default::default();
        Some(screen)
    }

    /// Draws the screen that is up. Call it in [`Game::draw_overlay`](crate::run::Game::draw_overlay).
    pub fn draw(&self, overlay: &mut Surface) {
        if let Some(metrics) = self.metrics.filter(|_| !self.page.rows.is_empty()) {
            draw::page(overlay, &self.page, metrics, &self.skin);
        }
    }

    fn play_sounds(&self, tick: &mut Tick, earlier_focus: usize) {
        let page = &self.page;
        let has = |wanted: fn(&Act) -> bool| page.acts.iter().any(|(_, act)| wanted(act));
        let has_moved = page.focus != earlier_focus && page.shows_focus() && page.press.is_none();
        let sound = if has(|act| *act == Act::Choose) {
            &self.skin.choose_sound
        } else if has_moved || has(|act| matches!(act, Act::Step(_))) {
            &self.skin.move_sound
        } else {
            &None
        };
        if let Some(sound) = sound {
            tick.play(sound);
        }
    }

    fn publish(&self, tick: &mut Tick, layout: &Layout) {
        let page = &self.page;
        for (index, row) in page.rows.iter().enumerate().filter(|(_, row)| row.takes_focus()) {
            tick.asked.controls.push((row.label.clone(), page.place(layout, index)));
            if let Some(seen) = page.seen(layout, index) {
                tick.asked.shown.push((row.label.clone(), seen));
            }
        }
        if layout.panel.is_some() {
            tick.asked.scrolled_area = Some(layout.window);
        }
        if page.is_on_field() {
            tick.take_text_at(page.place(layout, page.focus));
        }
    }
}
