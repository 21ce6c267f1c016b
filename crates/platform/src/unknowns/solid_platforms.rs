//! Moving platforms that are solid all round. They are simulated as one-way, which is the same for
//! as long as the player meets only their tops.

use crate::pieces::Surface;
use crate::span::Span;
use crate::{Area, Level, PIXEL, Point};

/// More than Godot's `safe_margin`, within which a body is pushed away.
const MARGIN: i32 = PIXEL / 8;

/// The box in which a player could meet the sides or the underside of a surface, at any time.
pub(super) fn range(surface: &Surface) -> Option<Area> {
    Some(surface.track.as_ref()?.sweep(surface.area).grown(MARGIN, MARGIN))
}

impl Level {
    /// Whether a move could have met the sides or the underside of a surface. It is given by the
    /// position and the clock at each end.
    pub(super) fn meets_sides(&self, surface: usize, ends: [(Point, u32); 2]) -> bool {
        let area = self.surfaces[surface].area;
        let [old, new] = ends.map(|(_, clock)| area.shifted(self.surface_offset(surface, clock)));
        let [start, end] = ends.map(|(position, _)| self.body_at(position));
        // Feet that begin above it land on it or pass its corner, as they do if it is solid.
        if start.bottom <= old.top {
            let beside = Span::across(new, &self.blueprint.movement);
            return end.bottom > new.top && beside.has(end.left);
        }
        start.hull(end).overlaps(old.hull(new).grown(MARGIN, MARGIN))
    }
}
