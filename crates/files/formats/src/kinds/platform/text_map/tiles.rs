//! From the cells of a map to boxes.

use super::hit_boxes::HitBoxes;
use crate::kinds::platform::boxes::stacked;
use crate::kinds::platform::thing::Thing;
use crate::kinds::platform::unknowns;
use crate::legend::LegendThing;
use crate::level::GridCells;
use levelproof_platform::{Area, Blueprint, Cell, Light, Platform, PlatformKind, Unmodelled};
use levelproof_source::{Problem, Source};

impl GridCells<'_, Thing> {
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
    pub(super) fn lay_out(&self, blueprint: &mut Blueprint, hit_boxes: &HitBoxes) {
        let tile = blueprint.tile;
        let runs = |thing| {
            let fills =
                |index: usize| self.things[index].contains(&thing) && !hit_boxes.has(index, thing);
            self.runs(tile, fills)
        };
        let whole = |thing| [stacked(runs(thing)), hit_boxes.of(thing)].concat();
        blueprint.walls = whole(Thing::Wall);
        blueprint.exits = whole(Thing::Exit);
        blueprint.ladders = whole(Thing::Ladder);
        blueprint.spikes = runs(Thing::Spikes);
        blueprint.spikes.iter_mut().for_each(|area| area.top += tile / 2);
        blueprint.spikes.extend(hit_boxes.of(Thing::Spikes));
        for (thing, kind) in
            [(Thing::OneWay, PlatformKind::OneWay), (Thing::LightPlatform, PlatformKind::Light)]
        {
            let areas = runs(thing).into_iter().chain(hit_boxes.of(thing));
            blueprint.platforms.extend(areas.map(|area| Platform { area, kind }));
        }
        for thing in [Thing::Slope, Thing::Unmodelled] {
            let areas = whole(thing);
            if !areas.is_empty() {
                blueprint
                    .unmodelled
                    .push(Unmodelled { unknown: unknowns::of_thing(thing, None), areas });
            }
        }
        let lit = self.lit();
        let lights = stacked(self.runs(tile, |index| lit[index])).into_iter();
        blueprint.lights = lights.map(|area| Light { area, name: None, pulse: None }).collect();
        blueprint.checkpoints = self.holding(Thing::Checkpoint);
        let pickup = |cell: Cell| {
            let own = hit_boxes.at(cell.row * self.width + cell.column, Thing::Pickup);
            own.unwrap_or(Area::of_cell(cell, tile))
        };
        blueprint.pickups = self.holding(Thing::Pickup).into_iter().map(pickup).collect();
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
