use std::collections::BTreeMap;
use std::sync::Arc;

use super::Tile;
use crate::geometry::{IVec2, ivec2};

pub const SIDE: i32 = 16;

type Chunk = [[Option<Tile>; SIDE as usize]; SIDE as usize];

/// Cells without bounds. Copies share each chunk until it changes, which makes a rewind cheap.
#[derive(Clone, Debug, Default)]
pub struct Grid {
    /// By row of chunks, then by column.
    chunks: Arc<BTreeMap<(i32, i32), Arc<Chunk>>>,
}

fn locate(cell: IVec2) -> ((i32, i32), usize, usize) {
    let (chunk, inside) =
        (cell.div_euclid(IVec2::splat(SIDE)), cell.rem_euclid(IVec2::splat(SIDE)));
    ((chunk.y, chunk.x), inside.y as usize, inside.x as usize)
}

impl Grid {
    pub fn get(&self, cell: IVec2) -> Option<Tile> {
        let (key, y, x) = locate(cell);
        self.chunks.get(&key)?[y][x]
    }

    pub fn set(&mut self, cell: IVec2, tile: Option<Tile>) {
        let (key, y, x) = locate(cell);
        if self.get(cell) != tile {
            Arc::make_mut(Arc::make_mut(&mut self.chunks).entry(key).or_default())[y][x] = tile;
        }
    }

    /// Calls `visit` for each tile from `first` to `last`, both included, row by row. Empty chunks
    /// cost nothing.
    pub fn visit(&self, first: IVec2, last: IVec2, mut visit: impl FnMut(IVec2, Tile)) {
        if first.cmpgt(last).any() {
            return;
        }
        let (((top, left), ..), ((bottom, right), ..)) = (locate(first), locate(last));
        let mut next_row = top;
        while let Some((&(row, _), _)) = self.chunks.range((next_row, i32::MIN)..).next()
            && row <= bottom
        {
            let chunks = self.chunks.range((row, left)..=(row, right));
            for y in first.y.max(row * SIDE)..=last.y.min(row * SIDE + (SIDE - 1)) {
                for (&(_, column), chunk) in chunks.clone() {
                    let (start, tiles) = (column * SIDE, &chunk[(y - row * SIDE) as usize]);
                    for x in first.x.max(start)..=last.x.min(start + (SIDE - 1)) {
                        if let Some(tile) = tiles[(x - start) as usize] {
                            visit(ivec2(x, y), tile);
                        }
                    }
                }
            }
            next_row = row + 1;
        }
    }
}
