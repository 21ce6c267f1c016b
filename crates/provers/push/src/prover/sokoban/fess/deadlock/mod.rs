//! Tests that a position is lost. Each is sound: it never rules out one that can be won.

mod bipartite;
mod corral;
mod freeze;
mod patterns;
mod pi_corral;

pub(super) use bipartite::Bipartite;
pub(super) use corral::Corrals;
pub(super) use freeze::frozen;
pub(super) use pi_corral::crates_to_push;

use super::board::bitboard::Bitboard;
use super::board::{Board, Position};
use crate::prover::motion::Motion;
use crate::prover::square::Square;

/// What has been learned of a level's deadlocks, for searches of one motion.
pub(super) struct Deadlocks<const N: usize> {
    motion: Motion,
    bipartite: Bipartite<N>,
    corrals: Corrals<N>,
}

impl<const N: usize> Deadlocks<N> {
    pub(super) fn new(board: &Board<N>, motion: Motion) -> Self {
        Self { motion, bipartite: Bipartite::new(board), corrals: Corrals::new(board) }
    }

    pub(super) fn bytes(&self) -> usize {
        self.bipartite.bytes() + self.corrals.bytes()
    }

    /// Whether a position is lost, now that a crate has come to `moved`. It adds to `work`.
    pub(super) fn is_lost(
        &mut self,
        board: &Board<N>,
        position: &Position<N>,
        moved: Square,
        must_fill: &Bitboard<N>,
        work: &mut usize,
    ) -> bool {
        *work += 40;
        let Some(player) = position.reach.first() else { return false };
        let empty_goals = *must_fill - position.crates;
        if self.corrals.patterns.rule_out(&position.crates, moved, player, &empty_goals) {
            return true;
        }
        let frozen = frozen(board, self.motion, position.crates);
        !frozen.is_within(&board.goals(self.motion).squares)
            || self.bipartite.is_deadlock(board, self.motion, position, frozen, work)
            || (self.motion == Motion::Push
                && self.corrals.is_deadlock(board, position, moved, must_fill, work))
    }
}
