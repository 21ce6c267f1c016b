//! Ticks that carry the player through a hazard.
//!
//! Hazards are tested where each tick ends, so a small and fast player can be on one side of a
//! hazard and then on the other. Engines differ in whether that kills, and no designer means it.

use crate::span::Span;
use crate::{Blueprint, Level, Point};
use levelproof_proof::{Unknown, UnknownKind};

pub(super) fn unknown() -> Unknown {
    Unknown::new(
        UnknownKind::ThinHazard,
        "the win passes through a hazard between two ticks",
        "make the hazard thicker, lower the top speed, or raise `tick_rate`",
    )
}

/// Whether one tick can move the player further than their own size. If it cannot, the body's boxes
/// at its two ends overlap, and leave no room for a hazard between them.
/// It is given the most that a tick moves them: sideways, and up or down.
pub(super) fn may_be_passed(blueprint: &Blueprint, (across, down): Point) -> bool {
    let movement = &blueprint.movement;
    !blueprint.spikes.is_empty() && (across > movement.width || down > movement.height)
}

impl Level {
    /// The middle of a move that passes through a hazard.
    ///
    /// A move is made across and then down. One that is clear when it is made down and then across
    /// has only cut a corner, as moves do in every engine.
    #[inline]
    pub(super) fn hazard_passed(&self, from: Point, to: Point) -> Option<Point> {
        let movement = &self.blueprint.movement;
        let is_long =
            (to.0 - from.0).abs() > movement.width || (to.1 - from.1).abs() > movement.height;
        if !self.unknowns.has_thin_hazards || !is_long || self.is_on_spikes(to) {
            return None;
        }
        let row = Span { low: from.0.min(to.0), high: from.0.max(to.0) };
        let column = self.terrain.bands_between(from.1, to.1);
        let meets_spikes = |row_y: i32, column_x: i32| {
            self.terrain.band(row_y).spikes.meets(row)
                || column.iter().any(|band| band.spikes.has(column_x))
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
        self.terrain.band(y).spikes.has(x)
    }
}
