//! The pull of every ball on every other. Far groups act as one body, as in Barnes and Hut's method.

use std::ops::Range;

use fearless_simd::{Level, f64x8, prelude::*};
use glam::{DVec2, dvec2};
use rayon::prelude::*;

use super::Ball;
use crate::simd::dispatch;

const LEAF: usize = 12;
/// Up to this many balls, every pair is summed.
const SUMMED_DIRECTLY: usize = 200;
/// A group acts as one body when its reach is less than this part of its distance.
const OPENING: f64 = 0.25;
/// From this many balls, the pull takes longer than waking a thread.
const WORTH_THREADS: usize = 2000;
/// The pull on this many balls is summed at once, each in the order that it would be alone.
const LANES: usize = 8;

#[derive(Clone, Copy)]
pub struct Source {
    pub position: DVec2,
    pub mass: f64,
    pub radius: f64,
}

/// What a ball feels of the others.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Reading {
    /// Its acceleration when G is 1.
    pub field: DVec2,
    /// The distance to the nearest that is not on the very same spot.
    pub nearest: f64,
}

impl Source {
    pub fn new(position: DVec2, ball: &Ball) -> Self {
        Self { position, mass: ball.mass, radius: ball.radius }
    }
}

/// A few sources, side by side. The last is repeated to fill the lanes.
struct Sources<S: Simd> {
    x: f64x8<S>,
    y: f64x8<S>,
    radius: f64x8<S>,
}

impl<S: Simd> Sources<S> {
    #[inline(always)]
    fn new(simd: S, sources: &[(Source, usize)]) -> Self {
        let at = |lane: usize| &sources[lane.min(sources.len() - 1)].0;
        Self {
            x: f64x8::from_fn(simd, |lane| at(lane).position.x),
            y: f64x8::from_fn(simd, |lane| at(lane).position.y),
            radius: f64x8::from_fn(simd, |lane| at(lane).radius),
        }
    }

    /// The pull of all `bodies` on each, across and down, and the squared distance of the nearest.
    /// The distance that the law uses is never less than the summed radii.
    #[inline(always)]
    fn fields(&self, bodies: &[Source]) -> [f64x8<S>; 3] {
        let mut field = [f64x8::splat(self.x.simd, 0.0); 2];
        let mut nearest = f64x8::splat(self.x.simd, f64::INFINITY);
        for body in bodies {
            let (x, y) = (-self.x + body.position.x, -self.y + body.position.y);
            let reach = self.radius + body.radius;
            let (squared, least) = (x * x + y * y, reach * reach);
            let softened = squared.simd_gt(least).select(squared, least);
            let strength = f64x8::splat(x.simd, body.mass) / (softened * softened.sqrt());
            field = [field[0] + x * strength, field[1] + y * strength];
            nearest = (squared.simd_gt(0.0) & nearest.simd_gt(softened)).select(softened, nearest);
        }
        [field[0], field[1], nearest]
    }
}

struct Node {
    /// All its mass at its centre of mass, with the largest of its radii.
    body: Source,
    /// From that centre to its farthest ball.
    reach: f64,
    members: Range<usize>,
    /// The node after all of its descendants.
    next: usize,
}

#[derive(Default)]
pub struct Tree {
    /// Each with the index of its ball.
    sources: Vec<(Source, usize)>,
    /// Each parent is followed by its first child.
    nodes: Vec<Node>,
}

impl Tree {
    pub fn build(&mut self, sources: impl Iterator<Item = Source>) {
        self.sources.clear();
        self.sources.extend(sources.zip(0..));
        self.nodes.clear();
        if !self.sources.is_empty() {
            self.split(0..self.sources.len());
        }
    }

    fn split(&mut self, members: Range<usize>) {
        let is_leaf = members.len() <= LEAF || self.sources.len() <= SUMMED_DIRECTLY;
        let group = &mut self.sources[members.clone()];
        let (mut least, mut most, mut body) =
            (DVec2::MAX, DVec2::MIN, Source { position: DVec2::ZERO, mass: 0.0, radius: 0.0 });
        for (source, _) in group.iter() {
            (least, most) = (least.min(source.position), most.max(source.position));
            body = Source {
                position: body.position + source.position * source.mass,
                mass: body.mass + source.mass,
                radius: body.radius.max(source.radius),
            };
        }
        body.position /= body.mass;
        let reach = group
            .iter()
            .map(|(source, _)| source.position.distance_squared(body.position))
            .fold(0.0, f64::max)
            .sqrt();
        let index = self.nodes.len();
        self.nodes.push(Node { body, reach, members: members.clone(), next: 0 });
        if !is_leaf {
            // A stable sort, unlike a selection, gives the same order of sums in every version of Rust.
            let axis = (most - least).max_position();
            group.sort_by(|a, b| a.0.position[axis].total_cmp(&b.0.position[axis]));
            let middle = members.start + members.len() / 2;
            self.split(members.start..middle);
            self.split(middle..members.end);
        }
        self.nodes[index].next = self.nodes.len();
    }

    fn leaves(&self) -> impl Iterator<Item = &Node> {
        self.nodes.iter().zip(1..).filter(|(node, after)| node.next == *after).map(|(node, _)| node)
    }

    /// Lists the bodies that stand for all balls as seen from `leaf`, its own included.
    fn list_bodies(&self, leaf: &Node, bodies: &mut Vec<Source>) {
        bodies.clear();
        let mut index = 0;
        while let Some(node) = self.nodes.get(index) {
            let distance = node.body.position.distance(leaf.body.position) - leaf.reach;
            // A group that is no wider than its balls is one body at any distance.
            let is_one_body = node.reach < OPENING * distance.max(0.1 * node.body.radius)
                && node.members != leaf.members;
            let holds_leaf = node.members.contains(&leaf.members.start);
            if is_one_body && (!holds_leaf || node.members.len() > 64 * LEAF) {
                bodies.push(node.body);
                index = node.next;
                continue;
            }
            if node.next == index + 1 {
                bodies.extend(self.sources[node.members.clone()].iter().map(|source| source.0));
            }
            index += 1;
        }
    }

    /// What each member of these leaves feels, in order.
    fn fields_in(&self, leaves: &[&Node]) -> Vec<Reading> {
        let (mut bodies, mut fields) = (Vec::new(), Vec::new());
        for leaf in leaves {
            self.list_bodies(leaf, &mut bodies);
            for sources in self.sources[leaf.members.clone()].chunks(LANES) {
                dispatch!(Level::new(), simd => {
                    let [x, y, nearest] = Sources::new(simd, sources).fields(&bodies);
                    fields.extend((0..sources.len()).map(|lane| Reading {
                        field: dvec2(x[lane], y[lane]),
                        nearest: nearest[lane].sqrt(),
                    }));
                });
            }
        }
        fields
    }

    /// What each ball feels.
    pub fn fields(&self) -> Vec<Reading> {
        let leaves: Vec<_> = self.leaves().collect();
        let parts = if self.sources.len() < WORTH_THREADS {
            vec![self.fields_in(&leaves)]
        } else {
            leaves.par_chunks(32).map(|leaves| self.fields_in(leaves)).collect()
        };
        let (mut fields, mut net_force) =
            (vec![Reading::default(); self.sources.len()], DVec2::ZERO);
        for (reading, (source, ball)) in parts.into_iter().flatten().zip(&self.sources) {
            fields[*ball] = reading;
            net_force += reading.field * source.mass;
        }
        // Grouping makes action and reaction differ a little, which would set the whole world adrift.
        if let [root, _, ..] = &self.nodes[..] {
            fields.iter_mut().for_each(|reading| reading.field -= net_force / root.body.mass);
        }
        fields
    }

    /// The potential energy when G is 1.
    pub fn energy(&self) -> f64 {
        let (mut energy, mut bodies) = (0.0, Vec::new());
        for leaf in self.leaves() {
            self.list_bodies(leaf, &mut bodies);
            for (source, _) in &self.sources[leaf.members.clone()] {
                let depth = |body: &Source| {
                    let squared = source.position.distance_squared(body.position);
                    let reach = source.radius + body.radius;
                    let softened = if squared > reach * reach { squared } else { reach * reach };
                    body.mass * (1.5 - 0.5 * squared / softened) / softened.sqrt()
                };
                energy -=
                    0.5 * source.mass * (bodies.iter().map(depth).sum::<f64>() - depth(source));
            }
        }
        energy
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lanes_and_threads_give_the_bits_of_a_plain_sum() {
        let (mut tree, mut random) = (Tree::default(), crate::random::Random::new(1));
        let mut number = |most| f64::from(random.number(0.1..most));
        tree.build((0..2 * WORTH_THREADS).map(|_| Source {
            position: dvec2(number(900.0), number(900.0)),
            mass: number(50.0),
            radius: number(9.0),
        }));
        let mut bodies = Vec::new();
        for leaf in tree.leaves() {
            tree.list_bodies(leaf, &mut bodies);
            let plain = tree.sources[leaf.members.clone()].iter().map(|(source, _)| {
                let pull = |body: &Source| {
                    let (offset, reach) =
                        (body.position - source.position, source.radius + body.radius);
                    let softened = offset.length_squared().max(reach * reach);
                    offset * (body.mass / (softened * softened.sqrt()))
                };
                bodies.iter().map(pull).sum::<DVec2>()
            });
            assert!(tree.fields_in(&[leaf]).iter().map(|reading| reading.field).eq(plain));
        }
        let [one, three] = [1, 3].map(|threads| {
            let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
            pool.install(|| tree.fields())
        });
        assert_eq!(one, three);
    }
}
