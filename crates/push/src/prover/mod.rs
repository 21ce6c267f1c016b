//! Searches that answer questions about a level.

mod bound;
mod count;
mod horizon;
mod limits;
mod mechanic;
mod proof;
mod queue;
mod shortest;
mod sokoban;
mod store;

pub use count::{Tally, count_solutions};
pub use limits::{Limits, Stop};
pub use mechanic::{Mechanic, needs};
pub use proof::{Proof, Solution, Verdict};

use crate::Level;

/// Searches for the least budget that wins, even if that is more than the level's own.
pub fn solve(level: &Level, limits: &Limits) -> Proof {
    if level.is_won(&level.start) {
        Proof::from_shortest(level, &[])
    } else if sokoban::applies_to(level) {
        sokoban::solve(level, limits)
    } else {
        shortest::solve(level, limits)
    }
}
