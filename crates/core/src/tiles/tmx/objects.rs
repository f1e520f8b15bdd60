use tiled::{ObjectAlignment, ObjectData, ObjectShape};

use super::kinds::Kinds;
use super::properties_of;
use crate::error::Result;
use crate::geometry::{Anchor, Rect, Vec2, polar, vec2};
use crate::graphics::Look;
use crate::tiles::MapObject;
use crate::tiles::layer::{Layer, Picture, Source};

/// The object, and its picture if it is only scenery: a tile with no class.
pub fn convert(
    file: tiled::Object,
    layer: &Layer,
    kinds: &mut Kinds,
) -> Result<(MapObject, Option<Picture>)> {
    let mut object = MapObject {
        id: file.id(),
        name: file.name.clone(),
        class: file.user_type.clone(),
        angle: file.rotation,
        properties: properties_of(&file.properties),
        ..MapObject::default()
    };
    let mut outline = outline_of(&file);
    let mut picture = None;
    if let Some(tile) = file.get_tile() {
        let place = kinds.place_of(tile.get_tileset(), tile.id())?;
        let kind = &kinds.list[place];
        if object.class.is_empty() {
            object.class.clone_from(&kind.class);
        }
        for (name, value) in &kind.properties.0 {
            object.properties.0.entry(name.clone()).or_insert_with(|| value.clone());
        }
        object.image = Some(kind.pictures.frame(0).flipped(tile.flip_h, tile.flip_v));
        let size = Some(size_of(&file)).filter(|size| *size != Vec2::ZERO).unwrap_or(kind.size());
        let (anchor, scale) = (anchor_of(tile.get_tileset().object_alignment), size / kind.size());
        let shift = kind.offset * scale;
        outline = placed(&file, corners(size), shift - size * anchor.fraction());
        let look = Look::new().anchor(anchor).stretch(scale).flip(tile.flip_h, tile.flip_v);
        let look = look.rotate(file.rotation).pixelated().tint(layer.tint.faded(file.opacity));
        if object.class.is_empty() && file.visible {
            let position = placed(&file, vec![Vec2::ZERO], shift)[0];
            let reach = around(&outline).inflated(Vec2::splat(2.0));
            picture = Some(Picture {
                source: Source::Kind(place),
                position,
                look,
                reach,
                repeats: [false; 2],
            });
        }
    }
    object.rect = around(&outline).moved(layer.offset);
    match &file.shape {
        ObjectShape::Polygon { .. } | ObjectShape::Polyline { .. } => {
            object.points = outline.iter().map(|point| point + layer.offset).collect();
        }
        ObjectShape::Text { text, .. } => {
            drop(object.properties.0.insert("text".into(), text.clone()))
        }
        _ => {}
    }
    Ok((object, picture))
}

/// Its own points, or else the corners of its rectangle.
pub fn outline_of(file: &ObjectData) -> Vec<Vec2> {
    match &file.shape {
        ObjectShape::Polygon { points } | ObjectShape::Polyline { points } => {
            placed(file, points.iter().map(|&point| point.into()).collect(), Vec2::ZERO)
        }
        _ => placed(file, corners(size_of(file)), Vec2::ZERO),
    }
}

fn placed(file: &ObjectData, points: Vec<Vec2>, shift: Vec2) -> Vec<Vec2> {
    let turn = polar(file.rotation, 1.0);
    points.into_iter().map(|point| vec2(file.x, file.y) + turn.rotate(point + shift)).collect()
}

fn size_of(file: &ObjectData) -> Vec2 {
    match file.shape {
        ObjectShape::Rect { width, height }
        | ObjectShape::Ellipse { width, height }
        | ObjectShape::Capsule { width, height }
        | ObjectShape::Text { width, height, .. } => vec2(width, height),
        _ => Vec2::ZERO,
    }
}

fn corners(size: Vec2) -> Vec<Vec2> {
    vec![Vec2::ZERO, size.with_y(0.0), size, size.with_x(0.0)]
}

fn around(points: &[Vec2]) -> Rect {
    let min = points.iter().copied().reduce(Vec2::min).unwrap_or_default();
    Rect { position: min, size: points.iter().copied().fold(min, Vec2::max) - min }
}

fn anchor_of(alignment: ObjectAlignment) -> Anchor {
    match alignment {
        ObjectAlignment::TopLeft => Anchor::TopLeft,
        ObjectAlignment::Top => Anchor::MidTop,
        ObjectAlignment::TopRight => Anchor::TopRight,
        ObjectAlignment::Left => Anchor::MidLeft,
        ObjectAlignment::Center => Anchor::Center,
        ObjectAlignment::Right => Anchor::MidRight,
        ObjectAlignment::BottomLeft | ObjectAlignment::Unspecified => Anchor::BottomLeft,
        ObjectAlignment::Bottom => Anchor::MidBottom,
        ObjectAlignment::BottomRight => Anchor::BottomRight,
    }
}
