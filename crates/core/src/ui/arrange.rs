//! Pages that are more than one centred column.

use super::Menus;
use super::layout::Metrics;
use super::row::Spot;
use crate::geometry::Rect;
use crate::graphics::Surface;
use crate::run::Tick;

/// What the game has asked of the page that it is listing.
#[derive(Clone, Debug, Default)]
pub struct Arrangement {
    /// Of the next rows, the last first.
    pub spots: Vec<Spot>,
    pub frame: Option<Rect>,
    pub icon: Option<Surface>,
    pub ignores_keys: bool,
}

/// Like the controls, these are called in every tick, after [`update`](Self::update).
impl<S: Clone> Menus<S> {
    /// The next `count` controls stand side by side.
    pub fn abreast(&mut self, count: usize) -> &mut Self {
        let columns = (0..count).rev().map(|column| Spot::Column(column, count));
        self.page.arrangement.spots = columns.collect();
        self
    }

    /// The next control goes at this place on the overlay, and not in the panel.
    pub fn place(&mut self, area: Rect) -> &mut Self {
        self.page.arrangement.spots = vec![Spot::At(area)];
        self
    }

    /// The next button shows this picture, at the scale and in the colour of text. Its label is still
    /// its name in a test.
    pub fn icon(&mut self, picture: &Surface) -> &mut Self {
        self.page.arrangement.icon = Some(picture.clone());
        self
    }

    /// The panel takes this part of the overlay, whatever it holds.
    pub fn within(&mut self, area: Rect) -> &mut Self {
        self.page.arrangement.frame = Some(area);
        self
    }

    /// The page leaves the keys and the pad to the game, except while a field is being typed in.
    /// It shows no focus, and does not shade the game. For buttons that are up during play.
    pub fn ignore_keys(&mut self) -> &mut Self {
        self.page.arrangement.ignores_keys = true;
        self
    }

    /// The height that a control of one line has, on the device in use.
    pub fn control_height(&self, tick: &Tick) -> f32 {
        self.metrics.unwrap_or_else(|| Metrics::new(&tick.viewport, false)).control_height()
    }

    /// Puts the focus on the next control.
    pub fn focus_next(&mut self) -> &mut Self {
        self.page.focus = self.page.rows.len();
        self
    }

    /// Whether the next control has the focus.
    pub fn is_next_focused(&self) -> bool {
        self.page.focus == self.page.rows.len()
    }

    /// Whether the keys are going to a field.
    pub fn is_typing(&self) -> bool {
        self.page.is_on_field()
    }
}
