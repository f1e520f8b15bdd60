//! Tiled's tree of layers, made into one list.

use tiled::{ChunkData, DrawOrder, LayerTile, LayerType, TileLayer};

use super::kinds::Kinds;
use super::{color_of, is_marked, objects, properties_of};
use crate::error::{Error, Result};
use crate::geometry::{IVec2, Rect, Vec2, ivec2, vec2};
use crate::graphics::{Color, Look};
use crate::tiles::layer::{Layer, Picture, Source};
use crate::tiles::{MapObject, Tile};

const CHUNK: IVec2 = ivec2(ChunkData::WIDTH as i32, ChunkData::HEIGHT as i32);

pub struct Layers<'a> {
    pub kinds: Kinds<'a>,
    pub layers: Vec<Layer>,
    pub objects: Vec<MapObject>,
    /// The cells around all the chunks of an infinite map.
    pub painted: Option<Rect>,
}

impl<'a> Layers<'a> {
    pub fn new(kinds: Kinds<'a>) -> Self {
        Self { kinds, layers: Vec::new(), objects: Vec::new(), painted: None }
    }

    pub fn add(&mut self, file: tiled::Layer, group: &Layer) -> Result<()> {
        let tint = file.tint_color.map_or(Color::WHITE, color_of).faded(file.opacity);
        let layer = Layer {
            is_visible: group.is_visible && file.visible,
            is_solid: group.is_solid
                || is_marked(&file.user_type, &properties_of(&file.properties), "solid"),
            offset: group.offset + vec2(file.offset_x, file.offset_y),
            parallax: group.parallax * vec2(file.parallax_x, file.parallax_y),
            tint: multiplied(group.tint, tint),
            ..Layer::new(&file.name)
        };
        self.fill(file, layer).map_err(|error| error.at(format_args!("layer {:?}", file.name)))
    }

    fn fill(&mut self, file: tiled::Layer, mut layer: Layer) -> Result<()> {
        if !["", "normal"].contains(&&*file.blend_mode) {
            return Err(Error::new(format!(
                "follet has no blend mode {:?}; set it to Normal",
                file.blend_mode
            )));
        }
        let mut pictures = Vec::new();
        match file.layer_type() {
            LayerType::Group(group) => {
                return group.layers().try_for_each(|inner| self.add(inner, &layer));
            }
            LayerType::Tiles(TileLayer::Finite(tiles)) => {
                let size = ivec2(tiles.width() as i32, tiles.height() as i32);
                self.copy(&mut layer, IVec2::ZERO, size, |x, y| tiles.get_tile(x, y))?;
            }
            LayerType::Tiles(TileLayer::Infinite(tiles)) => {
                let mut chunks: Vec<_> = tiles.chunks().collect();
                chunks.sort_by_key(|(place, _)| *place);
                for (place, chunk) in chunks {
                    let first = IVec2::from(place) * CHUNK;
                    let cells = Rect { position: first.as_vec2(), size: CHUNK.as_vec2() };
                    self.painted = Some(self.painted.map_or(cells, |painted| painted.union(cells)));
                    self.copy(&mut layer, first, CHUNK, |x, y| chunk.get_tile(x, y))?;
                }
            }
            LayerType::Image(file) => {
                if let Some(image) = &file.image {
                    let image = self.kinds.image(image)?;
                    pictures.push(Picture {
                        position: Vec2::ZERO,
                        look: Look::new().tint(layer.tint),
                        reach: image.rect(),
                        repeats: [file.repeat_x, file.repeat_y],
                        source: Source::Image(image),
                    });
                }
            }
            LayerType::Objects(file) => {
                for object in file.objects() {
                    let (object, picture) = objects::convert(object, &layer, &mut self.kinds)?;
                    self.objects.push(object);
                    pictures.extend(picture);
                }
                if file.draw_order == DrawOrder::TopDown {
                    pictures.sort_by(|a, b| a.position.y.total_cmp(&b.position.y));
                }
            }
        }
        self.layers.push(Layer { pictures: pictures.into(), ..layer });
        Ok(())
    }

    fn copy<'map>(
        &mut self,
        layer: &mut Layer,
        first: IVec2,
        size: IVec2,
        tile_at: impl Fn(i32, i32) -> Option<LayerTile<'map>>,
    ) -> Result<()> {
        for y in 0..size.y {
            for x in 0..size.x {
                let Some(tile) = tile_at(x, y) else { continue };
                let kind = self.kinds.place_of(tile.get_tileset(), tile.id())? as u32;
                let tile =
                    Tile { kind, is_turned: tile.flip_d, is_flipped: [tile.flip_h, tile.flip_v] };
                layer.grid.set(first + ivec2(x, y), Some(tile));
            }
        }
        Ok(())
    }
}

fn multiplied(one: Color, other: Color) -> Color {
    let times = |one: u8, other: u8| ((u32::from(one) * u32::from(other) + 127) / 255) as u8;
    Color::rgba(
        times(one.r, other.r),
        times(one.g, other.g),
        times(one.b, other.b),
        times(one.a, other.a),
    )
}
