//! Lower bounds on the moves that a state still needs.

use super::queue::BucketQueue;
use crate::state::{CellIndex, Situation, Stance};
use crate::walk::{UNREACHED, distances};
use crate::{Direction, Goal, Level, Piece, Thing};

/// A bound that one action never lowers by more than its cost.
pub(super) enum Bound {
    /// The moves to an NPC from each [`stance`], were every piece that can move out of the way.
    Walk(Vec<u32>),
    /// The pushes from each cell to the nearest target.
    Pushes(Vec<u32>),
}

/// Numbers the player's part of a state.
fn stance(cell: CellIndex, has_key: bool, toggled: bool) -> usize {
    cell * 4 + usize::from(has_key) * 2 + usize::from(toggled)
}

impl Bound {
    pub(super) fn new(level: &Level) -> Self {
        match level.rules.goal {
            Goal::Npc => Self::Walk(moves_to_npc(level)),
            Goal::Targets => Self::Pushes(pushes_to_target(level)),
        }
    }

    /// No win is possible with fewer moves left than this. `None` if none is possible at all.
    #[inline]
    pub(super) fn needed(&self, state: &impl Situation) -> Option<u32> {
        let moves = match self {
            Self::Walk(moves) => {
                let now = state.stance();
                moves[stance(now.player(), now.has_key(), now.toggled())]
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
    pub(super) fn rules_out(
        &self,
        level: &Level,
        stance: Stance,
        input: Direction,
        left: u32,
    ) -> bool {
        let (here, has_key) = (stance.player(), stance.has_key());
        let next = level.next(here, input);
        let key_next = has_key || level.tiles[next].has(Thing::Key);
        level.tiles[next].is_solid()
            || self.needed_at(here, has_key).min(self.needed_at(next, key_next)) >= left
    }

    /// The bound for a player on `cell`, whatever the traps' phase and wherever the pieces are.
    #[inline]
    pub(super) fn needed_at(&self, cell: CellIndex, has_key: bool) -> u32 {
        match self {
            Self::Walk(moves) => {
                moves[stance(cell, has_key, false)].min(moves[stance(cell, has_key, true)])
            }
            Self::Pushes(_) => 0,
        }
    }
}

/// The pushes that take a lone crate from each cell to the nearest target.
pub(super) fn pushes_to_target(level: &Level) -> Vec<u32> {
    let targets = (0..level.outside()).filter(|&cell| level.tiles[cell].has(Thing::Target));
    distances(level, targets, |from, away| !level.tiles[level.next(from, away)].is_solid())
}

/// The cells of walls and NPCs, and of crates that those and each other hold fast for good.
pub(super) fn immovable(level: &Level) -> Vec<bool> {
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

/// Searches backward from the cells that win.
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
                moves[stance(cell, has_key, toggled)] = 0;
                queue.push(0, stance(cell, has_key, toggled) as u32);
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
                let origin = stance(from, had_key, toggled ^ level.has_traps);
                if before < moves[origin] && can_stand(from, had_key) {
                    moves[origin] = before;
                    queue.push(before, origin as u32);
                }
            }
        }
    }
    moves
}
