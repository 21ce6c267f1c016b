//! Where play meets ground that the simulation leaves out.

use crate::limits::NEAR;
use crate::span::Span;
use crate::{Area, Level, Outcome, State, Unmodelled};

impl Unmodelled {
    /// Where it could be solid. An editor's shape may be a mere line, or lie far from the map.
    pub(crate) fn ground(&self) -> Option<Area> {
        let near = |value: i32| value.clamp(*NEAR.start(), *NEAR.end());
        let (left, top) = (near(self.area.left), near(self.area.top));
        let (right, bottom) = (near(self.area.right), near(self.area.bottom));
        self.is_ground.then_some(Area {
            left,
            top,
            right: right.max(left + 1),
            bottom: bottom.max(top + 1),
        })
    }
}

impl Level {
    /// Whether a player anywhere in a span, between two heights, overlaps unmodelled ground.
    #[inline]
    pub(crate) fn meets_unmodelled(&self, span: Span, one: i32, other: i32) -> bool {
        self.has_unmodelled_ground && {
            let [first, last] =
                [one.min(other), one.max(other)].map(|y| self.terrain.band_index(y));
            let mut bands = self.terrain.bands[first..=last].iter();
            bands.any(|band| band.unmodelled.within(span).next().is_some())
        }
    }

    /// The index of the first that they overlap.
    pub(crate) fn unmodelled_met(&self, span: Span, one: i32, other: i32) -> Option<usize> {
        let swept = self.body_at((span.low, one)).hull(self.body_at((span.high, other)));
        let is_met = |thing: &Unmodelled| thing.ground().is_some_and(|area| area.overlaps(swept));
        self.plan.unmodelled.iter().position(is_met)
    }

    /// Whether a tick may have taken the player through unmodelled ground, so that it shows nothing
    /// about the designer's game.
    #[inline]
    pub(crate) fn is_in_doubt(&self, before: &State, after: &State, outcome: Outcome) -> bool {
        if !self.has_unmodelled_ground {
            return false;
        }
        // A respawn hides where the tick ended.
        let end = match outcome {
            Outcome::Died(_) => self.moved(before, after.held),
            _ => *after,
        };
        let span = Span { low: before.x.min(end.x), high: before.x.max(end.x) };
        self.meets_unmodelled(span, before.y, end.y)
    }
}
