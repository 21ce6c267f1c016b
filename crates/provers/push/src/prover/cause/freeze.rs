//! Freeze deadlocks: crates that walls and other crates keep from ever moving.
//!
//! This finds the same set as `sokoban::fess` does, but with a work list in place of bitboards, so
//! it serves a floor of any size.

use super::floor::Floor;
use crate::prover::motion::Motion;
use crate::prover::square::{SIDES, Sides, Square};

/// Those of `crates` that never move in a win, which are left as the only crates in `is_blocked`.
///
/// It is the largest set in which each is kept from every live square by walls and the others, so
/// that none can be the first to move.
pub(super) fn frozen(
    floor: &Floor,
    motion: Motion,
    live: &[Sides],
    crates: &[Square],
    is_blocked: &mut [bool],
) -> Vec<Square> {
    let mut doubtful = crates.to_vec();
    while let Some(square) = doubtful.pop() {
        let can_move = |side| {
            let shift = motion.shift(floor, square, side);
            !is_blocked[floor.next(square, side)]
                && !is_blocked[shift.entered]
                && live[shift.to] & 1 << side != 0
        };
        if square == floor.len() || !is_blocked[square] || !SIDES.into_iter().any(can_move) {
            continue;
        }
        is_blocked[square] = false;
        for side in SIDES {
            // A pull needs two free squares in a row.
            let next = floor.next(square, side);
            doubtful.extend([next, floor.next(next, side)]);
        }
    }
    crates.iter().copied().filter(|&square| is_blocked[square]).collect()
}
