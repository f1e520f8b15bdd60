use crate::geometry::Vec2;

/// The sticks and triggers of one gamepad. For its buttons, use an
/// [`Action::player`](super::Action::player).
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Pad {
    /// How the left stick leans, by a length of up to 1.
    pub left_stick: Vec2,
    /// How the right stick leans.
    pub right_stick: Vec2,
    /// How far the left trigger is pulled, from 0 to 1.
    pub left_trigger: f32,
    /// How far the right trigger is pulled.
    pub right_trigger: f32,
}

impl Pad {
    pub(super) fn within_range(self) -> Self {
        Self {
            left_stick: lean_within_range(self.left_stick),
            right_stick: lean_within_range(self.right_stick),
            left_trigger: self.left_trigger.clamp(0.0, 1.0),
            right_trigger: self.right_trigger.clamp(0.0, 1.0),
        }
    }
}

pub(super) fn lean_within_range(lean: Vec2) -> Vec2 {
    lean.clamp(Vec2::NEG_ONE, Vec2::ONE).clamp_length_max(1.0)
}
