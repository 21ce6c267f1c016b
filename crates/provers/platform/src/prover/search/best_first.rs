use super::Query;
use super::footwork::{can_climb, can_walk};
use super::guide::Guide;
use super::maneuver::{End, Flight, Maneuver, Pilot};
use super::repertoire::{Round, maneuvers};
use crate::kernel::Flags;
use crate::pickups::Pickups;
use crate::prover::bound::Reach;
use crate::prover::dashes_among_pieces;
use crate::prover::window::Gauge;
use crate::{Buttons, Inputs, Level, State, TICKS_PER_SECOND};
use levelproof_proof::{Limits, Meter, Stop};
use rustc_hash::{FxHashMap, FxHashSet};
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// How hard to look. A search can be run again with more.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(crate) enum Effort {
    /// Ordinary maneuvers, while they keep getting closer.
    Glance,
    /// Ordinary maneuvers, for about as long as a tight bound would take.
    Brief,
    /// Every ordinary maneuver, and dying once those lead nowhere.
    Plain,
    /// Odd flights and single ticks as well, for a while.
    Inventive,
    /// Those until none is left.
    Thorough,
}

impl Effort {
    /// What is worth spending on a real win, which would make a bound needless.
    pub(crate) fn before_a_bound(level: &Level) -> Self {
        if dashes_among_pieces(level) { Self::Brief } else { Self::Glance }
    }
}

/// The queues, in the order in which they are served.
const ORDINARY: usize = 0;
const DEATHS: usize = 1;
const ODD: usize = 2;
const TICKS: usize = 3;

/// In ticks simulated: about a tenth of a second.
const STALL_TICKS: u64 = 1_500_000;
/// In sixtieths of a second: how long a round is put off for each time that it has come up on the
/// same cell. Without it, every phase of a timed piece is tried before a way round.
const REPEAT_PENALTY: u32 = 100;
/// The same for a player in the air or in water, in a search for the best way. No window is measured
/// there, and a pool has so many states that all those of lower cost cannot be tried.
const AIRBORNE_REPEAT_PENALTY: u32 = 4;
/// How often odd flights are drawn from one place.
const ODD_ROUNDS: u8 = 24;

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
    is_ungauged: bool,
}

pub(crate) struct Search<'a> {
    level: &'a Level,
    query: Query,
    guide: Guide<'a>,
    gauge: Option<Gauge>,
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
            is_ungauged: false,
        };
        let mut search = Self {
            level,
            query,
            guide: Guide::new(level, &query),
            gauge: query.is_gentle.then(|| Gauge::new(level)),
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
        let patience = 20 * (self.level.blueprint.columns * self.level.blueprint.rows) as u64;
        while let Some(queue) = self.next_queue(effort) {
            let most = match effort {
                Effort::Glance => self.closest.1 + patience,
                Effort::Brief if dashes_among_pieces(self.level) => 6 * STALL_TICKS,
                Effort::Brief => 2 * STALL_TICKS,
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
                self.guide.is_timed_at(&node.state),
                &mut list,
            );
            let may_help =
                self.query.may_die && !self.respawns.contains(&self.respawn_key(&node.state));
            list.extend(
                (round == Round::Obvious && may_help && self.is_perishable(&node.state))
                    .then_some(Maneuver::Perish),
            );
            let ticks: u32 = list.drain(..).map(|maneuver| self.attempt(id, maneuver, true)).sum();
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

    fn next_queue(&self, effort: Effort) -> Option<usize> {
        let is_ready = |queue: &usize| !self.queues[*queue].is_empty();
        let is_stuck = self.work[ORDINARY] > self.closest.1 + STALL_TICKS;
        let plain: &[usize] = match effort {
            Effort::Glance => &[ORDINARY],
            _ if is_stuck && self.query.takes_any_way() => &[DEATHS, ORDINARY],
            _ => &[ORDINARY, DEATHS],
        };
        let plain = plain.iter().copied().find(is_ready);
        let is_allowed = effort == Effort::Thorough
            || effort == Effort::Inventive && self.work[ODD] + self.work[TICKS] < STALL_TICKS;
        // A tick of its own costs several times one within a flight.
        let share = |queue: &usize| self.work[*queue] * if *queue == TICKS { 3 } else { 1 };
        plain.or_else(|| {
            [ODD, TICKS].into_iter().filter(|queue| is_allowed && is_ready(queue)).min_by_key(share)
        })
    }

    /// Whether a node is worth going on from, now that its turn has come.
    fn admit(&mut self, id: u32) -> bool {
        let node = self.nodes[id as usize];
        if !node.has_arrived && !self.improves(node.key, &node.state) {
            return false;
        }
        if let Some(gauge) = self.gauge.as_ref().filter(|_| node.is_ungauged) {
            let (from, mut inputs) = (self.nodes[node.parent as usize].state, Inputs::default());
            self.log(&node, &mut inputs);
            /// A tick of window is then worth four seconds.
            const CAUTION: u32 = 64;
            let weight = if self.query.is_cautious { CAUTION } else { 1 };
            let penalty = gauge.penalty(from, &inputs).saturating_mul(weight);
            self.nodes[id as usize] =
                Node { cost: node.cost.saturating_add(penalty), is_ungauged: false, ..node };
            if penalty > 0 {
                self.enqueue(ORDINARY, id, Round::Obvious);
                return false;
            }
        }
        self.places.insert(self.guide.with_collected(node.key, &node.state), node.state.charge);
        if let Some(harvest) = &mut self.guide.harvest {
            harvest.note(node.key, node.state.pickups);
        }
        true
    }

    /// The most charge with which a place has been gone on from. More pickups outdo any charge.
    fn best_charge(&self, key: u64, state: &State) -> Option<i32> {
        match &self.guide.harvest {
            Some(harvest) if harvest.is_outdone(key, &state.pickups) => Some(i32::MAX / 2),
            _ => self.places.get(&self.guide.with_collected(key, state)).copied(),
        }
    }

    /// A little more charge is not worth searching a place again for.
    fn margin(&self) -> i32 {
        self.level.blueprint.movement.charge.map_or(0, |charge| charge.full / 24)
    }

    fn improves(&self, key: u64, state: &State) -> bool {
        let is_full =
            self.level.blueprint.movement.charge.is_some_and(|charge| state.charge == charge.full);
        self.best_charge(key, state)
            .is_none_or(|best| state.charge > best + if is_full { 0 } else { self.margin() })
    }

    fn schedule_after(&mut self, id: u32, round: Round) {
        match round {
            Round::Obvious => self.enqueue(ORDINARY, id, Round::Jumps),
            Round::Jumps => self.enqueue(ORDINARY, id, Round::Styles),
            Round::Styles => self.enqueue(ORDINARY, id, Round::Dashes),
            Round::Dashes => {
                self.enqueue(ODD, id, Round::Oddities(0));
                self.enqueue(TICKS, id, Round::Ticks);
            }
            Round::Oddities(nth) if nth + 1 < ODD_ROUNDS => {
                self.enqueue(ODD, id, Round::Oddities(nth + 1))
            }
            Round::Oddities(_) | Round::Ticks => {}
        }
    }

    fn enqueue(&mut self, queue: usize, id: u32, round: Round) {
        let node = &self.nodes[id as usize];
        let estimate = if node.has_arrived { 0 } else { self.guide.estimate(&node.state) };
        if estimate < self.closest.0 {
            self.closest = (estimate, self.work[ORDINARY]);
        }
        if estimate < self.furthest.0 && node.state.has_footing() {
            self.furthest = (estimate, id);
        }
        // Charge that is missing counts as the time to make it up, so the player fills up when they can.
        let charge = self
            .level
            .blueprint
            .movement
            .charge
            .filter(|charge| charge.fill > 0 && !self.query.hurries && !node.has_arrived);
        let shortfall = charge
            .map_or(0, |charge| ((charge.full - node.state.charge) * 3 / 2 / charge.fill) as u32);
        let greed = match self.query {
            Query { hurries: true, .. } => 4,
            Query { is_gentle: true, .. } => 7,
            _ => 12,
        };
        let sixtieths = match round {
            Round::Obvious | Round::Ticks => 0,
            Round::Jumps => 20,
            Round::Styles => 80,
            Round::Dashes => 200,
            Round::Oddities(nth) => 30 * u32::from(nth),
        };
        let penalty = match round {
            _ if queue != ORDINARY || node.has_arrived && round == Round::Obvious => 0,
            Round::Obvious if self.query.takes_any_way() => 0,
            _ if self.query.takes_any_way() => REPEAT_PENALTY,
            _ if node.state.has_footing() || self.level.blueprint.controller.is_some() => 0,
            Round::Obvious => AIRBORNE_REPEAT_PENALTY,
            _ => REPEAT_PENALTY,
        };
        let mut repeats = 0;
        if penalty > 0 {
            let count = self.repeats.entry((self.guide.cell_key(&node.state), round)).or_default();
            repeats = std::mem::replace(count, (*count + 1).min(u16::MAX.into()));
        }
        let delay = (sixtieths + repeats * penalty) * self.level.blueprint.movement.tick_rate
            / TICKS_PER_SECOND;
        let spent = if queue >= ODD { 0 } else { node.cost };
        let priority = spent.saturating_add(estimate * greed / 4 + shortfall + delay);
        self.queues[queue].push((Reverse(priority), id, round));
    }

    fn respawn_key(&self, state: &State) -> RespawnKey {
        (
            state.checkpoint,
            state.flags & self.guide.relevant,
            state.mode.gifts,
            self.guide.collected(state),
        )
    }

    fn is_perishable(&self, state: &State) -> bool {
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

    /// Flies one maneuver, keeps where it leads if that is new, and gives the ticks that it took.
    fn attempt(&mut self, parent: u32, maneuver: Maneuver, throws_relays: bool) -> u32 {
        let (level, from) = (self.level, self.nodes[parent as usize]);
        let mut pilot = Pilot::new(level, &self.query, from.state, throws_relays);
        let end = pilot.perform(maneuver);
        let (state, mut ticks, ladders) = (pilot.state, pilot.ticks, pilot.ladders_passed);
        let toll = match maneuver {
            Maneuver::Fly(flight) if self.query.hurries => u32::from(flight.hold > 0),
            Maneuver::Fly(flight) => {
                let extras = flight.dashes.1 + u8::from(flight.dashes_early) + flight.air_jumps.1;
                // An air jump out of a drop has no window to be judged by.
                let is_ungaugeable =
                    self.query.is_gentle && flight.hold == 0 && flight.air_jumps.1 > 0;
                10 * u32::from(flight.hold > 0)
                    + 60 * u32::from(extras)
                    + 2_000 * u32::from(is_ungaugeable)
            }
            Maneuver::Hold { press, .. } if !self.query.hurries => {
                10 * u32::from(press != Buttons::NONE) + 60 * u32::from(press.has(Buttons::DASH))
            }
            // It slides a long way toward the goal, and would be taken for that alone.
            Maneuver::Brake if !self.query.hurries => ticks,
            _ => 0,
        };
        let is_ungauged = matches!(maneuver, Maneuver::Fly(flight) if flight.hold > 0);
        let cost = from.cost.saturating_add(ticks + toll);
        let node = Node {
            state,
            parent,
            maneuver,
            throws_relays,
            cost,
            key: 0,
            has_arrived: false,
            is_ungauged,
        };
        match end {
            Err(End::Arrived) => {
                self.add(ORDINARY, Node { has_arrived: true, ..node }, Round::Obvious)
            }
            Err(End::Died)
                if self.query.may_die && self.respawns.insert(self.respawn_key(&state)) =>
            {
                self.add(
                    DEATHS,
                    Node { key: self.guide.place_key(&state, false), is_ungauged: false, ..node },
                    Round::Obvious,
                );
            }
            Err(End::Died | End::Wasted) => {}
            Ok(()) => self.keep(&from.state, node),
        }
        // A relay can do harm as well as good, so the same way is tried without it.
        let has_thrown = (state.flags ^ from.state.flags) & level.all_relays() != 0;
        if throws_relays && has_thrown {
            ticks += self.attempt(parent, maneuver, false);
        }
        if let Maneuver::Fly(flight @ Flight { catches: 0, .. }) = maneuver {
            for catches in 1..=ladders {
                ticks += self.attempt(
                    parent,
                    Maneuver::Fly(Flight { catches, ..flight }),
                    throws_relays,
                );
            }
        }
        ticks
    }

    fn keep(&mut self, from: &State, node: Node) {
        let (level, state) = (self.level, &node.state);
        if let Maneuver::Tick(_) = node.maneuver {
            let key = self.guide.motion_key(state);
            if self.motions.get(&key).is_some_and(|&best| state.charge <= best + self.margin() / 4)
            {
                return;
            }
            self.motions.insert(key, state.charge);
            self.add(TICKS, node, Round::Ticks);
        }
        if !state.has_footing() || state.mode.dash > 0 {
            // Where something has happened in the air, there is a choice to make.
            let key = (level.has_extras() && !matches!(node.maneuver, Maneuver::Tick(_)))
                .then(|| self.guide.air_key(state));
            if let Some(key) = key.filter(|&key| self.improves(key, state)) {
                self.add(ORDINARY, Node { key, ..node }, Round::Obvious);
            }
            return;
        }
        if let Maneuver::Fly(flight) = node.maneuver {
            // Walking does as well as a jump that comes down on the platform that it left.
            let has_gained = state.flags != from.flags
                || state.checkpoint != from.checkpoint
                || state.pickups != from.pickups
                || state.mode.is_climbing
                || state.charge > from.charge && !from.mode.is_lit;
            let may_dodge = !level.blueprint.watchers.is_empty()
                && (flight.dashes.1 > 0 || self.queues[ORDINARY].is_empty());
            // Any listed piece could lie on that platform, and have to be jumped over.
            if !has_gained
                && !level.has_extras()
                && !may_dodge
                && level.platform_under(state) == level.platform_under(from)
            {
                return;
            }
        }
        let is_at_end = match node.maneuver {
            Maneuver::Walk { direction, .. } | Maneuver::RunUp(direction) => {
                !can_walk(level, state, direction)
            }
            Maneuver::Wait(_) | Maneuver::Recharge => {
                [-1, 1].iter().any(|&way| !can_walk(level, state, way))
            }
            // The end of a ladder, or a ceiling over it.
            Maneuver::Climb { way, .. } => state.mode.is_climbing && !can_climb(level, state, way),
            _ => false,
        };
        let key = self.guide.place_key(state, is_at_end);
        if self.improves(key, state) {
            self.add(ORDINARY, Node { key, ..node }, Round::Obvious);
        }
    }

    fn add(&mut self, queue: usize, node: Node, round: Round) {
        self.nodes.push(node);
        self.enqueue(queue, self.nodes.len() as u32 - 1, round);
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
