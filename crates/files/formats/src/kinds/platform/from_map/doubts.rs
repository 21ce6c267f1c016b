//! What an editor's map does not say, where a text map has our own games' rules to go by.

use super::layout::{MapLayout, kept_beside_map};
use crate::kinds::platform::boxes::merged;
use crate::kinds::platform::keys::Sky;
use crate::kinds::platform::ladders;
use crate::kinds::platform::settings::{Goal, PlatformSettings};
use crate::kinds::platform::thing::Thing;
use crate::kinds::platform::unknowns::ceiling;
use crate::map::{LegendMatcher, Space, Unnamed, find_unnamed};
use crate::vocabulary::seems_to_move;
use levelproof_platform::{Area, Movement, Unknown, UnknownKind, Unmodelled, sky_over_walls};
use std::collections::BTreeMap;

impl MapLayout<'_> {
    /// Adds all that is not known about a space, in the order in which doubts are reported.
    pub(super) fn add_doubts(
        &mut self,
        space: &Space,
        matcher: &LegendMatcher<Thing>,
        settings: &PlatformSettings,
        player_doubts: Vec<Unknown>,
    ) {
        self.add_unnamed(space, matcher);
        let needs_pickups = matches!(settings.goal, Goal::CollectAll | Goal::CollectThenExit);
        // Nothing else in a scene is worth settling while its player cannot be played.
        let is_played = player_doubts.iter().all(|doubt| doubt.kind != UnknownKind::Physics);
        if let Some(scene) = space.first().scene_data.as_ref().filter(|_| is_played) {
            self.add_scene_doubts(scene, needs_pickups);
        }
        let everywhere = |unknown| Unmodelled { unknown, areas: Vec::new() };
        self.blueprint.unmodelled.extend(player_doubts.into_iter().map(everywhere));
        self.add_sky(settings.open_questions.sky);
        self.add_free_dashes();
        self.add_seams(space);
        match settings.open_questions.ladders_through_floors {
            Some(true) => ladders::lead_through_floors(&mut self.blueprint),
            Some(false) => {}
            None => ladders::add_doubt(&mut self.blueprint),
        }
        self.add_rough_shapes(|thing| match thing {
            Thing::Exit => matches!(settings.goal, Goal::Exit | Goal::CollectThenExit),
            Thing::Pickup => needs_pickups,
            _ => true,
        });
    }

    /// Where a win needs to touch a thing that does not fill its box, touching the box proves nothing.
    fn add_rough_shapes(&mut self, is_needed: impl Fn(Thing) -> bool) {
        for ((thing, name), areas) in std::mem::take(&mut self.rough) {
            if is_needed(thing) {
                let what = format!("{name} is not modelled");
                let unknown = Unknown::new(UnknownKind::Shape, what, "draw it as a rectangle");
                self.blueprint.unmodelled.push(Unmodelled { unknown, areas });
            }
        }
    }

    /// Adds the tiles and objects that the legend does not name.
    fn add_unnamed(&mut self, space: &Space, matcher: &LegendMatcher<Thing>) {
        let (tile, unclaimed) = (self.blueprint.tile, space.offset() as u32);
        // By the line that would name them, so that the maps of a world share their entries.
        let mut all = BTreeMap::<_, Unmodelled>::new();
        for part in &space.parts {
            let moving: Vec<_> = part.map.prototypes.iter().map(seems_to_move).collect();
            for Unnamed { unknown, places } in find_unnamed(part.map, matcher, "shadow") {
                let (mut areas, mut has_mover) = (Vec::new(), false);
                for (item, rect) in places {
                    let mut area = self.in_units(rect.thickened().shifted(part.shift));
                    if moving[item.prototype as usize] {
                        has_mover = true;
                        area = kept_beside_map(area);
                    }
                    let is_point = rect.size() == (0.0, 0.0);
                    areas.push(if is_point { area.grown(tile / 2, tile / 2) } else { area });
                    let cell = self.cell_at(area.centre());
                    let offset = &mut self.offsets[cell.row * self.blueprint.columns + cell.column];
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
            self.blueprint.unmodelled.push(thing);
        }
    }

    /// Closes the top of the map, or if the game does not say what is there, doubts a way over it.
    fn add_sky(&mut self, sky: Option<Sky>) {
        // Over the other levels of a world there are levels, or openings that are already unknown.
        let is_under_sky = |part: &&Area| self.parts.iter().all(|other| other.bottom > part.top);
        let highest = self.parts.iter().filter(is_under_sky);
        match sky {
            Some(Sky::Open) => {}
            // A lone map may have grown upward, to hold a start or an exit.
            Some(Sky::Wall) if self.parts.len() == 1 => self.blueprint.walls.push(ceiling(
                0,
                self.blueprint.columns as i32 * self.blueprint.tile,
                0,
            )),
            Some(Sky::Wall) => self
                .blueprint
                .walls
                .extend(highest.map(|part| ceiling(part.left, part.right, part.top))),
            None => {
                let areas: Vec<_> =
                    highest.flat_map(|&part| sky_over_walls(&self.blueprint, part)).collect();
                let unknown = Unknown::new(
                    UnknownKind::Sky,
                    "the win passes over a wall that reaches the top of the map",
                    "above [legend], say whether the top of the map is \"open\" or a \"wall\"",
                );
                let unknown = unknown.settled_by("sky = \"wall\"");
                self.blueprint
                    .unmodelled
                    .extend((!areas.is_empty()).then_some(Unmodelled { unknown, areas }));
            }
        }
    }

    /// Few games let a player dash without end, though `dash = true` alone says so.
    fn add_free_dashes(&mut self) {
        let is_endless = |movement: &Movement| {
            movement.dash.is_some_and(|dash| dash.cost == 0 || movement.charge.is_none())
                && movement.air_dashes.is_none()
        };
        if self.blueprint.movements().any(is_endless) {
            let unknown = Unknown::new(
                UnknownKind::FreeDashes,
                "the win dashes more than once in one flight",
                "under [movement], say how many dashes a flight may have",
            );
            let unknown = unknown.settled_by("air_dashes = 1");
            self.blueprint.unmodelled.push(Unmodelled { unknown, areas: Vec::new() });
        }
    }
}
