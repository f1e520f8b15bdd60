//! A ball during a step, and when it will next touch something.

use glam::DVec2;

use super::grid::Circle;

/// A bubble reaches at most this many radii beyond its ball, or a fast ball would have everything
/// for a neighbour.
const LONGEST_LEASH: f64 = 1.5;

/// Meetings count only if they would take balls this part of a radius into each other in a substep.
/// Lesser ones are lost in rounding, or between balls that lean are left to the contacts.
const NEGLIGIBLE: f64 = 1e-13;
pub const GIVE: f64 = 0.02;
/// The give is all but used up at an overlap of this part of a radius.
const FIRM: f64 = 0.06;

/// A ball on a parabola. Times count from the start of the substep.
#[derive(Clone, Copy, Debug)]
pub struct Mover {
    /// As they are at `time`.
    pub position: DVec2,
    pub velocity: DVec2,
    pub acceleration: DVec2,
    pub time: f64,
    pub radius: f64,
    pub inverse_mass: f64,
    /// Rises whenever its path changes, which voids what was foreseen of it.
    pub version: u32,
    pub has_walls: bool,
    /// It leans on another ball, or has just rattled between some. Its slow meetings with others
    /// that lean, and with walls, are left to the contacts.
    pub is_leaning: bool,
    /// The contacts have set its velocity for this substep, pull and all.
    pub is_held: bool,
    /// How many balls it has hit in this substep.
    pub hits: u16,
}

/// A hit on a wall, along one axis.
#[derive(Clone, Copy)]
pub struct WallHit {
    pub delay: f64,
    pub axis: usize,
    /// 1 for the right or bottom wall, and −1 for the other.
    pub side: f64,
    pub speed: f64,
}

impl Mover {
    #[inline(always)]
    fn position_at(&self, time: f64) -> DVec2 {
        let passed = time - self.time;
        self.position + (self.velocity + self.acceleration * (0.5 * passed)) * passed
    }

    #[inline(always)]
    fn velocity_at(&self, time: f64) -> DVec2 {
        self.velocity + self.acceleration * (time - self.time)
    }

    #[inline(always)]
    pub fn advance(&mut self, time: f64) {
        (self.position, self.velocity, self.time) =
            (self.position_at(time), self.velocity_at(time), time);
    }

    /// The least and greatest place of its centre. One too big for the box stays in its middle.
    #[inline(always)]
    pub fn limits(&self, size: DVec2) -> (DVec2, DVec2) {
        let least = DVec2::splat(self.radius).min(size * 0.5);
        (least, size - least)
    }

    #[inline(always)]
    pub fn confine(&mut self, size: DVec2) {
        if self.has_walls {
            let (least, most) = self.limits(size);
            self.position = self.position.max(least).min(most);
        }
    }

    /// How many of the longest bubbles its path for the next `seconds` would take.
    #[inline(always)]
    pub fn haste(&self, seconds: f64) -> f64 {
        self.leash(seconds) / (LONGEST_LEASH * self.radius)
    }

    #[inline(always)]
    fn leash(&self, seconds: f64) -> f64 {
        (self.velocity.length() + self.acceleration.abs().element_sum() * seconds) * 0.5 * seconds
    }

    /// A circle that holds it from its own time on, and for how much of `seconds` that is so.
    #[inline(always)]
    pub fn bubble(&self, seconds: f64, skin: f64) -> (Circle, f64) {
        let (mut leash, mut lasts, longest) =
            (self.leash(seconds), seconds, LONGEST_LEASH * self.radius);
        if leash > longest {
            (leash, lasts) = (longest, seconds * longest / leash);
        }
        let skin = if skin < 0.25 * self.radius { skin } else { 0.25 * self.radius };
        (
            Circle {
                center: self.position + self.velocity * (0.5 * lasts),
                radius: self.radius + leash + skin,
            },
            lasts,
        )
    }

    /// Whether `bubble` holds it from its own time until `end`.
    #[inline(always)]
    pub fn stays_in(&self, bubble: &Circle, end: f64) -> bool {
        let bulge =
            self.acceleration.abs().element_sum() * (end - self.time) * (end - self.time) * 0.125;
        let room = bubble.radius - self.radius - bulge;
        let fits = |point: DVec2| point.distance_squared(bubble.center) <= room * room;
        (room >= 0.0) & fits(self.position) & fits(self.position_at(end))
    }

    /// How long after `now` it meets `other`, if that is within `seconds` and hard enough to count.
    /// Under the same acceleration one moves in a straight line as seen from the other, so this
    /// is exact.
    #[inline(always)]
    pub fn delay_to_meet(
        &self,
        other: &Mover,
        now: f64,
        seconds: f64,
        substep: f64,
    ) -> Option<f64> {
        let (offset, closing) = (
            other.position_at(now) - self.position_at(now),
            self.velocity_at(now) - other.velocity_at(now),
        );
        let (reach, approach) = (self.radius + other.radius, offset.dot(closing));
        let gap = offset.length_squared() - reach * reach;
        let discriminant =
            approach * approach - closing.length_squared() * if gap > 0.0 { gap } else { 0.0 };
        // The last test is a cheap bound, which rules out nearly all pairs in one branch.
        if !((approach > 0.0) & (discriminant > 0.0) & (gap <= 2.0 * approach * seconds)) {
            return None;
        }
        let (root, both_lean) = (discriminant.sqrt(), self.is_leaning & other.is_leaning);
        let delay = gap.max(0.0) / (approach + root);
        let sinking = root / reach * if both_lean { seconds - delay } else { substep };
        let radius = self.radius.min(other.radius);
        let depth = -gap / (2.0 * reach * radius);
        let give = if both_lean { GIVE * (1.0 - depth / FIRM).clamp(0.1, 1.0) } else { NEGLIGIBLE };
        let counts = sinking > radius * give;
        (counts && delay <= seconds).then_some(delay)
    }

    /// Stops its acceleration into any wall that it lies still on.
    #[inline(always)]
    pub fn lie_on_walls(&mut self, size: DVec2) {
        let (least, most) = self.limits(size);
        let wall = DVec2::select(self.acceleration.cmpgt(DVec2::ZERO), most, least);
        let lies = self.position.cmpeq(wall) & self.velocity.cmpeq(DVec2::ZERO);
        if self.has_walls {
            self.acceleration = DVec2::select(lies, DVec2::ZERO, self.acceleration);
        }
    }

    /// Whether it could come within `margin` of a wall within `seconds` of its own time.
    #[inline(always)]
    pub fn is_near_wall(&self, size: DVec2, seconds: f64, margin: f64) -> bool {
        let reach = (self.velocity.abs() + self.acceleration.abs() * seconds) * seconds
            + self.radius
            + margin;
        self.has_walls & (self.position.cmple(reach) | (self.position + reach).cmpge(size)).any()
    }

    /// Its first hit on a wall after its own time.
    pub fn next_wall(&self, size: DVec2) -> Option<WallHit> {
        let (least, most) = self.limits(size);
        let hit = |(axis, side): (usize, f64)| {
            let gap =
                (side * (if side > 0.0 { most } else { least } - self.position)[axis]).max(0.0);
            let (speed, pull) = (side * self.velocity[axis], side * self.acceleration[axis]);
            let impact = (speed * speed + 2.0 * pull * gap).sqrt();
            let delay =
                if speed > 0.0 { 2.0 * gap / (speed + impact) } else { (impact - speed) / pull };
            ((speed > 0.0 || pull > 0.0) && impact >= 0.0).then_some(WallHit {
                delay,
                axis,
                side,
                speed: impact,
            })
        };
        [(0, -1.0), (0, 1.0), (1, -1.0), (1, 1.0)]
            .into_iter()
            .filter_map(hit)
            .min_by(|a, b| a.delay.total_cmp(&b.delay))
    }
}
