use std::sync::Arc;

use super::grid::Grid;
use crate::geometry::{Rect, Vec2};
use crate::graphics::{Color, Look, Surface};

/// A layer, with all that it inherits from its groups worked in.
#[derive(Clone, Debug)]
pub struct Layer {
    pub name: Arc<str>,
    pub is_visible: bool,
    /// Each tile with no shape of its own is solid.
    pub is_solid: bool,
    pub offset: Vec2,
    pub parallax: Vec2,
    /// Its alpha is the opacity.
    pub tint: Color,
    pub grid: Grid,
    pub pictures: Arc<[Picture]>,
}

/// An image layer's image, or a tile object that is only scenery.
#[derive(Clone, Debug)]
pub struct Picture {
    pub source: Source,
    pub position: Vec2,
    pub look: Look,
    pub reach: Rect,
    /// Across and down.
    pub repeats: [bool; 2],
}

#[derive(Clone, Debug)]
#[cfg_attr(not(feature = "tiled"), expect(dead_code, reason = "only Tiled's maps have pictures"))]
pub enum Source {
    Image(Surface),
    Kind(usize),
}

impl Layer {
    pub fn new(name: &str) -> Self {
        Self {
            name: name.into(),
            is_visible: true,
            is_solid: false,
            offset: Vec2::ZERO,
            parallax: Vec2::ONE,
            tint: Color::WHITE,
            grid: Grid::default(),
            pictures: Arc::default(),
        }
    }
}
