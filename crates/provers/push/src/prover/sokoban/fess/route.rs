//! Turns a list of positions into inputs.

use super::board::bitboard::Bitboard;
use super::board::mover::Mover;
use super::board::{Board, Position};
use crate::Direction;
use crate::prover::motion::Motion;
use crate::prover::square::{SIDES, Side, Square, opposite};

/// The inputs that lead from the start through these positions, each a macro move from the last.
pub(super) fn inputs<const N: usize>(
    board: &Board<N>,
    positions: &[Position<N>],
) -> Option<Vec<Direction>> {
    let mut mover = Mover::new(&board.grid);
    let mut player = board.player;
    let mut headings = Vec::new();
    'moves: for (before, after) in positions.iter().zip(&positions[1..]) {
        // A crate that comes back to its square, with the player on another side, could be any.
        let moved = before.crates - after.crates;
        let possible = if moved.is_empty() { before.crates } else { moved };
        let (mut square, pushes) = possible
            .iter()
            .find_map(|from| Some((from, pushes(board, &mut mover, before, after, from)?)))?;
        let others = before.crates.without(square);
        for side in pushes {
            // The last crate may pass over its target, and the game ends there.
            if others.with(square).is_within(&board.goals(Motion::Push).squares) {
                break 'moves;
            }
            let open = board.floor - others.with(square);
            headings.extend(walk(board, open, player, board.grid.next(square, side))?);
            headings.push(opposite(side));
            player = square;
            square = board.grid.next(square, opposite(side));
        }
    }
    Some(headings.into_iter().map(|side| board.grid.direction(side)).collect())
}

/// The side from which each push is made, if moving this crate can turn one position into the
/// other.
fn pushes<const N: usize>(
    board: &Board<N>,
    mover: &mut Mover,
    before: &Position<N>,
    after: &Position<N>,
    from: Square,
) -> Option<Vec<Side>> {
    let others = before.crates.without(from);
    let to = (after.crates - others).first()?;
    mover.obstacles.load(others.iter());
    let crate_states =
        mover.spread(Motion::Push, [(from, board.sides_in(&before.reach, from))], &board.anywhere);
    let end_sides = board.sides_in(&after.reach, to);
    let last =
        crate_states.iter().find(|state| state.square() == to && state.sides & end_sides != 0)?;
    let backward =
        std::iter::successors(Some(last), |state| crate_states.get(usize::from(state.previous)));
    let mut sides: Vec<Side> =
        backward.take(last.distance.into()).map(|state| state.side()).collect();
    sides.reverse();
    Some(sides)
}

/// The steps of a shortest walk.
fn walk<const N: usize>(
    board: &Board<N>,
    open: Bitboard<N>,
    from: Square,
    to: Square,
) -> Option<Vec<Side>> {
    // Each holds the squares within one more step of the end.
    let mut within = Vec::new();
    let mut near = Bitboard::one(to);
    while !near.has(from) {
        within.push(near);
        near = Some(board.dilated(&near) & open).filter(|grown| *grown != near)?;
    }
    let mut square = from;
    let step = |nearer: &Bitboard<N>| {
        let side = SIDES.into_iter().find(|&side| nearer.has(board.grid.next(square, side)))?;
        square = board.grid.next(square, side);
        Some(side)
    };
    within.iter().rev().map(step).collect()
}
