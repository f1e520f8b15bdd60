use super::layer::Layer;
use super::limits::Tally;
use super::{MapObject, Tile, TileKind, TileMap};
use crate::error::{Error, Result};
use crate::geometry::{IVec2, Rect, Vec2, ivec2};

impl TileMap {
    /// A map with a row for each line of `text`, and a cell for each character. The first picture
    /// in `legend` sets the size of a cell.
    ///
    /// A space or a `.` is empty, unless the legend has it. Any other character that it lacks becomes
    /// an [object](Self::objects), with that character for its class. It stands on the floor, if
    /// `.` or a space is one.
    pub fn from_text(text: &str, legend: &[(char, TileKind)]) -> Result<Self> {
        let tile_size = legend.first().map_or(Vec2::ZERO, |(_, kind)| kind.size());
        if tile_size.min_element() == 0.0 {
            return Err(Error::new(
                "a map's legend must start with a tile whose picture has a size",
            ));
        }
        let kinds = legend.iter().map(|(letter, kind)| kind.with_class(letter.to_string()));
        let mut map = Self::new(tile_size, Rect::default(), kinds.collect());
        let (mut layer, mut objects, mut cells) = (Layer::new("tiles"), Vec::new(), IVec2::ZERO);
        let tile_of =
            |letter| legend.iter().position(|(known, _)| *known == letter).map(Tile::of_kind);
        let floor = tile_of('.').or(tile_of(' '));
        // A lone carriage return ends a line too.
        let lines = text.trim_start_matches('\u{feff}').lines().flat_map(|line| line.split('\r'));
        let widest = lines.clone().map(|line| line.trim_end().chars().count()).max().unwrap_or(0);
        let mut tally = Tally::default();
        tally.add_cells(widest as u64, lines.clone().count() as u64)?;
        for (y, line) in lines.enumerate() {
            for (x, letter) in line.trim_end().chars().enumerate() {
                let cell = ivec2(x as i32, y as i32);
                cells = cells.max(cell + 1);
                if let Some(tile) = tile_of(letter) {
                    layer.grid.set(cell, Some(tile));
                } else if letter == '\t' {
                    return Err(Error::new(format!(
                        "line {}: a tab has no clear width; use spaces",
                        y + 1
                    )));
                } else if letter != '.' && !letter.is_whitespace() {
                    tally.add_object()?;
                    layer.grid.set(cell, floor);
                    let rect = map.cell_rect(cell);
                    objects.push(MapObject { class: letter.into(), rect, ..MapObject::default() });
                }
            }
        }
        map.bounds.size = cells.as_vec2() * tile_size;
        (map.layers, map.objects) = (vec![layer], objects.into());
        Ok(map)
    }
}
