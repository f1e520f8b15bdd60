//! Parts balls that overlap. They are moved, and so gain no speed.

use glam::DVec2;

use super::flight::Substep;
use super::mover::Mover;
use crate::geometry::dpolar;

/// As parts of the smaller radius: how far balls that lean may be into each other and stay so, the
/// most that a late meeting explains, and the overlap that calls for more than one push.
const RESTING: f64 = 0.08;
const MOST_SLOP: f64 = 0.6;
const DEEP: f64 = 0.25;

/// An overlap in a pile is eased to this part of the smaller radius.
pub const EASED: f64 = 0.05;

/// How badly the balls were placed.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Misplacement {
    None,
    Slight,
    Deep,
}

/// Parts every pair once.
pub fn separate(movers: &mut [Mover], pairs: &[[u32; 2]], substep: &Substep) -> Misplacement {
    let mut worst = Misplacement::None;
    for &pair in pairs {
        let [a, b] = pair.map(|ball| &movers[ball as usize]);
        let reach = (a.radius + b.radius) * (1.0 - 1e-9);
        if a.position.distance_squared(b.position) < reach * reach {
            worst = worst.max(push_apart(movers, pair.map(|ball| ball as usize), substep));
        }
    }
    worst
}

#[cold]
fn push_apart(movers: &mut [Mover], balls: [usize; 2], substep: &Substep) -> Misplacement {
    let Ok([a, b]) = movers.get_disjoint_mut(balls) else { return Misplacement::None };
    let (offset, smaller) = (b.position - a.position, a.radius.min(b.radius));
    let overlap = a.radius + b.radius - offset.length();
    // Balls on different parabolas meet a little late. Undoing that would pump energy in.
    let mismatch = (a.acceleration - b.acceleration).abs().element_sum();
    let slop = (2.0 * mismatch * substep.seconds * substep.seconds).min(MOST_SLOP * smaller);
    let both_lean = a.is_leaning && b.is_leaning;
    let excess = overlap - if both_lean { RESTING * smaller } else { 0.0 };
    if overlap <= slop || excess <= 0.0 {
        return Misplacement::None;
    }
    // Balls on the very same spot part in a direction of their own.
    let normal = offset
        .try_normalize()
        .unwrap_or_else(|| dpolar(137.5 * (balls[0] + 2 * balls[1]) as f64, 1.0));
    let push = normal * excess / (a.inverse_mass + b.inverse_mass);
    a.position -= push * a.inverse_mass;
    b.position += push * b.inverse_mass;
    a.confine(substep.size);
    b.confine(substep.size);
    if excess > DEEP * smaller {
        Misplacement::Deep
    } else if excess > RESTING * smaller / 4.0 {
        Misplacement::Slight
    } else {
        Misplacement::None
    }
}

/// Eases a deep overlap in a pile onto the contacts around it. That lifts nothing, except where a
/// wall pushes back, and it is left undone unless `spare_energy` pays for that.
pub fn ease(
    movers: &mut [Mover],
    pulls: &[DVec2],
    balls: [usize; 2],
    size: DVec2,
    spare_energy: &mut f64,
) {
    let Ok([a, b]) = movers.get_disjoint_mut(balls) else { return };
    let offset = b.position - a.position;
    let excess = a.radius + b.radius - EASED * a.radius.min(b.radius) - offset.length();
    if excess <= 0.0 {
        return;
    }
    let way = offset.normalize_or_zero();
    let shifted = |mover: &Mover, length: f64| {
        let mut moved = Mover { position: mover.position + way * length, ..*mover };
        moved.confine(size);
        moved.position
    };
    // Each goes as far as the other cannot, which is its share unless a wall is in the other's way.
    let share = excess * a.inverse_mass / (a.inverse_mass + b.inverse_mass);
    let a_goes = (a.position - shifted(a, -share)).dot(way);
    let b_goes = (shifted(b, excess - share) - b.position).dot(way);
    let moved = [shifted(a, b_goes - excess), shifted(b, excess - a_goes)];
    let lift = |mover: &Mover, side: usize| {
        pulls[balls[side]].dot(mover.position - moved[side]) / mover.inverse_mass
    };
    let cost = lift(a, 0) + lift(b, 1);
    if cost <= *spare_energy {
        *spare_energy -= cost.max(0.0);
        [a.position, b.position] = moved;
    }
}
