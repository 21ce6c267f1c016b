//! Freeze deadlocks: crates that walls and other crates keep from ever moving.
//!
//! This test runs for every push, so it looks only around the crate that moved. `fess` and `cause`
//! need the whole set of frozen crates, and each finds that on its own board.

use super::board::Board;
use super::layout::Layout;
use crate::prover::square::Square;

/// How many crates deep a check looks. Stopping early can only miss a deadlock.
const MAX_DEPTH: usize = 6;

/// Whether the crate just pushed to `square` can never move again, and it or one that holds it is
/// off target.
#[inline(always)]
pub(super) fn is_frozen_off_target(board: &Board, layout: &impl Layout, square: Square) -> bool {
    // Nearly every crate is plainly free along one line, which this finds with a single branch.
    let [left, up, right, down] = board.around(square);
    let is_obstructed = |one: Square, other: Square| {
        (one.max(other) == board.wall())
            | (one.min(other) >= board.live)
            | layout.has(one)
            | layout.has(other)
    };
    let is_touched = layout.has(left) | layout.has(up) | layout.has(right) | layout.has(down);
    if !(is_touched & is_obstructed(left, right) & is_obstructed(up, down)) {
        return false;
    }
    let mut freeze = Freeze { board, layout, held: [0; MAX_DEPTH], depth: 0 };
    freeze.frozen(square) == Some(OffTarget(true))
}

/// Whether any of some frozen crates is off target.
#[derive(PartialEq)]
struct OffTarget(bool);

struct Freeze<'a, L> {
    board: &'a Board,
    layout: &'a L,
    /// Crates taken as fixed while their neighbours are checked: none of them can be first to move.
    held: [Square; MAX_DEPTH],
    depth: usize,
}

impl<L: Layout> Freeze<'_, L> {
    /// `None` if the crate on `square` may be able to move.
    fn frozen(&mut self, square: Square) -> Option<OffTarget> {
        *self.held.get_mut(self.depth)? = square;
        self.depth += 1;
        let [left, up, right, down] = self.board.around(square);
        let both = self.stuck(left, right).and_then(|across| Some((across, self.stuck(up, down)?)));
        self.depth -= 1;
        both.map(|(across, along)| OffTarget(across.0 || along.0 || !self.board.is_target(square)))
    }

    /// `None` if a crate between these two squares may be able to move usefully along their line.
    fn stuck(&mut self, one: Square, other: Square) -> Option<OffTarget> {
        let fixed =
            |square| square == self.board.wall() || self.held[..self.depth].contains(&square);
        if fixed(one) || fixed(other) || one.min(other) >= self.board.live {
            return Some(OffTarget(false));
        }
        let layout = self.layout;
        [one, other]
            .into_iter()
            .filter(|&square| layout.has(square))
            .find_map(|square| self.frozen(square))
    }
}
