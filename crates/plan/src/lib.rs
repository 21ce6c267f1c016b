//! Plans: rooms joined by links that may be one-way or locked, before anything is built.
//!
//! [`Plan::step`] is the one simulation. [`solve`] and [`find_traps`] report only routes that it replayed.

mod flow;
mod model;
mod paths;
mod play;
mod prover;

pub use flow::{Flow, Shape};
pub use levelproof_proof::{Limits, Stop, Verdict};
pub use model::{Biome, Key, Link, Outline, Plan, Rivals, Room, Way};
pub use paths::Paths;
pub use play::{Move, Refusal, Route, State};
pub use prover::{Obstacle, Proof, Trap, Traps, find_traps, reachable, solve};
