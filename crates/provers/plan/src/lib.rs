//! Plans: rooms joined by links that may be one-way or locked, before anything is built.
//!
//! [`Plan::step`] is the one simulation. [`solve`] and [`find_traps`] report only routes that it replayed.

mod flow;
mod lock;
mod model;
mod obstacle;
mod paths;
mod play;
mod prover;
mod route;
mod variant;

pub use flow::{Flow, Shape};
pub use levelproof_proof::{Limits, Stop, Verdict};
pub use lock::{Copies, KeySet};
pub use model::{Biome, Key, Link, Outline, Plan, Room, Way};
pub use obstacle::{Cause, Gap, Need, Obstacle, Shortage, find_obstacle};
pub use paths::Paths;
pub use play::{Crossing, Move, Refusal, State};
pub use prover::{Blunder, Proof, Trap, Traps, find_traps, reachable, solve, solve_without_key};
pub use route::Route;
