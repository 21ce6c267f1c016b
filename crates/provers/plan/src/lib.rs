//! Plans: rooms joined by links that may be one-way or locked, before anything is built.
//!
//! [`Plan::step`] is the one simulation. [`solve`] and [`find_traps`] report only routes that it
//! has replayed.
//!
//! ```
//! use levelproof_plan::{Key, Limits, Link, Move, Outline, Plan, Refusal, Room, solve};
//! use std::time::Duration;
//!
//! let [hall, cellar, gate] = [0, 1, 2];
//! let brass_key = 0;
//! let room = |name: &str, keys| Room { name: name.into(), keys, ..Room::default() };
//! let link = |from, to, lock| Link { from, to, lock, ..Link::default() };
//! let plan = Plan::new(Outline {
//!     rooms: vec![room("Hall", vec![]), room("Cellar", vec![brass_key]), room("Gate", vec![])],
//!     links: vec![link(hall, cellar, vec![]), link(hall, gate, vec![brass_key])],
//!     keys: vec![Key { name: "brass key".into(), is_spent: false }],
//!     start: hall,
//!     exits: vec![gate],
//!     ..Outline::default()
//! });
//!
//! let mut state = plan.begin();
//! assert_eq!(plan.step(&mut state, Move::Walk(gate)), Err(Refusal::Locked(brass_key)));
//!
//! let proof = solve(&plan, &Limits::new(Duration::from_secs(5)));
//! assert_eq!(proof.route().unwrap().spelling(&plan), "Hall > Cellar > Hall > Gate");
//! ```

mod components;
mod flow;
mod key_set;
mod obstacle;
mod outline;
mod paths;
mod plan;
mod play;
mod prover;
mod route;
mod variant;

pub use flow::{Flow, Shape};
pub use key_set::{Copies, KeySet};
pub use levelproof_proof::{Limits, Stop, Verdict};
pub use obstacle::{Cause, Gap, Need, Obstacle, Shortage, find_obstacle};
pub use outline::{Biome, Key, Link, Outline, Room};
pub use paths::Paths;
pub use plan::{Plan, Way};
pub use play::{Crossing, Move, Refusal, State};
pub use prover::{Proof, Trap, TrapCause, Traps, find_traps, reachable, solve, solve_without_key};
pub use route::Route;
