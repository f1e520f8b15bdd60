use follet_core::prelude::*;

use super::GameInfo;

/// Where a game's lettering may go: on the overlay of a window, or on a picture.
#[derive(Clone, Debug)]
pub struct Hud {
    /// The font's scale. There is room for at least 140 by 150 of its pixels.
    pub pixel: f32,
    /// Along the top, for the score. A page in a low window leaves no room for it.
    pub bar: Option<Rect>,
    /// For the start page or the result page, and for news during play.
    pub page: Rect,
    /// Where the field of the rules is.
    pub course: Rect,
    /// Lines for the foot of the page: the seed, a mark, the ghost's score.
    pub notes: Vec<String>,
}

impl Hud {
    /// In pixels of the font.
    pub const BAR_HEIGHT: f32 = 26.0;

    /// For a picture that shows the game's field and nothing else.
    pub fn of_picture(info: &GameInfo, size: Vec2) -> Self {
        let pixel = (size.max_element() / 300.0).min(size.min_element() / 160.0).round().max(1.0);
        let whole = Rect { position: Vec2::ZERO, size };
        let area = whole.inflated(Vec2::splat(-4.0 * pixel));
        let bar = Rect { size: area.size.with_y(Self::BAR_HEIGHT * pixel), ..area };
        let page = Rect::new(area.left(), bar.bottom(), area.size.x, area.bottom() - bar.bottom());
        Self { pixel, bar: Some(bar), page, course: info.course_in(whole), notes: Vec::new() }
    }

    /// Where a point of the rules' field is.
    pub fn place(&self, point: Vec2, field: Vec2) -> Vec2 {
        self.course.position + point * self.course.size / field
    }
}
