//! Balls that lean on each other, through damped springs that are as stiff as a substep allows.
//!
//! A spring has a true potential and no memory. So a pile can only lose energy, and the order of
//! the pairs makes no difference to where it rests.

use glam::DVec2;

use super::flight::Substep;
use super::mover::Mover;
use super::overlap::{self, MOST_GIVE};

/// The part of its overlap, and of its closing speed, that a lone contact undoes in a substep.
/// With six contacts a ball is stable while `STIFFNESS + 2 × DAMPING` is under 4/3.
const STIFFNESS: f64 = 0.55;
const DAMPING: f64 = 0.3;
/// The springs hardly damp the slow heaving of a whole pile, so this does, at this rate a second.
const SETTLING: f64 = 5.0;

struct Spring {
    reach: f64,
    /// The pair's mass, over the square of `reach`.
    weight: f64,
    most_give: f64,
}

impl Spring {
    fn new(a: &Mover, b: &Mover) -> Self {
        // A large ball can touch many small ones, which must share its mass between them.
        let (smaller, ratio) = (a.radius.min(b.radius), a.radius / b.radius);
        let softness = if ratio > 1.0 {
            a.inverse_mass * ratio + b.inverse_mass
        } else {
            a.inverse_mass + b.inverse_mass / ratio
        };
        // Balls that were placed touching must not press by a rounding error.
        let (reach, give) = ((a.radius + b.radius) * (1.0 - 1e-7), MOST_GIVE * smaller);
        Self {
            reach,
            weight: 1.0 / (softness * reach * reach),
            most_give: give - 0.5 * give * give / reach,
        }
    }
}

struct Body {
    position: DVec2,
    velocity: DVec2,
    impulse: DVec2,
    /// Of its deepest contact.
    depth: f64,
    /// The overlap that its springs may hold. Any more is a bad start, and must give no speed.
    most_give: f64,
}

#[derive(Default)]
pub struct Contacts {
    /// One for each pair.
    springs: Vec<Spring>,
    bodies: Vec<Body>,
    misplaced: Vec<[u32; 2]>,
}

impl Contacts {
    /// Call it when the pairs have been found afresh.
    pub fn forget_pairs(&mut self) {
        self.springs.clear();
    }

    /// Gives each ball that another presses on the velocity that takes it through the substep, in
    /// place of its acceleration.
    pub fn solve(
        &mut self,
        movers: &mut [Mover],
        pulls: &[DVec2],
        pairs: &[[u32; 2]],
        substep: &Substep,
    ) {
        let new_pairs = pairs[self.springs.len()..].iter();
        self.springs
            .extend(new_pairs.map(|&[a, b]| Spring::new(&movers[a as usize], &movers[b as usize])));
        self.bodies.clear();
        self.bodies.extend(movers.iter().map(
            |&Mover { position, velocity, is_supported, .. }| {
                let most_give = if is_supported { f64::MAX } else { substep.first_touch() };
                Body { position, velocity, impulse: DVec2::ZERO, depth: 0.0, most_give }
            },
        ));
        self.press(pairs, substep);
        for pair in self.misplaced.drain(..).map(|pair| pair.map(|ball| ball as usize)) {
            overlap::push_apart(movers, pulls, pair, substep);
            stop_closing(movers, pair);
            for ball in pair {
                let mover = &mut movers[ball];
                if !mover.is_supported {
                    // It may not lean on anything until it is clear, nor gather speed meanwhile.
                    (self.bodies[ball].depth, mover.is_jostled) = (0.0, false);
                    mover.velocity *= if substep.has_gravity { 0.9 } else { 1.0 };
                }
            }
        }
        for ((mover, body), &pull) in movers.iter_mut().zip(&self.bodies).zip(pulls) {
            mover.is_supported = std::mem::take(&mut mover.is_jostled) | (body.depth > 0.0);
            mover.acceleration = pull;
            if mover.is_supported {
                support(mover, body.impulse, substep);
            } else {
                mover.velocity += body.impulse * mover.inverse_mass;
            }
        }
    }

    fn press(&mut self, pairs: &[[u32; 2]], substep: &Substep) {
        let (bodies, stiffness) = (&mut self.bodies[..], STIFFNESS / substep.seconds);
        // Unlike `min` and `max`, each of these is one instruction.
        let lesser = |a: f64, b: f64| if a < b { a } else { b };
        let greater = |a: f64, b: f64| if a > b { a } else { b };
        for (&pair, spring) in pairs.iter().zip(&self.springs) {
            let (a, b) = (&bodies[pair[0] as usize], &bodies[pair[1] as usize]);
            let offset = b.position - a.position;
            // Near the touch this is the overlap times the reach, and it needs no root or division.
            let depth = 0.5 * (spring.reach * spring.reach - offset.length_squared());
            if depth > spring.reach * lesser(spring.most_give, lesser(a.most_give, b.most_give)) {
                self.misplaced.push(pair);
                continue;
            }
            let urge = depth * stiffness + (a.velocity - b.velocity).dot(offset) * DAMPING;
            // This rules out pairs that do not touch, with no branch to mispredict.
            let urge = lesser(urge, depth * (1e6 * stiffness));
            let size = greater(urge, 0.0) * spring.weight;
            let a = &mut bodies[pair[0] as usize];
            (a.impulse, a.depth) = (a.impulse - offset * size, greater(a.depth, depth));
            let b = &mut bodies[pair[1] as usize];
            (b.impulse, b.depth) = (b.impulse + offset * size, greater(b.depth, depth));
        }
    }
}

#[inline(always)]
fn support(mover: &mut Mover, impulse: DVec2, substep: &Substep) {
    let Substep { size, seconds, rest_speed, has_gravity, .. } = *substep;
    let (before, pull) = (mover.velocity, std::mem::take(&mut mover.acceleration));
    mover.velocity += pull * seconds + impulse * mover.inverse_mass;
    if !mover.has_walls {
        return;
    }
    if has_gravity & (before.length_squared() < 16.0 * rest_speed * rest_speed) {
        mover.velocity -= before * (SETTLING * seconds).min(0.1);
    }
    let gaps = [mover.position - mover.radius, size - mover.position - mover.radius];
    if gaps[0].min(gaps[1]).cmple(mover.velocity.abs() * seconds).any() {
        for axis in 0..2 {
            let side = mover.velocity[axis].signum();
            let (gap, speed) =
                (gaps[usize::from(side > 0.0)][axis].max(0.0), mover.velocity[axis].abs());
            // A wall that it is pressed against holds it; one that it strikes is left to bounce it.
            if speed * seconds > gap && side * before[axis] <= rest_speed {
                mover.velocity[axis] = side * (gap / seconds).min(0.9 * rest_speed);
            }
        }
    }
}

fn stop_closing(movers: &mut [Mover], pair: [usize; 2]) {
    let Ok([a, b]) = movers.get_disjoint_mut(pair) else { return };
    let normal = (b.position - a.position).normalize_or_zero();
    let impulse =
        normal * (a.velocity - b.velocity).dot(normal).max(0.0) / (a.inverse_mass + b.inverse_mass);
    a.velocity -= impulse * a.inverse_mass;
    b.velocity += impulse * b.inverse_mass;
}

/// The substeps a second at which the bottom of a pile of these balls gives by `give` of a radius.
pub fn rate_to_bear(movers: &[Mover], pull: f64, size: DVec2, give: f64) -> f64 {
    let (mut total, mut heaviest, mut radius, mut lightness) = (0.0, 0.0f64, 0.0, 0.0);
    for mover in movers {
        let mass = 1.0 / mover.inverse_mass;
        (total, heaviest, radius, lightness) = (
            total + mass,
            heaviest.max(mass),
            radius + mover.radius,
            lightness + mover.inverse_mass,
        );
    }
    let [radius, inverse_mass] = [radius, lightness].map(|sum| sum / movers.len() as f64);
    let load = pull * (heaviest + total * (radius / size.min_element()).min(1.0));
    (2.0 * load * inverse_mass / (STIFFNESS * give * radius)).sqrt()
}
