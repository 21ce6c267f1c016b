//! Wins with room to spare, which still win in an engine that is a pixel or a tick off.
//!
//! A search jumps on the last tick of a ledge and ends on the first pixel of an exit. Here its win is
//! played with ghosts, each of whom makes one slip. Where a ghost is lost, the buttons just before are
//! moved until none is. It is all done by playing, so it needs no knowledge of the movement.

mod edit;
mod ghosts;
mod repair;
mod timeline;

use crate::prover::deaths_in_clear_win;
use crate::prover::search::best_first::Search;
use crate::prover::search::{Effort, RandomSearch};
use crate::solve;
use crate::{Goal, Inputs, Level, Proof, Query};
use levelproof_proof::Limits;
use repair::repair;

/// [`solve`], and then [`with_room_to_spare`].
pub fn solve_with_room(level: &Level, limits: &Limits) -> Proof {
    with_room_to_spare(level, solve(level, limits), limits)
}

/// The same proof, with a win that has room to spare wherever that was found.
///
/// It costs several times as much as [`solve`], so it is for wins that are shown.
/// Effort is counted in ticks, and `limits` can only cut it short.
pub fn with_room_to_spare(level: &Level, proof: Proof, limits: &Limits) -> Proof {
    match proof {
        Proof::Beatable(win) => Proof::Beatable(roomiest(level, &win, limits).unwrap_or(win)),
        Proof::Unknown(mut unsettled) => {
            unsettled.provisional =
                unsettled.provisional.map(|it| Box::new(with_room_to_spare(level, *it, limits)));
            Proof::Unknown(unsettled)
        }
        Proof::Unbeatable(_) => proof,
    }
}

/// Gives nothing for a win that meets something unknown, since its doubts are told of that very win.
fn roomiest(level: &Level, win: &Inputs, limits: &Limits) -> Option<Inputs> {
    deaths_in_clear_win(level, win)?;
    let off_corners = level.rounded.is_some().then(|| {
        let level = level.avoiding_corners();
        mended(&level, &win_off_corners(&level, win, &limits.share(2))?, limits)
    });
    off_corners.flatten().or_else(|| mended(level, win, limits))
}

/// A corner magnifies whatever a rounded collider is off by as it meets it, so a win with room to
/// spare keeps off them all.
fn win_off_corners(level: &Level, win: &Inputs, limits: &Limits) -> Option<Inputs> {
    const PATIENCE: u64 = 8_000;
    if deaths_in_clear_win(level, win).is_some() {
        return Some(win.clone());
    }
    let query = Query::to(Goal::Exit);
    let found = Search::new(level, query).run(Effort::Brief, limits).ok()?;
    found.or_else(|| RandomSearch::new(level, query).run(PATIENCE, limits).ok()?)
}

fn mended(level: &Level, win: &Inputs, limits: &Limits) -> Option<Inputs> {
    let deathless = (deaths_in_clear_win(level, win)? > 0).then(|| {
        let query = Query { may_die: false, ..Query::to(Goal::Exit) };
        Search::new(level, query).run(Effort::Brief, &limits.share(2)).ok()?
    });
    let roomy = repair(level, deathless.flatten().as_ref().unwrap_or(win), limits)?;
    deaths_in_clear_win(level, &roomy).map(|_| roomy)
}
