//! Finds the balls whose hops on another have become too short to take one by one.

use glam::DVec2;

use super::flight::Substep;
use super::mover::Mover;
use super::neighbours::Neighbours;

/// A ball leans on what it is pressed against once a hop would last under this many substeps.
pub const LONGEST_HOP: f64 = 3.0;

/// Makes those balls lean, and then any that rest on them.
pub fn settle(movers: &mut [Mover], neighbours: &Neighbours, substep: &Substep) {
    let mut newcomers = Vec::new();
    for pair in &neighbours.pairs {
        settle_pair(movers, pair.map(|ball| ball as usize), substep, &mut newcomers);
    }
    while let Some(ball) = newcomers.pop() {
        for other in neighbours.of(ball) {
            settle_pair(movers, [ball, other], substep, &mut newcomers);
        }
    }
}

#[inline(always)]
fn settle_pair(
    movers: &mut [Mover],
    pair: [usize; 2],
    substep: &Substep,
    newcomers: &mut Vec<usize>,
) {
    let [a, b] = pair.map(|ball| &movers[ball]);
    // Balls on the same parabola are not pressed together.
    if a.acceleration == b.acceleration || !(substep.may_lean || a.is_leaning || b.is_leaning) {
        return;
    }
    let offset = b.position - a.position;
    let normal = offset.normalize_or_zero();
    let press = (a.acceleration - b.acceleration).dot(normal);
    let speed = (a.velocity - b.velocity).dot(normal);
    let gap = (offset.length() - a.radius - b.radius).max(0.0);
    let fastest = 0.5 * LONGEST_HOP * substep.seconds * press;
    if press > 0.0 && speed * speed + 2.0 * press * gap < fastest * fastest {
        for ball in pair {
            if !std::mem::replace(&mut movers[ball].is_leaning, true) {
                movers[ball].acceleration = DVec2::ZERO;
                newcomers.push(ball);
            }
        }
    }
}
