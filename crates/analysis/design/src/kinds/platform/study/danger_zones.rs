//! The places in a platform level at which advice must put nothing.

use crate::PlatformReview;
use crate::measure::route::{Playthrough, sweep};
use crate::measure::study::timeline::ColumnRow;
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
/// The rules whose findings ask for a new way to something.
const UNREACHABLE: [&str; 2] = ["unreachable-pickup", "unreachable-exit"];
/// In tiles: ground this near to something out of reach may be where the way to it is meant to begin.
const APPROACH: i32 = 8;

/// The parts of a level that trap or kill, or that may be about to change.
pub(super) struct DangerZones {
    tile: i32,
    /// Just above the ground from which the level cannot be won.
    pub(super) traps: Vec<Area>,
    /// Hazards, all that enemies cross, and the places of fatal findings.
    deadly: Vec<Area>,
    /// The surroundings of each thing that is out of reach.
    approaches: Vec<Area>,
}

impl DangerZones {
    pub(super) fn of(route: &Playthrough, review: &PlatformReview) -> Self {
        let blueprint = route.level.blueprint();
        let places_of = |rules: &'static [&str]| {
            let findings = review.findings.iter().filter(|finding| rules.contains(&finding.rule));
            findings.map(|finding| Area::of_cell(finding.at, blueprint.tile))
        };
        let above = |ground: &Area| Area { top: ground.top - 1, bottom: ground.top, ..*ground };
        let hazards = blueprint.spikes.iter().copied().chain(route.deadly_pieces().map(sweep));
        let approach = APPROACH * blueprint.tile;
        Self {
            tile: blueprint.tile,
            traps: review.traps.iter().map(above).collect(),
            deadly: hazards.chain(places_of(&FATAL)).collect(),
            approaches: places_of(&UNREACHABLE).map(|it| it.grown(approach, approach)).collect(),
        }
    }

    fn touches(&self, areas: &[Area], [column, row]: ColumnRow) -> bool {
        let cell = Area::of_cell(Cell { column, row }, self.tile);
        areas.iter().any(|area| area.overlaps(cell))
    }

    pub(super) fn is_safe(&self, place: ColumnRow) -> bool {
        !self.touches(&self.traps, place) && !self.touches(&self.deadly, place)
    }

    pub(super) fn is_near_unreachable(&self, place: ColumnRow) -> bool {
        self.touches(&self.approaches, place)
    }

    /// A cell where the route stands safely on steady ground, on a tick that `suits`. It is as near
    /// as can be to the middle of `ticks`, and within their middle half.
    pub(super) fn resting_place(
        &self,
        route: &Playthrough,
        ticks: Range<usize>,
        suits: impl Fn(usize) -> bool,
    ) -> Option<ColumnRow> {
        let (middle, quarter) = (ticks.start.midpoint(ticks.end), ticks.len() / 4);
        let rides = route.rides.iter().filter(|(_, mechanic)| *mechanic != "one-way");
        let threats =
            rides.map(|(ticks, _)| ticks).chain(&route.precarious).chain(&route.encounters);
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
