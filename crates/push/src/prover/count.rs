//! Counts solutions by carrying, one move at a time, the number of ways to reach each state.

use super::bound::Bound;
use super::horizon::Horizon;
use super::store::Store;
use super::{Limits, Stop};
use crate::{Direction, Level};
use levelproof_proof::Meter;

/// The wins within some budget.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// The sequences of actions that win. It saturates at `u64::MAX`.
    pub solutions: u64,
    /// The least budget that any of them needs.
    pub shortest: Option<u32>,
}

/// Counts the sequences of actions that win within `budget`, whatever the level's own is.
pub fn count_solutions(level: &Level, budget: u32, limits: &Limits) -> Result<Tally, Stop> {
    if level.is_won(&level.start) {
        return Ok(Tally { solutions: 1, shortest: Some(0) });
    }
    let bound = Bound::new(level);
    let mut horizon = Horizon::new(level, &bound);
    let mut meter = Meter::new(limits);
    let mut tally = Tally::default();
    let (mut state, mut next) = (level.start.clone(), level.start.clone());

    // The states with `spent` moves gone, with one more and with two more: no action costs more.
    let mut layers = [Store::new(), Store::new(), Store::new()];
    layers[0].entry(state.words(), 1_u64);
    for spent in 0..budget {
        let [now, later @ ..] = &mut layers;
        for id in 0..now.len() {
            state.load(now.key(id));
            let ways = *now.value(id);
            meter.spend(8 + state.words().len(), || {
                now.bytes() + later[0].bytes() + later[1].bytes()
            })?;
            for input in Direction::ALL {
                if bound.rules_out(level, &state, input, budget - spent) {
                    continue;
                }
                next.load(state.words());
                let Some(action) = level.step(&mut next, input) else { continue };
                let left = (budget - spent).saturating_sub(action.cost());
                // This comes first because a step onto a forgotten piece could look like a win.
                if bound.needed(&next).is_none_or(|needed| needed > left) {
                    continue;
                }
                if level.is_won(&next) {
                    tally.solutions = tally.solutions.saturating_add(ways);
                    tally.shortest.get_or_insert(spent + 1);
                } else {
                    horizon.forget(&mut next, left);
                    let (_, total) = later[action.cost() as usize - 1].entry(next.words(), 0);
                    *total = total.saturating_add(ways);
                }
            }
        }
        if tally.solutions == u64::MAX || later.iter().all(|layer| layer.len() == 0) {
            break;
        }
        now.clear();
        layers.rotate_left(1);
    }
    Ok(tally)
}
