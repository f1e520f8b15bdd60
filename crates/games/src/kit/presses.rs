use follet_core::prelude::*;

use super::moves;

/// No game has more moves than this.
pub const MOST_MOVES: usize = 5;

/// All that the rules read of a player in one tick. An agent makes these with no [`Input`] between.
#[derive(Clone, Copy, Debug, Default)]
pub struct Presses {
    /// Both are in the order of the game's `moves`.
    pub held: [bool; MOST_MOVES],
    pub pressed: [bool; MOST_MOVES],
    pub is_clicked: bool,
    pub stick: Vec2,
    pub pointer: Vec2,
    pub has_pointer_moved: bool,
}

impl Presses {
    pub fn read(input: &Input, actions: &[Action]) -> Self {
        let mut presses = Self {
            is_clicked: input.clicked(Button::Left),
            stick: moves::stick(input),
            pointer: moves::pointer(input),
            has_pointer_moved: input.pointer_moved(),
            ..Self::default()
        };
        for (index, &action) in actions.iter().enumerate() {
            (presses.held[index], presses.pressed[index]) =
                (input.held(action), input.pressed(action));
        }
        presses
    }
}
