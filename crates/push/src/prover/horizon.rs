//! Forgets the pieces that a player has too few moves left to touch and still win.
//!
//! States that differ only in such pieces have the same winning futures, so merging them keeps
//! every answer exact. It is what makes counting millions of solutions quick.

use super::bound::Bound;
use crate::state::{Cell, State};
use crate::walk::UNREACHED;
use crate::{Direction, Goal, Level, Piece, Thing};
use std::collections::VecDeque;

/// The table grows with the square of the map: 16 MiB at this size.
const MOST_CELLS: usize = 2_048;

pub(super) struct Horizon<'a> {
    level: &'a Level,
    bound: &'a Bound,
    /// For the player's cell and key, then for a piece's cell: the fewest moves left with which that
    /// piece can affect a win. Rows are filled when first needed.
    matters_from: Vec<Vec<u16>>,
}

fn node(cell: Cell, has_key: bool) -> usize {
    cell * 2 + usize::from(has_key)
}

impl<'a> Horizon<'a> {
    pub(super) fn new(level: &'a Level, bound: &'a Bound) -> Self {
        let applies = level.rules.goal == Goal::Npc && level.tiles.len() <= MOST_CELLS;
        let rows = if applies { level.tiles.len() * 2 } else { 0 };
        Self { level, bound, matters_from: vec![Vec::new(); rows] }
    }

    #[inline]
    pub(super) fn forget(&mut self, state: &mut State, moves_left: u32) {
        let Some(row) = self.matters_from.get_mut(node(state.player(), state.has_key())) else {
            return;
        };
        if row.is_empty() {
            *row = matters_from(self.level, self.bound, state.player(), state.has_key());
        }
        state.retain(|cell, _| u32::from(row[cell]) <= moves_left);
    }
}

/// An action reads the two cells ahead, and leaves the player where they were or one cell on.
fn matters_from(level: &Level, bound: &Bound, player: Cell, has_key: bool) -> Vec<u16> {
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
