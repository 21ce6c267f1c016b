//! The search for the fewest moves.

mod board;
mod freeze;
mod groups;
mod layout;
mod nodes;
mod rings;
mod route;
mod search;
mod staged;
mod symmetry;
#[cfg(test)]
mod tests;
mod walker;

use crate::prover::{EVERY_SIZE, Limits, Proof, Solution, Stop};
use crate::{Direction, Level};
use board::Board;
use layout::{Bits, List};
use rings::{Projection, Rings};
use search::Aim;
use staged::{Staged, Stages};
use walker::Flood;

/// A search for the fewest moves that can be paused.
pub(super) struct Exact<'a> {
    level: &'a Level,
    /// `None` if the crates plainly cannot all reach targets.
    search: Option<Box<dyn Stages + Send>>,
}

pub(super) fn begin(level: &Level) -> Exact<'_> {
    Exact { level, search: stages(level, Aim::Shortest) }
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
    let Some(mut search) = stages(level, Aim::Any) else { return Ok(None) };
    search.run(limits).map(|()| search.inputs())
}

/// Picks the data structures that suit the size of the board.
fn stages(level: &Level, aim: Aim) -> Option<Box<dyn Stages + Send>> {
    let board = Board::new(level)?;
    Some(match (board.live, Projection::new(&board).size()) {
        (_, 0..=64) => Box::new(Staged::<Bits<1>, Rings<u64>>::new(board, aim)),
        (0..=64, 0..=128) if EVERY_SIZE => {
            Box::new(Staged::<Bits<1>, Rings<u128>>::new(board, aim))
        }
        (_, 0..=128) if EVERY_SIZE => Box::new(Staged::<Bits<2>, Rings<u128>>::new(board, aim)),
        (0..=64, _) if EVERY_SIZE => Box::new(Staged::<Bits<1>, Flood>::new(board, aim)),
        (0..=192, _) => Box::new(Staged::<Bits<3>, Flood>::new(board, aim)),
        _ => Box::new(Staged::<List, Flood>::new(board, aim)),
    })
}
