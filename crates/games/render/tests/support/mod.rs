//! Platformer levels to draw.

use levelproof_platform::{Area, Blueprint, Cell, Light, Movement, PIXEL};

pub const TILE: i32 = 36 * PIXEL;

pub fn tiles(column: i32, row: i32, width: i32, height: i32) -> Area {
    let (left, top) = (column * TILE, row * TILE);
    Area { left, top, right: left + width * TILE, bottom: top + height * TILE }
}

pub fn light(area: Area) -> Light {
    Light { area, name: None, pulse: None }
}

/// A floor two tiles deep, from the start at the left to the exit at the right.
pub fn hall(columns: i32, rows: i32) -> Blueprint {
    let mut plan = Blueprint::new(columns as usize, rows as usize, Movement::SUNLIGHT);
    plan.start = Cell { column: 1, row: rows as usize - 3 };
    plan.walls.push(tiles(0, rows - 2, columns, 2));
    plan.exits.push(tiles(columns - 2, rows - 3, 1, 1));
    plan
}
