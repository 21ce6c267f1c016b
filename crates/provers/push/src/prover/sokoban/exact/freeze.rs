//! Crates that walls and each other hold fast.

use super::board::{Board, Square};
use super::layout::Layout;

/// How many crates deep a check looks. Stopping early can only miss a deadlock.
const DEEPEST: usize = 6;

/// Whether the crate just pushed to `square` can never move again, and it or one that holds it is
/// off target.
#[inline(always)]
pub(super) fn is_frozen_astray(board: &Board, layout: &impl Layout, square: Square) -> bool {
    // Nearly every crate is plainly free along one line, which this finds with a single branch.
    let [left, up, right, down] = board.around(square);
    let is_hemmed = |one: Square, other: Square| {
        (one.max(other) == board.wall())
            | (one.min(other) >= board.live)
            | layout.has(one)
            | layout.has(other)
    };
    let is_touched = layout.has(left) | layout.has(up) | layout.has(right) | layout.has(down);
    if !(is_touched & is_hemmed(left, right) & is_hemmed(up, down)) {
        return false;
    }
    let mut freeze = Freeze { board, layout, held: [0; DEEPEST], depth: 0 };
    freeze.frozen(square) == Some(Astray(true))
}

#[derive(PartialEq)]
struct Astray(bool);

struct Freeze<'a, L> {
    board: &'a Board,
    layout: &'a L,
    /// Crates taken as fixed while their neighbours are checked: none of them can be first to move.
    held: [Square; DEEPEST],
    depth: usize,
}

impl<L: Layout> Freeze<'_, L> {
    fn frozen(&mut self, square: Square) -> Option<Astray> {
        *self.held.get_mut(self.depth)? = square;
        self.depth += 1;
        let [left, up, right, down] = self.board.around(square);
        let both = self.stuck(left, right).and_then(|across| Some((across, self.stuck(up, down)?)));
        self.depth -= 1;
        both.map(|(across, along)| Astray(across.0 || along.0 || !self.board.is_target(square)))
    }

    /// Whether a crate between these two squares can never usefully move along their line.
    fn stuck(&mut self, one: Square, other: Square) -> Option<Astray> {
        let fixed =
            |square| square == self.board.wall() || self.held[..self.depth].contains(&square);
        if fixed(one) || fixed(other) || one.min(other) >= self.board.live {
            return Some(Astray(false));
        }
        let layout = self.layout;
        [one, other]
            .into_iter()
            .filter(|&square| layout.has(square))
            .find_map(|square| self.frozen(square))
    }
}
