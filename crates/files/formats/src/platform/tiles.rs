//! From the cells of a map to boxes.

use super::hit_boxes::HitBoxes;
use super::thing::Thing;
use super::unknowns;
use crate::grid::Cells;
use crate::legend::Named;
use crate::{Problem, Source};
use levelproof_platform::{Area, Blueprint, Cell, Light, Platform, PlatformKind, Unmodelled};
use std::collections::HashMap;

impl Cells<'_, Thing> {
    pub(super) fn offset_of(&self, cell: Cell) -> usize {
        self.offsets[cell.row * self.width + cell.column] as usize
    }

    /// The cells that hold a thing, from left to right and then downward.
    pub(super) fn holding(&self, thing: Thing) -> Vec<Cell> {
        let found = self.things.iter().enumerate().filter(|(_, things)| things.contains(&thing));
        let mut cells: Vec<_> = found
            .map(|(index, _)| Cell { column: index % self.width, row: index / self.width })
            .collect();
        cells.sort_by_key(|cell| cell.column);
        cells
    }

    /// Refuses things that cannot share a cell.
    pub(super) fn check(&self, source: &Source) -> Result<(), Problem> {
        for (things, &offset) in self.things.iter().zip(&self.offsets) {
            let refuse = |cause: &str, help| Err(source.problem(offset as usize, cause).help(help));
            let mut pairs = things.iter().flat_map(|one| things.iter().map(move |two| (one, two)));
            if let Some((one, two)) = pairs.find(|(one, two)| one.excludes(**two)) {
                let cause =
                    format!("one cell cannot hold both `{}` and `{}`", one.name(), two.name());
                return refuse(&cause, "change this mark's legend");
            }
        }
        Ok(())
    }

    /// Adds everything that needs no table.
    pub(super) fn lay_out(&self, plan: &mut Blueprint, hit_boxes: &HitBoxes) {
        let tile = plan.tile;
        let runs = |thing| {
            let fills =
                |index: usize| self.things[index].contains(&thing) && !hit_boxes.has(index, thing);
            self.runs(tile, fills)
        };
        let whole = |thing| [stacked(runs(thing)), hit_boxes.of(thing)].concat();
        plan.walls = whole(Thing::Wall);
        plan.exits = whole(Thing::Exit);
        plan.ladders = whole(Thing::Ladder);
        plan.spikes = runs(Thing::Spikes);
        plan.spikes.iter_mut().for_each(|area| area.top += tile / 2);
        plan.spikes.extend(hit_boxes.of(Thing::Spikes));
        for (thing, kind) in
            [(Thing::OneWay, PlatformKind::OneWay), (Thing::LightPlatform, PlatformKind::Light)]
        {
            let areas = runs(thing).into_iter().chain(hit_boxes.of(thing));
            plan.platforms.extend(areas.map(|area| Platform { area, kind }));
        }
        for thing in [Thing::Slope, Thing::Unmodelled] {
            let areas = whole(thing);
            if !areas.is_empty() {
                plan.unmodelled
                    .push(Unmodelled { unknown: unknowns::of_thing(thing, None), areas });
            }
        }
        let lit = self.lit();
        let lights = stacked(self.runs(tile, |index| lit[index])).into_iter();
        plan.lights = lights.map(|area| Light { area, name: None, pulse: None }).collect();
        plan.checkpoints = self.holding(Thing::Checkpoint);
        let pickup = |cell: Cell| {
            let own = hit_boxes.at(cell.row * self.width + cell.column, Thing::Pickup);
            own.unwrap_or(Area::of_cell(cell, tile))
        };
        plan.pickups = self.holding(Thing::Pickup).into_iter().map(pickup).collect();
    }

    /// Light falls through every cell that holds something, until shadow or what looks solid.
    fn lit(&self) -> Vec<bool> {
        let mut lit = Vec::with_capacity(self.things.len());
        for (index, things) in self.things.iter().enumerate() {
            let stops_light = things.is_empty() || things.iter().any(|thing| thing.stops_light());
            let is_under_light = index >= self.width && lit[index - self.width];
            lit.push(things.contains(&Thing::Light) || is_under_light && !stops_light);
        }
        lit
    }

    /// A box for each unbroken run of chosen cells along a row, in reading order.
    fn runs(&self, tile: i32, is_chosen: impl Fn(usize) -> bool) -> Vec<Area> {
        let mut runs: Vec<Area> = Vec::new();
        for index in (0..self.things.len()).filter(|&index| is_chosen(index)) {
            let cell = Cell { column: index % self.width, row: index / self.width };
            let area = Area::of_cell(cell, tile);
            match runs.last_mut() {
                Some(run) if (run.top, run.right) == (area.top, area.left) => {
                    run.right = area.right
                }
                _ => runs.push(area),
            }
        }
        runs
    }
}

/// Joins boxes that meet or overlap along a row, and if they `stack`, down a column too.
pub(super) fn merged(mut boxes: Vec<Area>, stack: bool) -> Vec<Area> {
    boxes.sort_unstable_by_key(|area| (area.top, area.bottom, area.left, area.right));
    boxes.dedup_by(|next, run| {
        let joins = (next.top, next.bottom) == (run.top, run.bottom) && next.left <= run.right;
        if joins {
            run.right = run.right.max(next.right);
        }
        joins
    });
    if stack { stacked(boxes) } else { boxes }
}

/// Joins each run to the one above it, if they have the same ends.
fn stacked(runs: Vec<Area>) -> Vec<Area> {
    let mut boxes: Vec<Area> = Vec::new();
    let mut by_bottom_edge = HashMap::new();
    for run in runs {
        let index = by_bottom_edge.remove(&(run.left, run.right, run.top)).unwrap_or_else(|| {
            boxes.push(run);
            boxes.len() - 1
        });
        boxes[index].bottom = run.bottom;
        by_bottom_edge.insert((run.left, run.right, run.bottom), index);
    }
    boxes
}
