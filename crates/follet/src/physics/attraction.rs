//! The pull of every ball on every other. Far groups act as one body, as in Barnes and Hut's method.

use std::ops::Range;

use glam::DVec2;

use super::Ball;

const LEAF: usize = 12;
/// Up to this many balls, every pair is summed.
const SUMMED_DIRECTLY: usize = 200;
/// A group acts as one body when its reach is less than this part of its distance.
const OPENING: f64 = 0.25;
/// How often the pull on a few balls is worked out, a second.
const FINEST_RATE: f64 = 960.0;

/// How many times in a step to work out the pull. Many balls get less, to bound the work.
pub fn evaluations(balls: usize, seconds: f64) -> usize {
    ((seconds * FINEST_RATE).round() as usize)
        .min(200_000 / balls.saturating_mul(balls).max(1))
        .clamp(1, 64)
}

#[derive(Clone, Copy)]
pub struct Source {
    position: DVec2,
    mass: f64,
    radius: f64,
}

impl Source {
    pub fn new(position: DVec2, ball: &Ball) -> Self {
        Self { position, mass: ball.mass, radius: ball.radius }
    }

    /// The offset to `other`, its square, and the square of the distance that the law uses: never
    /// less than the summed radii.
    #[inline(always)]
    fn apart(&self, other: &Source) -> (DVec2, f64, f64) {
        let (offset, reach) = (other.position - self.position, self.radius + other.radius);
        let squared = offset.length_squared();
        (offset, squared, if squared > reach * reach { squared } else { reach * reach })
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

    /// Calls `visit` with each ball, its index, and the bodies that stand for all balls, itself included.
    fn for_each(&self, mut visit: impl FnMut(&Source, usize, &[Source])) {
        let mut bodies = Vec::new();
        for (_, leaf) in
            self.nodes.iter().enumerate().filter(|(index, node)| node.next == index + 1)
        {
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
            self.sources[leaf.members.clone()]
                .iter()
                .for_each(|(source, ball)| visit(source, *ball, &bodies));
        }
    }

    /// The acceleration of each ball when G is 1.
    pub fn fields(&self) -> Vec<DVec2> {
        let (mut fields, mut net_force) = (vec![DVec2::ZERO; self.sources.len()], DVec2::ZERO);
        self.for_each(|source, ball, bodies| {
            let pull = |body: &Source| {
                let (offset, _, softened) = source.apart(body);
                offset * (body.mass / (softened * softened.sqrt()))
            };
            fields[ball] = bodies.iter().map(pull).sum();
            net_force += fields[ball] * source.mass;
        });
        // Grouping makes action and reaction differ a little, which would set the whole world adrift.
        if let [root, _, ..] = &self.nodes[..] {
            fields.iter_mut().for_each(|field| *field -= net_force / root.body.mass);
        }
        fields
    }

    /// The potential energy when G is 1.
    pub fn energy(&self) -> f64 {
        let mut energy = 0.0;
        self.for_each(|source, _, bodies| {
            let depth = |body: &Source| {
                let (_, squared, softened) = source.apart(body);
                body.mass * (1.5 - 0.5 * squared / softened) / softened.sqrt()
            };
            energy -= 0.5 * source.mass * (bodies.iter().map(depth).sum::<f64>() - depth(source));
        });
        energy
    }
}
