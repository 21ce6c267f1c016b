//! PI-corral pruning: where some crates must be pushed sooner or later, and nothing done first
//! could help, only they need be tried.
//!
//! Take a set of crates and free squares such that only its own crates and walls border its free
//! squares, and the player is outside. Until one of its crates moves, nothing enters it. Suppose
//! that it is not yet as the solved level has it, and that every push that could be its first goes
//! *in*ward and is open to the *player* now. Any solution then has such a push, and it can be made
//! before all that comes earlier, since that never uses a square of the set.

use crate::prover::motion::Motion;
use crate::prover::sokoban::fess::board::bitboard::Bitboard;
use crate::prover::sokoban::fess::board::{Board, Position};
use crate::prover::square::{SIDES, opposite};

/// The crates of which one can be pushed first with no loss, which are all if no corral says
/// otherwise. `must_fill` are the targets that every solution gets a crate to.
pub fn crates_to_push<const N: usize>(
    board: &Board<N>,
    position: &Position<N>,
    must_fill: &Bitboard<N>,
) -> Bitboard<N> {
    let Position { crates, reach } = *position;
    let unreached = board.floor - crates - reach;
    if unreached.is_empty() {
        return crates;
    }
    let reached = board.with_each_neighbour_in(&reach);
    let outward = board.movable(Motion::Push, crates, &reach, &reach);
    // No corral can take in a crate that may be pushed outward, nor the floor beside it.
    let excluded = unreached.flood(board.dilated(&outward) & unreached, board.grid.stride);
    let unfinished = (crates - board.goals(Motion::Push).squares) | (*must_fill - crates);
    board
        .regions(unreached - excluded)
        .filter_map(|region| enclose(board, position, &reached, &(outward | excluded), region))
        .filter(|corral| corral.squares.meets(&unfinished))
        .map(|corral| corral.pushable)
        .min_by_key(Bitboard::len)
        .unwrap_or(crates)
}

struct Corral<const N: usize> {
    squares: Bitboard<N>,
    pushable: Bitboard<N>,
}

/// Grows a region into a set as above, by taking in whatever stands in the way of a first push.
fn enclose<const N: usize>(
    board: &Board<N>,
    position: &Position<N>,
    reached: &[Bitboard<N>; 4],
    barred: &Bitboard<N>,
    region: Bitboard<N>,
) -> Option<Corral<N>> {
    let crates = position.crates;
    let can_move = &board.goals(Motion::Push).can_move;
    let mut squares = board.dilated(&region);
    loop {
        let own_crates = squares & crates;
        let outside = board.floor - squares;
        let (mut pushable, mut in_the_way) = (Bitboard::NONE, Bitboard::NONE);
        for side in SIDES {
            let ahead = opposite(side);
            let first_pushes =
                (own_crates & can_move[side] & board.with_neighbour_in(&outside, side))
                    - board.with_neighbour_in(&own_crates, ahead);
            let open_now = first_pushes & reached[side];
            pushable |= open_now;
            in_the_way |= board.with_neighbour_in(&(first_pushes - open_now), ahead);
            in_the_way |= board.with_neighbour_in(&open_now, side) & outside;
        }
        if in_the_way.is_empty() {
            return Some(Corral { squares, pushable });
        }
        if in_the_way.meets(barred) {
            return None;
        }
        let more_floor = (board.floor - crates).flood(in_the_way - crates, board.grid.stride);
        squares |= in_the_way | board.dilated(&more_floor);
    }
}
