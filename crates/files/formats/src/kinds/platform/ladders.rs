//! Ladders that lead through floors, as they do in games where a climber collides with nothing.

use super::box_index::BoxIndex;
use levelproof_platform::{
    Area, Blueprint, Platform, PlatformKind, Unknown, UnknownKind, Unmodelled,
};

/// Opens a hatch in each floor that a ladder leads to, and carries the ladder up to that floor's top.
pub(super) fn lead_through_floors(blueprint: &mut Blueprint) {
    let one_ways =
        blueprint.platforms.iter().filter(|platform| platform.kind == PlatformKind::OneWay);
    let floors: Vec<_> =
        one_ways.map(|platform| platform.area).chain(blueprint.walls.iter().copied()).collect();
    let (floors, walls) =
        (BoxIndex::new(&floors, blueprint.tile), BoxIndex::new(&blueprint.walls, blueprint.tile));
    // A rope is narrower than whoever climbs it.
    let least_width = blueprint.movement.width + blueprint.tile / 4;
    let mut hatches = Vec::new();
    for ladder in &mut blueprint.ladders {
        let widening = (least_width - (ladder.right - ladder.left)).max(0) / 2;
        let crossed_walls = crossings(*ladder, &walls, blueprint.tile);
        let crossed_floors = crossings(*ladder, &floors, blueprint.tile);
        let tops = crossed_walls.iter().chain(&crossed_floors).map(|floor| floor.top);
        ladder.top = tops.fold(ladder.top, i32::min);
        hatches.extend(crossed_walls.iter().map(|wall| wall.grown(widening, 0)));
    }

    let holes = BoxIndex::new(&hatches, blueprint.tile);
    for wall in std::mem::take(&mut blueprint.walls) {
        let mut parts = vec![wall];
        for hole in holes.meeting(wall) {
            parts = parts.into_iter().flat_map(|part| without(part, hole)).collect();
            if hole.top == wall.top {
                let lid = Platform { area: hole.common(wall), kind: PlatformKind::OneWay };
                blueprint.platforms.push(lid);
            }
        }
        blueprint.walls.extend(parts);
    }
}

/// For a game that does not say whether its ladders do so, and whose map suggests it.
pub(super) fn add_doubt(blueprint: &mut Blueprint) {
    if blueprint.ladders.is_empty() {
        return;
    }
    let walls = BoxIndex::new(&blueprint.walls, blueprint.tile);
    let areas: Vec<_> = blueprint
        .ladders
        .iter()
        .flat_map(|&ladder| crossings(ladder, &walls, blueprint.tile))
        .collect();
    if !areas.is_empty() {
        let unknown = Unknown::new(
            UnknownKind::OtherMove,
            "a ladder may lead through the floor that it meets",
            "above [legend], say whether it does, with true or false",
        );
        let unknown = unknown.settled_by("ladders_through_floors = true");
        blueprint.unmodelled.push(Unmodelled { unknown, areas });
    }
}

/// The part over a ladder of each floor that it comes up to from below. A floor ends at most a tile
/// above the ladder, and has open map above it: anything thicker is a ceiling.
fn crossings(ladder: Area, solids: &BoxIndex, tile: i32) -> Vec<Area> {
    let highest = (ladder.top - tile).max(1);
    let middle = ladder.centre().0;
    let line = Area { left: middle, right: middle + 1, top: highest - 1, bottom: ladder.bottom };
    let mut layers: Vec<_> = solids.meeting(line).collect();
    layers.sort_unstable_by_key(|layer| layer.top);
    layers.dedup_by(|next, run| {
        let touches = next.top <= run.bottom;
        if touches {
            run.bottom = run.bottom.max(next.bottom);
        }
        touches
    });
    layers
        .into_iter()
        .filter(|floor| floor.top >= highest && (ladder.top..ladder.bottom).contains(&floor.bottom))
        .map(|floor| Area { top: floor.top, bottom: floor.bottom, ..ladder })
        .collect()
}

/// What is left of a box around a hole.
fn without(area: Area, hole: Area) -> Vec<Area> {
    if !area.overlaps(hole) {
        return vec![area];
    }
    let cut = area.common(hole);
    let sides = [
        Area { right: cut.left, ..area },
        Area { left: cut.right, ..area },
        Area { top: area.top, bottom: cut.top, ..cut },
        Area { top: cut.bottom, bottom: area.bottom, ..cut },
    ];
    sides.into_iter().filter(|side| side.left < side.right && side.top < side.bottom).collect()
}
