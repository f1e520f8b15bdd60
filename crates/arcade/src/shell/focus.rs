//! Choosing among things on the overlay, by keyboard or pointer.

use follet::prelude::*;

use super::sounds;

const CHOOSE_KEYS: &[Key] = &[Key::Enter, Key::NumpadEnter, Key::Space, Key::PadSouth];
const WAYS: [(Vec2, [Key; 4]); 4] = [
    (Vec2::NEG_X, [Key::ArrowLeft, Key::KeyA, Key::PadLeft, Key::StickLeft]),
    (Vec2::X, [Key::ArrowRight, Key::KeyD, Key::PadRight, Key::StickRight]),
    (Vec2::NEG_Y, [Key::ArrowUp, Key::KeyW, Key::PadUp, Key::StickUp]),
    (Vec2::Y, [Key::ArrowDown, Key::KeyS, Key::PadDown, Key::StickDown]),
];

/// The index of the selected thing.
#[derive(Clone, Copy, Debug, Default)]
pub struct Focus(pub usize);

/// The way that an arrow, one of WASD or a gamepad pressed in this tick points.
pub fn pressed_way(input: &Input) -> Option<Vec2> {
    WAYS.iter().find(|(_, keys)| input.pressed_any(keys)).map(|(way, _)| *way)
}

pub fn pointer(tick: &Tick) -> Vec2 {
    tick.viewport.to_overlay(tick.input.pointer())
}

impl Focus {
    /// Moves the selection among `areas`, and says whether the selected one was chosen.
    pub fn update(&mut self, tick: &mut Tick, areas: &[Rect]) -> bool {
        let before = self.0.min(areas.len() - 1);
        let pointed = areas.iter().position(|area| area.contains(pointer(tick)));
        let is_clicked = tick.input.clicked(Button::Left) && pointed.is_some();
        self.0 = match pressed_way(&tick.input) {
            Some(way) => neighbour(areas, before, way),
            None if tick.input.pressed(Key::Tab) => (before + 1) % areas.len(),
            None => pointed.filter(|_| is_clicked || tick.input.pointer_moved()).unwrap_or(before),
        };
        let is_chosen = is_clicked || tick.input.pressed_any(CHOOSE_KEYS);
        if is_chosen {
            tick.play(&*sounds::CHOOSE);
        } else if self.0 != before {
            tick.play(&*sounds::MOVE);
        }
        is_chosen
    }
}

/// The nearest area that way, or the farthest the other way, so that the selection wraps round.
fn neighbour(areas: &[Rect], from: usize, way: Vec2) -> usize {
    const ROUND_THE_BACK: f32 = 10_000.0;
    let distance = |index: usize| {
        let offset = areas[index].center() - areas[from].center();
        let (along, aside) = (offset.dot(way), offset.perp_dot(way).abs());
        // Sideways the selection keeps to its row; up and down it takes the next row.
        let detour = aside * if way.x == 0.0 { 0.1 } else { ROUND_THE_BACK / 10.0 };
        (along.abs() >= 1.0).then_some(along.rem_euclid(ROUND_THE_BACK) + detour)
    };
    (0..areas.len())
        .filter_map(|index| Some((distance(index)?, index)))
        .min_by(|a, b| a.0.total_cmp(&b.0))
        .map_or(from, |found| found.1)
}
