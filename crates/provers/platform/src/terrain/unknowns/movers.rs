//! Where an enemy or an unknown object could go, judged cell by cell.

use crate::{Area, Blueprint, Length};
use std::ops::RangeInclusive;

/// An enemy that is drawn up to this many cells above a floor is taken to drop onto it.
const LONGEST_DROP: i32 = 2;

pub(super) struct CellGrid {
    tile: Length,
    columns: i32,
    rows: i32,
    /// For each cell, whether a wall fills it.
    is_filled: Vec<bool>,
    /// For each cell, whether some wall, platform or solid piece is in it.
    has_ground: Vec<bool>,
    /// For each cell, whether open cells lead to it from the start.
    is_connected: Vec<bool>,
}

impl CellGrid {
    pub(super) fn new(blueprint: &Blueprint) -> Self {
        let (tile, columns, rows) =
            (blueprint.tile, blueprint.columns as i32, blueprint.rows as i32);
        let mut grid = Self {
            tile,
            columns,
            rows,
            is_filled: Vec::new(),
            has_ground: Vec::new(),
            is_connected: Vec::new(),
        };
        // A box fills the cells that it still touches when it is nearly a cell smaller on each side.
        grid.is_filled =
            grid.touched(blueprint.walls.iter().map(|wall| wall.grown(1 - tile, 1 - tile)));
        let platforms = blueprint.platforms.iter().map(|platform| platform.area);
        let solids = blueprint.pieces.iter().filter(|it| it.kind.is_solid).map(|piece| piece.area);
        grid.has_ground =
            grid.touched(blueprint.walls.iter().copied().chain(platforms).chain(solids));
        grid.is_connected = grid.flood(blueprint.start.column as i32, blueprint.start.row as i32);
        grid
    }

    /// Whether a thing could be a lift or a flyer that comes to where the player is: nothing holds
    /// it up, and no wall seals it off.
    pub(super) fn could_come_to_player(&self, area: Area) -> bool {
        // Editors' objects are seldom drawn exactly on the floor.
        let feet = Area { top: area.bottom - 1, bottom: area.bottom + self.tile / 2, ..area };
        let under_middle = Area { left: area.centre().0, right: area.centre().0 + 1, ..feet };
        // What lies outside the map is in its nearest cell, so a lift below the map counts.
        let mut cells = self.cells_of(area);
        let is_inside = area.bottom <= self.rows * self.tile;
        let stands = is_inside && self.cells_of(under_middle).any(|cell| self.has_ground[cell]);
        !stands && cells.any(|cell| self.is_connected[cell])
    }

    /// Whether no wall seals a thing off, though it may rest on a floor or lie flush in one.
    pub(super) fn adjoins_player(&self, area: Area) -> bool {
        self.cells_of(area.grown(self.tile / 2, self.tile / 2)).any(|cell| self.is_connected[cell])
    }

    /// All that an enemy covers as it goes to and fro: the floor that it is on as far as that runs,
    /// or with no floor, its row from wall to wall.
    pub(super) fn patrol(&self, area: Area) -> Area {
        let (own_columns, own_rows) = (self.columns_of(area), self.rows_of(area));
        let has_ground_in =
            |row| own_columns.clone().any(|column| self.has(&self.has_ground, column, row));
        let feet = *own_rows.end();
        let floor = (feet + 1..=feet + 1 + LONGEST_DROP).find(|&row| has_ground_in(row));
        let row = floor.map_or(feet, |floor| floor - 1);
        let is_open = |&column: &i32| {
            !self.has(&self.is_filled, column, row)
                && floor.is_none_or(|floor| self.has(&self.has_ground, column, floor))
        };
        let (first, last) = own_columns.into_inner();
        let first = (0..first).rev().take_while(is_open).last().unwrap_or(first);
        let last = (last + 1..self.columns).take_while(is_open).last().unwrap_or(last);
        area.hull(Area {
            left: first * self.tile,
            top: area.top,
            right: (last + 1) * self.tile,
            bottom: (row + 1) * self.tile,
        })
    }

    fn has(&self, flags: &[bool], column: i32, row: i32) -> bool {
        row < self.rows && flags[(row * self.columns + column) as usize]
    }

    fn indices(&self, from: Length, to: Length, count: i32) -> RangeInclusive<i32> {
        let index = |along: i32| along.div_euclid(self.tile).clamp(0, count - 1);
        index(from)..=index(to - 1)
    }

    fn columns_of(&self, area: Area) -> RangeInclusive<i32> {
        self.indices(area.left, area.right, self.columns)
    }

    fn rows_of(&self, area: Area) -> RangeInclusive<i32> {
        self.indices(area.top, area.bottom, self.rows)
    }

    fn cells_of(&self, area: Area) -> impl Iterator<Item = usize> {
        let in_row =
            move |row| self.columns_of(area).map(move |at| (row * self.columns + at) as usize);
        self.rows_of(area).flat_map(in_row)
    }

    /// For each cell, whether one of the boxes touches it. Each box marks its four corners, and
    /// running sums then count the boxes over a cell, so large boxes cost no more than small ones.
    fn touched(&self, boxes: impl Iterator<Item = Area>) -> Vec<bool> {
        let (columns, rows) = (self.columns as usize, self.rows as usize);
        let mut counts = vec![vec![0_i32; columns + 1]; rows + 1];
        let range = |from: Length, to: Length, count: i32| {
            let (first, end) = (from.div_euclid(self.tile), (to - 1).div_euclid(self.tile) + 1);
            first.clamp(0, count) as usize..end.clamp(0, count) as usize
        };
        for area in boxes {
            let across = range(area.left, area.right, self.columns);
            let down = range(area.top, area.bottom, self.rows);
            if !across.is_empty() && !down.is_empty() {
                counts[down.start][across.start] += 1;
                counts[down.start][across.end] -= 1;
                counts[down.end][across.start] -= 1;
                counts[down.end][across.end] += 1;
            }
        }
        let mut over_column = vec![0; columns];
        let mut touched = Vec::with_capacity(columns * rows);
        for row in &counts[..rows] {
            let mut along_row = 0;
            for (change, total) in row.iter().zip(&mut over_column) {
                along_row += change;
                *total += along_row;
                touched.push(*total > 0);
            }
        }
        touched
    }

    /// The open cells that can be reached from one, through the sky too.
    fn flood(&self, column: i32, row: i32) -> Vec<bool> {
        let mut is_reached = vec![false; self.is_filled.len()];
        let mut waiting = vec![(column, row)];
        let mut has_sky = false;
        while let Some((column, row)) = waiting.pop() {
            if row < 0 && !std::mem::replace(&mut has_sky, true) {
                waiting.extend((0..self.columns).map(|column| (column, 0)));
            }
            if !(0..self.columns).contains(&column) || !(0..self.rows).contains(&row) {
                continue;
            }
            let cell = (row * self.columns + column) as usize;
            if !self.is_filled[cell] && !std::mem::replace(&mut is_reached[cell], true) {
                waiting.extend([
                    (column - 1, row),
                    (column + 1, row),
                    (column, row - 1),
                    (column, row + 1),
                ]);
            }
        }
        is_reached
    }
}
