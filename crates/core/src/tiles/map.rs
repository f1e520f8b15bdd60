use std::path::Path;
use std::sync::Arc;

use super::block::Block;
use super::layer::Layer;
use super::{MapObject, Properties, Tile, TileKind};
use crate::error::{Error, Result};
use crate::files;
use crate::geometry::{IVec2, Rect, Vec2, pixel_at, vec2};
use crate::graphics::Color;
use crate::run::Tick;

/// Layers of tiles, from a text grid or from Tiled. Cloning is cheap.
///
/// ```
/// # use follet_core::prelude::*;
/// let brick = Surface::filled(16, 16, Color::BROWN);
/// let map = TileMap::from_text("P..\n###", &[('#', TileKind::solid(&brick))])?;
/// let mut hero = Mover::new(map.object("P")?.rect);
/// hero.velocity = vec2(3.0, 5.0);
/// hero.move_through(&map, &[]);
/// assert!(hero.is_on_floor() && hero.rect.position == vec2(3.0, 0.0));
/// # Ok::<(), follet_core::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct TileMap {
    pub(super) tile_size: Vec2,
    pub(super) bounds: Rect,
    pub(super) kinds: Arc<[TileKind]>,
    /// How far any tile reaches beyond its cell.
    pub(super) overhang: f32,
    pub(super) layers: Vec<Layer>,
    pub(super) objects: Arc<[MapObject]>,
    pub(super) properties: Arc<Properties>,
    pub(super) background: Option<Color>,
    pub(super) parallax_origin: Vec2,
    /// Whether tiles are drawn from right to left, and from the bottom up.
    pub(super) is_reversed: [bool; 2],
    pub(super) seconds: f64,
}

impl TileMap {
    pub(super) fn new(tile_size: Vec2, bounds: Rect, kinds: Vec<TileKind>) -> Self {
        Self {
            tile_size,
            bounds,
            overhang: kinds.iter().map(|kind| kind.overhang(tile_size)).fold(0.0, f32::max),
            kinds: kinds.into(),
            layers: Vec::new(),
            objects: Arc::default(),
            properties: Arc::default(),
            background: None,
            parallax_origin: Vec2::ZERO,
            is_reversed: [false; 2],
            seconds: 0.0,
        }
    }

    /// Loads a `.tmx` file from Tiled, with the files that it names. This needs the `tiled` feature.
    pub fn load(path: impl AsRef<Path>) -> Result<Self> {
        Self::read(&path.as_ref().to_string_lossy(), &|name| files::read(name))
    }

    #[cfg(not(feature = "tiled"))]
    pub(crate) fn read(name: &str, _: &dyn Fn(&str) -> Result<Vec<u8>>) -> Result<Self> {
        Err(Error::new("a map needs follet's `tiled` feature; run `cargo add follet -F tiled`")
            .at(name))
    }

    /// The width and height of a cell.
    pub fn tile_size(&self) -> Vec2 {
        self.tile_size
    }

    /// Where the map is. For an infinite one, that is around all that was painted.
    pub fn bounds(&self) -> Rect {
        self.bounds
    }

    /// The map's own properties.
    pub fn properties(&self) -> &Properties {
        &self.properties
    }

    /// Advances the animated tiles by one tick.
    pub fn update(&mut self, tick: &Tick) {
        self.seconds += f64::from(tick.seconds);
    }

    /// The objects of this class, in the map's order.
    pub fn objects(&self, class: &str) -> impl Iterator<Item = &MapObject> {
        self.objects.iter().filter(move |object| object.class == class)
    }

    /// The objects of every class.
    pub fn all_objects(&self) -> &[MapObject] {
        &self.objects
    }

    /// The first object with this name or class.
    pub fn object(&self, name: &str) -> Result<&MapObject> {
        let found = self.objects.iter().find(|object| object.name == name || object.class == name);
        let known = self.objects.iter().flat_map(|object| [&*object.name, &*object.class]);
        found.ok_or_else(|| Error::unknown("object", name, known))
    }

    /// The index of the first layer with this name. The lowest is 0, and a text grid has only that.
    pub fn layer(&self, name: &str) -> Result<usize> {
        let names = self.layers.iter().map(|layer| &*layer.name);
        let found = names.clone().position(|other| other == name);
        found.ok_or_else(|| Error::unknown("layer", name, names))
    }

    /// The column and row that hold `point`.
    pub fn cell_at(&self, point: Vec2) -> IVec2 {
        pixel_at(point / self.tile_size)
    }

    /// Where a cell is.
    pub fn cell_rect(&self, cell: IVec2) -> Rect {
        Rect { position: cell.as_vec2() * self.tile_size, size: self.tile_size }
    }

    /// What a cell of a layer holds.
    pub fn tile(&self, layer: usize, cell: IVec2) -> Option<Tile> {
        self.layers.get(layer)?.grid.get(cell)
    }

    /// Changes a cell, also beyond the map's bounds. A layer that is not there is left alone, and
    /// so is a cell given a tile that this map has no kind for.
    pub fn set_tile(&mut self, layer: usize, cell: IVec2, tile: Option<Tile>) {
        let is_known = tile.is_none_or(|tile| self.kind(tile).is_some());
        if is_known && let Some(layer) = self.layers.get_mut(layer) {
            layer.grid.set(cell, tile);
        }
    }

    /// The first tile of this class, for [`set_tile`](Self::set_tile).
    pub fn tile_of(&self, class: &str) -> Result<Tile> {
        let classes = self.kinds.iter().map(|kind| &*kind.class);
        let found = classes.clone().position(|other| other == class);
        found.map(Tile::of_kind).ok_or_else(|| Error::unknown("class of tile", class, classes))
    }

    /// The class and properties of one of this map's tiles.
    pub fn kind(&self, tile: Tile) -> Option<&TileKind> {
        self.kinds.get(tile.kind as usize)
    }

    /// The layer and cell of each tile of this class whose cell overlaps `area`.
    pub fn tiles_in(&self, area: Rect, class: &str) -> Vec<(usize, IVec2)> {
        let mut found = Vec::new();
        for (index, layer) in self.layers.iter().enumerate() {
            let area = area.moved(-layer.offset);
            self.visit(layer, area, |cell, _, kind| {
                if kind.class == class && self.cell_rect(cell).overlaps(area) {
                    found.push((index, cell));
                }
            });
        }
        found
    }

    /// Visits each tile that could reach into `area`, which is measured from the layer's corner.
    pub(super) fn visit<'a>(
        &'a self,
        layer: &Layer,
        area: Rect,
        mut visit: impl FnMut(IVec2, Tile, &'a TileKind),
    ) {
        let first = self.cell_at(area.position - self.overhang);
        let last = self.cell_at(area.position + area.size + self.overhang);
        layer
            .grid
            .visit(first, last, |cell, tile| visit(cell, tile, &self.kinds[tile.kind as usize]));
    }

    /// Visits the solid parts of the tiles near `area`, each with its layer and cell.
    pub(super) fn visit_blocks(&self, area: Rect, mut visit: impl FnMut(Block, usize, IVec2)) {
        let whole =
            Block::of(Rect { position: vec2(0.0, -self.tile_size.y), size: self.tile_size });
        for (index, layer) in self.layers.iter().enumerate() {
            // A layer that slides with the camera is nowhere in particular.
            if layer.parallax != Vec2::ONE {
                continue;
            }
            self.visit(layer, area.moved(-layer.offset), |cell, tile, kind| {
                let foot = (cell + IVec2::Y).as_dvec2() * self.tile_size.as_dvec2()
                    + layer.offset.as_dvec2();
                for block in kind.blocks(tile) {
                    visit(block.moved(foot), index, cell);
                }
                if layer.is_solid && kind.outlines.is_empty() {
                    visit(whole.moved(foot), index, cell);
                }
            });
        }
    }
}
