//! Water that stands in open air, and so must be falling.

use super::water::WATER;
use crate::colour::{WHITE, with_alpha};
use crate::geometry::Pixel;
use crate::graphics::noise::hash;
use crate::platform::draw::renderer::Renderer;
use crate::platform::screen::TILE;
use crate::platform::sprites::ICE;
use crate::{Canvas, Rect};

/// In tiles. Anything wider is taken for a pool.
const WIDEST: i32 = 4;
/// In pixels of art: how often a column's streaks repeat, and how tall the foam at the foot is.
const STREAK_PITCH: i32 = 46;
const FOAM: i32 = 6;

/// A slice of a waterfall, at most a tile tall.
pub(crate) struct Fall {
    pub(crate) rect: Rect,
    /// The whole width of the fall that it is part of.
    left: i32,
    right: i32,
    is_head: bool,
    is_foot: bool,
}

impl Renderer<'_> {
    /// The slices of narrow water that have open air on a side.
    pub(crate) fn waterfalls(&self, pools: &[Rect], walls: &[Rect]) -> Vec<Fall> {
        let side = TILE * self.view.zoom;
        let pool_at = |at: Pixel| pools.iter().find(|pool| pool.contains(at));
        let is_wall = |at: Pixel| walls.iter().any(|wall| wall.contains(at));
        let fall = |rect: Rect| {
            let (y, mut left, mut right) = (rect.centre().1, rect.x, rect.right());
            while right - left <= WIDEST * side {
                match (pool_at((left - 1, y)), pool_at((right, y))) {
                    (Some(pool), _) => left = pool.x,
                    (_, Some(pool)) => right = pool.right(),
                    _ if is_wall((left - 1, y)) && is_wall((right, y)) => return None,
                    _ => {
                        let is_foot = is_wall((rect.centre().0, rect.bottom()));
                        let is_head = pool_at((rect.centre().0, rect.y - 1)).is_none();
                        return Some(Fall { rect, left, right, is_head, is_foot });
                    }
                }
            }
            None
        };
        let slices = pools.iter().flat_map(|&pool| {
            let tops = (pool.y..pool.bottom()).step_by(side as usize);
            tops.map(move |y| Rect { y, height: side, ..pool }.within(pool))
        });
        let is_shown = |slice: &Rect| {
            let shown = slice.within(self.view.bounds());
            !shown.is_empty()
        };
        slices.filter(is_shown).filter_map(fall).collect()
    }

    pub(crate) fn draw_waterfall(&self, canvas: &mut Canvas, fall: &Fall) {
        let (view, zoom, time) = (self.view, self.view.zoom, self.ambient_time());
        canvas.paint(fall.rect, |at @ (x, y)| {
            let (column, row) = view.on_map(at);
            let (column, row) = (column.div_euclid(zoom), row.div_euclid(zoom));
            let noise = (hash(column, 0) >> 8) as i32;
            let fallen = (time * (1.0 + (noise % 5) as f32 * 0.15)) as i32;
            let along = (row - fallen + noise / 5).rem_euclid(STREAK_PITCH);
            let from_side = (x - fall.left).min(fall.right - 1 - x) / zoom;
            let from_foot = (fall.rect.bottom() - 1 - y) / zoom;
            let foam = (hash(column / 2, time as i32 / 6) % FOAM as u32) as i32 + 2;
            Some(match (from_side, along) {
                _ if fall.is_foot && from_foot < foam => with_alpha(WHITE, 190),
                _ if fall.is_head && (y - fall.rect.y) / zoom < foam / 2 => with_alpha(ICE, 170),
                (0, ..20) => return None,
                (0 | 1, _) => with_alpha(ICE, 120),
                (_, 0..11) if noise % 3 == 0 => with_alpha(ICE, 60 + 14 * along as u8),
                (_, 0..24) if noise % 3 == 1 => with_alpha(WATER, 200),
                _ => with_alpha(WATER, 150),
            })
        });
    }
}
