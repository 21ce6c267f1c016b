//! Holds a bound against play: no state inside it may step outside it.
//!
//! Real play seldom gets to the edges of a bound, where a mistake in it would be. This starts there.

use super::box_player::{Phase, StateBox, Streak};
use super::escape::every_input;
use super::facts::Fact;
use super::first_stage::check_first_stage;
use super::fixpoint::Fixpoint;
use super::{BoundQuery, Precision, first_stage};
use crate::controller::Interval;
use crate::geometry::Span;
use crate::sim::kernel::{MAX_TRANSIENT_FLAGS, Timer};
use crate::terrain::Blocker;
use crate::{Buttons, Escape, Level, Outcome, State};
use fastrand::Rng;
use levelproof_proof::Limits;
use std::time::Duration;

/// For each tier of the bound from a state, tries every input at the corners of about `samples` of
/// its parts. Gives the number of states that were tried.
///
/// A bound is stopped after `max_runs` of the tick. It must then still hold every tick from the
/// boxes that are not waiting to be run.
pub fn check_closure(
    level: &Level,
    from: State,
    with_last_resorts: bool,
    samples: usize,
    max_runs: usize,
    random: &mut Rng,
) -> Result<usize, Box<Escape>> {
    let mut tried = 0;
    if first_stage::knows(level) {
        tried += check_first_stage(level, from, with_last_resorts, samples, random)?;
    }
    let query = BoundQuery { is_enough: &|_| false, ..BoundQuery::win_from(from) };
    let tighter = Precision::tighter(level).into_iter().filter(|_| with_last_resorts);
    for precision in [Precision::ROUGH, Precision::COARSE].into_iter().chain(tighter) {
        let mut bound = Fixpoint::new(level, precision, &query);
        if bound.grow(&Limits::new(Duration::MAX), max_runs).is_ok() {
            tried += bound.check(samples, random)?;
        }
    }
    Ok(tried)
}

impl Fixpoint<'_> {
    fn check(&self, samples: usize, random: &mut Rng) -> Result<usize, Box<Escape>> {
        // Footings are a small share of all boxes, and have the most rules.
        let all: Vec<_> = (0..)
            .zip(&self.cells.boxes)
            .filter(|(_, it)| !it.is_queued)
            .map(|(id, _)| self.cells.get(id))
            .collect();
        let footed: Vec<_> = all.iter().filter(|it| it.class.mode.has_footing()).collect();
        let mut tried = 0;
        for _ in 0..samples {
            for sample in
                [random.choice(&all), random.choice(&footed).copied()].into_iter().flatten()
            {
                if let Some(state) = self.corner(sample, random) {
                    self.check_from(state, random)?;
                    tried += 1;
                }
            }
        }
        // Random play from where the bound begins has the memory that no corner can be sure to have.
        let (mut state, mut buttons) = (self.facts.from, Buttons::NONE);
        for _ in 0..20 * samples * usize::from(self.is_finished()) {
            if random.u8(..8) == 0 {
                buttons = random.choice(every_input(self.level, &state)).unwrap_or_default();
            }
            state = self.check_tick(state, buttons)?;
        }
        Ok(tried)
    }

    fn check_from(&self, mut state: State, random: &mut Rng) -> Result<(), Box<Escape>> {
        for buttons in every_input(self.level, &state) {
            state.faces_left = random.bool();
            if self.script.is_some() {
                state.held = random.choice(every_input(self.level, &state)).unwrap_or_default();
            }
            self.check_tick(state, buttons)?;
        }
        Ok(())
    }

    fn check_tick(&self, before: State, buttons: Buttons) -> Result<State, Box<Escape>> {
        let mut after = before;
        let (outcome, reach) = (self.level.step(&mut after, buttons), &self.facts.reach);
        let taken = after.checkpoint.filter(|_| after.checkpoint != self.facts.from.checkpoint);
        let is_noted = |fact| self.facts.holds(fact);
        // A spawn is a box of its own, which may still be waiting.
        let is_waiting = matches!(outcome, Outcome::Died(_)) && !self.is_finished();
        let facts = [
            ("a death", !matches!(outcome, Outcome::Died(_)) || reach.may_die),
            ("a win", outcome != Outcome::Won || reach.may_win),
            ("a footing or a flag", reach.holds(self.level, &State { checkpoint: taken, ..after })),
            (
                "a passing flag",
                (0..MAX_TRANSIENT_FLAGS)
                    .all(|it| !after.transient.has(it) || is_noted(Fact::Transient(it as u16))),
            ),
            ("a state", is_waiting || self.contains(&after)),
        ];
        match facts.into_iter().find(|(_, holds)| !holds) {
            None => Ok(after),
            Some((what, _)) => {
                let tier = format!("{:?}", self.settings.precision);
                Err(Box::new(Escape { what, tier, before, buttons, after }))
            }
        }
    }

    /// The members of a script may be in the ranges of several classes.
    fn contains(&self, state: &State) -> bool {
        let Some((script, controller)) =
            self.script.as_ref().zip(self.level.blueprint.controller.as_ref())
        else {
            return self.contains_with(state, 0);
        };
        (0..).zip(script.memories()).any(|(memory, ranges)| {
            state
                .memory
                .values(&controller.program)
                .zip(ranges)
                .all(|(value, range)| range.has(value))
                && self.contains_with(state, memory)
        })
    }

    /// A box may know a state's phase or not, and count any one of its timers or streaks, or none.
    fn contains_with(&self, state: &State, memory: u32) -> bool {
        let (timers, mut point) =
            (state.transient.timers(), StateBox::around(state, self.settings.precision));
        point.class.memory = memory;
        let periods = self.level.hints.timed_areas.iter().map(|timed| timed.period as u16);
        let watched = self.level.blueprint.watchers.iter().map(|watcher| watcher.period as u16);
        let phase =
            |cycle: u16| Some(Phase { time: (state.clock % u32::from(cycle)) as u16, cycle });
        for phase in periods.chain(watched).chain(self.settings.cycle).map(phase).chain([None]) {
            for &timer in timers.iter().chain([&Timer::default()]) {
                let is_known =
                    |other: &Timer| *other == timer || self.facts.holds(Fact::Running(other.id));
                (point.class.phase, point.class.timer) = (phase, timer);
                let mut streaks =
                    (0..).zip(state.streaks).map(|(counter, ticks)| Streak { counter, ticks });
                let is_held = |streak| {
                    point.streak = streak;
                    self.cells.contains(&point)
                };
                if timers.iter().all(is_known) && streaks.any(is_held) {
                    return true;
                }
            }
        }
        false
    }

    /// A state of a box, with each variable at an end or else anywhere, unless no state is like that.
    fn corner(&self, sample: &StateBox, random: &mut Rng) -> Option<State> {
        let (level, class, facts) = (self.level, sample.class, &self.facts);
        let mut pick = |Span { low, high }| [low, high, random.i32(low..=high)][random.usize(..3)];
        let [x, y, velocity_x, velocity_y, charge] = sample.vars.map(&mut pick);
        let mut state =
            State { x, y, velocity_x, velocity_y, charge, mode: class.mode, ..facts.from };
        state.held = Buttons::NONE;
        if let Some((script, controller)) =
            self.script.as_ref().zip(level.blueprint.controller.as_ref())
        {
            state.memory.fill(&controller.program, |member| {
                let Interval { low, high } = script.memories()[class.memory as usize][member];
                [low, high, (low + random.f64() * (high - low)).clamp(low, high)][random.usize(..3)]
            });
        }
        state.flags = match self.settings.precision.has_exact_flags {
            true => class.flags,
            false => facts.from.flags | facts.persistent & random.u64(..),
        };
        let rounds = random.u32(1..50) * class.phase.map_or(1, |phase| phase.cycle.into());
        state.clock = match class.phase {
            _ if !level.is_timed => 0,
            Some(Phase { time, cycle }) => {
                facts.from.clock.next_multiple_of(cycle.into()) + rounds + u32::from(time)
            }
            None => facts.from.clock + random.u32(..2_000),
        };
        for flag in (0..MAX_TRANSIENT_FLAGS).filter(|&it| facts.holds(Fact::Transient(it as u16))) {
            if random.bool() {
                state.transient.set(flag);
            }
        }
        if class.timer.ticks_left > 0 {
            state.transient.start(class.timer.id, class.timer.ticks_left);
        }
        state.streaks[usize::from(sample.streak.counter)] = sample.streak.ticks;
        // A move that begins inside a slope may end in a wall, and a script may then move again.
        let is_in_slope = |it: &Blocker| {
            !it.solid.is_one_way
                && it.solid.planes.iter().any(Option::is_some)
                && it.solid.contains((x, y))
        };
        let is_sunk = self.script.is_some()
            && level.blockers.meeting(Span::at(x), Span::at(y)).any(is_in_slope);
        let fits = match &level.rounded {
            Some(terrain) if !class.mode.is_climbing => terrain.has_room_at((x, y)),
            _ => !is_sunk && level.is_free((x, y)),
        };
        (!class.is_spawn && fits).then_some(state)
    }
}
