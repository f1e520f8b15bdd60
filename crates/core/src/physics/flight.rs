//! Flies the balls through a substep, taking each hit at its exact time and in order.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use glam::DVec2;

use super::Hit;
use super::mover::{GIVE, Mover};
use super::neighbours::{Neighbours, most_pairs};

/// What handling an event costs, in tests of a pair.
const EVENT_WORK: usize = 12;
/// Even a small world may hold this many pairs, foreseen events and hits at once.
const SPARE_ENTRIES: usize = 1_000_000;
/// A ball whose hops on a wall would be shorter than this part of a substep lies still on it.
const SHORTEST_HOP: f64 = 1.0 / 32.0;

/// As `GIVE`, for walls. It is less, since a ball that sinks in is put back, into its neighbours.
const WALL_GIVE: f64 = GIVE / 30.0;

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
    /// Whether balls that do not lean yet may start to.
    pub may_lean: bool,
    /// A ball that hits this many others is taken to rattle between them, and leans.
    pub rattle: u16,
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
    /// How many more hits of balls that rattle may be taken one by one.
    pub patience: usize,
    pub lost_energy: f64,
}

impl Flight<'_> {
    /// Returns how long the balls flew: less than the substep if the budget or the patience ran out.
    pub fn run(&mut self) -> f64 {
        self.queue.clear();
        // In a pile few balls are fast enough to hit anything, and only their pairs need a look.
        let calm = GIVE / (2.0 * self.substep.seconds);
        let is_lively = |mover: &Mover| {
            !mover.is_held
                | (mover.velocity.length_squared() > calm * calm * mover.radius * mover.radius)
        };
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
            if self.budget == 0 || self.patience == 0 {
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
        let Substep { size, seconds, bounce, .. } = self.substep;
        let mover = &mut self.movers[ball];
        mover.advance(now);
        let Some(hit) = mover.next_wall(size) else { return };
        let (least, most) = mover.limits(size);
        let (axis, pull) = (hit.axis, hit.side * mover.acceleration[hit.axis]);
        let is_wedged = least[axis] == most[axis];
        let settles = pull > 0.0 && 2.0 * bounce * hit.speed <= pull * SHORTEST_HOP * seconds;
        mover.position[axis] = if hit.side > 0.0 { most[axis] } else { least[axis] };
        if settles || is_wedged {
            (mover.velocity[axis], mover.acceleration[axis]) = (0.0, 0.0);
        } else {
            mover.velocity[axis] = -hit.side * bounce * hit.speed;
        }
        let rebound = mover.velocity[axis].abs();
        let impulse = (hit.speed + rebound) / mover.inverse_mass;
        self.lost_energy += 0.5 * impulse * (hit.speed - rebound);
        if !settles || hit.speed > pull * seconds {
            let position = mover.position + DVec2::AXES[axis] * hit.side * mover.radius;
            self.hits.push(Hit { ball, other: None, position, speed: hit.speed, impulse });
        }
    }

    fn hit_ball(&mut self, balls: [usize; 2], now: f64) {
        for ball in balls {
            let mover = &mut self.movers[ball];
            mover.advance(now);
            mover.hits = mover.hits.saturating_add(1);
            if !mover.is_held {
                // The hit may lift it off a wall.
                mover.acceleration = self.pulls[ball];
            }
        }
        let Ok([a, b]) = self.movers.get_disjoint_mut(balls) else { return };
        if a.hits.max(b.hits) > self.substep.rattle {
            (a.is_leaning, b.is_leaning) = (true, true);
            self.patience = self.patience.saturating_sub(1);
        }
        let normal = (b.position - a.position).normalize_or_zero();
        let (speed, bounce) = ((a.velocity - b.velocity).dot(normal), self.substep.bounce);
        if speed > 0.0 {
            let impulse = (1.0 + bounce) * speed / (a.inverse_mass + b.inverse_mass);
            a.velocity -= normal * (impulse * a.inverse_mass);
            b.velocity += normal * (impulse * b.inverse_mass);
            self.lost_energy += 0.5 * impulse * speed * (1.0 - bounce);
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
                    self.substep.seconds,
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
        let Substep { seconds, has_collisions, .. } = self.substep;
        for pair in first..if has_collisions { self.neighbours.pairs.len() } else { 0 } {
            let [a, b] = self.neighbours.pairs[pair];
            if let Some(delay) = self.movers[a as usize].delay_to_meet(
                &self.movers[b as usize],
                now,
                seconds - now,
                seconds,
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
        // A held ball that only leans on a wall is left to the contacts.
        let counts =
            |speed: f64, seconds: f64| !mover.is_held || speed * seconds > WALL_GIVE * mover.radius;
        if mover.is_near_wall(size, seconds - mover.time, 0.0)
            && counts(mover.velocity.abs().max_element(), seconds)
            && let Some(hit) = mover.next_wall(size)
            && mover.time + hit.delay <= seconds
            && counts(hit.speed, seconds - mover.time - hit.delay)
        {
            self.schedule(mover.time + hit.delay, ball, WALL);
        }
        if has_strayed {
            self.renew_bubble(ball);
        }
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
