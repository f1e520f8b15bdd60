//! Maps from the Tiled editor, as the `tiled` crate reads them.

mod check;
mod kinds;
mod layers;
mod objects;
mod reader;

use std::sync::Arc;

use tiled::{Orientation, PropertyValue, RenderOrder};

use self::kinds::Kinds;
use self::layers::Layers;
use self::reader::Reader;
use super::layer::Layer;
use super::{Properties, TileMap};
use crate::error::{Error, Result};
use crate::geometry::{Rect, Vec2, uvec2, vec2};
use crate::graphics::Color;

/// Gives the bytes of a file, by its path.
type Fetch<'a> = &'a dyn Fn(&str) -> Result<Vec<u8>>;

impl TileMap {
    pub(crate) fn read(name: &str, fetch: Fetch) -> Result<Self> {
        let file = Reader::load(name, fetch)?;
        convert(&file, fetch).map_err(|error| error.at(name))
    }
}

fn convert(file: &tiled::Map, fetch: Fetch) -> Result<TileMap> {
    if file.orientation != Orientation::Orthogonal {
        return Err(Error::new(format!(
            "the map is {}; follet reads only orthogonal maps",
            file.orientation
        )));
    }
    let tile_size = uvec2(file.tile_width, file.tile_height).as_vec2();
    if tile_size.min_element() == 0.0 {
        return Err(Error::new("the map's tiles have no size"));
    }
    let mut layers = Layers::new(Kinds::new(fetch, tile_size));
    for tileset in file.tilesets() {
        layers.kinds.add(tileset)?;
    }
    for layer in file.layers() {
        layers.add(layer, &Layer::new(""))?;
    }
    let stated = Rect { position: Vec2::ZERO, size: uvec2(file.width, file.height).as_vec2() };
    let cells = layers.painted.unwrap_or(stated);
    let bounds = Rect { position: cells.position * tile_size, size: cells.size * tile_size };
    let order = file.render_order;
    Ok(TileMap {
        layers: layers.layers,
        objects: layers.objects.into(),
        properties: Arc::new(properties_of(&file.properties)),
        background: file.background_color.map(color_of),
        parallax_origin: vec2(file.parallax_origin_x, file.parallax_origin_y),
        is_reversed: [
            matches!(order, RenderOrder::LeftDown | RenderOrder::LeftUp),
            matches!(order, RenderOrder::RightUp | RenderOrder::LeftUp),
        ],
        ..TileMap::new(tile_size, bounds, layers.kinds.list)
    })
}

fn color_of(color: tiled::Color) -> Color {
    Color::rgba(color.red, color.green, color.blue, color.alpha)
}

fn properties_of(properties: &tiled::Properties) -> Properties {
    let mut all = Properties::default();
    for (name, value) in properties {
        add_property(&mut all, name.clone(), value);
    }
    all
}

fn add_property(all: &mut Properties, name: String, value: &PropertyValue) {
    let text = match value {
        PropertyValue::BoolValue(value) => value.to_string(),
        PropertyValue::FloatValue(value) => value.to_string(),
        PropertyValue::IntValue(value) => value.to_string(),
        PropertyValue::ObjectValue(id) => id.to_string(),
        PropertyValue::StringValue(text) | PropertyValue::FileValue(text) => text.clone(),
        PropertyValue::ColorValue(tiled::Color { alpha, red, green, blue }) => {
            format!("#{alpha:02x}{red:02x}{green:02x}{blue:02x}")
        }
        PropertyValue::ListValue(items) => {
            for (index, item) in items.iter().enumerate() {
                add_property(all, format!("{name}.{index}"), item);
            }
            return;
        }
        PropertyValue::ClassValue { property_type, properties } => {
            for (member, value) in properties {
                add_property(all, format!("{name}.{member}"), value);
            }
            property_type.clone()
        }
    };
    all.0.insert(name, text);
}

/// Whether something has this class, or a ticked property of this name, however it is spelt.
fn is_marked(class: &str, properties: &Properties, mark: &str) -> bool {
    let is_mark = |name: &str| name.to_lowercase().replace(['-', '_', ' '], "") == mark;
    is_mark(class) || properties.0.keys().any(|name| is_mark(name) && properties.is_on(name))
}
