//! Advice on a platform level, in terms of what its game has, and at places that are safe.

use super::danger_zones::DangerZones;
use crate::measure::features::GameFeatures;
use crate::measure::route::Playthrough;
use crate::measure::study::{Advice, Navigation, Pacing, SidePath};
use std::ops::Range;

/// About three screens at a run.
const LONGEST_UNMARKED_SECONDS: f64 = 10.0;
/// With a climax before this, most of a level is wind-down.
const EARLIEST_CLIMAX: f64 = 0.4;

pub(super) struct Adviser<'a> {
    pub(super) route: &'a Playthrough<'a>,
    pub(super) features: GameFeatures,
    pub(super) dangers: &'a DangerZones,
    /// Whether the search for soft-locks ran to its end.
    pub(super) has_sought_traps: bool,
}

impl Adviser<'_> {
    /// `longest_leg` is the ticks that a newcomer would spend longest on with no checkpoint.
    pub(super) fn advise(
        &self,
        pacing: &Pacing,
        way: &Navigation,
        longest_leg: Range<usize>,
    ) -> Vec<Advice> {
        let dead_ends = way.bare_dead_ends().filter_map(|path| self.on_dead_end(path));
        (self.on_landmarks(way).into_iter().chain(dead_ends))
            .chain(on_climax(pacing))
            .chain(self.on_checkpoints(pacing, longest_leg))
            .collect()
    }

    fn on_landmarks(&self, way: &Navigation) -> Option<Advice> {
        let bare = way.longest_unmarked.filter(|it| it.seconds.value > LONGEST_UNMARKED_SECONDS)?;
        let [first, last] = bare.ticks;
        let spot = self.dangers.resting_place(self.route, first..last + 1, |_| true);
        let fix = match (spot, self.features.has_landmarks, self.features.has_pickups) {
            (Some(_), true, true) => "put a landmark or a pickup here",
            (Some(_), true, false) => "put a landmark here",
            (Some(_), false, true) => "put a pickup here",
            _ => "shorten this stretch, unless its scenery shows the way",
        };
        let message = format!("for {:.0} s nothing to head for is in view", bare.seconds.value);
        Some(Advice::at("landmarks", message, fix, spot.unwrap_or(bare.middle)))
    }

    fn on_dead_end(&self, path: &SidePath) -> Option<Advice> {
        if self.dangers.is_near_unreachable(path.at) {
            return None;
        }
        let is_safe = self.has_sought_traps && self.dangers.is_safe(path.at);
        let fix = if is_safe && self.features.has_pickups {
            "put a pickup at its end, or wall it off"
        } else {
            "lead it back to the route, or wall it off"
        };
        let message =
            format!("a dead end goes {} cells from the route and holds nothing", path.depth);
        Some(Advice::at("dead-end", message, fix, path.at))
    }

    fn on_checkpoints(&self, pacing: &Pacing, leg: Range<usize>) -> Option<Advice> {
        let gap = pacing.checkpoint_minutes.filter(|gap| gap.is_over())?;
        let middle = self.route.place(leg.start.midpoint(leg.end));
        // One in light would trip `checkpoint-in-light`.
        let spot =
            self.dangers.resting_place(self.route, leg, |tick| !self.route.states[tick].is_lit());
        let fix = match spot {
            Some(_) if self.features.has_checkpoints => "add a checkpoint here",
            _ => "split the level in two about here",
        };
        let message = |minutes, range| {
            format!("a death can undo about {minutes:.1} minutes of play, and the aim is {range}")
        };
        let advice = Advice::on_miss("checkpoints", &gap, 1.0, message, [fix; 2])?;
        Some(Advice { at: Some(spot.unwrap_or(middle)), ..advice })
    }
}

fn on_climax(pacing: &Pacing) -> Option<Advice> {
    let anatomy = pacing.anatomy.filter(|it| it.peak.value < EARLIEST_CLIMAX)?;
    let message =
        format!("the climax comes only {:.0}% of the way through", 100.0 * anatomy.peak.value);
    Some(Advice::at("climax", message, "move this part nearer the end", anatomy.at))
}
