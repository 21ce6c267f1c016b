//! Forgets the pieces that a player has too few moves left to touch and still win.
//!
//! States that differ only in such pieces have the same winning futures, so merging them keeps
//! every answer exact. It is what makes counting millions of solutions quick.

use super::bound::Bound;
use super::store::Shape;
use crate::state::{CellIndex, Situation, State};
use crate::walk::UNREACHED;
use crate::{Direction, Goal, Level, Piece, Thing};
use std::collections::VecDeque;

/// The table grows with the square of the map: 16 MiB at this size.
const MAX_CELLS: usize = 2_048;

/// A form of state that a search can store, and that can drop many pieces at once.
pub(super) trait Forgetful: Situation + Shape {
    type Row: Clone;

    /// Prepares for `forget`, from the fewest moves left with which each cell can affect a win.
    fn row(&self, matters_from: Vec<u16>) -> Self::Row;
    fn forget(&mut self, row: &Self::Row, moves_left: u32);
}

impl Forgetful for State {
    type Row = Vec<u16>;

    fn row(&self, matters_from: Vec<u16>) -> Self::Row {
        matters_from
    }

    #[inline]
    fn forget(&mut self, row: &Self::Row, moves_left: u32) {
        self.retain(|cell, _| u32::from(row[cell]) <= moves_left);
    }
}

pub(super) struct Horizon<'a, S: Forgetful> {
    level: &'a Level,
    bound: &'a Bound,
    /// For the player's cell and key, then for a piece's cell: the fewest moves left with which that
    /// piece can affect a win. Rows are filled when first needed.
    matters_from: Vec<Option<S::Row>>,
}

fn node(cell: CellIndex, has_key: bool) -> usize {
    cell * 2 + usize::from(has_key)
}

impl<'a, S: Forgetful> Horizon<'a, S> {
    pub(super) fn new(level: &'a Level, bound: &'a Bound) -> Self {
        let applies = level.rules.goal == Goal::Npc && level.tiles.len() <= MAX_CELLS;
        let rows = if applies { level.tiles.len() * 2 } else { 0 };
        Self { level, bound, matters_from: vec![None; rows] }
    }

    #[inline]
    pub(super) fn forget(&mut self, state: &mut S, moves_left: u32) {
        let (player, has_key) = (state.stance().player(), state.stance().has_key());
        let Some(row) = self.matters_from.get_mut(node(player, has_key)) else { return };
        let row = row.get_or_insert_with(|| {
            state.row(matters_from(self.level, self.bound, player, has_key))
        });
        state.forget(row, moves_left);
    }
}

/// An action reads the two cells ahead, and leaves the player where they were or one cell on.
fn matters_from(level: &Level, bound: &Bound, player: CellIndex, has_key: bool) -> Vec<u16> {
    let mut row = vec![u16::MAX; level.tiles.len()];
    let mut steps = vec![UNREACHED; level.tiles.len() * 2];
    steps[node(player, has_key)] = 0;
    let mut queue = VecDeque::from([(player, has_key)]);
    while let Some((cell, has_key)) = queue.pop_front() {
        let after_action = steps[node(cell, has_key)] + 1;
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
            if steps[node(next, key_next)] == UNREACHED
                && (has_key || level.start.piece_at(next) != Some(Piece::Lock))
            {
                steps[node(next, key_next)] = after_action;
                queue.push_back((next, key_next));
            }
        }
    }
    row
}
