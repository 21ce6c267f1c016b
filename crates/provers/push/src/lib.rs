//! Push puzzles: a [`Level`], the one simulation that every [`Play`] obeys, and a prover.
//!
//! ```
//! use levelproof_push::{Level, Limits, Rules, Thing, Verdict, solve};
//! use std::time::Duration;
//!
//! let row = [Thing::Start, Thing::Enemy, Thing::Floor, Thing::Npc];
//! let level = Level::new(4, row.map(|thing| [thing]), Rules::AVENTURA)?.with_budget(Some(3));
//! let proof = solve(&level, &Limits::new(Duration::from_secs(5)));
//! assert_eq!(proof.verdict(level.budget()), Verdict::Beatable);
//! assert_eq!(proof.solution().unwrap().spelling(), "RRr");
//! # Ok::<(), levelproof_push::LevelError>(())
//! ```

mod direction;
mod fingerprint;
mod level;
mod play;
mod prover;
mod rules;
mod state;
mod step;
mod thing;
mod walk;

pub use direction::Direction;
pub use level::{Level, LevelError, MAX_CELLS, MAX_SIDE};
pub use levelproof_proof::Cell;
pub use play::Play;
pub use prover::{
    Cause, CauseKind, Effort, Limits, Mechanic, Probe, Proof, Push, Solution, Solver, Stop, Tally,
    Verdict, count_solutions, dead_squares, decide, find_cause, find_idle, find_shortest, find_win,
    judge_pushes, measure_effort, needs, probe, solve,
};
pub use rules::{Goal, Rules};
pub use state::Piece;
pub use step::{Action, Deed};
pub use thing::{Spikes, Thing};
pub use walk::{reachable, straight_walk};
