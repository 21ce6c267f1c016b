//! Freeze deadlocks: crates that walls and other crates keep from ever moving.

use crate::prover::motion::Motion;
use crate::prover::sokoban::fess::board::Board;
use crate::prover::sokoban::fess::board::bitboard::Bitboard;

/// The crates that no solution moves: the largest set of which none could be the first to move,
/// except to a dead square, even with all other crates gone.
pub fn frozen<const N: usize>(
    board: &Board<N>,
    motion: Motion,
    crates: Bitboard<N>,
) -> Bitboard<N> {
    let mut frozen = crates;
    loop {
        let open = board.floor - frozen;
        let movable = board.movable(motion, frozen, &open, &open);
        if movable.is_empty() {
            return frozen;
        }
        frozen -= movable;
    }
}
