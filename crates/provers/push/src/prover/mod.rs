//! The provers, and the other searches that answer questions about a level.
//!
//! - `solver` gives a `proof`, by the searches of `sokoban` where they apply, and else by that of
//!   `general`.
//! - `cause` says why a level is lost.
//! - `queries` answers the questions that lints, hints and generators ask.

mod best_known;
mod cause;
mod collections;
mod general;
mod motion;
mod proof;
mod queries;
mod sokoban;
mod solver;
mod square;

pub use cause::{Cause, CauseKind, dead_squares, find_cause};
pub use levelproof_proof::{Limits, Stop, Verdict};
pub use proof::Proof;
pub use queries::{
    Effort, Mechanic, Probe, Push, SolutionCount, count_solutions, find_idle, judge_pushes,
    measure_effort, needs, probe,
};
pub use solver::{Solver, decide, find_shortest, find_win, solve};

/// Whether searches are compiled for every size of board. Each size is a copy of a whole search,
/// and the web player must stay small, so there a board may get a more general search.
const EVERY_SIZE: bool = !cfg!(target_family = "wasm");
