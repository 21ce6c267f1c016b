//! The places in a platform level at which advice must put nothing.

use super::replayed::Replayed;
use super::trace::Place;
use crate::PlatformReview;
use crate::route::sweep;
use levelproof_platform::{Area, Cell};
use std::ops::Range;

/// The rules whose findings say that a player is stuck or killed at their place.
const FATAL: [&str; 7] = [
    "soft-lock",
    "checkpoint-dead-end",
    "needs-death",
    "watcher-at-entrance",
    "checkpoint-in-sight",
    "threat-budget",
    "thin-hazard",
];
/// Those that ask for a way to something.
const UNREACHABLE: [&str; 2] = ["unreachable-pickup", "unreachable-exit"];
/// In tiles: ground this near to something out of reach may be where the way to it is meant to begin.
const APPROACH: i32 = 8;

pub(super) struct Dangers {
    tile: i32,
    /// Just above the ground from which the level cannot be won.
    pub(super) traps: Vec<Area>,
    /// Hazards, all that enemies cross, and the places of fatal findings.
    deadly: Vec<Area>,
    approaches: Vec<Area>,
}

impl Dangers {
    pub(super) fn of(route: &Replayed, review: &PlatformReview) -> Self {
        let plan = route.level.blueprint();
        let places_of = |rules: &'static [&str]| {
            let findings = review.findings.iter().filter(|finding| rules.contains(&finding.rule));
            findings
                .map(|it| Area::of_cell(Cell { column: it.at.column, row: it.at.row }, plan.tile))
        };
        let above = |ground: &Area| Area { top: ground.top - 1, bottom: ground.top, ..*ground };
        let hazards = plan.spikes.iter().copied().chain(route.deadly_pieces().map(sweep));
        let approach = APPROACH * plan.tile;
        Self {
            tile: plan.tile,
            traps: review.traps.iter().map(above).collect(),
            deadly: hazards.chain(places_of(&FATAL)).collect(),
            approaches: places_of(&UNREACHABLE).map(|it| it.grown(approach, approach)).collect(),
        }
    }

    fn touches(&self, areas: &[Area], [column, row]: Place) -> bool {
        let cell = Area::of_cell(Cell { column, row }, self.tile);
        areas.iter().any(|area| area.overlaps(cell))
    }

    pub(super) fn is_safe(&self, place: Place) -> bool {
        !self.touches(&self.traps, place) && !self.touches(&self.deadly, place)
    }

    pub(super) fn is_near_unreachable(&self, place: Place) -> bool {
        self.touches(&self.approaches, place)
    }

    /// Of the ticks in the middle half of a stretch, the nearest to its middle on which the route
    /// stands on steady ground with nothing to fear, and that `suits`.
    pub(super) fn resting_place(
        &self,
        route: &Replayed,
        ticks: Range<usize>,
        suits: impl Fn(usize) -> bool,
    ) -> Option<Place> {
        let (middle, quarter) = (ticks.start.midpoint(ticks.end), ticks.len() / 4);
        let rides = route.rides.iter().filter(|(_, mechanic)| *mechanic != "one-way");
        let threats = rides.map(|(ticks, _)| ticks).chain(&route.perches).chain(&route.encounters);
        let is_restful = |&tick: &usize| {
            route.states[tick].is_grounded()
                && !route.watched[tick]
                && suits(tick)
                && !threats.clone().any(|ticks| ticks.contains(&tick))
                && self.is_safe(route.place(tick))
        };
        let outward = (0..=quarter).flat_map(|distance| [middle - distance, middle + distance]);
        outward.filter(|tick| ticks.contains(tick)).find(is_restful).map(|tick| route.place(tick))
    }
}
