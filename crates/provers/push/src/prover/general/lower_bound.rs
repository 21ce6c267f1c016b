//! Lower bounds on the moves that a state still needs.

use crate::prover::collections::queue::BucketQueue;
use crate::state::{CellIndex, PlayerState, StateRepr};
use crate::walk::{UNREACHED, distances};
use crate::{Direction, Goal, Level, Piece, Thing};

/// A consistent heuristic: one action never lowers it by more than that action's cost.
pub(crate) enum LowerBound {
    /// The moves to an NPC from each [`table_index`], were every piece that can move out of the
    /// way.
    Walk(Vec<u32>),
    /// The pushes from each cell to the nearest target.
    Pushes(Vec<u32>),
}

/// The index of the player's part of a state in [`LowerBound::Walk`].
fn table_index(cell: CellIndex, has_key: bool, toggled: bool) -> usize {
    cell * 4 + usize::from(has_key) * 2 + usize::from(toggled)
}

impl LowerBound {
    pub(crate) fn new(level: &Level) -> Self {
        match level.rules.goal {
            Goal::Npc => Self::Walk(moves_to_npc(level)),
            Goal::Targets => Self::Pushes(pushes_to_target(level)),
        }
    }

    /// The fewest moves with which a state could be won. `None` if it cannot be won at all.
    #[inline]
    pub(crate) fn needed(&self, state: &impl StateRepr) -> Option<u32> {
        let moves = match self {
            Self::Walk(moves) => {
                let now = state.player_state();
                moves[table_index(now.player(), now.has_key(), now.toggled())]
            }
            Self::Pushes(pushes) => {
                state.crates().map(|cell| pushes[cell]).fold(0, u32::saturating_add)
            }
        };
        (moves != UNREACHED).then_some(moves)
    }

    /// Whether an input cannot be part of a win with these moves left, wherever the pieces are.
    /// Asking first spares most calls of `step`.
    #[inline]
    pub(crate) fn rules_out(
        &self,
        level: &Level,
        player_state: PlayerState,
        input: Direction,
        left: u32,
    ) -> bool {
        let (here, has_key) = (player_state.player(), player_state.has_key());
        let next = level.next(here, input);
        let key_next = has_key || level.tiles[next].has(Thing::Key);
        level.tiles[next].is_solid()
            || self.needed_at(here, has_key).min(self.needed_at(next, key_next)) >= left
    }

    /// The bound for a player on `cell`, whatever the traps' phase and wherever the pieces are.
    #[inline]
    pub(crate) fn needed_at(&self, cell: CellIndex, has_key: bool) -> u32 {
        match self {
            Self::Walk(moves) => moves[table_index(cell, has_key, false)]
                .min(moves[table_index(cell, has_key, true)]),
            Self::Pushes(_) => 0,
        }
    }
}

/// The pushes that take a lone crate from each cell to the nearest target.
pub(crate) fn pushes_to_target(level: &Level) -> Vec<u32> {
    let targets = (0..level.outside()).filter(|&cell| level.tiles[cell].has(Thing::Target));
    pushes_to(level, targets)
}

/// The pushes that take a lone crate from each cell to the nearest of `targets`.
pub(crate) fn pushes_to(level: &Level, targets: impl IntoIterator<Item = CellIndex>) -> Vec<u32> {
    // The search spreads outward, so the player who pushes the crate back is one cell further out.
    distances(level, targets, |from, away| !level.tiles[level.next(from, away)].is_solid())
}

/// For each cell, whether it is blocked for good: by a wall, an NPC or a frozen crate.
///
/// Every crate is first taken to be frozen, and one is let go when it is free on both sides along
/// either axis.
pub(crate) fn immovable(level: &Level) -> Vec<bool> {
    let mut fixed: Vec<bool> = level.tiles.iter().map(|tile| tile.is_solid()).collect();
    let mut doubtful: Vec<CellIndex> = level.start.crates().collect();
    doubtful.iter().for_each(|&cell| fixed[cell] = true);
    while let Some(cell) = doubtful.pop() {
        let around = Direction::ALL.map(|direction| level.next(cell, direction));
        let [left, up, right, down] = around.map(|next| fixed[next]);
        if fixed[cell] && !((left || right) && (up || down)) {
            fixed[cell] = false;
            doubtful.extend(
                around.into_iter().filter(|&next| fixed[next] && !level.tiles[next].is_solid()),
            );
        }
    }
    fixed
}

/// The table for [`LowerBound::Walk`], by Dijkstra's algorithm backward from the cells that win.
fn moves_to_npc(level: &Level) -> Vec<u32> {
    let fixed = immovable(level);
    let can_stand = |cell: CellIndex, has_key: bool| {
        !fixed[cell] && (has_key || level.start.piece_at(cell) != Some(Piece::Lock))
    };
    // Hitting a piece spends a move on the spot, and pieces can be pushed almost anywhere.
    let can_wait = level.has_traps && level.start.pieces().len() > 0;

    let mut moves = vec![UNREACHED; level.tiles.len() * 4];
    let mut queue = BucketQueue::new();
    for cell in (0..level.outside()).filter(|&cell| level.beside_npc[cell]) {
        for has_key in [false, true].into_iter().filter(|&has_key| can_stand(cell, has_key)) {
            for toggled in [false, true] {
                moves[table_index(cell, has_key, toggled)] = 0;
                queue.push(0, table_index(cell, has_key, toggled) as u32);
            }
        }
    }
    while let Some((after, index)) = queue.pop() {
        let (cell, has_key, toggled) = (index as usize / 4, index & 2 != 0, index & 1 != 0);
        if after > moves[index as usize] {
            continue;
        }
        let tile = level.tiles[cell];
        let before = after + if after > 0 && tile.is_raised(toggled) { 2 } else { 1 };
        let found_key_here = has_key && tile.has(Thing::Key) && can_stand(cell, false);
        let origins = Direction::ALL.map(|direction| level.next(cell, direction));
        for from in origins.into_iter().chain(can_wait.then_some(cell)) {
            for had_key in [has_key, has_key && !found_key_here] {
                let origin = table_index(from, had_key, toggled ^ level.has_traps);
                if before < moves[origin] && can_stand(from, had_key) {
                    moves[origin] = before;
                    queue.push(before, origin as u32);
                }
            }
        }
    }
    moves
}
