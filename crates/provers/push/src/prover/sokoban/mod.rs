//! The solvers for plain Sokoban: walls, crates and targets, and a player who follows each push.
//!
//! `exact` finds the fewest moves, `fess` finds any solution of a large level, and `shorten`
//! improves a solution. `schedule` gives them turns. Each has a board of its own, because the way
//! in which squares are numbered is what makes each one quick.

mod exact;
mod fess;
mod rectangle;
mod schedule;
mod shorten;
mod threads;

pub(super) use schedule::Scheduler;

use super::{Limits, Proof};
use crate::{Goal, Level, Piece};

/// Whether a level is plain Sokoban.
pub(super) fn applies_to(level: &Level) -> bool {
    level.rules.goal == Goal::Targets
        && level.rules.follow
        && !level.has_spikes
        && level.start.pieces().all(|(_, piece)| piece == Piece::Crate)
}

pub(super) fn find_shortest(level: &Level, limits: &Limits) -> Proof {
    exact::begin(level).run(limits)
}
