//! Draws a plot as a map: a building of thin walls on piers, open to the sky where it can be.

use super::plot::{Bounds, Plot};
use super::site::Spot;
use super::sizes::Sizes;
use crate::Rng;
use std::collections::{BTreeMap, BTreeSet};

/// The longest that a skylight or a pit is cut, in heights of a room.
const LONGEST_CUT: i32 = 2;
/// How far the solid wall reaches around a secret room, so that its outline does not show.
const AROUND_SECRET: i32 = 2;

pub(super) struct Map {
    pub(super) rows: Vec<String>,
    bounds: Bounds,
}

impl Map {
    pub(super) fn of(plot: &Plot, sizes: &Sizes, rng: &mut Rng) -> Self {
        let parts = || plot.rooms.iter().map(|room| &room.part);
        let mut cells: BTreeMap<Spot, char> = parts().flat_map(|it| it.cells.clone()).collect();
        let mut bounds = Bounds::around(cells.keys().copied()).grown(1);
        bounds.bottom -= 1;
        let longest = LONGEST_CUT * sizes.clear;
        for light in parts().flat_map(|part| &part.skylights) {
            cut(&mut cells, light, bounds.top, longest);
        }
        for bed in parts().flat_map(|part| &part.pits) {
            cut(&mut cells, bed, bounds.bottom, longest);
        }
        let secrets = parts().filter_map(|part| part.secret);
        let solid = secrets.flat_map(|room| room.grown(AROUND_SECRET).spots());
        let outside = outside(&cells, solid, bounds, sizes.pad * 2 + rng.below(4) as i32);
        let mark = |spot| match cells.get(&spot) {
            Some(&mark) => mark,
            None if outside.contains(&spot) => '.',
            None => '#',
        };
        let row = |y| (bounds.left..=bounds.right).map(|x| mark((x, y))).collect();
        Self { rows: (bounds.bottom..=bounds.top).rev().map(row).collect(), bounds }
    }

    /// A spot's column and row.
    pub(super) fn cell(&self, (x, y): Spot) -> (i32, i32) {
        (x - self.bounds.left, self.bounds.top - y)
    }
}

/// Opens the columns from some cells side by side to the row `edge`, if that is near and no other
/// room is in the way. Each column is as light or dark as the air at its start.
fn cut(cells: &mut BTreeMap<Spot, char>, from: &[Spot], edge: i32, longest: i32) {
    let mouth = Bounds::around(from.iter().copied());
    let (bottom, top) =
        if edge > mouth.top { (mouth.top + 1, edge) } else { (edge, mouth.bottom - 1) };
    // Its own room's vault may rise beside it, but only another room could have a floor there.
    let way = Bounds { left: mouth.left - 1, right: mouth.right + 1, bottom, top };
    let is_floor = |(x, y): Spot| cells.contains_key(&(x, y)) && !cells.contains_key(&(x, y - 1));
    if top - bottom >= longest || way.spots().any(is_floor) {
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
    cells: &BTreeMap<Spot, char>,
    also_solid: impl Iterator<Item = Spot>,
    bounds: Bounds,
    pier_pitch: i32,
) -> BTreeSet<Spot> {
    let shell = cells.keys().flat_map(|&spot| Bounds::around([spot]).grown(1).spots());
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
    let square = |(x, y): Spot| [(x, y), (x + 1, y), (x, y + 1), (x + 1, y + 1)];
    let squares = bounds.grown(1).spots().map(square);
    squares.filter(|square| square.iter().all(|spot| !solid.contains(spot))).flatten().collect()
}
