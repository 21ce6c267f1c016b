//! Ticks that carry the player through a hazard.
//!
//! Hazards are tested where each tick ends, so a small and fast player can be on one side of a
//! hazard and then on the other. Engines differ in whether that kills, and no designer means it.

use crate::{Blueprint, Convex, Point};
use rustc_hash::FxHashSet;

/// The least width and the least height among the collider and the sensors that spikes meet.
pub(super) fn least_sensor(blueprint: &Blueprint) -> Point {
    let collider = (blueprint.movement.width, blueprint.movement.height);
    if blueprint.outlines.is_empty() {
        return collider;
    }
    let spikes: FxHashSet<_> = blueprint.spikes.iter().collect();
    let outlines = blueprint.outlines.iter().filter(|outline| spikes.contains(&outline.area));
    let sensors = outlines.flat_map(|outline| &outline.sensors).map(Convex::bounds);
    sensors.fold(collider, |least, it| {
        (least.0.min(it.right - it.left), least.1.min(it.bottom - it.top))
    })
}

/// Whether a move is longer than the player's own size. If it is not, their shapes at its two ends
/// overlap, and leave no room for a hazard between them.
pub(crate) fn may_pass((across, down): Point, (width, height): Point) -> bool {
    across.abs() > width || down.abs() > height
}
