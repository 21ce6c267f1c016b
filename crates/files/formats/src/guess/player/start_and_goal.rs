//! The start and goal that a level's settings must give, where the legend does not.

use crate::geometry::Rect;
use crate::guess::classify::{Block, Markers, filled, flood};
use crate::kinds::platform::MapLayout;
use levelproof_platform::{Area, Blueprint, Cell, MAX_PICKUPS};
use std::cmp::Reverse;

/// In heights: a map this long is a side-scroller's, whose coins are along the way and not its goal.
const SIDE_SCROLLER_LENGTH: usize = 5;
/// In heights: a map this long is crossed, if there is nothing else to do in it.
const WIDE_MAP_LENGTH: usize = 2;
/// A map's roof is in the highest of this many parts of it.
const ROOF_PARTS: usize = 4;
/// In cells: the thickest wall at a map's side.
const MAX_SIDE_WALL: usize = 3;

/// The cell that a level's settings give as its start, and why.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Start {
    /// One of several markers, or one that no line of the legend picks out.
    Marked(Cell),
    /// The nearest place to a marker at which the player does not fit.
    Moved(Cell),
    /// The map marks none.
    Leftmost(Cell),
}

/// The goal that a level's settings give.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Goal {
    /// A likely exit that no line of the legend picks out.
    Marked(Cell),
    RightEdge,
    CollectAll,
    CollectThenExit,
    Farthest(Cell),
}

/// The start and goal that a level's settings must give. Each is `None` if the map marks it.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) struct StartAndGoal {
    pub(crate) start: Option<Start>,
    pub(crate) goal: Option<Goal>,
    /// Whether there was no place for one of the two.
    pub(crate) is_unplaceable: bool,
}

/// For each cell in reading order, whether a player who spawned in it would overlap any of `areas`.
fn touching(blueprint: &Blueprint, areas: impl Iterator<Item = Area>) -> Vec<bool> {
    let (tile, width, height) =
        (blueprint.tile, blueprint.movement.width, blueprint.movement.height);
    let left = (tile - width) / 2;
    // Along one axis the player spans `from..to` in cell 0, and so `from + n × tile..to + n × tile`
    // in cell n. That overlaps `low..high` if (low - to) / tile < n < (high - from) / tile.
    let cells = |low: i32, high: i32, from: i32, to: i32, count: usize| {
        let index = |cell: i32| (cell.max(0) as usize).min(count);
        index((low - to).div_euclid(tile) + 1)..index((high - from - 1).div_euclid(tile) + 1)
    };
    let block = |area: Area| Block {
        columns: cells(area.left, area.right, left, left + width, blueprint.columns),
        rows: cells(area.top, area.bottom, tile - height, tile, blueprint.rows),
    };
    filled(blueprint.columns, blueprint.rows, areas.map(block))
}

/// Where in a level the player fits, and where they can stand.
struct FreeSpace {
    columns: usize,
    is_free: Vec<bool>,
    has_floor: Vec<bool>,
}

impl FreeSpace {
    /// `drop` is how far below a cell its floor may be, which in a scene need not be on the grid.
    fn new(layout: &MapLayout, drop: i32) -> Self {
        let blueprint = &layout.blueprint;
        let map = Area::of_cell(Cell::default(), blueprint.tile).hull(Area::of_cell(
            Cell { column: blueprint.columns - 1, row: blueprint.rows - 1 },
            blueprint.tile,
        ));
        let sides = [
            Area { left: map.left - 1, right: map.left, ..map },
            Area { left: map.right, right: map.right + 1, ..map },
        ];
        let solids = blueprint.walls.iter().chain(&blueprint.spikes).copied().chain(sides);
        let is_blocked = touching(blueprint, solids.chain(blueprint.unmodelled_ground()));
        // Between the levels of a world there is nothing to stand in.
        let cells = |from: i32, to: i32, count: usize| {
            let index = |along: i32| ((along / blueprint.tile) as usize).min(count);
            index(from)..index(to)
        };
        let parts = layout.parts.iter().map(|part| Block {
            columns: cells(part.left, part.right, blueprint.columns),
            rows: cells(part.top, part.bottom, blueprint.rows),
        });
        let is_inside = filled(blueprint.columns, blueprint.rows, parts);
        let is_alone = layout.parts.len() == 1;
        let is_free = |index: usize| (is_alone || is_inside[index]) && !is_blocked[index];
        let floors =
            blueprint.walls.iter().chain(blueprint.platforms.iter().map(|platform| &platform.area));
        let above = |floor: &Area| Area { top: floor.top - 1 - drop, bottom: floor.top, ..*floor };
        Self {
            columns: blueprint.columns,
            is_free: (0..is_blocked.len()).map(is_free).collect(),
            has_floor: touching(blueprint, floors.map(above)),
        }
    }

    fn cell(&self, index: usize) -> Cell {
        Cell { column: index % self.columns, row: index / self.columns }
    }

    /// The nearest cell in which the player fits. Of several, the highest, since a marker that is
    /// sunk in a floor is meant to be on it.
    fn nearest_free(&self, to: Cell) -> Option<Cell> {
        let free = (0..self.is_free.len()).filter(|&index| self.is_free[index]);
        free.map(|index| self.cell(index)).min_by_key(|&cell| squared_distance(cell, to))
    }

    /// The leftmost, and then lowest, place to stand in the open space that has the most.
    fn likeliest_start(&self) -> Option<Cell> {
        let mut is_new = self.is_free.clone();
        let mut best = Vec::new();
        for from in 0..is_new.len() {
            if is_new[from] {
                let mut places = flood(self.columns, from, &mut is_new);
                places.retain(|&cell| self.has_floor[cell]);
                best = std::cmp::max_by_key(places, best, Vec::len);
            }
        }
        let cells = best.into_iter().map(|index| self.cell(index));
        let order = |cell: &Cell| (cell.column, Reverse(cell.row));
        let leftmost = cells.clone().min_by_key(order)?;
        // The top of the wall at a map's left side is further left than the floor within.
        let rows = self.is_free.len() / self.columns;
        let is_on_roof = |cell: &Cell| cell.row * ROOF_PARTS < rows;
        let near = cells.filter(|cell| cell.column <= leftmost.column + MAX_SIDE_WALL);
        near.filter(|cell| !is_on_roof(cell)).min_by_key(order).or(Some(leftmost))
    }

    /// A goal for a level that has nothing like an exit.
    fn likeliest_goal(&self, blueprint: &Blueprint, start: Cell, has_edges: bool) -> Option<Goal> {
        let from = start.row * self.columns + start.column;
        let open = flood(self.columns, from, &mut self.is_free.clone());
        // A wide player does not fit in the last columns, and touches them all the same.
        let overhang = ((blueprint.movement.width - blueprint.tile).max(0) as usize)
            .div_ceil(2 * blueprint.tile as usize);
        let last = self.columns.saturating_sub(overhang + 1);
        let runs_across = has_edges
            && 3 * start.column < self.columns
            && open.iter().any(|cell| cell % self.columns >= last);
        match blueprint.pickups.len() {
            _ if runs_across && blueprint.columns >= SIDE_SCROLLER_LENGTH * blueprint.rows => {
                Some(Goal::RightEdge)
            }
            1..=MAX_PICKUPS => Some(Goal::CollectAll),
            _ if runs_across && blueprint.columns >= WIDE_MAP_LENGTH * blueprint.rows => {
                Some(Goal::RightEdge)
            }
            _ => {
                let far = open.iter().rfind(|&&index| self.has_floor[index]);
                far.map(|&index| self.cell(index)).filter(|&far| far != start).map(Goal::Farthest)
            }
        }
    }
}

fn squared_distance(one: Cell, other: Cell) -> usize {
    one.column.abs_diff(other.column).pow(2) + one.row.abs_diff(other.row).pow(2)
}

/// Where the player starts, and what the level's settings must say for that.
fn start(
    layout: &MapLayout,
    free_space: &FreeSpace,
    marker: Option<Rect>,
) -> Option<(Cell, Option<Start>)> {
    let wanted = marker.map(|area| layout.cell_holding(area));
    let spawns = || layout.starts.iter().map(|(spawn, _)| spawn);
    let nearest =
        spawns().min_by_key(|spawn| wanted.map(|cell| squared_distance(spawn.cell, cell)));
    let given = |cell: Cell, start: fn(Cell) -> Start| (cell, Some(start(cell)));
    match (nearest, wanted) {
        (Some(spawn), _) if !spawn.has_room => {
            Some(given(free_space.nearest_free(spawn.cell)?, Start::Moved))
        }
        (Some(spawn), _) if spawns().all(|other| other.cell == spawn.cell) => {
            Some((spawn.cell, None))
        }
        (Some(spawn), _) => Some(given(spawn.cell, Start::Marked)),
        (None, Some(cell)) => Some(given(free_space.nearest_free(cell)?, Start::Marked)),
        (None, None) => Some(given(free_space.likeliest_start()?, Start::Leftmost)),
    }
}

/// The start and goal of a level of a map.
pub(crate) fn guess(layout: &MapLayout, markers: Markers) -> StartAndGoal {
    guess_with(layout, markers, true)
}

/// For a scene, which has no right edge to run to.
pub(crate) fn guess_without_edges(layout: &MapLayout) -> StartAndGoal {
    guess_with(layout, Markers::default(), false)
}

fn guess_with(layout: &MapLayout, markers: Markers, has_edges: bool) -> StartAndGoal {
    let free_space = FreeSpace::new(layout, if has_edges { 0 } else { layout.blueprint.tile - 1 });
    let Some((cell, start)) = start(layout, &free_space, markers.start.map(|start| start.area))
    else {
        return StartAndGoal { is_unplaceable: true, ..StartAndGoal::default() };
    };
    let has_exit = !layout.blueprint.exits.is_empty();
    let goal = match markers.exit {
        Some(exit) if !exit.is_in_legend || !has_exit => {
            Some(Goal::Marked(layout.cell_holding(exit.area)))
        }
        _ if has_exit && !starts_in_exit(layout) => {
            return StartAndGoal { start, ..StartAndGoal::default() };
        }
        _ => free_space.likeliest_goal(&layout.blueprint, cell, has_edges),
    };
    StartAndGoal { start, goal, is_unplaceable: goal.is_none() }
}

/// Whether all that the legend calls an exit is the door that the player comes in by.
fn starts_in_exit(layout: &MapLayout) -> bool {
    let tile = layout.blueprint.tile;
    let holds_start = |exit: &Area| {
        layout.starts.iter().any(|(spawn, _)| {
            exit.contains(Area::of_cell(spawn.cell, tile).shifted(spawn.shift).centre())
        })
    };
    layout.blueprint.exits.iter().all(holds_start)
}
