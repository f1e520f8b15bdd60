//! The one shape that stops a box: a block with upright sides, and a top and a bottom that may slope.

use glam::{DVec2, dvec2};

use crate::geometry::{Rect, Vec2};

#[derive(Clone, Copy, Debug)]
pub struct Block {
    /// The ends of each edge, the left one first.
    top: [DVec2; 2],
    bottom: [DVec2; 2],
    pub is_one_way: bool,
}

/// Where a moving box first meets a block.
#[derive(Clone, Copy, Debug)]
pub struct Meeting {
    /// The share of the motion that comes first. It is below 0 if rounding has let the box in a little.
    pub time: f64,
    /// Out of the block.
    pub normal: DVec2,
}

/// A box, and how exactly its place is known.
#[derive(Clone, Copy, Debug)]
pub struct Probe {
    pub corner: DVec2,
    pub size: DVec2,
    /// The box slides along a side that it is no deeper in than this. That is what keeps it from
    /// catching on the joins of a floor. Below 0, touching is enough to meet.
    pub graze: f64,
}

impl Block {
    pub fn of(rect: Rect) -> Self {
        let (min, size) = (rect.position.as_dvec2(), rect.size.as_dvec2());
        let top = [min, min + size.with_y(0.0)];
        Self { top, bottom: top.map(|end| end + size.with_x(0.0)), is_one_way: false }
    }

    pub fn moved(self, offset: DVec2) -> Self {
        Self {
            top: self.top.map(|end| end + offset),
            bottom: self.bottom.map(|end| end + offset),
            ..self
        }
    }

    /// For each direction that could part the two: that direction, and the gap along it.
    fn gaps(&self, probe: &Probe) -> [(DVec2, f64); 6] {
        let corners = [self.top[0], self.top[1], self.bottom[0], self.bottom[1]];
        let up = (self.top[0] - self.top[1]).perp().normalize_or(DVec2::NEG_Y);
        let down = (self.bottom[1] - self.bottom[0]).perp().normalize_or(DVec2::Y);
        // In a tie the earlier wins, so a corner counts as a floor.
        [up, DVec2::NEG_Y, down, DVec2::Y, DVec2::NEG_X, DVec2::X].map(|normal| {
            let nearest = probe.corner + (probe.size * -normal.signum()).max(DVec2::ZERO);
            let gaps = corners.map(|corner| normal.dot(nearest - corner));
            (normal, gaps.into_iter().fold(f64::INFINITY, f64::min))
        })
    }

    /// Whether the box is well inside, and not only touching.
    pub fn holds(&self, probe: &Probe) -> bool {
        self.gaps(probe).iter().all(|(_, gap)| *gap < -4.0 * probe.graze.abs())
    }

    /// `None` if the box misses, or starts inside: then it is free to get out.
    pub fn meet(&self, probe: &Probe, motion: DVec2) -> Option<Meeting> {
        let parallel = 1e-9 * motion.length();
        let (mut entry, mut exit): (Option<Meeting>, f64) = (None, f64::INFINITY);
        for (normal, gap) in self.gaps(probe) {
            let approach = -normal.dot(motion);
            if approach > parallel {
                let time = gap / approach;
                let is_outside = gap >= -4.0 * probe.graze.abs();
                // At the foot of a slope the box meets its upright side at the same time, to rounding.
                let is_later = |entry: Meeting| {
                    (entry.time - time) * entry.normal.dot(motion) > probe.graze.abs()
                };
                if is_outside && entry.is_none_or(is_later) {
                    entry = Some(Meeting { time, normal });
                }
            } else if gap >= -probe.graze {
                return None;
            } else if approach < -parallel {
                exit = exit.min((gap + probe.graze) / approach);
            }
        }
        let stops = |entry: &Meeting| !self.is_one_way || entry.normal.y < 0.0;
        entry.filter(|entry| entry.time <= 1.0 && entry.time < exit && stops(entry))
    }
}

/// Cuts any polygon into blocks, by an upright line through each of its corners.
pub fn blocks_of(outline: &[Vec2], is_one_way: bool) -> Vec<Block> {
    let points: Vec<DVec2> = outline.iter().map(|point| point.as_dvec2()).collect();
    let mut cuts: Vec<f64> = points.iter().map(|point| point.x).collect();
    cuts.sort_by(f64::total_cmp);
    cuts.dedup();
    let mut blocks = Vec::new();
    for &[left, right] in cuts.array_windows() {
        let mut edges = Vec::new();
        for (from, to) in points.iter().zip(points.iter().cycle().skip(1)) {
            if from.x.min(to.x) <= left && from.x.max(to.x) >= right {
                let gradient = (to.y - from.y) / (to.x - from.x);
                edges.push([left, right].map(|x| dvec2(x, from.y + (x - from.x) * gradient)));
            }
        }
        edges.sort_by(|a, b| (a[0].y + a[1].y).total_cmp(&(b[0].y + b[1].y)));
        for &[top, bottom] in edges.as_chunks().0 {
            blocks.push(Block { top, bottom, is_one_way });
        }
    }
    blocks
}
