use follet_core::prelude::*;

use super::{GameInfo, Rules};

/// What a learning agent may do in a game, and what it is told: only what a player can see.
pub trait Trainable: Rules {
    const INFO: &'static GameInfo;
    /// A name for each number that [`observe`](Self::observe) gives.
    fn observed() -> Vec<String>;

    /// Each action's name, and a bit for each of the game's moves that it holds.
    fn actions(mode: usize) -> Vec<(String, u8)>;

    /// Fills `numbers`, each with about −1 to 1.
    fn observe(&self, numbers: &mut [f32]);

    /// How many more hits it can take.
    fn lives(&self) -> u32;

    /// Calls `draw` for each thing that matters, with its place on the field and no scenery.
    fn sketch(&self, draw: &mut dyn FnMut(&Surface, Vec2, Look));
}

/// The names of the same numbers for each of `count` things, such as `pipe1_distance`.
pub fn numbered(thing: &str, count: usize, names: &[&str]) -> Vec<String> {
    let of = |number| names.iter().map(move |name| format!("{thing}{number}_{name}"));
    (1..=count).flat_map(of).collect()
}

/// A bar of one colour, for [`Trainable::sketch`].
pub fn sketch_bar(draw: &mut dyn FnMut(&Surface, Vec2, Look), area: Rect, color: Color) {
    static DOT: std::sync::LazyLock<Surface> =
        std::sync::LazyLock::new(|| Surface::filled(1, 1, Color::WHITE));
    draw(&DOT, area.position, Look::new().stretch(area.size).pixelated().tint(color));
}
