//! Forgets the pieces that a player has too few moves left to touch and still win.
//!
//! States that differ only in such pieces have the same winning futures, so merging them keeps
//! every answer exact. It is what makes counting millions of solutions quick.

use super::lower_bound::LowerBound;
use crate::prover::collections::store::KeyLength;
use crate::state::{CellIndex, State, StateRepr};
use crate::walk::UNREACHED;
use crate::{Direction, Goal, Level, Piece, Thing};
use std::collections::VecDeque;

/// The table grows with the square of the map: 16 MiB at this size.
const MAX_CELLS: usize = 2_048;

/// A representation of a state that a search can store, and that can drop many pieces at once.
pub(crate) trait SearchState: StateRepr + KeyLength {
    /// Which pieces to keep for each number of moves left, in the form that is quickest to apply.
    type Mask: Clone;

    /// Makes a mask from the fewest moves left with which each cell can affect a win.
    fn mask(&self, matters_from: Vec<u16>) -> Self::Mask;
    /// Drops the pieces that cannot affect a win in so many moves.
    fn forget(&mut self, row: &Self::Mask, moves_left: u32);
}

impl SearchState for State {
    type Mask = Vec<u16>;

    fn mask(&self, matters_from: Vec<u16>) -> Self::Mask {
        matters_from
    }

    #[inline]
    fn forget(&mut self, row: &Self::Mask, moves_left: u32) {
        self.retain(|cell, _| u32::from(row[cell]) <= moves_left);
    }
}

/// The masks of one level.
pub(crate) struct Horizon<'a, S: SearchState> {
    level: &'a Level,
    bound: &'a LowerBound,
    /// A mask for each [`player_index`], made when it is first needed. There are none if the level
    /// is too large, or its goal is not an NPC.
    matters_from: Vec<Option<S::Mask>>,
}

fn player_index(cell: CellIndex, has_key: bool) -> usize {
    cell * 2 + usize::from(has_key)
}

impl<'a, S: SearchState> Horizon<'a, S> {
    pub(crate) fn new(level: &'a Level, bound: &'a LowerBound) -> Self {
        let applies = level.rules.goal == Goal::Npc && level.tiles.len() <= MAX_CELLS;
        let rows = if applies { level.tiles.len() * 2 } else { 0 };
        Self { level, bound, matters_from: vec![None; rows] }
    }

    #[inline]
    pub(crate) fn forget(&mut self, state: &mut S, moves_left: u32) {
        let (player, has_key) = (state.player_state().player(), state.player_state().has_key());
        let Some(row) = self.matters_from.get_mut(player_index(player, has_key)) else { return };
        let row = row.get_or_insert_with(|| {
            state.mask(matters_from(self.level, self.bound, player, has_key))
        });
        state.forget(row, moves_left);
    }
}

/// For each cell, the fewest moves left with which a piece there can affect a win.
///
/// An action reads the two cells ahead, and leaves the player where they were or one cell on. So a
/// cell matters only if the moves cover the walk to such an action, the action, and the lower bound
/// from there to a win.
fn matters_from(level: &Level, bound: &LowerBound, player: CellIndex, has_key: bool) -> Vec<u16> {
    let mut row = vec![u16::MAX; level.tiles.len()];
    let mut steps = vec![UNREACHED; level.tiles.len() * 2];
    steps[player_index(player, has_key)] = 0;
    let mut queue = VecDeque::from([(player, has_key)]);
    while let Some((cell, has_key)) = queue.pop_front() {
        let after_action = steps[player_index(cell, has_key)] + 1;
        for direction in Direction::ALL {
            let next = level.next(cell, direction);
            if level.tiles[next].is_solid() {
                continue;
            }
            let key_next = has_key || level.tiles[next].has(Thing::Key);
            let needed = bound.needed_at(cell, has_key).min(bound.needed_at(next, key_next));
            let total = u16::try_from(after_action.saturating_add(needed)).unwrap_or(u16::MAX);
            for read in [next, level.next(next, direction)] {
                row[read] = row[read].min(total);
            }
            if steps[player_index(next, key_next)] == UNREACHED
                && (has_key || level.start.piece_at(next) != Some(Piece::Lock))
            {
                steps[player_index(next, key_next)] = after_action;
                queue.push_back((next, key_next));
            }
        }
    }
    row
}
