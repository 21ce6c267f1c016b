//! PI-corral pruning: where some crates must be pushed sooner or later, and nothing done first
//! could help, only they need be tried.
//!
//! Take a set of crates and free squares such that only its own crates and walls border its free
//! squares, and the player is outside. Until one of its crates moves, nothing enters it. Suppose
//! that it is not yet as the solved level has it, and that every push that could be its first goes
//! *in*ward and is open to the *player* now. Any solution then has such a push, and it can be made
//! before all that comes earlier, since that never uses a square of the set.

use crate::prover::sokoban::fess::board::{Board, Position};
use crate::prover::sokoban::fess::grid::opposite;
use crate::prover::sokoban::fess::mover::Way;
use crate::prover::sokoban::fess::squares::Squares;

/// The crates of which one can be pushed first with no loss, which are all if no corral says
/// otherwise. `must_fill` are the targets that every solution gets a crate to.
pub fn crates_to_push<const N: usize>(
    board: &Board<N>,
    position: &Position<N>,
    must_fill: &Squares<N>,
) -> Squares<N> {
    let Position { crates, reach } = *position;
    let unreached = board.floor - crates - reach;
    if unreached.is_empty() {
        return crates;
    }
    let reached = board.having_each(&reach);
    let outward = board.movable(Way::Push, crates, &reach, &reach);
    // No corral can take in a crate that may be pushed outward, nor the floor beside it.
    let hopeless = unreached.flood(board.grown(&outward) & unreached, board.grid.stride);
    let unfinished = (crates - board.goals(Way::Push).squares) | (*must_fill - crates);
    board
        .regions(unreached - hopeless)
        .filter_map(|region| enclose(board, position, &reached, &(outward | hopeless), region))
        .filter(|corral| corral.squares.meets(&unfinished))
        .map(|corral| corral.pushable)
        .min_by_key(Squares::len)
        .unwrap_or(crates)
}

struct Corral<const N: usize> {
    squares: Squares<N>,
    pushable: Squares<N>,
}

/// Grows a region into a set as above, by taking in whatever stands in the way of a first push.
fn enclose<const N: usize>(
    board: &Board<N>,
    position: &Position<N>,
    reached: &[Squares<N>; 4],
    barred: &Squares<N>,
    region: Squares<N>,
) -> Option<Corral<N>> {
    let crates = position.crates;
    let can_move = &board.goals(Way::Push).can_move;
    let mut squares = board.grown(&region);
    loop {
        let own_crates = squares & crates;
        let outside = board.floor - squares;
        let (mut pushable, mut in_the_way) = (Squares::NONE, Squares::NONE);
        for side in 0..4 {
            let ahead = opposite(side);
            let first_pushes = (own_crates & can_move[side] & board.having(&outside, side))
                - board.having(&own_crates, ahead);
            let open_now = first_pushes & reached[side];
            pushable |= open_now;
            in_the_way |= board.having(&(first_pushes - open_now), ahead);
            in_the_way |= board.having(&open_now, side) & outside;
        }
        if in_the_way.is_empty() {
            return Some(Corral { squares, pushable });
        }
        if in_the_way.meets(barred) {
            return None;
        }
        let more_floor = (board.floor - crates).flood(in_the_way - crates, board.grid.stride);
        squares |= in_the_way | board.grown(&more_floor);
    }
}
