//! A* over single actions, through the real `step`. It serves every level that is not plain
//! Sokoban.

use super::horizon::{Horizon, SearchState};
use super::lower_bound::LowerBound;
use super::packed::with_start;
use crate::prover::collections::queue::BucketQueue;
use crate::prover::collections::store::{KeyLength, Store};
use crate::{Action, Direction, Level, Limits, Stop};
use levelproof_proof::Meter;

/// The cheapest known way to a state.
#[derive(Clone, Copy)]
struct Arrival {
    spent: u32,
    parent: u32,
    input: Direction,
}

/// Why a search ended early, and what it had proved by then.
pub(crate) struct Stopped {
    pub(crate) stop: Stop,
    /// No smaller budget wins.
    pub(crate) at_least: u32,
}

/// The inputs that win with the least budget, up to `ceiling`, using only actions that are
/// `allowed`. `Ok(None)` is a proof that there are none.
///
/// Generated levels depend on the order in which this tries actions.
pub(crate) fn search(
    level: &Level,
    ceiling: Option<u32>,
    allowed: impl Fn(Action) -> bool,
    limits: &Limits,
) -> Result<Option<Vec<Direction>>, Stopped> {
    with_start!(level, |start| search_from(level, start, ceiling, &allowed, limits))
}

fn search_from<S: SearchState>(
    level: &Level,
    start: S,
    ceiling: Option<u32>,
    allowed: &dyn Fn(Action) -> bool,
    limits: &Limits,
) -> Result<Option<Vec<Direction>>, Stopped> {
    const NEVER: Arrival = Arrival { spent: u32::MAX, parent: 0, input: Direction::Left };
    let bound = LowerBound::new(level);
    let mut horizon = Horizon::new(level, &bound);
    let mut meter = Meter::new(limits);
    let mut seen = Store::<_, S>::for_keys();
    let mut queue = BucketQueue::new();
    let within_ceiling = |estimate: &u32| ceiling.is_none_or(|ceiling| *estimate <= ceiling);

    let (mut state, mut next) = (start.clone(), start);
    let Some(first_estimate) = bound.needed(&state).filter(within_ceiling) else { return Ok(None) };
    queue.push(0, seen.entry(state.words(), Arrival { spent: 0, ..NEVER }).0);

    // A priority is an estimate less the first one, which keeps the buckets few.
    while let Some((excess, id)) = queue.pop() {
        let estimate = first_estimate + excess;
        state.load(seen.key(id));
        let spent = seen.value(id).spent;
        if bound.needed(&state).is_some_and(|needed| spent + needed < estimate) {
            continue; // A cheaper way here has already had its turn.
        }
        if level.is_won(&state) {
            return Ok(Some(inputs_to(id, &seen)));
        }
        meter
            .spend(8 + state.words().len(), || seen.bytes() + queue.bytes())
            .map_err(|stop| Stopped { stop, at_least: estimate })?;
        for input in Direction::ALL {
            if bound.rules_out(
                level,
                state.player_state(),
                input,
                ceiling.unwrap_or(u32::MAX) - spent,
            ) {
                continue;
            }
            next.load(state.words());
            let Some(action) = level.step(&mut next, input).filter(|&action| allowed(action))
            else {
                continue;
            };
            let spent = spent + if level.is_won(&next) { 1 } else { action.cost() };
            let Some(estimate) =
                bound.needed(&next).map(|needed| spent + needed).filter(within_ceiling)
            else {
                continue;
            };
            if let Some(ceiling) = ceiling {
                horizon.forget(&mut next, ceiling - spent);
            }
            let (child, arrival) = seen.entry(next.words(), NEVER);
            if spent < arrival.spent {
                *arrival = Arrival { spent, parent: id, input };
                debug_assert!(estimate >= first_estimate, "the lower bound must be consistent");
                queue.push(estimate - first_estimate, child);
            }
        }
    }
    Ok(None)
}

fn inputs_to(mut id: u32, seen: &Store<Arrival, impl KeyLength>) -> Vec<Direction> {
    let mut inputs = Vec::new();
    while id != 0 {
        inputs.push(seen.value(id).input);
        id = seen.value(id).parent;
    }
    inputs.reverse();
    inputs
}
