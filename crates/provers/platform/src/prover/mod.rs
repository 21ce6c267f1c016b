//! Decides whether a level can be beaten.
//!
//! | Part | Job |
//! |---|---|
//! | `search/` | Finds real inputs. It can say `beatable`, and never `unbeatable` |
//! | `bound/` | Covers all play and more. It can say `unbeatable`, and never `beatable` |
//! | `solve.rs` | Runs those two in turn, harder each time |
//! | `obstacle/` | Says where and why an unbeatable level stops the player |
//! | `doubts.rs` | Decides whether an answer holds despite what is not modelled |
//! | `exhaustive.rs` | Tries every input from every state, for tests to compare with |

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
///
/// ```
/// use levelproof_platform::{Area, Blueprint, Cause, Cell, Level, Limits, Movement, Proof, solve};
/// use std::time::Duration;
///
/// // Two shores of two tiles each, with a pit between them.
/// let level_with_gap = |gap: usize| {
///     let mut blueprint = Blueprint::new(gap + 4, 4, Movement::JUMPER);
///     let tile = blueprint.tile;
///     let cell = |column, row| Area::of_cell(Cell { column, row }, tile);
///     blueprint.walls = [0, 1, gap + 2, gap + 3].map(|column| cell(column, 3)).into();
///     blueprint.start = Cell { column: 0, row: 2 };
///     blueprint.exits.push(cell(gap + 3, 2));
///     Level::new(blueprint)
/// };
/// let limits = Limits::new(Duration::from_secs(60));
///
/// let narrow = level_with_gap(3)?;
/// let Proof::Beatable(inputs) = solve(&narrow, &limits) else { panic!("a jump clears 3 tiles") };
/// assert!(narrow.is_won_by(&inputs));
///
/// let wide = level_with_gap(12)?;
/// let Proof::Unbeatable(obstacle) = solve(&wide, &limits) else { panic!("no jump clears 12") };
/// assert_eq!(obstacle.cause, Cause::Gap);
/// # Ok::<(), levelproof_platform::LevelError>(())
/// ```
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
