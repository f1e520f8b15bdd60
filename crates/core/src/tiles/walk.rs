//! One tick of a mover. Each step goes across and then down, and each of those is swept.

use glam::{DVec2, dvec2};

use super::block::{Block, Meeting, Probe};
use super::{Contact, Platform, TileMap, Touched};
use crate::geometry::Rect;

/// A steeper slope, in pixels of rise for each across, is a wall.
const STEEPEST: f64 = 2.01;
/// A faster box takes longer steps. They are swept, so it still passes through nothing.
const MOST_STEPS: f64 = 256.0;
/// A box that is turned this often in one step is wedged.
const MOST_TURNS: usize = 32;

pub struct Walk<'a> {
    pub map: &'a TileMap,
    pub platforms: &'a [Platform],
    pub probe: Probe,
    pub drops_through: bool,
    /// The platform that is moving the box, and so is not in its way.
    pub pusher: Option<usize>,
    pub touched: Touched,
}

fn gradient(normal: DVec2) -> f64 {
    (normal.x / normal.y).abs()
}

impl Walk<'_> {
    pub fn follow_platforms(&mut self) {
        let mut is_carried = false;
        for (index, platform) in self.platforms.iter().enumerate() {
            let motion = platform.motion.as_dvec2();
            if motion == DVec2::ZERO
                || !motion.is_finite()
                || (platform.is_one_way && self.drops_through)
            {
                continue;
            }
            let before = platform.block().moved(-motion);
            let rides = before.meet(&self.probe, dvec2(0.0, 4.0 * self.probe.graze)).is_some();
            // As the platform sees it, the box moves the other way.
            let push = match before.meet(&self.probe, -motion) {
                _ if rides && !is_carried => motion,
                Some(Meeting { time, normal }) => normal * normal.dot(motion) * (1.0 - time),
                None => continue,
            };
            is_carried |= rides;
            self.pusher = Some(index);
            self.travel(push, false);
            self.pusher = None;
            let is_crushed = self.touched.is_crushed
                || (!platform.is_one_way && platform.block().holds(&self.probe));
            // A wall that the box is carried along must not stop a move of its own.
            self.touched = Touched { is_crushed, ..Touched::default() };
        }
    }

    pub fn travel(&mut self, motion: DVec2, mut follows_slopes: bool) {
        let longest_step = f64::from(self.map.tile_size.min_element()) / 2.0;
        let steps = (motion.abs().max_element() / longest_step).ceil().clamp(1.0, MOST_STEPS);
        let step = motion / steps;
        for _ in 0..steps as u32 {
            let start = self.probe;
            self.touched.floor = None;
            self.go_across(step.x);
            self.go_down(step.y);
            if follows_slopes && self.touched.floor.is_none() {
                self.follow_slope(start, step.x);
            }
            follows_slopes &= self.touched.floor.is_some();
        }
    }

    fn go_across(&mut self, distance: f64) {
        let mut motion = dvec2(distance, 0.0);
        let mut wall = None;
        for _ in 0..MOST_TURNS {
            let Some((Meeting { time, normal }, contact)) = self.first_meeting(&self.probe, motion)
            else {
                self.probe.corner += motion;
                return;
            };
            wall = Some(contact);
            if gradient(normal) > STEEPEST {
                self.probe.corner += motion * time;
                break;
            }
            // What is left goes on along the slope, and as far across.
            self.probe.corner += motion * time.max(0.0);
            motion = dvec2(1.0, -normal.x / normal.y) * motion.x * (1.0 - time.max(0.0));
        }
        *(if distance < 0.0 { &mut self.touched.left } else { &mut self.touched.right }) = wall;
    }

    fn go_down(&mut self, distance: f64) {
        let mut motion = dvec2(0.0, distance);
        for may_slide in [true, false] {
            let Some((Meeting { time, normal }, contact)) = self.first_meeting(&self.probe, motion)
            else {
                self.probe.corner += motion;
                return;
            };
            self.probe.corner += motion * time;
            if !may_slide || gradient(normal) <= STEEPEST {
                let side = if distance < 0.0 {
                    &mut self.touched.ceiling
                } else {
                    &mut self.touched.floor
                };
                *side = Some(contact);
                return;
            }
            motion = dvec2(-normal.y / normal.x, 1.0) * distance * (1.0 - time.max(0.0));
        }
    }

    /// Keeps the box on the ground where that falls away as a slope, and not as a ledge.
    fn follow_slope(&mut self, start: Probe, across: f64) {
        let reach = 2.0 * STEEPEST * across.abs() + 4.0 * start.graze;
        let floor_under = |probe| self.first_meeting(probe, dvec2(0.0, reach));
        let Some((landing, contact)) = floor_under(&self.probe) else { return };
        let earlier = floor_under(&start).map_or(0.0, |(floor, _)| gradient(floor.normal));
        let steepness = if gradient(landing.normal).max(earlier) > 0.0 { STEEPEST } else { 0.0 };
        let feet = self.probe.corner.y + reach * landing.time;
        if feet - start.corner.y <= steepness * across.abs() + 4.0 * start.graze {
            (self.probe.corner.y, self.touched.floor) = (feet, Some(contact));
        }
    }

    fn first_meeting(&self, probe: &Probe, motion: DVec2) -> Option<(Meeting, Contact)> {
        if motion == DVec2::ZERO {
            return None;
        }
        let mut first: Option<(Meeting, Contact)> = None;
        let mut try_block = |block: Block, contact| {
            if !(block.is_one_way && self.drops_through)
                && let Some(meeting) = block.meet(probe, motion)
                && first.is_none_or(|(first, _)| meeting.time < first.time)
            {
                first = Some((meeting, contact));
            }
        };
        self.map.visit_blocks(swept(probe, motion), |block, layer, cell| {
            try_block(block, Contact::Tile(layer, cell))
        });
        for (index, platform) in self.platforms.iter().enumerate() {
            if self.pusher != Some(index) {
                try_block(platform.block(), Contact::Platform(index));
            }
        }
        first
    }
}

/// A little more than all that the box passes over.
pub fn swept(probe: &Probe, motion: DVec2) -> Rect {
    // No map reaches further, and an `f32` would lose the near end of a longer sweep.
    const FAR: DVec2 = DVec2::splat(4e6);
    let min = (probe.corner + motion.min(DVec2::ZERO)).clamp(-FAR, FAR) - 1.0;
    let max = (probe.corner + probe.size + motion.max(DVec2::ZERO)).clamp(-FAR, FAR) + 1.0;
    Rect { position: min.as_vec2(), size: (max - min).as_vec2() }
}
