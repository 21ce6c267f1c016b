//! The surroundings of one cell of a platform level.

use super::overlay::Overlay;
use super::picture::{sky_height, strip};
use super::route::RouteDrawing;
use crate::graphics::close_up::{draw_ring, window_on};
use crate::platform::screen::TILE;
use crate::{Canvas, Rect};
use levelproof_platform::{Cell, Level};

/// Room for a long jump to either side, and no wider than a phone.
const SIZE: (i32, i32) = (19 * TILE, 11 * TILE);

/// A close-up of each of some cells, with the cell ringed.
pub fn close_ups(level: &Level, overlay: &Overlay, cells: &[Cell]) -> Vec<Canvas> {
    let blueprint = level.blueprint();
    let (whole, cache) = (overlay.map(blueprint), overlay.cache());
    let route = RouteDrawing::trace(level, overlay, whole);
    let (map, sky) = (whole.window, sky_height(level, overlay, &route));
    let bounds = Rect::new(0, -sky, map.width, sky + map.height);
    let close_up = |at: &Cell| {
        let (column, row) = (at.column.min(blueprint.columns - 1), at.row.min(blueprint.rows - 1));
        let cell = Rect::new(whole.tiles(column), whole.tiles(row), whole.side, whole.side);
        let window = window_on(cell.centre(), SIZE, bounds);
        let mut canvas = strip(level, &cache, overlay, &route, whole.of(window));
        draw_ring(&mut canvas, Rect { x: cell.x - window.x, y: cell.y - window.y, ..cell });
        canvas
    };
    cells.iter().map(close_up).collect()
}
