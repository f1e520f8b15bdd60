//! Flies the balls through a substep, taking each hit at its exact time and in order.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use glam::DVec2;

use super::Hit;
use super::mover::Mover;
use super::neighbours::{Neighbours, most_pairs};

/// Slower meetings are lost in rounding.
pub const LEAST_SPEED: f64 = 1e-6;
/// What handling an event costs, in tests of a pair.
const EVENT_WORK: usize = 12;
/// Even a small world may hold this many pairs, foreseen events and hits at once.
const SPARE_ENTRIES: usize = 1_000_000;
/// A ball whose hops on a wall would be shorter than this part of a substep lies still on it.
const SHORTEST_HOP: f64 = 1.0 / 32.0;

/// The `other` of an event that is not a meeting of two balls.
const WALL: u32 = u32::MAX;
const BUBBLE_ENDS: u32 = u32::MAX - 1;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Event {
    /// The bits of a time, which sort as the time does.
    time: u64,
    ball: u32,
    other: u32,
    /// The sum of their versions when it was foreseen.
    stamp: u32,
}

pub type Queue = BinaryHeap<Reverse<Event>>;

/// The numbers that hold throughout a substep.
#[derive(Clone, Copy)]
pub struct Substep {
    pub size: DVec2,
    pub seconds: f64,
    /// From its start to the end of the whole step.
    pub horizon: f64,
    pub bounce: f64,
    pub has_collisions: bool,
    /// Balls that meet more slowly than this do not bounce.
    pub rest_speed: f64,
    pub has_gravity: bool,
}

impl Substep {
    /// How far balls that meet too slowly to bounce can be into each other when their spring takes over.
    pub fn first_touch(&self) -> f64 {
        3.0 * (self.rest_speed - LEAST_SPEED) * self.seconds
    }
}

pub struct Flight<'a> {
    pub substep: Substep,
    pub movers: &'a mut [Mover],
    pub pulls: &'a [DVec2],
    pub neighbours: &'a mut Neighbours,
    pub queue: &'a mut Queue,
    pub hits: &'a mut Vec<Hit>,
    /// The work that may still be done.
    pub budget: usize,
}

impl Flight<'_> {
    /// Returns how long the balls flew: less than the substep if the budget ran out.
    pub fn run(&mut self) -> f64 {
        self.queue.clear();
        // In a pile few balls are fast enough to hit anything, and only their pairs need a look.
        let least = self.substep.rest_speed * self.substep.rest_speed / 4.0;
        let is_lively = |mover: &Mover| mover.velocity.length_squared() > least;
        if self.movers.iter().filter(|mover| is_lively(mover)).count() > self.movers.len() / 4 {
            self.foresee_pairs(0, 0.0);
        } else {
            for ball in 0..self.movers.len() {
                if is_lively(&self.movers[ball]) {
                    self.foresee_meetings(ball);
                }
            }
        }
        (0..self.movers.len()).for_each(|ball| self.foresee_alone(ball));
        let mut flown = self.substep.seconds;
        while let Some(Reverse(event)) = self.queue.pop() {
            if event.stamp != self.stamp(event.ball as usize, event.other) {
                continue;
            }
            if self.budget == 0 {
                // Stopping every ball here keeps the energy, and lets nothing pass through anything.
                flown = f64::from_bits(event.time);
                break;
            }
            self.handle(event);
        }
        for mover in self.movers.iter_mut() {
            mover.advance(flown);
            mover.confine(self.substep.size);
            mover.time = 0.0;
        }
        flown
    }

    fn spend(&mut self, work: usize) {
        // In a hopeless crowd, memory would run out before the work did.
        let held = self.neighbours.pairs.len() + self.queue.len() + self.hits.len();
        let has_room = held < SPARE_ENTRIES + 2 * most_pairs(self.movers.len());
        self.budget = if has_room { self.budget.saturating_sub(work) } else { 0 };
    }

    #[inline(always)]
    fn stamp(&self, ball: usize, other: u32) -> u32 {
        self.movers[ball].version + self.movers.get(other as usize).map_or(0, |other| other.version)
    }

    fn schedule(&mut self, time: f64, ball: usize, other: u32) {
        // Adding zero turns a negative zero, whose bits would sort last, into a plain one.
        let time = (time.min(self.substep.seconds) + 0.0).to_bits();
        self.queue.push(Reverse(Event {
            time,
            ball: ball as u32,
            other,
            stamp: self.stamp(ball, other),
        }));
    }

    fn handle(&mut self, event: Event) {
        let (now, ball) = (f64::from_bits(event.time), event.ball as usize);
        self.spend(EVENT_WORK);
        match event.other {
            BUBBLE_ENDS => {
                self.movers[ball].advance(now);
                self.renew_bubble(ball);
            }
            WALL => {
                self.hit_wall(ball, now);
                self.change_course(ball);
            }
            other => {
                self.hit_ball([ball, other as usize], now);
                self.movers[other as usize].version += 1;
                self.change_course(ball);
                self.change_course(other as usize);
            }
        }
    }

    fn hit_wall(&mut self, ball: usize, now: f64) {
        let Substep { size, seconds, bounce, rest_speed, .. } = self.substep;
        let least_speed = self.least_wall_speed(ball);
        let mover = &mut self.movers[ball];
        mover.advance(now);
        let Some(hit) = mover.next_wall(size, least_speed) else { return };
        let (least, most) = mover.limits(size);
        let (axis, pull) = (hit.axis, hit.side * mover.acceleration[hit.axis]);
        let is_wedged = least[axis] == most[axis];
        let settles = pull > 0.0
            && (hit.speed <= rest_speed
                || 2.0 * bounce * hit.speed <= pull * SHORTEST_HOP * seconds);
        mover.position[axis] = if hit.side > 0.0 { most[axis] } else { least[axis] };
        if settles || is_wedged {
            (mover.velocity[axis], mover.acceleration[axis], mover.is_grounded) = (0.0, 0.0, true);
        } else {
            mover.velocity[axis] = -hit.side * bounce * hit.speed;
        }
        if !settles || hit.speed > rest_speed.max(pull * seconds) {
            let position = mover.position + DVec2::AXES[axis] * hit.side * mover.radius;
            let impulse = (hit.speed + mover.velocity[axis].abs()) / mover.inverse_mass;
            self.hits.push(Hit { ball, other: None, position, speed: hit.speed, impulse });
        }
    }

    fn hit_ball(&mut self, balls: [usize; 2], now: f64) {
        for ball in balls {
            let mover = &mut self.movers[ball];
            mover.advance(now);
            if !mover.is_supported {
                // The hit may lift it off a wall.
                mover.acceleration = self.pulls[ball];
            }
        }
        let Ok([a, b]) = self.movers.get_disjoint_mut(balls) else { return };
        (a.is_jostled, b.is_jostled) =
            (a.is_jostled | b.is_supported, b.is_jostled | a.is_supported);
        let normal = (b.position - a.position).normalize_or_zero();
        let speed = (a.velocity - b.velocity).dot(normal);
        if speed > 0.0 {
            let impulse = (1.0 + self.substep.bounce) * speed / (a.inverse_mass + b.inverse_mass);
            a.velocity -= normal * (impulse * a.inverse_mass);
            b.velocity += normal * (impulse * b.inverse_mass);
            self.hits.push(Hit {
                ball: balls[0],
                other: Some(balls[1]),
                position: a.position + normal * a.radius,
                speed,
                impulse,
            });
        }
    }

    /// Foresees all anew for a ball that has just been advanced and deflected.
    fn change_course(&mut self, ball: usize) {
        self.movers[ball].version += 1;
        self.foresee_meetings(ball);
        self.foresee_alone(ball);
    }

    fn foresee_meetings(&mut self, ball: usize) {
        if self.substep.has_collisions {
            let (mover, now, mut work) = (&self.movers[ball], self.movers[ball].time, 0);
            for other in self.neighbours.of(ball) {
                work += 1;
                if let Some(delay) = mover.delay_to_meet(
                    &self.movers[other],
                    now,
                    self.substep.seconds - now,
                    self.substep.rest_speed,
                ) {
                    let (time, stamp) = (
                        (now + delay).min(self.substep.seconds).to_bits(),
                        self.stamp(ball, other as u32),
                    );
                    self.queue.push(Reverse(Event {
                        time,
                        ball: ball as u32,
                        other: other as u32,
                        stamp,
                    }));
                }
            }
            self.spend(work);
        }
    }

    /// Foresees the meetings of the pairs from `first` on.
    fn foresee_pairs(&mut self, first: usize, now: f64) {
        let Substep { seconds, rest_speed, has_collisions, .. } = self.substep;
        for pair in first..if has_collisions { self.neighbours.pairs.len() } else { 0 } {
            let [a, b] = self.neighbours.pairs[pair];
            if let Some(delay) = self.movers[a as usize].delay_to_meet(
                &self.movers[b as usize],
                now,
                seconds - now,
                rest_speed,
            ) {
                self.schedule(now + delay, a as usize, b);
            }
        }
    }

    /// Foresees a ball's next wall, and keeps it in a bubble.
    #[inline(always)]
    fn foresee_alone(&mut self, ball: usize) {
        let (Substep { size, seconds, has_collisions, .. }, mover) =
            (self.substep, &self.movers[ball]);
        let has_strayed =
            has_collisions && !mover.stays_in(&self.neighbours.bubbles[ball], seconds);
        if mover.is_near_wall(size, seconds - mover.time)
            && !(mover.is_supported && mover.velocity.abs().max_element() < self.substep.rest_speed)
            && let Some(hit) = mover.next_wall(size, self.least_wall_speed(ball))
            && mover.time + hit.delay <= seconds
        {
            self.schedule(mover.time + hit.delay, ball, WALL);
        }
        if has_strayed {
            self.renew_bubble(ball);
        }
    }

    /// A supported ball that only leans on a wall is left to the contacts.
    fn least_wall_speed(&self, ball: usize) -> f64 {
        if self.movers[ball].is_supported { self.substep.rest_speed } else { 0.0 }
    }

    fn renew_bubble(&mut self, ball: usize) {
        let (now, known) = (self.movers[ball].time, self.neighbours.pairs.len());
        if self.budget == 0 {
            return self.schedule(now, ball, BUBBLE_ENDS);
        }
        let (lasts, work) =
            self.neighbours.renew(ball, &self.movers[ball], self.substep.horizon - now);
        self.spend(work + self.neighbours.pairs.len() - known);
        self.foresee_pairs(known, now);
        if lasts < self.substep.seconds - now {
            self.schedule(now + lasts, ball, BUBBLE_ENDS);
        }
    }
}
