//! Tile sets, cut up into one list of kinds.

use std::collections::BTreeMap;

use tiled::{ObjectShape, TileRenderSize, Tileset};

use super::objects::outline_of;
use super::{Fetch, color_of, is_marked, properties_of, reader};
use crate::error::{Error, Result};
use crate::geometry::{Rect, Vec2, ivec2, uvec2};
use crate::graphics::{Color, Surface};
use crate::sprite::Animation;
use crate::tiles::TileKind;

const MOST_KINDS: usize = 1 << 18;
const MOST_CORNERS: usize = 256;
const MOST_PIXELS: u64 = 1 << 28;

pub struct Kinds<'a> {
    fetch: Fetch<'a>,
    cell: Vec2,
    pub list: Vec<TileKind>,
    /// For each tile set, the place in the list of each of its tiles. A set is known by its address,
    /// since a map's embedded ones share a path and may share a name.
    places: BTreeMap<usize, BTreeMap<u32, usize>>,
    images: BTreeMap<String, Surface>,
    pixels: u64,
}

fn address(tileset: &Tileset) -> usize {
    std::ptr::from_ref(tileset).addr()
}

impl<'a> Kinds<'a> {
    pub fn new(fetch: Fetch<'a>, cell: Vec2) -> Self {
        Self {
            fetch,
            cell,
            list: Vec::new(),
            places: BTreeMap::new(),
            images: BTreeMap::new(),
            pixels: 0,
        }
    }

    pub fn place_of(&mut self, tileset: &Tileset, id: u32) -> Result<usize> {
        self.add(tileset)?;
        let place = self.places[&address(tileset)].get(&id).copied();
        place.ok_or_else(|| {
            Error::new(format!("it uses tile {id} of {:?}, which has no such tile", tileset.name))
        })
    }

    pub fn add(&mut self, tileset: &Tileset) -> Result<()> {
        if self.places.contains_key(&address(tileset)) {
            return Ok(());
        }
        let about = |error: Error| error.at(format_args!("tile set {:?}", tileset.name));
        let pictures = self.cut(tileset).map_err(about)?;
        let mut places = BTreeMap::new();
        for &id in pictures.keys() {
            places.insert(id, self.list.len());
            let kind = kind_of(tileset, id, &pictures, self.cell);
            self.list.push(kind.map_err(|error| about(error.at(format_args!("tile {id}"))))?);
        }
        self.places.insert(address(tileset), places);
        Ok(())
    }

    pub fn image(&mut self, image: &tiled::Image) -> Result<Surface> {
        let name = reader::name_of(&image.source);
        if !self.images.contains_key(&name) {
            let bytes = reader::fetch(self.fetch, &image.source)?;
            let surface = Surface::decode(&bytes).map_err(|error| error.at(&name))?;
            self.count(&surface)?;
            self.images.insert(name.clone(), surface);
        }
        let Some(key) = image.transparent_colour else { return Ok(self.images[&name].clone()) };
        let keyed = self.images[&name].keyed(Color { a: 255, ..color_of(key) });
        self.count(&keyed).map(|()| keyed)
    }

    /// The picture of each tile, by its number in the set.
    fn cut(&mut self, tileset: &Tileset) -> Result<BTreeMap<u32, Surface>> {
        let mut parts = Vec::new();
        if let Some(sheet) = &tileset.image {
            let sheet = self.image(sheet)?;
            // Tiled counts them anew, since the picture may have changed.
            let size = uvec2(tileset.tile_width, tileset.tile_height);
            let grid = (sheet.bounds().size() + tileset.spacing)
                .saturating_sub(uvec2(tileset.margin, tileset.margin))
                / (size + tileset.spacing);
            for id in 0..grid.element_product().min(MOST_KINDS as u32 + 1) {
                let corner =
                    uvec2(id % grid.x, id / grid.x) * (size + tileset.spacing) + tileset.margin;
                parts.push((
                    id,
                    sheet.clone(),
                    Rect { position: corner.as_vec2(), size: size.as_vec2() },
                ));
            }
        }
        let mut tiles: Vec<_> = tileset.tiles().collect();
        tiles.sort_by_key(|(id, _)| *id);
        for (id, tile) in tiles {
            let Some(image) = &tile.image else { continue };
            let image = self.image(image)?;
            let part = tile.image_rect.as_ref().map_or(image.rect(), |part| Rect {
                position: ivec2(part.x, part.y).as_vec2(),
                size: ivec2(part.width, part.height).as_vec2(),
            });
            parts.push((id, image, part));
        }
        if self.list.len() + parts.len() > MOST_KINDS {
            return Err(Error::new(format!(
                "the map is over the limit of {MOST_KINDS} kinds of tile"
            )));
        }
        let mut pictures = BTreeMap::new();
        for (id, image, part) in parts {
            let picture = image.crop(part);
            self.count(&picture)?;
            pictures.insert(id, picture);
        }
        Ok(pictures)
    }

    fn count(&mut self, picture: &Surface) -> Result<()> {
        self.pixels += picture.bounds().area();
        if self.pixels > MOST_PIXELS {
            return Err(Error::new("the map's pictures and tiles are over the limit of 1 GiB"));
        }
        Ok(())
    }
}

fn kind_of(
    tileset: &Tileset,
    id: u32,
    pictures: &BTreeMap<u32, Surface>,
    cell: Vec2,
) -> Result<TileKind> {
    let picture = &pictures[&id];
    if tileset.tile_render_size == TileRenderSize::Grid && picture.size() != cell {
        return Err(Error::new(
            "follet does not scale tiles to the grid; set Tile Render Size to Tile Size",
        ));
    }
    let mut kind = TileKind::new(picture);
    kind.offset = ivec2(tileset.offset_x, tileset.offset_y).as_vec2();
    let Some(tile) = tileset.get_tile(id) else { return Ok(kind) };
    (kind.class, kind.properties) = (tile.user_type.clone(), properties_of(&tile.properties));
    kind.is_one_way = is_marked(&kind.class, &kind.properties, "oneway");
    for shape in tile.collision.iter().flat_map(|shapes| shapes.object_data()) {
        let name = match shape.shape {
            ObjectShape::Rect { .. } | ObjectShape::Polygon { .. } => {
                kind.outlines.push(outline_of(shape).into_iter().map(snapped).collect());
                continue;
            }
            // It marks a spot, and has nothing to be solid with.
            ObjectShape::Point(..) | ObjectShape::Text { .. } => continue,
            ObjectShape::Ellipse { .. } => "an ellipse",
            ObjectShape::Capsule { .. } => "a capsule",
            ObjectShape::Polyline { .. } => "a polyline",
        };
        return Err(Error::new(format!(
            "its collision shape is {name}; draw a rectangle or a polygon"
        )));
    }
    if kind.outlines.iter().flatten().count() > MOST_CORNERS {
        return Err(Error::new(format!(
            "its collision shapes are over the limit of {MOST_CORNERS} corners"
        )));
    }
    if kind.outlines.is_empty()
        && (kind.is_one_way || is_marked(&kind.class, &kind.properties, "solid"))
    {
        kind.outlines = TileKind::solid(picture).outlines;
    }
    if let Some(frames) = tile.animation.as_ref().filter(|frames| !frames.is_empty()) {
        let frame = |frame: &tiled::Frame| match pictures.get(&frame.tile_id) {
            Some(picture) => Ok((picture.clone(), frame.duration)),
            None => Err(Error::new(format!(
                "its animation shows tile {}, which is not there",
                frame.tile_id
            ))),
        };
        kind.pictures = Animation::timed(frames.iter().map(frame).collect::<Result<Vec<_>>>()?);
    }
    Ok(kind)
}

/// Shapes drawn freehand miss the tile's edges by a little, which would make every join a step.
fn snapped(point: Vec2) -> Vec2 {
    point.round()
}
