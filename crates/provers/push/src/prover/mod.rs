//! Searches that answer questions about a level.

mod bound;
mod cause;
mod count;
mod effort;
mod horizon;
mod idle;
mod mechanic;
mod probe;
mod progress;
mod proof;
mod pushes;
mod queue;
mod shortest;
mod sokoban;
mod solver;
mod store;

pub use cause::{Cause, CauseKind, dead_squares, find_cause};
pub use count::{Tally, count_solutions};
pub use effort::{Effort, measure_effort};
pub use idle::find_idle;
pub use levelproof_proof::{Limits, Stop, Verdict};
pub use mechanic::{Mechanic, needs};
pub use probe::{Probe, probe};
pub use proof::{Proof, Solution};
pub use pushes::{Push, judge_pushes};
pub use solver::{Solver, decide, find_shortest, find_win, solve};

/// Whether searches are compiled for every size of board. Each size is a copy of a whole search, and
/// the web player must stay small, so there a board may get a more general search.
const EVERY_SIZE: bool = !cfg!(target_family = "wasm");
