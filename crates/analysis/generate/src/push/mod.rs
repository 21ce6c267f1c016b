//! Push puzzles whose shortest solution has a given length, and edits that lengthen or mend one.
//!
//! A [`Search`] makes a few attempts at a `request`. Each attempt is simulated annealing (`anneal`)
//! over a `board`, and its best result is written as a `file` and checked.
//!
//! Endless codes stand for the puzzles made here. Any change to a weight, a limit or the order of
//! the random choices changes what each code gives.

mod anneal;
mod board;
mod campaign;
mod corridor;
mod file;
mod marks;
mod request;
mod search;
mod solution_stats;
mod suggest;

pub use campaign::{GeneratedCampaign, campaign};
pub use request::{MAX_MOVES, PuzzleRequest};
pub use search::{Puzzle, Search, puzzle};
pub use suggest::{Suggestion, Suggestions, suggest};
