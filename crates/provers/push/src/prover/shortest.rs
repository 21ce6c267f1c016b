//! A* over single actions, through the real `step`. It serves every level that is not plain Sokoban.

use super::bound::Bound;
use super::horizon::{Forgetful, Horizon};
use super::queue::BucketQueue;
use super::store::packed::with_start;
use super::store::{Shape, Store};
use super::{Limits, Stop};
use crate::{Action, Direction, Level};
use levelproof_proof::Meter;

#[derive(Clone, Copy)]
struct Arrival {
    spent: u32,
    parent: u32,
    input: Direction,
}

/// The inputs that win with the least budget, up to `ceiling`, using only actions that are
/// `allowed`. If it is stopped it also gives a budget below which nothing wins.
pub(super) fn search(
    level: &Level,
    ceiling: Option<u32>,
    allowed: impl Fn(Action) -> bool,
    limits: &Limits,
) -> Result<Option<Vec<Direction>>, (Stop, u32)> {
    with_start!(level, |start| search_from(level, start, ceiling, &allowed, limits))
}

fn search_from<S: Forgetful>(
    level: &Level,
    start: S,
    ceiling: Option<u32>,
    allowed: &dyn Fn(Action) -> bool,
    limits: &Limits,
) -> Result<Option<Vec<Direction>>, (Stop, u32)> {
    const NEVER: Arrival = Arrival { spent: u32::MAX, parent: 0, input: Direction::Left };
    let bound = Bound::new(level);
    let mut horizon = Horizon::new(level, &bound);
    let mut meter = Meter::new(limits);
    let mut seen = Store::<_, S>::shaped();
    let mut queue = BucketQueue::new();
    let within_ceiling = |estimate: &u32| ceiling.is_none_or(|ceiling| *estimate <= ceiling);

    let (mut state, mut next) = (start.clone(), start);
    let Some(first_estimate) = bound.needed(&state).filter(within_ceiling) else { return Ok(None) };
    queue.push(0, seen.entry(state.words(), Arrival { spent: 0, ..NEVER }).0);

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
            .map_err(|stop| (stop, estimate))?;
        for input in Direction::ALL {
            if bound.rules_out(level, state.stance(), input, ceiling.unwrap_or(u32::MAX) - spent) {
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
                queue.push(estimate - first_estimate, child);
            }
        }
    }
    Ok(None)
}

fn inputs_to(mut id: u32, seen: &Store<Arrival, impl Shape>) -> Vec<Direction> {
    let mut inputs = Vec::new();
    while id != 0 {
        inputs.push(seen.value(id).input);
        id = seen.value(id).parent;
    }
    inputs.reverse();
    inputs
}
