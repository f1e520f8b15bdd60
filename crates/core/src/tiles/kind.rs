use std::sync::OnceLock;

use super::Properties;
use super::block::{Block, blocks_of};
use crate::geometry::{Rect, Vec2, vec2};
use crate::graphics::Surface;
use crate::sprite::Animation;

/// What one cell of a map holds: a [`TileKind`] of that map, perhaps flipped.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Tile {
    pub(super) kind: u32,
    /// Its axes are swapped, before any flip.
    pub(super) is_turned: bool,
    pub(super) is_flipped: [bool; 2],
}

impl Tile {
    pub(super) fn of_kind(kind: usize) -> Self {
        Self { kind: kind as u32, is_turned: false, is_flipped: [false; 2] }
    }
}

/// A picture that a map's cells can hold, and what it does to a [`Mover`](super::Mover).
#[derive(Clone, Debug)]
pub struct TileKind {
    /// Its class or type in Tiled, or its character in a text grid.
    pub class: String,
    /// Its properties in Tiled.
    pub properties: Properties,
    /// It counts milliseconds, as Tiled does, and not ticks.
    pub(super) pictures: Animation,
    pub(super) offset: Vec2,
    /// The solid parts, as polygons within the picture's size.
    pub(super) outlines: Vec<Vec<Vec2>>,
    pub(super) is_one_way: bool,
    /// Those polygons for each way that the tile can lie.
    blocks: [OnceLock<Vec<Block>>; 8],
}

impl TileKind {
    /// A tile that stops nothing.
    pub fn new(image: &Surface) -> Self {
        Self {
            class: String::new(),
            properties: Properties::default(),
            pictures: Animation::new([image.clone()], 1),
            offset: Vec2::ZERO,
            outlines: Vec::new(),
            is_one_way: false,
            blocks: Default::default(),
        }
    }

    /// A wall or a floor.
    pub fn solid(image: &Surface) -> Self {
        Self::slope(image, 1.0, 1.0)
    }

    /// A floor that can be jumped through from below.
    pub fn one_way(image: &Surface) -> Self {
        Self { is_one_way: true, ..Self::solid(image) }
    }

    /// Ground whose height at each side is this share of the tile's, from 0 to 1.
    pub fn slope(image: &Surface, left: f32, right: f32) -> Self {
        let corners = [vec2(0.0, 1.0 - left), vec2(1.0, 1.0 - right), Vec2::ONE, Vec2::Y];
        let outline = corners.map(|corner| corner * image.size()).to_vec();
        Self { outlines: vec![outline], ..Self::new(image) }
    }

    pub(super) fn with_class(&self, class: String) -> Self {
        Self { class, ..self.clone() }
    }

    pub(super) fn size(&self) -> Vec2 {
        self.pictures.frames()[0].size()
    }

    /// The solid parts, measured from the bottom left corner of the cell.
    pub(super) fn blocks(&self, tile: Tile) -> &[Block] {
        let [across, down] = tile.is_flipped;
        let way = usize::from(tile.is_turned) * 4 + usize::from(across) * 2 + usize::from(down);
        self.blocks[way].get_or_init(|| {
            let turn = |point: Vec2| if tile.is_turned { vec2(point.y, point.x) } else { point };
            let size = turn(self.size());
            let place = |&point: &Vec2| {
                let point = turn(point);
                let flipped = Vec2::select(tile.is_flipped.into(), size - point, point);
                flipped + self.offset - vec2(0.0, size.y)
            };
            let outlines =
                self.outlines.iter().map(|outline| Vec::from_iter(outline.iter().map(place)));
            outlines.flat_map(|outline| blocks_of(&outline, self.is_one_way)).collect()
        })
    }

    /// How far it can reach beyond a cell of this size, whichever way it lies.
    pub(super) fn overhang(&self, cell: Vec2) -> f32 {
        let sides = self.pictures.frames().iter().map(|frame| frame.size().max_element());
        let own = Rect { position: Vec2::ZERO, size: self.size() };
        let points = self.outlines.iter().flatten();
        let beyond = points.map(|point| point.distance(point.clamp(own.position, own.size)));
        (sides.fold(0.0, f32::max) - cell.min_element()).max(0.0)
            + self.offset.abs().max_element()
            + beyond.fold(0.0, f32::max)
    }
}
