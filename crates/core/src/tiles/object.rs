use std::collections::BTreeMap;

use crate::geometry::{Rect, Vec2};
use crate::graphics::Surface;

/// Something placed on a map for the game to act on: a starting point, an enemy, a door.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct MapObject {
    /// Tiled's number for it, which a property can refer to.
    pub id: u32,
    /// Its name.
    pub name: String,
    /// Its class or type in Tiled, or its character in a text grid.
    pub class: String,
    /// The least rectangle that holds it. A point has no size.
    pub rect: Rect,
    /// How far it is turned clockwise, in degrees.
    pub angle: f32,
    /// The points of a polygon or a path, on the map.
    pub points: Vec<Vec2>,
    /// The picture of its tile, if it has one.
    pub image: Option<Surface>,
    /// Its own properties, over those of its tile. A text object has its words in `text`.
    pub properties: Properties,
}

/// Tiled's custom properties. A member of a class or a list is named as `stats.speed` or `loot.0`.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Properties(pub(super) BTreeMap<String, String>);

impl Properties {
    /// Any property as text. A colour is `#aarrggbb`.
    pub fn text(&self, name: &str) -> Option<&str> {
        self.0.get(name).map(String::as_str)
    }

    /// A property that is a number, or refers to an object.
    pub fn number(&self, name: &str) -> Option<f32> {
        self.text(name)?.trim().parse().ok()
    }

    /// Whether a property is there and ticked.
    pub fn is_on(&self, name: &str) -> bool {
        self.text(name) == Some("true")
    }
}
