//! Searches that answer questions about a level.

mod bound;
mod count;
mod effort;
mod horizon;
mod idle;
mod mechanic;
mod probe;
mod proof;
mod queue;
mod shortest;
mod sokoban;
mod store;

pub use count::{Tally, count_solutions};
pub use effort::{Effort, measure_effort};
pub use idle::find_idle;
pub use levelproof_proof::{Limits, Stop, Verdict};
pub use mechanic::{Mechanic, needs};
pub use probe::{Probe, probe};
pub use proof::{Proof, Solution};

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

/// Searches only for a win within the level's budget, which is quicker than [`solve`] when there is
/// none. `Ok(None)` is a proof of that.
pub fn find_win(level: &Level, limits: &Limits) -> Result<Option<Solution>, Stop> {
    let proof = if level.is_won(&level.start) || sokoban::applies_to(level) {
        solve(level, limits)
    } else {
        match shortest::search(level, level.budget(), |_| true, limits).map_err(|(stop, _)| stop)? {
            Some(inputs) => Proof::from_shortest(level, &inputs),
            None => return Ok(None),
        }
    };
    match (&proof, proof.verdict(level.budget())) {
        (Proof::Partial { stop, .. }, Verdict::Unknown) => Err(*stop),
        (_, verdict) => Ok(proof.solution().filter(|_| verdict == Verdict::Beatable).cloned()),
    }
}
