//! Proves a level unbeatable by its walls alone, which takes no simulation.

use super::open_space::is_joined;
use crate::geometry::{Region, Span};
use crate::{Cause, Level, Obstacle, PIXEL};

/// In a smaller level the bound is quick too, and says better where the player is stopped.
const MIN_CELLS: usize = 20_000;

/// The obstacle, if no open space joins an exit to anywhere that the player can be put.
pub(super) fn sealed_exit(level: &Level) -> Option<Obstacle> {
    let (blueprint, terrain) = (&level.blueprint, &level.terrain);
    let movement = &blueprint.movement;
    // A move stops at the first wall, but being carried or dropping through only looks where it
    // ends. Every wall is at least as thick as the player is tall, once it is grown by the collider.
    let may_pass_walls = level.top_piece_speed.max(level.step_height) + 1 >= movement.height;
    if blueprint.columns * blueprint.rows < MIN_CELLS
        || blueprint.wins_by_collecting
        || may_pass_walls
        // Open space is that of the box, and a rounded collider slips between corners that it cannot.
        || blueprint.corner_radius > 0
    {
        return None;
    }
    let spawns = blueprint.spawns().map(|spawn| level.respawn(&level.start(), spawn).position());
    let arrivals = level.hints.teleports.iter().map(|teleport| teleport.arrival);
    let places: Vec<_> = spawns.chain(arrivals).map(Region::point).collect();
    let in_each_band = |exit: Region| {
        let bands = terrain.band_index(exit.heights.low)..=terrain.band_index(exit.heights.high);
        bands.map(move |band| Region::flat(exit.span, terrain.tops[band].max(exit.heights.low)))
    };
    let exits =
        blueprint.exits.iter().map(|&exit| level.positions_touching(exit)).flat_map(in_each_band);
    let everywhere = Region {
        span: Span { low: 0, high: level.rightmost },
        heights: Span { low: i32::MIN, high: i32::MAX },
    };
    let (width, height) = (movement.width / PIXEL, movement.height / PIXEL);
    (!is_joined(level, exits, &places, everywhere)).then(|| Obstacle {
        at: level.cell_at(blueprint.exits[0].centre()),
        cause: Cause::Walls,
        why: format!("the exit is out of reach: walls leave no opening to it for a player of {width}×{height} px"),
        fix: "open a way, or make the opening larger".into(),
    })
}
