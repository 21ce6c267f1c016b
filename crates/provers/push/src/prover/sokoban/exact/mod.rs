//! The search for the fewest moves: bidirectional A* over pushes and pulls.
//!
//! - `search` is the algorithm. It keeps its `nodes` in a table, and `route` turns its result into
//!   inputs.
//! - `board`, `freeze`, `deadlock_table` and `symmetry` prune it, and `restarts` decides when the
//!   last two are worth their cost.
//! - `layout` stores the crates, and `walker` and `bit_flood` measure walks, in the form that suits
//!   the board's size.
//!
//! Generated levels depend on which of several shortest solutions it finds, so the order in which
//! it searches must not change.

mod bit_flood;
mod board;
mod deadlock_table;
mod freeze;
mod layout;
mod nodes;
mod restarts;
mod route;
mod search;
mod shift;
mod symmetry;
#[cfg(test)]
mod tests;
mod walker;

use crate::prover::{EVERY_SIZE, Limits, Proof, Stop};
use crate::{Direction, Level, Solution};
use bit_flood::{BitFlood, Projection};
use board::Board;
use layout::{BitLayout, ListLayout};
use restarts::{AnySearch, RestartingSearch};
use search::Objective;
use walker::QueueFlood;

/// A search for the fewest moves that can be paused.
pub(super) struct Exact<'a> {
    level: &'a Level,
    /// `None` if the crates plainly cannot all reach targets.
    search: Option<Box<dyn AnySearch + Send>>,
}

/// A search that has not begun.
pub(super) fn begin(level: &Level) -> Exact<'_> {
    Exact { level, search: search_for_size(level, Objective::Shortest) }
}

impl Exact<'_> {
    /// Gives `Proof::Partial` when the limits end, and goes on from there at the next call.
    pub(super) fn run(&mut self, limits: &Limits) -> Proof {
        let Some(search) = &mut self.search else { return Proof::Impossible };
        match (search.run(limits), search.inputs()) {
            (Ok(()), None) => Proof::Impossible,
            (Ok(()), Some(inputs)) => Proof::from_shortest(self.level, &inputs),
            (Err(stop), inputs) => Proof::Partial {
                stop,
                at_least: search.at_least(),
                best: inputs.and_then(|inputs| Solution::replayed(self.level, &inputs)),
            },
        }
    }

    /// The memory that it holds while paused.
    pub(super) fn bytes(&self) -> usize {
        self.search.as_ref().map_or(0, |search| search.bytes())
    }
}

/// The inputs of any solution. `Ok(None)` is a proof that there is none.
pub(super) fn any(level: &Level, limits: &Limits) -> Result<Option<Vec<Direction>>, Stop> {
    let Some(mut search) = search_for_size(level, Objective::Any) else { return Ok(None) };
    search.run(limits).map(|()| search.inputs())
}

/// Picks the data structures that suit the size of the board.
fn search_for_size(level: &Level, objective: Objective) -> Option<Box<dyn AnySearch + Send>> {
    let board = Board::new(level)?;
    Some(match (board.live, Projection::new(&board).size()) {
        (_, 0..=64) => {
            Box::new(RestartingSearch::<BitLayout<1>, BitFlood<u64>>::new(board, objective))
        }
        (0..=64, 0..=128) if EVERY_SIZE => {
            Box::new(RestartingSearch::<BitLayout<1>, BitFlood<u128>>::new(board, objective))
        }
        (_, 0..=128) if EVERY_SIZE => {
            Box::new(RestartingSearch::<BitLayout<2>, BitFlood<u128>>::new(board, objective))
        }
        (0..=64, _) if EVERY_SIZE => {
            Box::new(RestartingSearch::<BitLayout<1>, QueueFlood>::new(board, objective))
        }
        (0..=192, _) => {
            Box::new(RestartingSearch::<BitLayout<3>, QueueFlood>::new(board, objective))
        }
        _ => Box::new(RestartingSearch::<ListLayout, QueueFlood>::new(board, objective)),
    })
}
