//! Best-first search over maneuvers.
//!
//! A node is a state that a maneuver has led to, usually a place to stand. Its priority is the
//! ticks spent so far plus a weighted estimate of those to go. A node is expanded in several
//! [`Round`]s, each queued with a greater delay, so that the plainest maneuvers are tried
//! everywhere before odd ones are tried anywhere.

mod dominance;
mod expand;
mod queues;

use super::candidates::maneuvers;
use super::effort::{Effort, Tactics};
use super::heuristic::Heuristic;
use super::maneuver::{Maneuver, Round};
use super::pilot::Pilot;
use super::timing_window::WindowMeter;
use crate::sim::kernel::{Flags, Pickups};
use crate::{Inputs, Level, Query, Reach, State, Ticks};
use levelproof_proof::{Limits, Meter, Stop};
use rustc_hash::{FxHashMap, FxHashSet};
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// The queues, in the order in which they are served.
const ORDINARY: usize = 0;
const DEATHS: usize = 1;
const RANDOM: usize = 2;
const TICKS: usize = 3;

/// All that a death keeps: the checkpoint, flags, gifts and pickups.
type RespawnKey = (Option<u8>, Flags, u8, Pickups);

#[derive(Clone, Copy)]
struct Node {
    state: State,
    parent: u32,
    maneuver: Maneuver,
    throws_relays: bool,
    /// Ticks, and penalties in ticks.
    cost: u32,
    key: u64,
    has_arrived: bool,
    /// Whether the penalty for its timing window is still to be added.
    is_window_unmeasured: bool,
}

pub(crate) struct Search<'a> {
    level: &'a Level,
    query: Query,
    heuristic: Heuristic<'a>,
    window_meter: Option<WindowMeter>,
    nodes: Vec<Node>,
    /// A priority, a node, and what to try from it. Among equals the newest node comes first.
    queues: [BinaryHeap<(Reverse<u32>, u32, Round)>; 4],
    /// For each key, the most charge with which it has been gone on from.
    places: FxHashMap<u64, i32>,
    motions: FxHashMap<u64, i32>,
    respawns: FxHashSet<RespawnKey>,
    /// How often each round has been queued on each cell.
    repeats: FxHashMap<(u64, Round), u32>,
    /// The ticks simulated for each queue.
    work: [u64; 4],
    /// The least estimate so far, and the work done when it was reached.
    closest: (u32, u64),
    /// The least estimate of a place to stand, and its node.
    furthest: (u32, u32),
}

impl<'a> Search<'a> {
    pub(crate) fn new(level: &'a Level, query: Query) -> Self {
        let state = query.from.unwrap_or_else(|| level.start());
        let root = Node {
            state,
            parent: 0,
            maneuver: Maneuver::Wait(0),
            throws_relays: false,
            cost: 0,
            key: 0,
            has_arrived: false,
            is_window_unmeasured: false,
        };
        let mut search = Self {
            level,
            query,
            heuristic: Heuristic::new(level, &query),
            window_meter: query.is_gentle.then(|| WindowMeter::new(level)),
            nodes: vec![root],
            queues: Default::default(),
            places: FxHashMap::default(),
            motions: FxHashMap::default(),
            respawns: FxHashSet::default(),
            repeats: FxHashMap::default(),
            work: [0; 4],
            closest: (u32::MAX, 0),
            furthest: (u32::MAX, 0),
        };
        // Dying only to begin again as before is no way forward.
        if state == level.respawn(&state, state.checkpoint()) {
            search.respawns.insert(search.respawn_key(&state));
        }
        search.enqueue(ORDINARY, 0, Round::Obvious);
        search
    }

    pub(crate) fn run(&mut self, effort: Effort, limits: &Limits) -> Result<Option<Inputs>, Stop> {
        let mut meter = Meter::new(limits);
        let mut list = Vec::new();
        let brief_ticks = Tactics::of(self.level).brief_ticks;
        let patience = 20 * (self.level.blueprint.columns * self.level.blueprint.rows) as u64;
        while let Some(queue) = self.next_queue(effort) {
            let most = match effort {
                Effort::Glance => self.closest.1 + patience,
                Effort::Brief => brief_ticks,
                _ => u64::MAX,
            };
            if self.work[ORDINARY] > most {
                break;
            }
            let Some((_, id, round)) = self.queues[queue].pop() else { break };
            if round == Round::Obvious && !self.admit(id) {
                continue;
            }
            let node = self.nodes[id as usize];
            if node.has_arrived {
                return Ok(Some(self.inputs_to(id)));
            }
            if round != Round::Obvious
                && queue != TICKS
                && self
                    .best_charge(node.key, &node.state)
                    .is_some_and(|best| best > node.state.charge)
            {
                continue;
            }
            maneuvers(
                self.level,
                &node.state,
                round,
                self.heuristic.is_timed_at(&node.state),
                &mut list,
            );
            let may_help =
                self.query.may_die && !self.respawns.contains(&self.respawn_key(&node.state));
            list.extend(
                (round == Round::Obvious && may_help && self.can_die_by_waiting(&node.state))
                    .then_some(Maneuver::WaitToDie),
            );
            let ticks: Ticks =
                list.drain(..).map(|maneuver| self.attempt(id, maneuver, true)).sum();
            self.work[queue] += u64::from(ticks) + 1;
            self.schedule_after(id, round);
            meter.spend(ticks as usize + 1, || self.bytes())?;
        }
        Ok(None)
    }

    /// Whether a bound holds every state that the search has stood on, and any win among them.
    pub(crate) fn is_inside(&self, reach: &Reach) -> bool {
        let is_inside = |node: &Node| {
            (reach.may_win || !node.has_arrived) && reach.holds(self.level, &node.state)
        };
        self.nodes.iter().all(is_inside)
    }

    /// The footing so far that seems nearest to the goal.
    pub(crate) fn furthest(&self) -> State {
        self.nodes[self.furthest.1 as usize].state
    }

    fn bytes(&self) -> usize {
        let entries = self.queues.iter().map(BinaryHeap::len).sum::<usize>()
            + 3 * (self.places.capacity() + self.motions.capacity());
        size_of_val(&self.nodes[..]) + entries * 16
    }

    fn respawn_key(&self, state: &State) -> RespawnKey {
        (
            state.checkpoint,
            state.flags & self.heuristic.relevant,
            state.mode.gifts,
            self.heuristic.collected(state),
        )
    }

    fn can_die_by_waiting(&self, state: &State) -> bool {
        let blueprint = &self.level.blueprint;
        let is_watched = || {
            (0..blueprint.watchers.len())
                .any(|watcher| self.level.ever_sees(watcher, self.level.body(state).centre()))
        };
        if state.mode.is_lit {
            is_watched()
        } else {
            blueprint.movement.charge.is_some_and(|charge| charge.drain > 0)
        }
    }

    fn log(&self, node: &Node, inputs: &mut Inputs) {
        let mut pilot = Pilot::new(
            self.level,
            &self.query,
            self.nodes[node.parent as usize].state,
            node.throws_relays,
        );
        pilot.log = Some(inputs);
        let _ = pilot.perform(node.maneuver);
    }

    fn inputs_to(&self, id: u32) -> Inputs {
        let line: Vec<_> =
            std::iter::successors(Some(id), |&id| Some(self.nodes[id as usize].parent))
                .take_while(|&id| id != 0)
                .collect();
        let mut inputs = Inputs::default();
        line.iter().rev().for_each(|&id| self.log(&self.nodes[id as usize], &mut inputs));
        inputs
    }
}
