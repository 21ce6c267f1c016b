//! The provers: a search, which finds real inputs, and a bound, which covers all play and more.

pub(crate) mod bound;
mod distance_field;
mod doubts;
mod exhaustive;
mod known_wins;
pub(crate) mod obstacle;
mod open_space;
mod proof;
mod sealed;
pub(crate) mod search;
mod solve;

#[doc(hidden)]
pub use exhaustive::exhaustive_search;
pub(crate) use known_wins::deaths_in_clear_win;
pub(crate) use open_space::{flood, is_joined};
pub use proof::{Proof, Unsettled};

use crate::{Inputs, Level};
use levelproof_proof::Limits;
use solve::solve_known;

/// Searches for a win and for a proof that there is none, each harder in turn.
pub fn solve(level: &Level, limits: &Limits) -> Proof {
    solve_given(level, &[], limits)
}

/// As [`solve`], but first replays some inputs that may win. One that does saves the search.
pub fn solve_given(level: &Level, wins: &[&Inputs], limits: &Limits) -> Proof {
    if level.has_unknowns() {
        return doubts::solve(level, wins, limits);
    }
    known_wins::first(level, wins).unwrap_or_else(|| solve_known(level, limits))
}
