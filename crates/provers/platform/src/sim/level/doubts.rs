//! Finds where a tick of play meets something that is not known, and sets such things aside.

use crate::geometry::Span;
use crate::terrain::unknowns::{felt_within, may_pass};
use crate::{Length, Level, Outcome, Point, State};
use levelproof_proof::{Unknown, UnknownKind};

/// One thing that is not known.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum UnknownId {
    /// The one with this index among the blueprint's `unmodelled`.
    Listed(usize),
    /// Whether a hazard can be passed between two ticks. It follows from the movement, so no
    /// blueprint lists it.
    ThinHazards,
}

/// A place where play meets a [`UnknownId`].
#[derive(Clone, Copy, Debug)]
pub(crate) struct UnknownContact {
    pub(crate) id: UnknownId,
    pub(crate) at: Point,
}

impl Level {
    /// The zones that a player overlaps anywhere in a span, between two heights. One may come twice.
    #[inline]
    pub(crate) fn zones_met(
        &self,
        span: Span,
        one: Length,
        other: Length,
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
    ) -> impl Iterator<Item = UnknownContact> + use<'_> {
        // A respawn, or a piece that takes the player elsewhere, hides where their move ended.
        let is_hidden = matches!(outcome, Outcome::Died(_)) || after.mode.touch_cooldown > 0;
        let end = if is_hidden { self.moved(before, after.held) } else { *after };
        let centre = self.body(&end).centre();
        let span = Span { low: before.x.min(end.x), high: before.x.max(end.x) };
        let (start, finish) = ((before.position(), before.clock), (end.position(), end.clock));
        let zones = self.zones_met(span, before.y, end.y).filter_map(move |zone| {
            let zone = &self.unknowns.zones[zone];
            let is_met = zone.platform.is_none_or(|it| self.meets_sides(it, [start, finish]));
            let at = zone.drawn.nearest_to(centre);
            is_met.then_some(UnknownContact { id: UnknownId::Listed(zone.thing), at })
        });
        let dashes = self
            .unknowns
            .free_dashes
            .filter(|_| end.mode.air_dashes > before.mode.air_dashes.max(1));
        let death = self.unknowns.deaths.filter(|_| matches!(outcome, Outcome::Died(_)));
        let events = dashes.into_iter().chain(death);
        let events =
            events.map(move |thing| UnknownContact { id: UnknownId::Listed(thing), at: centre });
        let hazard = self.hazard_passed(before.position(), end.position());
        zones
            .chain(events)
            .chain(hazard.map(|at| UnknownContact { id: UnknownId::ThinHazards, at }))
    }

    /// Whether a tick shows nothing about the designer's game, as it met something that is not known.
    #[inline]
    pub(crate) fn is_in_doubt(&self, before: &State, after: &State, outcome: Outcome) -> bool {
        self.unknowns.concern_ticks
            && (self.unknowns.avoids_corners && after.has_met_corner
                || self.contacts(before, after, outcome).next().is_some())
    }
}

impl Level {
    /// Whether a move could have met the sides or the underside of a surface. It is given by the
    /// position and the clock at each end.
    fn meets_sides(&self, surface: usize, ends: [(Point, u32); 2]) -> bool {
        let area = self.surfaces[surface].area;
        let [old, new] = ends.map(|(_, clock)| area.shifted(self.surface_offset(surface, clock)));
        let [start, end] = ends.map(|(position, _)| self.body_at(position));
        // Feet that begin above it land on it or pass its corner, as they do if it is solid.
        if start.bottom <= old.top {
            let beside = Span::across(new, &self.blueprint.movement);
            return end.bottom > new.top && beside.has(end.left);
        }
        start.hull(end).overlaps(felt_within(old.hull(new), self.unknowns.probe_reach))
    }
}

impl Level {
    /// The middle of a move that passes through a hazard.
    ///
    /// A move is made across and then down. One that is clear when it is made down and then across
    /// has only cut a corner, as moves do in every engine.
    #[inline]
    fn hazard_passed(&self, from: Point, to: Point) -> Option<Point> {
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

fn thin_hazard_unknown() -> Unknown {
    Unknown::new(
        UnknownKind::ThinHazard,
        "the win passes through a hazard between two ticks",
        "make the hazard thicker, lower the top speed, or raise `tick_rate`",
    )
}

impl Level {
    /// Whether any verdict on it could be in doubt.
    pub(crate) fn has_unknowns(&self) -> bool {
        !self.blueprint.unmodelled.is_empty() || self.unknowns.has_thin_hazards
    }

    /// Something that could open a way wherever the player is. While there is one, nothing in the
    /// level can be proved impossible.
    pub fn unknown_against_every_bound(&self) -> Option<&Unknown> {
        let &(index, _) = self.unknowns.against_every_bound.first()?;
        Some(&self.blueprint.unmodelled[index].unknown)
    }

    /// The level with every doubt set aside. It plays the same, and its verdict is the provisional one.
    pub fn provisional(&self) -> Self {
        self.keeping_unknowns(|_| false)
    }

    /// The level with only some of what is not known.
    pub(crate) fn keeping_unknowns(&self, is_heeded: impl Fn(UnknownId) -> bool) -> Self {
        let mut level = self.altered(|blueprint| {
            let things = (0..).zip(std::mem::take(&mut blueprint.unmodelled));
            let kept = things.filter(|&(index, _)| is_heeded(UnknownId::Listed(index)));
            blueprint.unmodelled = kept.map(|(_, thing)| thing).collect();
        });
        if !is_heeded(UnknownId::ThinHazards) {
            level.unknowns.set_aside_thin_hazards();
        }
        level
    }

    /// The level for searches that keep a rounded collider off corners. It plays the same.
    pub(crate) fn avoiding_corners(&self) -> Self {
        let mut level = self.clone();
        (level.unknowns.avoids_corners, level.unknowns.concern_ticks) = (true, true);
        level
    }

    /// The level with the unknown things of one kind set aside.
    pub fn setting_aside(&self, kind: UnknownKind) -> Self {
        self.keeping_unknowns(|id| self.unknown(id).kind != kind)
    }

    pub(crate) fn unknown(&self, id: UnknownId) -> Unknown {
        match id {
            UnknownId::Listed(index) => self.blueprint.unmodelled[index].unknown.clone(),
            UnknownId::ThinHazards => thin_hazard_unknown(),
        }
    }
}
