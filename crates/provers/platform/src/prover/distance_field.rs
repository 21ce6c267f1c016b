//! Distances to a place around the walls, as if the player could fly.

use crate::sim::pieces::Teleport;
use crate::{Area, Length, Level, PlatformKind, Point};
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// The rows of sky kept above the map.
const SKY: i32 = 2;
/// What a cell with no room for the player costs. The grid is coarse, so none is ruled out.
const CRAMPED: u32 = 10_000;

/// Which cells have room for the player.
pub(super) struct OpenCells {
    tile: Length,
    columns: i32,
    is_roomy: Vec<bool>,
    /// Which cells have a one-way platform on top that runs from wall to wall, and so is no way down.
    is_under_grate: Vec<bool>,
    /// The cell in which each link ends, and the one that it begins in.
    links: Vec<(usize, usize)>,
}

/// For each cell, the cells to go.
pub(super) struct DistanceField(Vec<u32>);

impl OpenCells {
    pub(super) fn new(level: &Level) -> Self {
        let (tile, columns, movement) =
            (level.blueprint.tile, level.blueprint.columns as i32, &level.blueprint.movement);
        let mut is_roomy = Vec::new();
        for top in (-SKY..level.blueprint.rows as i32).map(|row| row * tile) {
            let bands = [top + tile, top + movement.height].map(|y| level.terrain.band(y));
            let fits = |left: Length| {
                let places =
                    [left + (tile - movement.width) / 2, left, left + tile - movement.width];
                bands.iter().any(|band| places.iter().any(|&x| !band.walls.has(x)))
            };
            is_roomy.extend((0..columns).map(|column| fits(column * tile)));
        }
        let mut grid = Self {
            tile,
            columns,
            is_under_grate: vec![false; is_roomy.len()],
            is_roomy,
            links: Vec::new(),
        };
        grid.mark_grates(level);
        let ends = |&Teleport { entrance: area, arrival: (x, y) }: &Teleport| {
            (
                grid.index((x + movement.width / 2, y - 1)),
                grid.index((area.centre().0, area.bottom - 1)),
            )
        };
        grid.links = level.hints.teleports.iter().map(ends).collect();
        grid.links.sort_unstable();
        grid
    }

    /// A platform with an open end costs a few steps to go round, which is not worth counting. One with
    /// none often closes a loop, and would draw the search to a short cut that does not exist.
    fn mark_grates(&mut self, level: &Level) {
        let blueprint = &level.blueprint;
        if blueprint.controller.is_some()
            || level.movements.iter().any(|movement| movement.moves.pass_platforms())
        {
            return;
        }
        let is_wall = |point| blueprint.walls.iter().any(|wall| wall.contains(point));
        for platform in blueprint.platforms.iter().filter(|it| it.kind == PlatformKind::OneWay) {
            let Area { left, top, right, .. } = platform.area;
            let has_ladder = || blueprint.ladders.iter().any(|it| it.overlaps(platform.area));
            if is_wall((left - 1, top)) && is_wall((right + 1, top)) && !has_ladder() {
                let cells = self.index((left, top))..=self.index((right - 1, top));
                self.is_under_grate[cells].fill(true);
            }
        }
    }

    fn index(&self, (x, y): Point) -> usize {
        let rows = self.is_roomy.len() as i32 / self.columns;
        ((y.div_euclid(self.tile) + SKY).clamp(0, rows - 1) * self.columns
            + (x / self.tile).clamp(0, self.columns - 1)) as usize
    }

    pub(super) fn field(&self, places: &[Area]) -> DistanceField {
        let columns = self.columns as usize;
        let mut cells = vec![u32::MAX; self.is_roomy.len()];
        let mut waiting = BinaryHeap::new();
        for area in places {
            let (first, last) =
                (self.index((area.left, area.top)), self.index((area.right - 1, area.bottom - 1)));
            let rows = (first / columns..=last / columns).map(|row| row * columns);
            waiting.extend(
                rows.flat_map(|row| row + first % columns..=row + last % columns)
                    .map(|cell| Reverse((0, cell))),
            );
        }
        waiting.iter().for_each(|&Reverse((_, cell))| cells[cell] = 0);
        while let Some(Reverse((distance, cell))) = waiting.pop() {
            let left = (cell % columns > 0).then(|| cell - 1);
            let right = (cell % columns + 1 < columns).then_some(cell + 1);
            let below = Some(cell + columns).filter(|&below| below < cells.len());
            let links = &self.links[self.links.partition_point(|link| link.0 < cell)..];
            let linked = links.iter().take_while(|link| link.0 == cell).map(|link| link.1);
            for next in
                [left, right, cell.checked_sub(columns), below].into_iter().flatten().chain(linked)
            {
                let is_barred = self.is_under_grate[cell] && next + columns == cell;
                let via = distance + if self.is_roomy[next] && !is_barred { 1 } else { CRAMPED };
                if via < cells[next] {
                    cells[next] = via;
                    waiting.push(Reverse((cells[next], next)));
                }
            }
        }
        DistanceField(cells)
    }

    /// The cells from a point to the field's place.
    pub(super) fn distance(&self, field: &DistanceField, point: Point) -> u32 {
        field.0[self.index(point)]
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Blueprint, Cell, Movement, Platform};

    #[test]
    fn a_grate_is_a_way_up_and_no_way_down() {
        // A floor along row 2, with a grate in column 1 and a hole in column 8.
        let mut blueprint = Blueprint::new(10, 5, Movement::JUMPER);
        let tile = blueprint.tile;
        let cell = |column, row| Area::of_cell(Cell { column, row }, tile);
        blueprint.start = Cell { column: 1, row: 1 };
        blueprint.exits = vec![cell(1, 4)];
        blueprint.walls = [0, 2, 3, 4, 5, 6, 7, 9].map(|column| cell(column, 2)).into();
        blueprint.platforms = vec![Platform { area: cell(1, 2), kind: PlatformKind::OneWay }];
        let grid = OpenCells::new(&Level::new(blueprint).unwrap());
        let distance = |from: Area, to| grid.distance(&grid.field(&[to]), from.centre());
        assert_eq!(distance(cell(1, 3), cell(1, 1)), 2);
        assert_eq!(distance(cell(1, 1), cell(1, 3)), 7 + 2 + 7);
    }
}
