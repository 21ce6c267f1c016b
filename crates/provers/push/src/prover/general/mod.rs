//! The search for any level, whatever its rules and pieces: A* over single actions (`astar`), with
//! a `lower_bound` as its heuristic. `horizon` merges states whose differences no longer matter,
//! and `packed` is a quicker form of state for small maps.

pub(crate) mod astar;
pub(crate) mod horizon;
pub(crate) mod lower_bound;
pub(crate) mod packed;
