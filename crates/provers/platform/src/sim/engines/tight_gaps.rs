//! Godot keeps a body its safe margin from all that it touches, so a gap that it only just fits is shut.

use super::SAFE_MARGIN;
use crate::geometry::Span;
use crate::sim::pieces::{Layout, Teleport};
use crate::terrain::Terrain;
use crate::{Area, Blueprint, Length};

/// In Godot 3.2 no body passes with no room to spare, and most do with 0.05 pixel.
const MIN_ROOM: Length = SAFE_MARGIN / 2;

/// Thin walls that shut those gaps, each along the right side or the underside of a wall.
pub(crate) fn gap_fillers(blueprint: &Blueprint, layout: &Layout, terrain: &Terrain) -> Vec<Area> {
    if !blueprint.controller.as_ref().is_some_and(|controller| controller.has_margin()) {
        return Vec::new();
    }
    let movement = &blueprint.movement;
    let rightmost = blueprint.columns as i32 * blueprint.tile - movement.width;
    let beside = |wall: Area| {
        let heights = Span::down(wall, movement);
        let bands = terrain.bands_between(heights.low, heights.high).iter();
        let rooms = bands.filter(|it| !it.walls.has(wall.right)).map(|it| it.room(wall.right));
        // The side of the map may be no wall in the designer's game.
        let spare =
            rooms.filter(|room| room.high != rightmost).map(|it| it.high - wall.right).min()?;
        (spare < MIN_ROOM).then_some(Area {
            left: wall.right,
            right: wall.right + spare + 1,
            ..wall
        })
    };
    let below = |wall: Area| {
        let feet = wall.bottom + movement.height;
        let floor = terrain.floors_between(feet, feet + MIN_ROOM).find(|floor| {
            let mut open = terrain.band(floor.y).walls.gaps(Span::across(wall, movement));
            open.any(|span| terrain.band(floor.y + 1).walls.meets(span))
        })?;
        Some(Area { top: wall.bottom, bottom: floor.y - movement.height + 1, ..wall })
    };
    // A player who is put in such a gap is left there.
    let spawns = blueprint.spawns().map(|spawn| blueprint.spawn_body(spawn));
    let arrivals = layout.hints.teleports.iter().map(|&Teleport { arrival: (x, y), .. }| Area {
        left: x,
        top: y - movement.height,
        right: x + movement.width,
        bottom: y,
    });
    let bodies: Vec<_> = spawns.chain(arrivals).collect();
    let walls = blueprint.walls.iter().chain(&layout.shapes.walls);
    let gap_fillers = walls.flat_map(|&wall| [beside(wall), below(wall)]).flatten();
    gap_fillers.filter(|&filler| !bodies.iter().any(|body| body.overlaps(filler))).collect()
}
