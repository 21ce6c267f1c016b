//! Runs the tick on every box until none grows.

use super::box_player::{BoxPlayer, BoxSettings, DiscreteState, StateBox};
use super::branches::Branches;
use super::cells::Cells;
use super::facts::{Fact, Facts};
use super::script::IntervalMachine;
use super::{BoundQuery, Precision};
use crate::geometry::Span;
use crate::sim::kernel::{Player, Tick, Var};
use crate::terrain::Footing;
use crate::{Level, Outcome, Reach, State};
use levelproof_proof::{Limits, Meter, Stop};
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// A box's place in a round: footings first, and then flights by air jumps, speed and height. That
/// is the order in which a flight goes through them, so most are run once in a round.
type Rank = (u8, i32, i32);

/// A box's round, its rank in that, and its index.
type QueueOrder = (u32, Rank, u32);

#[derive(Default)]
struct Queue {
    /// The charge and the turn of each box. Those with most charge go first, since what they reach
    /// need not be reached again with less.
    waiting: BinaryHeap<(i32, Reverse<QueueOrder>)>,
    round: u32,
    rank: Rank,
}

impl Queue {
    #[inline]
    fn push(&mut self, id: u32, class: &DiscreteState, vars: &[Span]) {
        let rank = match class.mode.has_footing() {
            true => (0, i32::MIN, 0),
            false => {
                (class.mode.air_jumps, vars[Var::VelocityY as usize].low, vars[Var::Y as usize].low)
            }
        };
        let turn = (self.round + u32::from(rank < self.rank), rank, id);
        self.waiting.push((vars[Var::Charge as usize].high, Reverse(turn)));
    }

    #[inline]
    fn pop(&mut self) -> Option<u32> {
        let id;
        (_, Reverse((self.round, self.rank, id))) = self.waiting.pop()?;
        Some(id)
    }
}

pub(super) struct Fixpoint<'a> {
    pub(super) level: &'a Level,
    query: &'a BoundQuery<'a>,
    pub(super) settings: BoxSettings,
    pub(super) cells: Cells<'a>,
    pub(super) facts: Facts,
    pub(super) script: Option<IntervalMachine<'a>>,
    branches: Branches,
    queue: Queue,
    /// For the start and each checkpoint, how many of the deaths have respawned there.
    respawned: Vec<usize>,
}

impl<'a> Fixpoint<'a> {
    pub(super) fn new(level: &'a Level, precision: Precision, query: &'a BoundQuery) -> Self {
        let cells = Cells::new(level, precision);
        let mut fixpoint = Self {
            level,
            query,
            settings: BoxSettings::new(level, precision, cells.height),
            cells,
            facts: Facts::new(level, query.from),
            script: IntervalMachine::new(level, precision),
            branches: Branches::default(),
            queue: Queue::default(),
            respawned: vec![0; level.blueprint.checkpoints.len() + 1],
        };
        let first = fixpoint.box_around(&query.from);
        fixpoint.add(&first);
        fixpoint
    }

    fn box_around(&mut self, state: &State) -> StateBox {
        let mut around = StateBox::around(state, self.settings.precision);
        around.class.memory = self.script.as_mut().map_or(0, |it| it.memory_of(&state.memory));
        around
    }

    fn bytes(&self) -> usize {
        self.cells.bytes()
            + self.queue.waiting.len() * 24
            + self.script.as_ref().map_or(0, IntervalMachine::bytes)
    }

    pub(super) fn run(mut self, limits: &Limits) -> Result<Reach, Stop> {
        self.grow(limits, usize::MAX)?;
        Ok(self.facts.reach)
    }

    pub(super) fn is_finished(&self) -> bool {
        self.queue.waiting.is_empty()
    }

    /// Stops early once the tick has been run `max_runs` times.
    pub(super) fn grow(&mut self, limits: &Limits, mut max_runs: usize) -> Result<(), Stop> {
        /// The query may take as long to answer as this many boxes do to run.
        const BOXES_BETWEEN_QUESTIONS: u32 = 256;
        let mut meter = Meter::new(limits);
        loop {
            for _ in 0..BOXES_BETWEEN_QUESTIONS {
                let Some(id) = self.queue.pop() else { break };
                self.run_box(id, &mut meter, &mut max_runs)?;
                if max_runs == 0 {
                    break;
                }
            }
            self.facts.reach.flags = self.facts.persistent;
            if std::mem::take(&mut self.facts.has_grown) {
                if (self.query.is_enough)(&self.facts.reach) {
                    return Ok(());
                }
                self.respawn();
            }
            if self.is_finished() || max_runs == 0 {
                return Ok(());
            }
        }
    }

    /// One box among several timed pieces can take millions of runs, so the limits hold within it.
    fn run_box(&mut self, id: u32, meter: &mut Meter, runs_left: &mut usize) -> Result<(), Stop> {
        let (level, from) = (self.level, self.cells.get(id));
        let stored = &mut self.cells.boxes[id as usize];
        (stored.is_queued, stored.runs) = (false, stored.runs.saturating_add(1));
        self.facts.reader = id;
        let cursor = level.terrain.cursor((from.vars[0].low, from.vars[1].low));
        loop {
            meter.spend(8, || self.bytes())?;
            *runs_left -= 1;
            if *runs_left == 0 {
                self.cells.boxes[id as usize].is_queued = true;
                self.queue.push(id, &from.class, &from.vars);
                break;
            }
            let player = BoxPlayer::new(
                &from,
                &self.settings,
                &mut self.branches,
                &mut self.facts,
                self.script.as_mut(),
            );
            if let Some(result) = run_tick(Tick::new(level, player, cursor), &from) {
                self.add(&result);
            }
            if !self.branches.advance() {
                break;
            }
        }
        self.settle();
        Ok(())
    }

    fn settle(&mut self) {
        let (cells, queue) = (&mut self.cells, &mut self.queue);
        self.facts.settle(|id| {
            if !std::mem::replace(&mut cells.boxes[id as usize].is_queued, true) {
                let waiting = cells.get(id);
                queue.push(id, &waiting.class, &waiting.vars);
            }
        });
    }

    #[inline]
    fn add(&mut self, new: &StateBox) {
        if !new.class.mode.is_grounded() || self.note_footing(new) {
            let queue = &mut self.queue;
            self.cells.add(new, |id, stored| {
                if !std::mem::replace(&mut stored.is_queued, true) {
                    queue.push(id, &new.class, &stored.vars);
                }
            });
        }
    }

    /// Gives whether the query lets play go on from there.
    fn note_footing(&mut self, new: &StateBox) -> bool {
        let (level, facts) = (self.level, &mut self.facts);
        let is_allowed = |platform| (self.query.goes_on_from)(platform, new.vars[0]);
        if let Footing::Riding(surface) = new.class.mode.footing {
            facts.has_grown |=
                !std::mem::replace(&mut facts.reach.rides[usize::from(surface)], true);
            return is_allowed(level.ledges.len() + level.surface_groups[usize::from(surface)]);
        }
        let [span, heights, ..] = new.vars;
        debug_assert!(heights.low == heights.high || level.rounded.is_some(), "a ledge is level");
        // A box may stand where no ledge is, as in spikes that a hull has taken in.
        let mut is_followed = level.ledges_under(span, heights).next().is_none();
        for (index, ledge) in level.ledges_under(span, heights) {
            let (known, part) = (&mut facts.reach.ledges[index], span.common(ledge.span));
            facts.has_grown |= known.is_none();
            *known = Some(known.map_or(part, |known| known.hull(part)));
            is_followed |= is_allowed(ledge.platform);
        }
        is_followed
    }

    /// A player who may die may come back at any checkpoint that may have been taken.
    fn respawn(&mut self) {
        if !self.query.respawns || self.facts.deaths.is_empty() {
            return;
        }
        self.facts.find(Fact::Respawned);
        self.settle();
        for spawn in self.level.blueprint.spawns() {
            let is_taken = spawn == self.query.from.checkpoint()
                || spawn.is_some_and(|index| self.facts.reach.checkpoints[index]);
            let slot = spawn.map_or(0, |index| index + 1);
            while let Some(&(gifts, flags)) =
                self.facts.deaths.get(self.respawned[slot]).filter(|_| is_taken)
            {
                self.respawned[slot] += 1;
                let mut kept = State { flags, ..State::default() };
                kept.mode.gifts = gifts;
                let mut back = self.box_around(&self.level.respawn(&kept, spawn));
                back.class.is_spawn = true;
                self.add(&back);
            }
        }
    }
}

/// One run of a tick. Gives the box that it ends in, if play goes on from there.
#[inline(always)]
fn run_tick(mut tick: Tick<BoxPlayer>, from: &StateBox) -> Option<StateBox> {
    if from.class.is_spawn {
        tick.sense();
        return Some(tick.player.finish());
    }
    tick.pause();
    tick.player.pass_time();
    tick.advance();
    if tick.level.unknowns.concern_bounds && !tick.player.is_ruled_out {
        note_unknowns(&mut tick, from);
    }
    let outcome = tick.resolve();
    let player = &mut tick.player;
    match outcome {
        _ if player.is_ruled_out => {}
        Outcome::Alive => return Some(player.finish()),
        Outcome::Died(_) => player.facts.note_death(player.class.mode.gifts, player.class.flags),
        Outcome::Won => {
            player.facts.has_grown |= !std::mem::replace(&mut player.facts.reach.may_win, true);
            // Other questions ask what else could be touched, were the level to go on.
            return Some(player.finish());
        }
    }
    None
}

/// Notes the unknown things that a move may have met.
fn note_unknowns(tick: &mut Tick<BoxPlayer>, from: &StateBox) {
    let [span, heights] =
        [Var::X, Var::Y].map(|var| tick.player.range(var).hull(from.vars[var as usize]));
    let (level, facts) = (tick.level, &mut tick.player.facts);
    for zone in level.zones_met(span, heights.low, heights.high) {
        if level.unknowns.zones[zone].could_open_a_way {
            facts.has_grown |= !std::mem::replace(&mut facts.reach.zones_met[zone], true);
            facts.reach.meets_unknown = true;
        }
    }
}
