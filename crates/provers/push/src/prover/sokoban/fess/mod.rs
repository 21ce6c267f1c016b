//! The search for any solution of a large level, by feature space search (FESS: Yaron Shoham and
//! Jonathan Schaeffer, 2020).
//!
//! - A move takes one crate any distance over a `board` of bitboards.
//! - The `evaluator` gives each position a few features. The first of them say how far it has come
//!   in a `packing` order.
//! - Positions with the same features share a cell of `feature_space`. The `search` gives each cell
//!   its turn, so a line that looks good and leads nowhere cannot hold up the rest.
//! - The `portfolio` tries one `strategy` after another, and `route` turns a win into inputs.
//!
//! All of that only orders the moves. None is dropped unless `deadlock` proves it needless, so a
//! search that runs out of moves shows that there is no solution.

mod board;
mod deadlock;
mod evaluator;
mod feature_space;
mod packing;
mod portfolio;
mod route;
mod search;
mod strategy;
#[cfg(test)]
mod tests;

use crate::prover::{EVERY_SIZE, Limits, Stop};
use crate::{Direction, Level};
use board::Board;
use board::grid::Grid;

/// Inputs that win, whatever the budget, or `None` if there are none. On one thread the same level
/// always gives the same inputs. It stops as [`Stop::Undecided`] if the floor does not fit in about
/// 62×62 cells, or a narrower shape of that area. In the web player that is 35×35.
pub(crate) fn search(level: &Level, limits: &Limits) -> Result<Option<Vec<Direction>>, Stop> {
    let grid = Grid::new(level).ok_or(Stop::Undecided)?;
    match grid.len.div_ceil(64) {
        ..=5 if EVERY_SIZE => search_with::<5>(level, grid, limits),
        6..=8 if EVERY_SIZE => search_with::<8>(level, grid, limits),
        ..=20 => search_with::<20>(level, grid, limits),
        21..=64 if EVERY_SIZE => search_with::<64>(level, grid, limits),
        _ => Err(Stop::Undecided),
    }
}

fn search_with<const N: usize>(
    level: &Level,
    grid: Grid,
    limits: &Limits,
) -> Result<Option<Vec<Direction>>, Stop> {
    let Some(board) = Board::<N>::new(level, grid) else { return Ok(None) };
    let Some(positions) = portfolio::solve(&board, limits)? else { return Ok(None) };
    route::inputs(&board, &positions).map(Some).ok_or(Stop::Replay)
}
