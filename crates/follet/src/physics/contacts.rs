//! Balls that lean on each other and on the walls.
//!
//! Each substep starts from the forces of the last and corrects them once, so a pile bears its
//! weight without sinking. Overlap is undone by moving the balls, which gives them no speed.

use glam::DVec2;

use super::flight::Substep;
use super::mover::Mover;
use super::neighbours::Neighbours;
use super::polar;

/// As parts of the smaller radius: the overlap that resting balls keep, and the overlap that
/// calls for more than one push.
const SLOP: f64 = 0.03;
const DEEP: f64 = 0.25;
/// Contacts this far apart in the list share no ball, so the processor can work on them at once.
const STREAMS: usize = 4;

#[derive(Clone, Copy)]
struct Contact {
    normal: DVec2,
    /// How fast they may close without overlapping by the end of the substep.
    leeway: f64,
    impulse: f64,
    mass: f64,
    balls: [u32; 2],
    pair: u32,
}

#[derive(Clone, Copy)]
struct WallContact {
    ball: usize,
    axis: usize,
    /// 1 for the right or bottom wall, and −1 for the other.
    side: f64,
    leeway: f64,
}

#[derive(Clone, Copy)]
struct Body {
    velocity: DVec2,
    inverse_mass: f64,
    /// The sum of the impulses on it.
    load: f64,
}

#[derive(Default)]
pub struct Contacts {
    between: Vec<Contact>,
    on_walls: Vec<WallContact>,
    bodies: Vec<Body>,
    /// For each ball, the acceleration with which it presses on a wall along each axis.
    pub wall_loads: Vec<DVec2>,
}

/// Pushes overlapping balls apart, and says whether any overlapped deeply that were not at rest.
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
        if a.position.distance_squared(b.position) < reach * reach {
            is_deep |= push_apart(movers, pulls, pair.map(|ball| ball as usize), substep);
        }
    }
    is_deep
}

#[inline(never)]
fn push_apart(movers: &mut [Mover], pulls: &[DVec2], balls: [usize; 2], substep: &Substep) -> bool {
    let Ok([a, b]) = movers.get_disjoint_mut(balls) else { return false };
    let (offset, smaller, [a_pull, b_pull]) =
        (b.position - a.position, a.radius.min(b.radius), balls.map(|ball| pulls[ball]));
    let overlap = a.radius + b.radius - offset.length();
    let is_resting = a.is_resting || b.is_resting;
    // Balls on different parabolas meet a little late. Undoing that would pump energy in.
    let mismatch =
        if is_resting { a_pull.abs().max(b_pull.abs()) } else { (a_pull - b_pull).abs() };
    let slop = 2.0 * mismatch.element_sum() * substep.seconds * substep.seconds
        + if is_resting { SLOP * smaller } else { 0.0 };
    if overlap > slop {
        // Balls on the very same spot part in a direction of their own.
        let normal = offset
            .try_normalize()
            .unwrap_or_else(|| polar(137.5 * (balls[0] + 2 * balls[1]) as f64, 1.0));
        let push = normal * if is_resting { overlap - 0.9 * slop } else { overlap }
            / (a.inverse_mass + b.inverse_mass);
        a.position -= push * a.inverse_mass;
        b.position += push * b.inverse_mass;
        a.confine(substep.size);
        b.confine(substep.size);
    }
    !is_resting && overlap > DEEP * smaller
}

impl Contacts {
    /// Gives each ball that something presses on the velocity that takes it through the substep,
    /// in place of its acceleration. Contacts that close faster than `rest_speed` are left to bounce.
    pub fn solve(
        &mut self,
        movers: &mut [Mover],
        pulls: &[DVec2],
        neighbours: &mut Neighbours,
        substep: &Substep,
        rest_speed: f64,
    ) {
        self.find_between(movers, pulls, neighbours, substep, rest_speed);
        self.find_on_walls(movers, substep, rest_speed);
        self.apply_old_loads(substep.seconds);
        self.correct_loads(substep.seconds);
        let per_second = 1.0 / substep.seconds;
        self.between.iter().for_each(|contact| {
            neighbours.loads[contact.pair as usize] = contact.impulse * per_second
        });
        for (mover, body) in movers.iter_mut().zip(&self.bodies) {
            mover.is_supported = body.load > 0.0;
            mover.is_resting = mover.is_supported;
            if mover.is_supported {
                (mover.velocity, mover.acceleration) = (body.velocity, DVec2::ZERO);
            }
        }
    }

    fn find_between(
        &mut self,
        movers: &mut [Mover],
        pulls: &[DVec2],
        neighbours: &mut Neighbours,
        substep: &Substep,
        rest_speed: f64,
    ) {
        let (per_second, near) =
            (1.0 / substep.seconds, 3.0 * substep.rest_speed * substep.seconds);
        self.between.clear();
        for (pair, (&balls, load)) in (0..).zip(neighbours.pairs.iter().zip(&mut neighbours.loads))
        {
            let [a, b] = balls.map(|ball| &movers[ball as usize]);
            let (offset, reach, impulse) = (
                b.position - a.position,
                a.radius + b.radius,
                std::mem::take(load) * substep.seconds,
            );
            let squared = offset.length_squared();
            if squared > (reach + near) * (reach + near) {
                continue;
            }
            let distance = squared.sqrt();
            let (normal, gap) = (offset * (1.0 / (distance + f64::MIN_POSITIVE)), distance - reach);
            if (impulse > 0.0) | ((a.velocity - b.velocity).dot(normal) <= rest_speed) {
                let leeway = if gap > 0.0 { gap * per_second } else { 0.0 };
                self.between.push(Contact {
                    normal,
                    leeway,
                    impulse,
                    mass: 1.0 / (a.inverse_mass + b.inverse_mass),
                    balls,
                    pair,
                });
            }
            let allowed = if a.is_resting | b.is_resting {
                SLOP * if a.radius < b.radius { a.radius } else { b.radius }
            } else {
                1e-9 * reach
            };
            if gap < -allowed {
                push_apart(movers, pulls, balls.map(|ball| ball as usize), substep);
            }
        }
    }

    fn find_on_walls(&mut self, movers: &[Mover], substep: &Substep, rest_speed: f64) {
        let near = 3.0 * substep.rest_speed * substep.seconds;
        self.on_walls.clear();
        self.bodies.clear();
        self.bodies.extend(movers.iter().map(|mover| Body {
            velocity: mover.velocity + mover.acceleration * substep.seconds,
            inverse_mass: mover.inverse_mass,
            load: 0.0,
        }));
        for (ball, (mover, load)) in movers.iter().zip(&mut self.wall_loads).enumerate() {
            let gaps = mover.position.min(substep.size - mover.position) - mover.radius;
            if !mover.has_walls || gaps.min_element() > near {
                *load = DVec2::ZERO;
                continue;
            }
            for axis in 0..2 {
                let side = if 2.0 * mover.position[axis] > substep.size[axis] { 1.0 } else { -1.0 };
                if gaps[axis] <= near
                    && (load[axis] > 0.0 || side * mover.velocity[axis] <= rest_speed)
                {
                    self.on_walls.push(WallContact {
                        ball,
                        axis,
                        side,
                        leeway: gaps[axis].max(0.0) / substep.seconds,
                    });
                } else {
                    load[axis] = 0.0;
                }
            }
        }
    }

    fn apply_old_loads(&mut self, seconds: f64) {
        for contact in &self.between {
            push(&mut self.bodies, contact, contact.impulse);
        }
        for &WallContact { ball, axis, side, .. } in &self.on_walls {
            self.bodies[ball].velocity[axis] -= side * self.wall_loads[ball][axis] * seconds;
        }
    }

    fn correct_loads(&mut self, seconds: f64) {
        let stream = self.between.len().div_ceil(STREAMS);
        for index in (0..stream).flat_map(|step| (0..STREAMS).map(move |lane| lane * stream + step))
        {
            let Some(contact) = self.between.get_mut(index) else { continue };
            let [a, b] = contact.balls.map(|ball| ball as usize);
            let closing = (self.bodies[a].velocity - self.bodies[b].velocity).dot(contact.normal);
            let wanted = contact.impulse + (closing - contact.leeway) * contact.mass;
            let impulse = if wanted > 0.0 { wanted } else { 0.0 };
            push(&mut self.bodies, contact, impulse - contact.impulse);
            contact.impulse = impulse;
            self.bodies[a].load += impulse;
            self.bodies[b].load += impulse;
        }
        for &WallContact { ball, axis, side, leeway } in &self.on_walls {
            let (body, load) = (&mut self.bodies[ball], &mut self.wall_loads[ball][axis]);
            let wanted = (*load + (side * body.velocity[axis] - leeway) / seconds).max(0.0);
            body.velocity[axis] -= side * (wanted - *load) * seconds;
            body.load += wanted;
            *load = wanted;
        }
    }
}

#[inline(always)]
fn push(bodies: &mut [Body], contact: &Contact, impulse: f64) {
    for (ball, impulse) in contact.balls.into_iter().zip([-impulse, impulse]) {
        let body = &mut bodies[ball as usize];
        body.velocity += contact.normal * (impulse * body.inverse_mass);
    }
}
