//! Crates that walls and each other hold fast.

use crate::prover::sokoban::fess::board::Board;
use crate::prover::sokoban::fess::mover::Way;
use crate::prover::sokoban::fess::squares::Squares;

/// The crates that no solution moves: the largest set of which none could be the first to move,
/// except to a dead square, even with all other crates gone.
pub fn frozen<const N: usize>(board: &Board<N>, way: Way, crates: Squares<N>) -> Squares<N> {
    let mut frozen = crates;
    loop {
        let open = board.floor - frozen;
        let movable = board.movable(way, frozen, &open, &open);
        if movable.is_empty() {
            return frozen;
        }
        frozen -= movable;
    }
}
