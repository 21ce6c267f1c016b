//! Where a tick of play meets something that is not known.

use crate::span::Span;
use crate::{Area, Level, Outcome, Point, State};

/// One thing that is not known.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Subject {
    /// The one with this index among the blueprint's `unmodelled`.
    Listed(usize),
    /// Whether a hazard can be passed between two ticks. It follows from the movement, so no
    /// blueprint lists it.
    ThinHazards,
}

/// A place where play meets a [`Subject`].
#[derive(Clone, Copy, Debug)]
pub(crate) struct Contact {
    pub(crate) subject: Subject,
    pub(crate) at: Point,
}

impl Area {
    /// Its point that is nearest to another.
    pub(crate) fn nearest_to(self, (x, y): Point) -> Point {
        (x.min(self.right - 1).max(self.left), y.min(self.bottom - 1).max(self.top))
    }
}

impl Level {
    /// The zones that a player overlaps anywhere in a span, between two heights. One may come twice.
    #[inline]
    pub(crate) fn zones_met(
        &self,
        span: Span,
        one: i32,
        other: i32,
    ) -> impl Iterator<Item = usize> {
        let bands = self.terrain.bands_between(one, other).iter();
        let met = bands.filter(move |band| band.unknown.meets(span));
        met.flat_map(move |band| band.unknown_zones.meeting(span)).map(|(_, zone)| zone)
    }

    /// All that is not known and could have changed a tick.
    #[inline]
    pub(crate) fn contacts(
        &self,
        before: &State,
        after: &State,
        outcome: Outcome,
    ) -> impl Iterator<Item = Contact> + use<'_> {
        // A respawn, or a piece that takes the player elsewhere, hides where their move ended.
        let is_hidden = matches!(outcome, Outcome::Died(_)) || after.mode.contact > 0;
        let end = if is_hidden { self.moved(before, after.held) } else { *after };
        let centre = self.body(&end).centre();
        let span = Span { low: before.x.min(end.x), high: before.x.max(end.x) };
        let (start, finish) = ((before.position(), before.clock), (end.position(), end.clock));
        let zones = self.zones_met(span, before.y, end.y).filter_map(move |zone| {
            let zone = &self.unknowns.zones[zone];
            let is_met = zone.platform.is_none_or(|it| self.meets_sides(it, [start, finish]));
            let at = zone.drawn.nearest_to(centre);
            is_met.then_some(Contact { subject: Subject::Listed(zone.thing), at })
        });
        let dashes = self
            .unknowns
            .free_dashes
            .filter(|_| end.mode.air_dashes > before.mode.air_dashes.max(1));
        let death = self.unknowns.deaths.filter(|_| matches!(outcome, Outcome::Died(_)));
        let events = dashes.into_iter().chain(death);
        let events =
            events.map(move |thing| Contact { subject: Subject::Listed(thing), at: centre });
        let hazard = self.hazard_passed(before.position(), end.position());
        zones.chain(events).chain(hazard.map(|at| Contact { subject: Subject::ThinHazards, at }))
    }

    /// Whether a tick shows nothing about the designer's game, as it met something that is not known.
    #[inline]
    pub(crate) fn is_in_doubt(&self, before: &State, after: &State, outcome: Outcome) -> bool {
        self.unknowns.concern_ticks
            && (self.unknowns.avoids_corners && after.has_met_corner
                || self.contacts(before, after, outcome).next().is_some())
    }
}
