//! Ground that the player may reach, well away from the route.
//!
//! Distance is counted in open cells, whatever gravity allows, so this is an estimate.

use super::Basis;
use crate::measure::route::{PieceBehaviour, Playthrough};
use levelproof_platform::{Area, Blueprint};
use serde::Serialize;
use std::collections::VecDeque;

/// All in cells. Nearer the route than this is part of it.
const VERGE: u32 = 3;
/// A side path goes at least this far from the route: about half a screen.
const MIN_DEPTH: u32 = 8;
/// How far from its ground a side path extends, so that ledges a jump apart are one path.
const SPREAD: u32 = 3;
/// One that meets the route at places this far apart is another way, and no dead end.
const MOUTHS_APART: usize = 8;

/// A part of the level that the route leaves alone.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct SidePath {
    /// Its ground that is farthest from the route.
    pub at: [usize; 2],
    /// How far that is, in cells.
    pub depth: u32,
    /// Whether it meets the route again elsewhere.
    pub rejoins: bool,
    /// Whether it holds a pickup, clue, relay, terminal, landmark, checkpoint or exit, or a
    /// piece to take or enter, such as a key or a portal.
    pub rewarded: bool,
    /// Whether some of its ground is a trap that a rule has found.
    pub trapped: bool,
    /// What this rests on.
    pub basis: Basis,
}

struct Grid<'a> {
    blueprint: &'a Blueprint,
    is_wall: Vec<bool>,
}

impl<'a> Grid<'a> {
    fn new(blueprint: &'a Blueprint) -> Self {
        let mut grid = Self { blueprint, is_wall: Vec::new() };
        let half = blueprint.tile / 2;
        let cores = blueprint.walls.iter().map(|wall| wall.grown(1 - half, 1 - half));
        grid.is_wall = grid.marked(cores);
        grid
    }

    /// For each cell, whether one of some boxes touches it.
    fn marked(&self, areas: impl Iterator<Item = Area>) -> Vec<bool> {
        let Blueprint { tile, columns, rows, .. } = *self.blueprint;
        let span = |low: i32, high: i32, count: usize| {
            let end = |cell: i32| (cell.max(0) as usize).min(count);
            let (first, last) = (end(low.div_euclid(tile)), end((high - 1).div_euclid(tile) + 1));
            first..last.max(first)
        };
        let mut cells = vec![false; columns * rows];
        for area in areas {
            for row in span(area.top, area.bottom, rows) {
                cells[row * columns..][span(area.left, area.right, columns)].fill(true);
            }
        }
        cells
    }

    fn place(&self, cell: usize) -> [usize; 2] {
        [cell % self.blueprint.columns, cell / self.blueprint.columns]
    }

    fn open_beside(&self, cell: usize) -> impl Iterator<Item = usize> {
        let (columns, [column, _]) = (self.blueprint.columns, self.place(cell));
        let across = [(column > 0).then(|| cell - 1), (column + 1 < columns).then(|| cell + 1)];
        let all = across.into_iter().chain([cell.checked_sub(columns), Some(cell + columns)]);
        all.flatten().filter(|&next| self.is_wall.get(next) == Some(&false))
    }

    /// For each cell, how far away the nearest source is, and which that is.
    fn flood(&self, sources: impl Iterator<Item = usize>) -> Vec<Option<(u32, usize)>> {
        let mut nearest = vec![None; self.is_wall.len()];
        let mut queue: VecDeque<_> = sources.map(|cell| (cell, 0, cell)).collect();
        while let Some((cell, distance, source)) = queue.pop_front() {
            if nearest[cell].is_none() {
                nearest[cell] = Some((distance, source));
                queue.extend(self.open_beside(cell).map(|next| (next, distance + 1, source)));
            }
        }
        nearest
    }
}

fn rewards(blueprint: &Blueprint) -> impl Iterator<Item = Area> {
    (blueprint.pickups.iter().chain(&blueprint.exits).copied())
        .chain(blueprint.clues.iter().map(|clue| clue.area))
        .chain(blueprint.relays.iter().map(|relay| relay.area))
        .chain(blueprint.terminals.iter().map(|terminal| terminal.area))
        .chain(blueprint.landmarks.iter().map(|landmark| landmark.area))
        .chain((0..blueprint.checkpoints.len()).map(|index| blueprint.checkpoint_area(index)))
}

pub(crate) fn side_paths(route: &Playthrough, ground: &[Area], traps: &[Area]) -> Vec<SidePath> {
    let blueprint = route.level.blueprint();
    let grid = Grid::new(blueprint);
    let passed = (0..route.states.len()).map(|tick| route.place(tick));
    let from_route = grid.flood(passed.map(|[column, row]| row * blueprint.columns + column));
    let is_ground = grid.marked(ground.iter().map(|surface| surface.shifted((0, -1))));
    let finds = blueprint
        .pieces
        .iter()
        .zip(&route.events.behaviours)
        .filter(|(_, it)| **it == PieceBehaviour::Passable);
    let is_reward = grid.marked(rewards(blueprint).chain(finds.map(|(piece, _)| piece.area)));
    let is_trap = grid.marked(traps.iter().copied());
    let depth = |cell: usize| from_route[cell].map_or(0, |(distance, _)| distance);
    let outlying = (0..is_ground.len()).filter(|&cell| is_ground[cell] && depth(cell) >= VERGE);
    let from_ground = grid.flood(outlying.clone());
    let mut is_unvisited: Vec<_> = (from_ground.iter().enumerate())
        .map(|(cell, near)| depth(cell) >= VERGE && near.is_some_and(|near| near.0 <= SPREAD))
        .collect();

    let mut paths = Vec::new();
    for first in outlying {
        let (mut cells, mut due) = (Vec::new(), vec![first]);
        while let Some(cell) = due.pop() {
            if std::mem::take(&mut is_unvisited[cell]) {
                cells.push(cell);
                due.extend(grid.open_beside(cell));
            }
        }
        let floor = || cells.iter().copied().filter(|&cell| is_ground[cell]);
        let tip = floor().max_by_key(|&cell| depth(cell)).filter(|&tip| depth(tip) >= MIN_DEPTH);
        let Some(tip) = tip else { continue };
        let mouths = || floor().filter_map(|cell| Some(grid.place(from_route[cell]?.1)));
        let is_spread = |axis: usize| {
            let along = || mouths().map(|place| place[axis]);
            along().max() >= along().min().map(|least| least + MOUTHS_APART)
        };
        paths.push(SidePath {
            at: grid.place(tip),
            depth: depth(tip),
            rejoins: is_spread(0) || is_spread(1),
            rewarded: cells.iter().any(|&cell| is_reward[cell]),
            trapped: cells.iter().any(|&cell| is_trap[cell]),
            basis: Basis::Estimated,
        });
    }
    paths
}
