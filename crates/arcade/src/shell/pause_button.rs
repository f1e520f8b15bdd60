use follet::prelude::*;

use super::focus;
use follet_games::kit::theme::{CREAM, SLATE};

const AREA: Rect = Rect::new(5.0, 5.0, 16.0, 16.0);
/// A finger is less exact than the picture.
const REACH: f32 = 6.0;

pub fn is_clicked(tick: &Tick) -> bool {
    tick.input.clicked(Button::Left)
        && AREA.inflated(Vec2::splat(2.0 * REACH)).contains(focus::pointer(tick))
}

pub fn draw(overlay: &mut Surface) {
    overlay.fill_notched_rect(AREA, 1.0, SLATE.faded(0.85));
    for x in [5.0, 9.0] {
        overlay.fill_rect(Rect::new(x, 4.0, 2.0, 8.0).moved(AREA.position), CREAM);
    }
}
