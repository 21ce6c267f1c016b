//! Push puzzles: a [`Level`], the simulation that plays it, and the provers.
//!
//! [`solve`] finds the shortest solution, or proves that there is none:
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
//!
//! [`Play::step`] plays one input at a time:
//!
//! ```
//! use levelproof_push::{ActionKind, Direction, Level, Piece, Play, Rules, Thing};
//!
//! let row = [Thing::Start, Thing::Crate, Thing::Target];
//! let mut play = Play::new(Level::new(3, row.map(|thing| [thing]), Rules::SOKOBAN)?);
//! assert_eq!(play.step(Direction::Up), None, "a step into a wall is ignored");
//! let action = play.step(Direction::Right).unwrap();
//! assert_eq!(action.kind, ActionKind::Push(Piece::Crate));
//! assert!(play.is_won());
//! # Ok::<(), levelproof_push::LevelError>(())
//! ```

mod direction;
mod fingerprint;
mod level;
mod play;
mod prover;
mod rules;
mod solution;
mod state;
mod step;
#[cfg(test)]
mod testing;
mod thing;
mod walk;

pub use direction::Direction;
pub use level::{Level, LevelError, MAX_CELLS, MAX_SIDE};
pub use levelproof_proof::Cell;
pub use play::Play;
pub use prover::{
    Cause, CauseKind, Effort, Limits, Mechanic, Probe, Proof, Push, SolutionCount, Solver, Stop,
    Verdict, count_solutions, dead_squares, decide, find_cause, find_idle, find_shortest, find_win,
    judge_pushes, measure_effort, needs, probe, solve,
};
pub use rules::{Goal, Rules};
pub use solution::Solution;
pub use state::Piece;
pub use step::{Action, ActionKind};
pub use thing::{Spikes, Thing};
pub use walk::{reachable, straight_walk};
