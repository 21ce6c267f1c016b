//! What the player stands on, as ledges and surfaces are numbered together.

use crate::geometry::Span;
use crate::sim::engines::rounded::TOUCH;
use crate::terrain::{Footing, Ledge};
use crate::{Area, Length, Level, Point, State, Ticks};

impl Level {
    /// How many numbers platforms may have.
    pub(crate) fn platform_count(&self) -> usize {
        self.ledges.len() + self.surfaces.len()
    }

    /// How far a surface is from where it is drawn, at a time on the level clock.
    pub(crate) fn surface_offset(&self, surface: usize, clock: Ticks) -> Point {
        self.surfaces[surface].track.as_ref().map_or((0, 0), |track| track.offset(clock))
    }

    /// The ledges at a height that a span meets, with their indices.
    pub(crate) fn ledges_at(&self, y: Length, span: Span) -> impl Iterator<Item = (usize, &Ledge)> {
        let first = self.ledges.partition_point(|ledge| (ledge.y, ledge.span.high) < (y, span.low));
        (first..)
            .zip(&self.ledges[first..])
            .take_while(move |(_, ledge)| ledge.y == y && ledge.span.low <= span.high)
    }

    /// The ledges on which a player may stand with their feet at some heights. A rounded collider
    /// sinks as it goes over the edge of one.
    pub(crate) fn ledges_under(
        &self,
        span: Span,
        heights: Span,
    ) -> impl Iterator<Item = (usize, &Ledge)> {
        let radius = self.blueprint.corner_radius;
        let (above, below) = if radius > 0 { (radius / 3 + TOUCH, TOUCH) } else { (0, 0) };
        let floors = self.terrain.floors_between(heights.low - above, heights.high + below + 1);
        floors.flat_map(move |floor| self.ledges_at(floor.y, span))
    }

    /// What the player stands on. Surfaces are numbered after the ledges.
    pub(crate) fn platform_under(&self, state: &State) -> Option<usize> {
        match state.mode.footing {
            Footing::Air => None,
            Footing::Ground => self
                .ledges_under(Span::at(state.x), Span::at(state.y))
                .next()
                .map(|(_, ledge)| ledge.platform),
            Footing::Riding(surface) => {
                Some(self.ledges.len() + self.surface_groups[usize::from(surface)])
            }
        }
    }

    /// Where a player can stand on a platform, and at what height, at a time on the level clock.
    pub(crate) fn platform_at(&self, platform: usize, clock: Ticks) -> (Span, i32) {
        if let Some(first) = platform.checked_sub(self.ledges.len()) {
            let area = self.surfaces[first].area.shifted(self.surface_offset(first, clock));
            let joined = self.surfaces.iter().zip(&self.surface_groups);
            let others = joined.filter(|&(it, &group)| group == first && it.track.is_none());
            let own = Span::across(area, &self.blueprint.movement);
            return (others.fold(own, |all, (it, _)| all.hull(it.span)), area.top);
        }
        let first = self.ledges[platform];
        let last = self.ledges[platform..]
            .iter()
            .take_while(|ledge| ledge.platform == platform)
            .last()
            .unwrap_or(&first);
        (Span { low: first.span.low, high: last.span.high }, first.y)
    }

    /// The surface under the middle of a player who is anywhere in `span`, as a flat box.
    pub(crate) fn surface(&self, span: Span, y: Length) -> Area {
        let half = self.blueprint.movement.width / 2;
        Area { left: span.low + half, top: y, right: span.high + half + 1, bottom: y + 1 }
    }
}
