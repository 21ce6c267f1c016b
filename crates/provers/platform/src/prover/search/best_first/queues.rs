//! Decides what the search tries next: which queue is served, and the priority of each entry.

use super::{DEATHS, ORDINARY, RANDOM, Search, TICKS};
use crate::prover::search::effort::{Effort, STALL_TICKS};
use crate::prover::search::maneuver::Round;
use crate::{Query, TICKS_PER_SECOND};
use std::cmp::Reverse;

/// In sixtieths of a second: how long a round is put off for each time that it has come up on the
/// same cell. Without it, every phase of a timed piece is tried before a way round.
const REPEAT_PENALTY: u32 = 100;

/// The repeat penalty in the air or in water, in a search for the best way. No window is measured
/// there, and a pool has so many states that all those of lower cost cannot be tried.
const AIRBORNE_REPEAT_PENALTY: u32 = 4;

/// How often random flights are drawn from one place.
const RANDOM_ROUNDS: u8 = 24;

impl Search<'_> {
    pub(super) fn next_queue(&self, effort: Effort) -> Option<usize> {
        let is_ready = |queue: &usize| !self.queues[*queue].is_empty();
        let is_stuck = self.work[ORDINARY] > self.closest.1 + STALL_TICKS;
        let plain: &[usize] = match effort {
            Effort::Glance => &[ORDINARY],
            _ if is_stuck && self.query.takes_any_way() => &[DEATHS, ORDINARY],
            _ => &[ORDINARY, DEATHS],
        };
        let plain = plain.iter().copied().find(is_ready);
        let is_allowed = effort == Effort::Thorough
            || effort == Effort::Inventive && self.work[RANDOM] + self.work[TICKS] < STALL_TICKS;
        // A tick of its own costs several times one within a flight.
        let share = |queue: &usize| self.work[*queue] * if *queue == TICKS { 3 } else { 1 };
        plain.or_else(|| {
            [RANDOM, TICKS]
                .into_iter()
                .filter(|queue| is_allowed && is_ready(queue))
                .min_by_key(share)
        })
    }

    pub(super) fn schedule_after(&mut self, id: u32, round: Round) {
        match round {
            Round::Obvious => self.enqueue(ORDINARY, id, Round::Jumps),
            Round::Jumps => self.enqueue(ORDINARY, id, Round::Styles),
            Round::Styles => self.enqueue(ORDINARY, id, Round::Dashes),
            Round::Dashes => {
                self.enqueue(RANDOM, id, Round::RandomFlights(0));
                self.enqueue(TICKS, id, Round::Ticks);
            }
            Round::RandomFlights(nth) if nth + 1 < RANDOM_ROUNDS => {
                self.enqueue(RANDOM, id, Round::RandomFlights(nth + 1))
            }
            Round::RandomFlights(_) | Round::Ticks => {}
        }
    }

    pub(super) fn enqueue(&mut self, queue: usize, id: u32, round: Round) {
        let node = &self.nodes[id as usize];
        let estimate = if node.has_arrived { 0 } else { self.heuristic.estimate(&node.state) };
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
        let estimate_quarters = match self.query {
            Query { hurries: true, .. } => 4,
            Query { is_gentle: true, .. } => 7,
            _ => 12,
        };
        let sixtieths = match round {
            Round::Obvious | Round::Ticks => 0,
            Round::Jumps => 20,
            Round::Styles => 80,
            Round::Dashes => 200,
            Round::RandomFlights(nth) => 30 * u32::from(nth),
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
            let count =
                self.repeats.entry((self.heuristic.cell_key(&node.state), round)).or_default();
            repeats = std::mem::replace(count, (*count + 1).min(u16::MAX.into()));
        }
        let delay = (sixtieths + repeats * penalty) * self.level.blueprint.movement.tick_rate
            / TICKS_PER_SECOND;
        let spent = if queue >= RANDOM { 0 } else { node.cost };
        let priority = spent.saturating_add(estimate * estimate_quarters / 4 + shortfall + delay);
        self.queues[queue].push((Reverse(priority), id, round));
    }
}
