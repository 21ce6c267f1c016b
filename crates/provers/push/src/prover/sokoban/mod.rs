//! The solvers for plain Sokoban: walls, crates and targets, and a player who follows.

mod exact;
mod fess;
mod schedule;
mod shorten;
mod threads;

pub(super) use schedule::Searches;

use super::{Limits, Proof};
use crate::{Goal, Level, Piece};

pub(super) fn applies_to(level: &Level) -> bool {
    level.rules.goal == Goal::Targets
        && level.rules.follow
        && !level.has_spikes
        && level.start.pieces().all(|(_, piece)| piece == Piece::Crate)
}

pub(super) fn find_shortest(level: &Level, limits: &Limits) -> Proof {
    exact::begin(level).run(limits)
}
