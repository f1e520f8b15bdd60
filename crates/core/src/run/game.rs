use super::Tick;
use crate::error::Result;
use crate::geometry::{UVec2, uvec2};
use crate::graphics::{Color, Surface};

/// A game: a value that changes only in `update`, and that `draw` shows.
///
/// Only those two methods are needed. If `update` depends on nothing but the game and its
/// [`Tick`], the same input always gives the same game, so it can be tested and replayed.
pub trait Game {
    /// Advances the game by one tick: a sixtieth of a second, unless the window sets another rate.
    fn update(&mut self, tick: &mut Tick);

    /// Draws the game. The screen keeps what the last frame left on it.
    fn draw(&self, screen: &mut Surface);

    /// Draws the game `progress`, from 0 to 1, of the way from the last tick but one to the last.
    /// Implement it for smooth motion on displays whose rate is not the tick rate.
    fn draw_between(&self, screen: &mut Surface, progress: f32) {
        let _ = progress;
        self.draw(screen);
    }

    /// Draws over the game while F3 is on: hit boxes, say.
    fn draw_debug(&self, screen: &mut Surface, progress: f32) {
        let _ = (screen, progress);
    }

    /// The field, for a game that changes its size or has smooth art. `None` is the size that
    /// the window was made with.
    fn field(&self) -> Option<Field> {
        None
    }

    /// Whether there is anything for `draw_overlay` to draw.
    fn has_overlay(&self) -> bool {
        false
    }

    /// Draws menus and panels on a clear layer that spans the whole window, at a scale of its
    /// own, so that they are legible over any field. See [`Viewport`](super::Viewport).
    fn draw_overlay(&self, overlay: &mut Surface) {
        let _ = overlay;
    }

    /// Draws on a screenshot, which shows the field alone, whatever of the overlay it must not lack.
    fn draw_on_screenshot(&self, picture: &mut Surface) {
        let _ = picture;
    }

    /// Whether the picture stays the same until the next input, so the window can stop drawing.
    fn is_still(&self) -> bool {
        false
    }

    /// Writes the game's files. The window calls it before the next frame if [`Tick::save`] was called,
    /// and shows any error as a notice. After an error it tries again when the player leaves.
    fn save(&mut self) -> Result<()> {
        Ok(())
    }
}

/// The area that a game is played on. The window scales it to fit.
#[derive(Clone, Copy, Debug, PartialEq)]
#[must_use]
pub struct Field {
    pub(crate) size: UVec2,
    #[doc(hidden)]
    pub is_smooth: bool,
    pub(crate) finest: f32,
    #[doc(hidden)]
    pub border: Color,
}

impl Field {
    /// A field whose screen always has this many pixels.
    pub const fn new(width: u32, height: u32) -> Self {
        const fn side(length: u32) -> u32 {
            if length == 0 {
                1
            } else if length > Surface::MAX_SIDE {
                Surface::MAX_SIDE
            } else {
                length
            }
        }
        let size = uvec2(side(width), side(height));
        Self { size, is_smooth: false, finest: 1.0, border: Color::BLACK }
    }

    /// The width and height.
    pub const fn size(self) -> UVec2 {
        self.size
    }

    /// Gives the screen as many pixels as the field takes in the window, up to twice its size.
    /// The game scales what it draws by the screen's width over the field's.
    pub const fn smooth(self) -> Self {
        self.smooth_up_to(2.0)
    }

    /// The same as [`smooth`](Self::smooth), up to another multiple of its size.
    pub const fn smooth_up_to(self, scale: f32) -> Self {
        Self { is_smooth: true, finest: scale.clamp(1.0, 8.0), ..self }
    }

    /// Sets the colour of the window around the field.
    pub const fn border(self, color: Color) -> Self {
        Self { border: Color { a: 255, ..color }, ..self }
    }
}

impl<G: Game + ?Sized> Game for Box<G> {
    fn update(&mut self, tick: &mut Tick) {
        G::update(self, tick);
    }

    fn draw(&self, screen: &mut Surface) {
        G::draw(self, screen);
    }

    fn draw_between(&self, screen: &mut Surface, progress: f32) {
        G::draw_between(self, screen, progress);
    }

    fn draw_debug(&self, screen: &mut Surface, progress: f32) {
        G::draw_debug(self, screen, progress);
    }

    fn field(&self) -> Option<Field> {
        G::field(self)
    }

    fn has_overlay(&self) -> bool {
        G::has_overlay(self)
    }

    fn draw_overlay(&self, overlay: &mut Surface) {
        G::draw_overlay(self, overlay);
    }

    fn draw_on_screenshot(&self, picture: &mut Surface) {
        G::draw_on_screenshot(self, picture);
    }

    fn is_still(&self) -> bool {
        G::is_still(self)
    }

    fn save(&mut self) -> Result<()> {
        G::save(self)
    }
}
