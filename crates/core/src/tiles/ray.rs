use glam::DVec2;

use super::TileMap;
use super::block::{Meeting, Probe};
use super::walk::swept;
use crate::geometry::{IVec2, Vec2};

/// A longer ray is searched in longer pieces.
const MOST_PIECES: f64 = 1024.0;

/// Where a ray meets a solid tile.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct RayHit {
    /// The first solid point.
    pub point: Vec2,
    /// Straight out of the tile there, or zero if the ray began inside.
    pub normal: Vec2,
    /// The tile's layer.
    pub layer: usize,
    /// The tile's cell.
    pub cell: IVec2,
}

impl TileMap {
    /// The first solid point on the line between two points. `None` means that each can see the
    /// other. A one-way floor hides nothing, and no ray slips between two tiles that touch.
    pub fn ray(&self, from: Vec2, to: Vec2) -> Option<RayHit> {
        let whole = to.as_dvec2() - from.as_dvec2();
        if !whole.is_finite() {
            return None;
        }
        let pieces =
            (whole / self.tile_size.as_dvec2()).abs().max_element().ceil().clamp(1.0, MOST_PIECES);
        let probe = Probe { corner: from.as_dvec2(), size: DVec2::ZERO, graze: -1e-6 };
        let mut first: Option<(Meeting, usize, IVec2)> = None;
        for piece in 0..pieces as u32 {
            let start = Probe { corner: probe.corner + whole * f64::from(piece) / pieces, ..probe };
            self.visit_blocks(swept(&start, whole / pieces), |block, layer, cell| {
                let inside = Meeting { time: 0.0, normal: DVec2::ZERO };
                // The tile that it starts on the edge of, and leads away from, is behind it.
                let is_ahead = |meeting: &Meeting| {
                    meeting.time > 0.0
                        || block.meet(&Probe { graze: 1e-6, ..probe }, whole).is_some()
                };
                let meeting = if block.holds(&probe) {
                    Some(inside)
                } else {
                    block.meet(&probe, whole).filter(is_ahead)
                };
                if let Some(meeting) = meeting.filter(|_| !block.is_one_way)
                    && first.is_none_or(|(first, ..)| meeting.time < first.time)
                {
                    first = Some((meeting, layer, cell));
                }
            });
            if first.is_some_and(|(first, ..)| first.time * pieces <= f64::from(piece + 1)) {
                break;
            }
        }
        first.map(|(Meeting { time, normal }, layer, cell)| RayHit {
            point: (probe.corner + whole * time.max(0.0)).as_vec2(),
            normal: normal.as_vec2(),
            layer,
            cell,
        })
    }
}
