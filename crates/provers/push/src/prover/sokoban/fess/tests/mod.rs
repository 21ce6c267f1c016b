//! Holds each rule that drops a move against brute force. Each test also counts what its rule
//! caught, since a rule that never applies would pass.

mod brute_force;
mod geometry;
mod pruning;
mod whole;
