//! Parts balls that were put on top of each other. They are moved, and so gain no speed.

use glam::DVec2;

use super::flight::Substep;
use super::mover::Mover;
use super::polar;

/// As parts of the smaller radius: the most that resting balls may press into each other, and the
/// overlap that calls for more than one push.
pub const MOST_GIVE: f64 = 0.6;
const DEEP: f64 = 0.25;

/// Parts every pair, and says whether any overlapped deeply.
pub fn separate(
    movers: &mut [Mover],
    pulls: &[DVec2],
    pairs: &[[u32; 2]],
    substep: &Substep,
) -> bool {
    let mut is_deep = false;
    for &pair in pairs {
        let [a, b] = pair.map(|ball| &movers[ball as usize]);
        let reach = (a.radius + b.radius) * (1.0 - 1e-9);
        if (a.position.distance_squared(b.position) < reach * reach)
            & !(a.is_supported & b.is_supported)
        {
            is_deep |= push_apart(movers, pulls, pair.map(|ball| ball as usize), substep);
        }
    }
    is_deep
}

#[cold]
pub fn push_apart(
    movers: &mut [Mover],
    pulls: &[DVec2],
    balls: [usize; 2],
    substep: &Substep,
) -> bool {
    let Ok([a, b]) = movers.get_disjoint_mut(balls) else { return false };
    let (offset, smaller, [a_pull, b_pull]) =
        (b.position - a.position, a.radius.min(b.radius), balls.map(|ball| pulls[ball]));
    let overlap = a.radius + b.radius - offset.length();
    // Balls on different parabolas meet a little late. Undoing that would pump energy in.
    let mismatch = if a.is_grounded || b.is_grounded {
        a_pull.abs().max(b_pull.abs())
    } else {
        (a_pull - b_pull).abs()
    };
    let slop = substep
        .first_touch()
        .max(2.0 * mismatch.element_sum() * substep.seconds * substep.seconds)
        .min(MOST_GIVE * smaller);
    if overlap <= slop {
        return false;
    }
    let excess =
        overlap - if a.is_supported && b.is_supported { 0.9 * MOST_GIVE * smaller } else { 0.0 };
    // Balls on the very same spot part in a direction of their own.
    let normal = offset
        .try_normalize()
        .unwrap_or_else(|| polar(137.5 * (balls[0] + 2 * balls[1]) as f64, 1.0));
    let push = normal * excess.max(0.0) / (a.inverse_mass + b.inverse_mass);
    a.position -= push * a.inverse_mass;
    b.position += push * b.inverse_mass;
    a.confine(substep.size);
    b.confine(substep.size);
    excess > DEEP * smaller
}
