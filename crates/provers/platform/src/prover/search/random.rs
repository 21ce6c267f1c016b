//! A search by random play, for a designer's own controller, which maneuvers may not suit.
//!
//! As in Go-Explore, it keeps an archive of a few states for each region that it has reached, goes
//! back to one, and plays at random from there. The regions that are near the goal take turns with
//! those that have been tried least.

use super::heuristic::Heuristic;
use super::maneuver::stride;
use super::pilot::{EarlyEnd, Pilot};
use super::rollout::Rollout;
use super::simplify::simplified;
use crate::{Inputs, Level, Query, State, Ticks};
use fastrand::Rng;
use levelproof_proof::{Limits, Meter, Stop};
use rustc_hash::FxHashMap;
use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::collections::hash_map::Entry;

/// The states that a region keeps. The first is the earliest, and the rest are drawn at random, so
/// that they differ in speed, in exact place, and in the phases of timed pieces.
const VISITS: usize = 4;
/// Those may be a tick later than the earliest for each so many rollouts from the region. So the way
/// dawdles only where nothing quicker has got on.
const ROLLOUTS_TO_A_TICK: u32 = 2;
/// In sixtieths of a second.
const LONGEST_ROLLOUT: u32 = 64;
/// Of this many rollouts, one is from the region that has been tried least, wherever that is.
const TURNS: u32 = 4;

/// A rollout, or the first part of one.
#[derive(Clone, Copy)]
struct Leg {
    /// The leg that it follows.
    parent: Option<u32>,
    seed: u32,
    ticks: Ticks,
}

#[derive(Clone, Copy)]
struct Visit {
    state: State,
    /// The last leg of the way here.
    leg: Option<u32>,
    ticks: Ticks,
}

#[derive(Default)]
struct ArchiveCell {
    visits: Vec<Visit>,
    rollouts: u32,
}

pub(crate) struct RandomSearch<'a> {
    level: &'a Level,
    query: Query,
    heuristic: Heuristic<'a>,
    random: Rng,
    legs: Vec<Leg>,
    regions: Vec<ArchiveCell>,
    by_key: FxHashMap<u64, u32>,
    /// Each region, by its estimate and a tick for each time that it was tried.
    nearest: BinaryHeap<(Reverse<u32>, u32)>,
    /// Each region, by how often it was tried.
    freshest: BinaryHeap<(Reverse<u32>, u32)>,
    rollouts: u32,
    /// The ticks simulated.
    work: u64,
    /// The least estimate so far, and the work done when it was reached.
    closest: (u32, u64),
    visit_count: usize,
}

impl<'a> RandomSearch<'a> {
    pub(crate) fn new(level: &'a Level, query: Query) -> Self {
        let mut explorer = Self {
            level,
            query,
            heuristic: Heuristic::new(level, &query),
            random: Rng::with_seed(0),
            legs: Vec::new(),
            regions: Vec::new(),
            by_key: FxHashMap::default(),
            nearest: BinaryHeap::new(),
            freshest: BinaryHeap::new(),
            rollouts: 0,
            work: 0,
            closest: (u32::MAX, 0),
            visit_count: 0,
        };
        explorer.keep(&explorer.start(), 0, None);
        explorer
    }

    fn start(&self) -> State {
        self.query.from.unwrap_or_else(|| self.level.start())
    }

    /// Goes on until it arrives, or has come no closer for `patience` ticks for each region. It can be
    /// run again with more.
    pub(crate) fn run(&mut self, patience: u64, limits: &Limits) -> Result<Option<Inputs>, Stop> {
        let mut meter = Meter::new(limits);
        while self.work - self.closest.1 < patience * self.regions.len() as u64 {
            let before = self.work;
            if let Some(last) = self.explore() {
                return Ok(Some(simplified(self.level, &self.query, self.inputs_to(last), limits)));
            }
            meter.spend((self.work - before) as usize, || self.bytes())?;
        }
        Ok(None)
    }

    fn bytes(&self) -> usize {
        size_of_val(&self.legs[..])
            + self.visit_count * size_of::<Visit>()
            + self.regions.len() * 80
    }

    fn next_visit(&mut self) -> Visit {
        let queue = match self.rollouts % TURNS {
            0 => &mut self.freshest,
            _ => &mut self.nearest,
        };
        let mut first = queue.peek_mut().expect("the start's region is always there");
        let (Reverse(priority), region) = *first;
        first.0 = Reverse(priority.saturating_add(1));
        let ArchiveCell { visits, rollouts } = &mut self.regions[region as usize];
        *rollouts = rollouts.saturating_add(1);
        visits[self.random.u8(..visits.len() as u8) as usize]
    }

    /// Plays one rollout, and gives its leg if it arrives.
    fn explore(&mut self) -> Option<Leg> {
        self.rollouts = self.rollouts.wrapping_add(1);
        let (from, query, seed) = (self.next_visit(), self.query, self.rollouts);
        let movement = &self.level.blueprint.movement;
        let mut pilot = Pilot::new(self.level, &query, from.state, true);
        let mut rollout = Rollout::new(seed, &pilot);
        let leg = |ticks| Leg { parent: from.leg, seed, ticks };
        // A state is kept only once play has gone on from it, since most that are about to die must.
        let mut pending: Option<(State, u32)> = None;
        let mut end = Ok(());
        while end.is_ok() && pilot.ticks < movement.ticks(LONGEST_ROLLOUT) {
            end = (0..stride(movement)).try_for_each(|_| rollout.tick(&mut pilot));
            if end.is_ok()
                && let Some((state, ticks)) = pending.replace((pilot.state, pilot.ticks))
            {
                self.keep(&state, from.ticks + ticks, Some(leg(ticks)));
            }
        }
        self.work += u64::from(pilot.ticks);
        let is_new = |state| !self.by_key.contains_key(&self.heuristic.region_key(state));
        if end == Err(EarlyEnd::Died) && query.may_die && is_new(&pilot.state) {
            self.keep(&pilot.state, from.ticks + pilot.ticks, Some(leg(pilot.ticks)));
        }
        (end == Err(EarlyEnd::Arrived)).then(|| leg(pilot.ticks))
    }

    fn keep(&mut self, state: &State, ticks: Ticks, leg: Option<Leg>) {
        let region = match self.by_key.entry(self.heuristic.region_key(state)) {
            Entry::Occupied(known) => *known.get(),
            Entry::Vacant(unknown) => {
                let (region, estimate) =
                    (self.regions.len() as u32, self.heuristic.estimate(state));
                if estimate < self.closest.0 {
                    self.closest = (estimate, self.work);
                }
                self.regions.push(ArchiveCell::default());
                self.nearest.push((Reverse(estimate), region));
                self.freshest.push((Reverse(0), region));
                *unknown.insert(region)
            }
        };
        let ArchiveCell { visits, rollouts } = &mut self.regions[region as usize];
        let max_delay = *rollouts / ROLLOUTS_TO_A_TICK;
        let slot = match visits.first() {
            Some(earliest) if ticks > earliest.ticks + max_delay => return,
            Some(earliest) if ticks >= earliest.ticks => self.random.u8(1..4 * VISITS as u8).into(),
            _ => 0,
        };
        if slot >= VISITS {
            return;
        }
        self.legs.extend(leg);
        let visit = Visit { state: *state, leg: leg.map(|_| self.legs.len() as u32 - 1), ticks };
        match visits.get_mut(slot) {
            Some(old) => *old = visit,
            None => {
                visits.reserve_exact(1);
                visits.push(visit);
                self.visit_count += 1;
            }
        }
    }

    fn inputs_to(&self, last: Leg) -> Inputs {
        let parent = |leg: &Leg| Some(self.legs[leg.parent? as usize]);
        let legs: Vec<_> = std::iter::successors(Some(last), parent).collect();
        let (mut inputs, mut state) = (Inputs::default(), self.start());
        for leg in legs.iter().rev() {
            let mut pilot = Pilot::new(self.level, &self.query, state, true);
            pilot.log = Some(&mut inputs);
            let mut rollout = Rollout::new(leg.seed, &pilot);
            let _ = (0..leg.ticks).try_for_each(|_| rollout.tick(&mut pilot));
            state = pilot.state;
        }
        inputs
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Goal;
    use crate::{Area, Blueprint, Cell, Movement, Run};
    use std::time::Duration;

    /// A floor with a gap of some tiles after its third.
    fn gap(width: usize) -> Level {
        let mut blueprint = Blueprint::new(width + 6, 6, Movement::JUMPER);
        let cell = |column, row| Area::of_cell(Cell { column, row }, blueprint.tile);
        blueprint.walls = (0..3).chain(width + 3..width + 6).map(|it| cell(it, 5)).collect();
        blueprint.exits = vec![cell(width + 5, 4)];
        blueprint.start = Cell { column: 0, row: 4 };
        Level::new(blueprint).unwrap()
    }

    fn explored(level: &Level) -> Option<Inputs> {
        let mut explorer = RandomSearch::new(level, Query::to(Goal::Exit));
        explorer.run(1_000, &Limits::new(Duration::MAX)).unwrap()
    }

    #[test]
    fn random_play_finds_one_win_every_time_and_gives_up_where_there_is_none() {
        let level = gap(5);
        let (inputs, mut run) = (explored(&level).unwrap(), Run::new(&level));
        run.play(&inputs, |_, _| {});
        assert!(run.is_won() && run.deaths() == 0);
        assert_eq!(explored(&level), Some(inputs));
        assert_eq!(explored(&gap(9)), None);
    }

    #[test]
    fn presses_that_a_win_does_without_are_dropped() {
        let (level, limits) = (gap(0), Limits::new(Duration::MAX));
        let inputs = "RU*5 L*3 RJ*2 -*4 RV*90".parse().unwrap();
        assert_eq!(simplified(&level, &Query::to(Goal::Exit), inputs, &limits).iter().len(), 1);
    }
}
