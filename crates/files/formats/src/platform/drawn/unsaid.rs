//! What an editor's map does not say, where a text map has our own games' rules to go by.

use super::Layout;
use super::layout::kept_beside_map;
use crate::import::{Matcher, Space, Unnamed, unnamed};
use crate::platform::Thing;
use crate::platform::tiles::merged;
use crate::platform::unknowns::{Sky, ceiling};
use crate::vocabulary::seems_to_move;
use levelproof_platform::{Area, Movement, Unknown, UnknownKind, Unmodelled, sky_over_walls};
use std::collections::BTreeMap;

impl Layout<'_> {
    pub(super) fn add_unnamed(&mut self, space: &Space, matcher: &Matcher<Thing>) {
        let (tile, unclaimed) = (self.plan.tile, space.offset() as u32);
        // By the line that would name them, so that the maps of a world share their entries.
        let mut all = BTreeMap::<_, Unmodelled>::new();
        for part in &space.parts {
            let moving: Vec<_> = part.map.sorts.iter().map(seems_to_move).collect();
            for Unnamed { unknown, places } in unnamed(part.map, matcher, "shadow") {
                let (mut areas, mut has_mover) = (Vec::new(), false);
                for (item, rect) in places {
                    let mut area = self.in_units(rect.thickened().shifted(part.shift));
                    if moving[item.sort as usize] {
                        has_mover = true;
                        area = kept_beside_map(area);
                    }
                    let is_point = rect.size() == (0.0, 0.0);
                    areas.push(if is_point { area.grown(tile / 2, tile / 2) } else { area });
                    let cell = self.cell_at(area.centre());
                    let offset = &mut self.offsets[cell.row * self.plan.columns + cell.column];
                    if *offset == unclaimed {
                        *offset = part.base as u32 + item.offset;
                    }
                }
                // All else that lies beside the map has been cut down to nothing.
                areas.retain(|area| area.left < area.right && area.top < area.bottom);
                let key = (unknown.kind, unknown.setting.clone().unwrap_or(unknown.what.clone()));
                let empty = Unmodelled { unknown, areas: Vec::new() };
                let thing = all.entry(key).or_insert(empty);
                thing.unknown.seems_to_move |= has_mover;
                thing.areas.extend(areas);
            }
        }
        for mut thing in all.into_values().filter(|thing| !thing.areas.is_empty()) {
            if thing.unknown.kind == UnknownKind::UnnamedTiles {
                thing.areas = merged(thing.areas, true);
            }
            self.plan.unmodelled.push(thing);
        }
    }

    pub(super) fn add_sky(&mut self, sky: Option<Sky>) {
        // Over the other levels of a world there are levels, or openings that are already unknown.
        let is_under_sky = |part: &&Area| self.parts.iter().all(|other| other.bottom > part.top);
        let highest = self.parts.iter().filter(is_under_sky);
        match sky {
            Some(Sky::Open) => {}
            // A lone map may have grown upward, to hold a start or an exit.
            Some(Sky::Wall) if self.parts.len() == 1 => {
                self.plan.walls.push(ceiling(0, self.plan.columns as i32 * self.plan.tile, 0))
            }
            Some(Sky::Wall) => {
                self.plan.walls.extend(highest.map(|part| ceiling(part.left, part.right, part.top)))
            }
            None => {
                let areas: Vec<_> =
                    highest.flat_map(|&part| sky_over_walls(&self.plan, part)).collect();
                let unknown = Unknown::new(
                    UnknownKind::Sky,
                    "the win passes over a wall that reaches the top of the map",
                    "above [legend], say whether the top of the map is \"open\" or a \"wall\"",
                );
                let unknown = unknown.settled_by("sky = \"wall\"");
                self.plan
                    .unmodelled
                    .extend((!areas.is_empty()).then_some(Unmodelled { unknown, areas }));
            }
        }
    }

    /// Few games let a player dash without end, though `dash = true` alone says so.
    pub(super) fn add_free_dashes(&mut self) {
        let is_endless = |movement: &Movement| {
            movement.dash.is_some_and(|dash| dash.cost == 0 || movement.charge.is_none())
                && movement.air_dashes.is_none()
        };
        if self.plan.movements().any(is_endless) {
            let unknown = Unknown::new(
                UnknownKind::FreeDashes,
                "the win dashes more than once in one flight",
                "under [movement], say how many dashes a flight may have",
            );
            let unknown = unknown.settled_by("air_dashes = 1");
            self.plan.unmodelled.push(Unmodelled { unknown, areas: Vec::new() });
        }
    }
}
