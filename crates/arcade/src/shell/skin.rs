//! How the library's menus look and sound in the arcade.

use follet::prelude::*;
use follet_games::kit::theme::{CREAM, GOLD, INK, NIGHT, SLATE};

use super::sounds;

/// With no screen open.
pub fn panels<S>() -> Menus<S> {
    let mut menus = Menus::default();
    menus.skin = Skin {
        text: CREAM,
        accent: GOLD,
        panel: INK,
        control: SLATE,
        shade: NIGHT.faded(0.7),
        move_sound: Some(sounds::MOVE.clone()),
        choose_sound: Some(sounds::CHOOSE.clone()),
        ..Skin::default()
    };
    menus
}

/// One page that is always up.
pub fn buttons() -> Menus<()> {
    let mut menus = panels();
    menus.show(());
    menus
}

/// A picture for a button, from rows in which `#` is ink.
pub fn icon(rows: &[&str]) -> Surface {
    Surface::from_fn(rows[0].len() as u32, rows.len() as u32, |x, y| {
        if rows[y as usize].as_bytes()[x as usize] == b'#' {
            Color::WHITE
        } else {
            Color::TRANSPARENT
        }
    })
}

/// The part of the overlay that anything may go in: clear of notches and of the very edge.
pub fn room(viewport: &Viewport) -> Rect {
    viewport.safe_area().inflated(Vec2::splat(-4.0 * viewport.text_scale()))
}

/// `count` cells of equal width across `area`, with a gap between.
pub fn cells(area: Rect, count: usize, gap: f32) -> impl Iterator<Item = Rect> {
    let edge = move |index: usize| (index as f32 * (area.size.x + gap) / count as f32).floor();
    (0..count).map(move |index| {
        Rect::new(
            area.left() + edge(index),
            area.top(),
            edge(index + 1) - gap - edge(index),
            area.size.y,
        )
    })
}
