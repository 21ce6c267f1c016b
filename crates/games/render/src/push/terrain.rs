//! Floors, walls and the scenery around them.

use crate::sheets::{CELL, tiles};
use crate::{Canvas, Rect};
use levelproof_formats::Theme;
use levelproof_push::{Cell, Direction, Level, Thing, reachable};

/// Which cells of a puzzle are drawn as floor, and which as wall.
#[derive(Clone)]
pub(crate) struct Terrain {
    theme: Theme,
    cells: Rect,
    is_floor: Vec<bool>,
    /// The cells from the first floor to the last.
    pub(crate) extent: Rect,
}

/// Picks a tile's variant: the same for a cell every time, with no pattern to the eye.
fn cell_noise(column: i32, row: i32) -> i32 {
    let mixed = (column as u32).wrapping_mul(0x9E37_79B1) ^ (row as u32).wrapping_mul(0x85EB_CA6B);
    ((mixed ^ (mixed >> 15)).wrapping_mul(0x2C1B_3C6D) >> 16) as i32
}

impl Terrain {
    pub(crate) fn new(level: &Level, theme: Theme) -> Self {
        let index = |at: Cell| at.row * level.width() + at.column;
        let mut is_floor: Vec<_> =
            level.positions().map(|at| level.holds(at, Thing::Floor)).collect();

        // The blank space around a map's walls is floor by the rules, and scenery to the eye.
        let open = reachable(level);
        let around = |at| Direction::ALL.map(|way| level.neighbour(at, way));
        let mut outdoors: Vec<_> =
            level.positions().filter(|&at| around(at).contains(&None)).collect();
        while let Some(at) = outdoors.pop() {
            if is_floor[index(at)] && !open[index(at)] && level.is_bare(at) {
                is_floor[index(at)] = false;
                outdoors.extend(around(at).into_iter().flatten());
            }
        }

        let floor = level.positions().filter(|&at| is_floor[index(at)]);
        let extent = Rect::around(floor.map(|at| (at.column as i32, at.row as i32)));
        Self {
            theme,
            cells: Rect::new(0, 0, level.width() as i32, level.height() as i32),
            is_floor,
            extent,
        }
    }

    /// With all floor shown as floor, even outside the walls.
    pub(crate) fn of_cells(rows: &[Vec<Vec<Thing>>], theme: Theme) -> Self {
        let cells = Rect::new(0, 0, rows.first().map_or(0, Vec::len) as i32, rows.len() as i32);
        let is_floor = rows.iter().flatten().map(|things| !things.contains(&Thing::Wall)).collect();
        Self { theme, cells, is_floor, extent: cells }
    }

    pub(crate) fn is_wall(&self, column: i32, row: i32) -> bool {
        !self.cells.contains((column, row))
            || !self.is_floor[(row * self.cells.width + column) as usize]
    }

    pub(crate) fn draw_cell(&self, canvas: &mut Canvas, (column, row): (i32, i32), at: (i32, i32)) {
        let mut draw = |tile| canvas.sprite(tiles(self.theme), tile, at);
        let wall = |(across, down)| self.is_wall(column + across, row + down);
        let noise = cell_noise(column, row);
        let [north, east, south, west] = [(0, -1), (1, 0), (0, 1), (-1, 0)].map(wall);
        if !wall((0, 0)) {
            let variant = if noise % 3 == 0 { 1 + noise / 3 % 3 } else { 0 };
            draw((((column + row) & 1) * 4 + variant, 1));
            [(north, 8), (west, 9)]
                .into_iter()
                .filter(|&(shaded, _)| shaded)
                .for_each(|(_, shadow)| draw((shadow, 1)));
            return;
        }
        let joins =
            i32::from(north) + 2 * i32::from(east) + 4 * i32::from(south) + 8 * i32::from(west);
        let notches = [(1, -1), (1, 1), (-1, 1), (-1, -1)]
            .map(|(across, down)| wall((across, 0)) && wall((0, down)) && !wall((across, down)));
        if joins == 15 && !notches.contains(&true) {
            let is_prop = noise % 100 < 12;
            return draw((noise / 100 % 8 + 8 * i32::from(is_prop), 2));
        }
        draw((joins, 0));
        (12..)
            .zip(notches)
            .filter(|&(_, notched)| notched)
            .for_each(|(corner, _)| draw((corner, 1)));
    }

    /// The pixels that show all the floor and the near half of the walls around it.
    pub(crate) fn snug_size(&self) -> (i32, i32) {
        ((self.extent.width + 1) * CELL, (self.extent.height + 1) * CELL)
    }
}
