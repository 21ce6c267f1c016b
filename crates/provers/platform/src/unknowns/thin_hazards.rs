//! Ticks that carry the player through a hazard.
//!
//! Hazards are tested where each tick ends, so a small and fast player can be on one side of a
//! hazard and then on the other. Engines differ in whether that kills, and no designer means it.

use crate::span::Span;
use crate::{Blueprint, Convex, Level, Point};
use levelproof_proof::{Unknown, UnknownKind};
use rustc_hash::FxHashSet;

pub(super) fn unknown() -> Unknown {
    Unknown::new(
        UnknownKind::ThinHazard,
        "the win passes through a hazard between two ticks",
        "make the hazard thicker, lower the top speed, or raise `tick_rate`",
    )
}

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
pub(super) fn may_pass((across, down): Point, (width, height): Point) -> bool {
    across.abs() > width || down.abs() > height
}

impl Level {
    /// The middle of a move that passes through a hazard.
    ///
    /// A move is made across and then down. One that is clear when it is made down and then across
    /// has only cut a corner, as moves do in every engine.
    #[inline]
    pub(super) fn hazard_passed(&self, from: Point, to: Point) -> Option<Point> {
        let is_long = may_pass((to.0 - from.0, to.1 - from.1), self.unknowns.least_sensor);
        if !self.unknowns.has_thin_hazards || !is_long || self.is_on_spikes(to) {
            return None;
        }
        let row = Span { low: from.0.min(to.0), high: from.0.max(to.0) };
        let column = self.terrain.bands_between(from.1, to.1);
        let meets_spikes = |row_y: i32, column_x: i32| {
            self.terrain.spikes_in_row(row, row_y).next().is_some()
                || self
                    .terrain
                    .has_spikes_in_column(column_x, Span::at(from.1).hull(Span::at(to.1)))
        };
        let other_way_is_clear = || {
            !meets_spikes(to.1, from.0)
                && !self.terrain.band(to.1).walls.meets(row)
                && !column.iter().any(|band| band.walls.has(from.0))
        };
        let middle = self.body_at(from).hull(self.body_at(to)).centre();
        (meets_spikes(from.1, to.0) && !other_way_is_clear()).then_some(middle)
    }

    fn is_on_spikes(&self, (x, y): Point) -> bool {
        self.terrain.has_spikes_in_column(x, Span::at(y))
    }
}
