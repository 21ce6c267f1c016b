//! The part of a scene that is checked, and its grid. A scene has neither of its own.

use super::shapes::CollisionShape;
use crate::geometry::{Rect, Xy};
use levelproof_platform::MAX_CELLS;

/// In tiles, or in colliders if those are larger: the room round all that is in a level. A player
/// who goes further out has nothing to gain there.
const MARGIN: f64 = 3.0;
/// In tiles: a boundary that is further than this from all else is never met.
const FARTHEST_BOUNDARY: f64 = 100.0;

/// The bounds and the grid that a scene's map is given.
pub(super) struct MapFrame {
    pub(super) bounds: Rect,
    /// The side of a cell.
    pub(super) tile: f64,
}

impl MapFrame {
    /// `content` is round all that matters, and `cell` is one of the main tile map's. `boundaries`
    /// are the ground's half planes.
    pub(super) fn new<'a>(
        mut content: Rect,
        cell: Option<Rect>,
        (width, height): Xy,
        boundaries: impl Iterator<Item = &'a CollisionShape>,
    ) -> Self {
        let body = width.max(height);
        let own = cell.map(|cell| cell.size().1).filter(|&side| side >= 2.0);
        let mut tile = own.unwrap_or_else(|| body.log2().round().exp2()).clamp(2.0, 1_024.0);
        let near = content.grown(FARTHEST_BOUNDARY * tile);
        for boundary in boundaries {
            let &CollisionShape::HalfPlane { point, normal } = boundary else { continue };
            let (x, y) = content.centre();
            // The foot of the perpendicular from the middle of the level, since `normal` is 1 long.
            let distance = (x - point.0) * normal.0 + (y - point.1) * normal.1;
            let foot = Rect::around([(x - distance * normal.0, y - distance * normal.1)]);
            if foot.clipped(near) == foot {
                content = content.hull(foot);
            }
        }
        let origin = cell.map_or((0.0, 0.0), |cell| (cell.left, cell.top));
        loop {
            let room = content.grown(MARGIN * tile.max(body));
            let snap = |along: f64, from: f64, round: fn(f64) -> f64| {
                from + round((along - from) / tile) * tile
            };
            let bounds = Rect {
                left: snap(room.left, origin.0, f64::floor),
                top: snap(room.top, origin.1, f64::floor),
                right: snap(room.right, origin.0, f64::ceil),
                bottom: snap(room.bottom, origin.1, f64::ceil),
            };
            // Cells only name places, so a level of many small tiles can have larger ones.
            if bounds.size().0 * bounds.size().1 <= MAX_CELLS as f64 * tile * tile || tile > 512.0 {
                return Self { bounds, tile };
            }
            tile *= 2.0;
        }
    }
}
