//! Finds the crossing at which the way to the target breaks.
//!
//! Most footholds that are out of reach are beside the point, such as a roof. So this is a search for
//! the cheapest way to the target, on which what the bound does is free, and each crossing costs more
//! the further it is from being possible. The first crossing of that way is then put to trial.

use super::Diagnosis;
use super::crossing::{Crossing, Foothold, FootholdKind};
use crate::geometry::{Region, Span};
use crate::prover::bound::{BoundQuery, explore};
use crate::{Cause, Obstacle, Reach};
use levelproof_proof::Stop;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// The most bounds from footholds, and the most crossings that are put to trial.
const MAX_BOUNDS: usize = 48;
const MAX_TRIALS: usize = 8;
/// The most footholds that are paired on either side. Those nearest to the target are kept.
const MAX_PAIRED: usize = 1_500;
/// The most crossings to one foothold that one bound adds.
const MAX_APPROACHES: usize = 6;
/// A ledge is a stopover if the crossings to it and from it each have this share of the excess.
const STOPOVER_SHARE: f64 = 0.9;

/// The cost of a crossing that is neither too long nor too high is twice this.
const CROSSING: f64 = 1_000.0;
/// The cost of each cell by which a crossing strays from the way that a flying player would take.
const DETOUR: u32 = 80;
const LONGEST_DETOUR: u32 = 10;
/// The cost of each tile up times each tile across. A wall is blamed from its foot, and not from a
/// crate some way off.
const SLANT: u32 = 40;
/// What each cell from a foothold to the target is expected to cost.
const TO_GO: u32 = 10;
const LONGEST_TO_GO: u32 = 200;

/// A way that ends with a crossing.
#[derive(Clone, Copy)]
struct Approach {
    crossing: Crossing,
    /// The index of the foothold that it ends at.
    landing: usize,
    cost: u32,
    /// The index of the way that is its first crossing alone, unless it is that itself.
    first: Option<usize>,
}

#[derive(Clone, Copy, PartialEq)]
enum Status {
    Unvisited,
    /// A bound gets there, and not to the target.
    Visited,
    /// The bound from there gets to the target.
    LeadsOn,
}

struct Frontier<'a> {
    diagnosis: &'a Diagnosis<'a>,
    footholds: Vec<Foothold>,
    statuses: Vec<Status>,
    ways: Vec<Approach>,
    /// Indices of ways, the cheapest first.
    waiting: BinaryHeap<Reverse<(u32, usize)>>,
}

impl Diagnosis<'_> {
    /// The first crossing on the way to the target, if a trial shows one of `causes` there.
    pub(super) fn find_crossing(&self, causes: &[Cause]) -> Result<Option<Obstacle>, Stop> {
        let (level, headroom) = (self.level, self.level.blueprint.movement.greatest_rise());
        let mut frontier = Frontier::new(self);
        let mut nearest = frontier.visit(self.reach, None);
        // For a level with so many obstacles that no way is followed to its end.
        let mut advances = Vec::new();
        let mut tried = Vec::new();
        let mut bounds = 0;
        while let Some(Reverse((_, index))) = frontier.waiting.pop() {
            if bounds == MAX_BOUNDS || tried.len() == MAX_TRIALS || self.limits.is_over() {
                break;
            }
            let way = frontier.ways[index];
            let (first, landing) = (way.first.unwrap_or(index), frontier.footholds[way.landing]);
            let status = frontier.statuses[way.landing];
            if status == Status::Visited || !way.crossing.is_open(level, &landing, headroom) {
                continue;
            }
            if frontier.has_stopover(&way.crossing, &landing) {
                continue;
            }
            if status == Status::Unvisited {
                let Some(from) = landing.arrival(level, way.crossing.to) else { continue };
                let is_enough = |reach: &Reach| self.target.is_in(level, reach);
                // The ground that is in reach already is known to lead nowhere.
                let is_new =
                    |platform: usize, span: Span| match platform.checked_sub(level.ledges.len()) {
                        Some(_) => !self.reach.stands_on(level, platform),
                        None => self.reach.ledges[platform]
                            .is_none_or(|known| known.hull(span) != known),
                    };
                let question = BoundQuery {
                    from,
                    respawns: false,
                    goes_on_from: &is_new,
                    is_enough: &is_enough,
                };
                let onward = explore(level, self.tier, &question, &self.limits)?;
                bounds += 1;
                if !is_enough(&onward) {
                    let to_go = frontier.visit(&onward, Some(index));
                    frontier.statuses[way.landing] = Status::Visited;
                    advances.extend((to_go < nearest).then_some(first));
                    nearest = nearest.min(to_go);
                    continue;
                }
                frontier.statuses[way.landing] = Status::LeadsOn;
            }
            if !tried.contains(&first) {
                tried.push(first);
                if let Some(obstacle) = frontier.put_to_trial(first, causes)? {
                    return Ok(Some(obstacle));
                }
            }
        }
        match advances.pop().filter(|first| !tried.contains(first)) {
            Some(first) => frontier.put_to_trial(first, causes),
            None => Ok(None),
        }
    }
}

impl<'a> Frontier<'a> {
    fn new(diagnosis: &'a Diagnosis<'a>) -> Self {
        let level = diagnosis.level;
        let targets = diagnosis
            .target
            .regions(level)
            .map(|region| Foothold { kind: FootholdKind::Target, region });
        let mut footholds = Foothold::all(level, diagnosis.reach);
        footholds.sort_by_cached_key(|foothold| least_to_go(diagnosis, foothold.region));
        footholds.splice(..0, targets);
        let status = |foothold: &Foothold| match foothold.kind {
            FootholdKind::Target => Status::LeadsOn,
            _ => Status::Unvisited,
        };
        let statuses = footholds.iter().map(status).collect();
        Self { diagnosis, footholds, statuses, ways: Vec::new(), waiting: BinaryHeap::new() }
    }

    /// Adds the crossings from all that is new in a bound, which was run from the end of the way
    /// `after` or else from the start. Gives the fewest cells to go from there.
    fn visit(&mut self, reach: &Reach, after: Option<usize>) -> u32 {
        let (diagnosis, level) = (self.diagnosis, self.diagnosis.level);
        let mut takeoffs = Vec::new();
        for (foothold, status) in self.footholds.iter().zip(&mut self.statuses) {
            if *status == Status::Unvisited && foothold.is_in(level, reach) {
                *status = Status::Visited;
                takeoffs.push(foothold.region);
            }
        }
        takeoffs.truncate(MAX_PAIRED);
        if takeoffs.is_empty() && after.is_none() {
            takeoffs.push(Region::point(level.start().position()));
        }
        let spent = after.map_or(0, |way| self.ways[way].cost);
        let first = after.map(|way| self.ways[way].first.unwrap_or(way));
        let landings = self.footholds.iter().zip(&self.statuses).enumerate();
        let landings = landings.filter(|(_, (_, status))| **status != Status::Visited);
        for (landing, (foothold, _)) in landings.take(MAX_PAIRED) {
            let crossings = takeoffs.iter().flat_map(|&it| Crossing::between(it, foothold.region));
            let mut approaches: Vec<_> = crossings.map(|it| (cost(diagnosis, &it), it)).collect();
            approaches.sort_by_key(|&(cost, _)| cost);
            for (cost, crossing) in approaches.into_iter().take(MAX_APPROACHES) {
                let cost = spent.saturating_add(cost);
                let expected = diagnosis.to_go(crossing.to).min(LONGEST_TO_GO) * TO_GO;
                self.waiting.push(Reverse((cost.saturating_add(expected), self.ways.len())));
                self.ways.push(Approach { crossing, landing, cost, first });
            }
        }
        takeoffs.first().map_or(u32::MAX, |&nearest| least_to_go(diagnosis, nearest))
    }

    /// Whether a ledge on the way makes two easier crossings of one. The landing is then not the next.
    fn has_stopover(&self, crossing: &Crossing, landing: &Foothold) -> bool {
        let (level, movement) = (self.diagnosis.level, &self.diagnosis.level.blueprint.movement);
        let (excess, headroom) = (crossing.excess(movement), movement.greatest_rise());
        let is_easier = |from: Region, to: &Foothold| {
            Crossing::between(from, to.region).any(|leg| {
                leg.excess(movement) < excess * STOPOVER_SHARE && leg.is_open(level, to, headroom)
            })
        };
        let around = crossing.region(level, headroom);
        let mut ledges = self.footholds.iter().filter(|it| it.kind == FootholdKind::Ledge);
        ledges.any(|ledge| {
            ledge.region.meets(around)
                && is_easier(Region::point(crossing.from), ledge)
                && is_easier(ledge.region, landing)
        })
    }

    fn put_to_trial(&self, way: usize, causes: &[Cause]) -> Result<Option<Obstacle>, Stop> {
        let Approach { crossing, landing, .. } = self.ways[way];
        let landing = &self.footholds[landing];
        for &cause in causes {
            if self.diagnosis.is_shown(cause, &crossing, landing)? {
                return Ok(Some(self.diagnosis.at_crossing(&crossing, landing, cause)));
            }
        }
        Ok(None)
    }
}

fn least_to_go(diagnosis: &Diagnosis, region: Region) -> u32 {
    let points = region.points(diagnosis.level.blueprint.tile);
    points.map(|point| diagnosis.to_go(point)).min().unwrap_or(u32::MAX)
}

fn cost(diagnosis: &Diagnosis, crossing: &Crossing) -> u32 {
    let blueprint = &diagnosis.level.blueprint;
    let cells =
        (crossing.run().unsigned_abs() + crossing.rise().unsigned_abs()) / blueprint.tile as u32;
    // It is more than its own length nearer to the target only if a wall is in its way.
    let detour = (diagnosis.to_go(crossing.to) + cells).abs_diff(diagnosis.to_go(crossing.from));
    let jump = (CROSSING * (1.0 + crossing.excess(&blueprint.movement))) as u32;
    let tiles = |length: i32| (length.max(0) / blueprint.tile) as u32;
    let slant = (tiles(crossing.run()) * tiles(crossing.rise())).saturating_mul(SLANT);
    // Each cell that it spans is one less to go, which must not make it the cheaper.
    jump.saturating_add(slant)
        .saturating_add(detour.min(LONGEST_DETOUR) * DETOUR + cells * (TO_GO + 1))
}
