//! Push puzzles whose shortest solution has a given length, and edits that lengthen or mend one.
//!
//! A [`Search`] changes a room a little at a time, proves each draft, and tends to keep those that
//! come nearer the length and ask more of the player.

mod board;
mod campaign;
mod change;
mod climb;
mod corridor;
mod draft;
mod merit;
mod recipe;
mod run;
mod search;
mod suggest;
mod wish;
mod writing;

pub use campaign::{Series, campaign};
pub use search::{Puzzle, Search, puzzle};
pub use suggest::{Suggestion, Suggestions, suggest};
pub use wish::{MAX_MOVES, Wish};
