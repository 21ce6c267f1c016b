//! Draws a floor plan as a map: a building of thin walls on piers, open to the sky where it can be.

use crate::Rng;
use crate::platform::build::floor_plan::FloorPlan;
use crate::platform::build::geometry::{Bounds, Point};
use crate::platform::game::sizes::Sizes;
use std::collections::{BTreeMap, BTreeSet};

/// The longest that a skylight or a pit is cut, in heights of a room.
const MAX_CUT: i32 = 2;
/// How far the solid wall reaches around a secret room, so that its outline does not show.
const AROUND_SECRET: i32 = 2;

pub(super) struct TileMap {
    pub(super) rows: Vec<String>,
    bounds: Bounds,
}

impl TileMap {
    pub(super) fn of(floor_plan: &FloorPlan, sizes: &Sizes, rng: &mut Rng) -> Self {
        let parts = || floor_plan.rooms.iter().map(|room| &room.part);
        let mut cells: BTreeMap<Point, char> = parts().flat_map(|it| it.cells.clone()).collect();
        let mut bounds = Bounds::around(cells.keys().copied()).grown(1);
        bounds.bottom -= 1;
        let longest = MAX_CUT * sizes.headroom;
        for light in parts().flat_map(|part| &part.skylights) {
            cut(&mut cells, light, bounds.top, longest);
        }
        for bed in parts().flat_map(|part| &part.pits) {
            cut(&mut cells, bed, bounds.bottom, longest);
        }
        let secrets = parts().filter_map(|part| part.secret);
        let solid = secrets.flat_map(|room| room.grown(AROUND_SECRET).points());
        let outside = outside(&cells, solid, bounds, sizes.runway * 2 + rng.below(4) as i32);
        let mark = |point| match cells.get(&point) {
            Some(&mark) => mark,
            None if outside.contains(&point) => '.',
            None => '#',
        };
        let row = |y| (bounds.left..=bounds.right).map(|x| mark((x, y))).collect();
        Self { rows: (bounds.bottom..=bounds.top).rev().map(row).collect(), bounds }
    }

    /// A point's column and row.
    pub(super) fn cell(&self, (x, y): Point) -> (i32, i32) {
        (x - self.bounds.left, self.bounds.top - y)
    }
}

/// Opens the columns from some cells side by side to the row `edge`, if that is near and no other
/// room is in the way. Each column is as light or dark as the air at its start.
fn cut(cells: &mut BTreeMap<Point, char>, from: &[Point], edge: i32, longest: i32) {
    let mouth = Bounds::around(from.iter().copied());
    let (bottom, top) =
        if edge > mouth.top { (mouth.top + 1, edge) } else { (edge, mouth.bottom - 1) };
    // Its own room's vault may rise beside it, but only another room could have a floor there.
    let way = Bounds { left: mouth.left - 1, right: mouth.right + 1, bottom, top };
    let is_floor = |(x, y): Point| cells.contains_key(&(x, y)) && !cells.contains_key(&(x, y - 1));
    if top - bottom >= longest || way.points().any(is_floor) {
        return;
    }
    for &(x, y) in from {
        let mut upward = (y..).map_while(|y| cells.get(&(x, y)).copied());
        let mark = upward.find(|mark| matches!(mark, 'L' | '.')).unwrap_or('.');
        cells.extend((y.min(edge)..=y.max(edge)).map(|y| ((x, y), mark)));
    }
}

/// The cells that need not be wall. The player never gets to them, and sees the backdrop there.
fn outside(
    cells: &BTreeMap<Point, char>,
    also_solid: impl Iterator<Item = Point>,
    bounds: Bounds,
    pier_pitch: i32,
) -> BTreeSet<Point> {
    let shell = cells.keys().flat_map(|&point| Bounds::around([point]).grown(1).points());
    let mut solid: BTreeSet<_> = shell.chain(also_solid).collect();
    let mut piers = Vec::new();
    for x in (bounds.left..=bounds.right).filter(|x| x.rem_euclid(pier_pitch) == 0) {
        let Some(top) = (bounds.bottom..=bounds.top).rfind(|&y| solid.contains(&(x, y))) else {
            continue;
        };
        for y in (bounds.bottom..top).filter(|&y| !solid.contains(&(x, y))) {
            // A pier spreads where it meets the floor that it holds up.
            let spread = i32::from(solid.contains(&(x, y + 1)));
            piers.extend((x - spread..=x + spread).map(|x| (x, y)));
        }
    }
    solid.extend(piers);
    // A slit of one cell would read as a crack in the wall, so only squares of four are left open.
    let square = |(x, y): Point| [(x, y), (x + 1, y), (x, y + 1), (x + 1, y + 1)];
    let squares = bounds.grown(1).points().map(square);
    squares.filter(|square| square.iter().all(|point| !solid.contains(point))).flatten().collect()
}
