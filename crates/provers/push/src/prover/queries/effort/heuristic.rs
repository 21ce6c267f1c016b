//! What a player sees without planning: how far off the goal is, and whether the level is plainly
//! lost.

use crate::prover::general::lower_bound::{LowerBound, pushes_to};
use crate::state::{CellIndex, State, StateRepr};
use crate::walk::UNREACHED;
use crate::{Direction, Goal, Level, Piece, Thing};

/// How far off a crate seems when every target that it could get to is taken.
const STRANDED_DISTANCE: u32 = 30;

pub(super) struct NaiveHeuristic<'a> {
    level: &'a Level,
    bound: LowerBound,
    /// Each target, and the pushes to it from each cell.
    targets: Vec<(CellIndex, Vec<u32>)>,
}

impl<'a> NaiveHeuristic<'a> {
    /// `None` if its tables would have more than `most` entries.
    pub(super) fn new(level: &'a Level, most: usize) -> Option<Self> {
        let cells: Vec<CellIndex> = level.find(Thing::Target).map(|at| level.cell(at)).collect();

        let table = |&target: &CellIndex| (target, pushes_to(level, [target]));
        (cells.len() * level.tiles.len() <= most).then(|| Self {
            level,
            bound: LowerBound::new(level),
            targets: cells.iter().map(table).collect(),
        })
    }

    /// The table entries that one `distance` reads, at the most.
    pub(super) fn work(&self, state: &State) -> usize {
        self.targets.len() * state.pieces().len()
    }

    /// The walk to the NPC, or the pushes that take each stray crate to its nearest free target.
    pub(super) fn distance(&self, state: &State) -> u32 {
        if self.level.rules.goal == Goal::Npc {
            return self.bound.needed(state).unwrap_or(UNREACHED);
        }
        let free = self.targets.iter().filter(|(target, _)| !has_crate(state, *target));
        let nearest = |cell: CellIndex| {
            let pushes = free.clone().map(|(_, pushes)| pushes[cell]).min();
            pushes.filter(|&pushes| pushes != UNREACHED).unwrap_or(STRANDED_DISTANCE)
        };
        state.crates().filter(|&cell| !self.is_target(cell)).map(nearest).sum()
    }

    /// Whether nobody would choose this state: a crate can get to no target, or the one just pushed
    /// completes a jammed block of 2×2 cells in which a crate is off target.
    pub(super) fn is_plainly_lost(&self, state: &State, pushed_to: Option<CellIndex>) -> bool {
        let level = self.level;
        let is_jammed = |cell: CellIndex, corner: usize| {
            let [one, other] = [corner, (corner + 1) % 4].map(|index| Direction::ALL[index]);
            let (beside, above) = (level.next(cell, one), level.next(cell, other));
            let square = [beside, above, level.next(beside, other), cell];
            square.iter().all(|&cell| level.tiles[cell].is_solid() || has_crate(state, cell))
                && square.iter().any(|&cell| has_crate(state, cell) && !self.is_target(cell))
        };
        self.bound.needed(state).is_none()
            || level.rules.goal == Goal::Targets
                && pushed_to.is_some_and(|cell| (0..4).any(|corner| is_jammed(cell, corner)))
    }

    fn is_target(&self, cell: CellIndex) -> bool {
        self.level.tiles[cell].has(Thing::Target)
    }
}

fn has_crate(state: &State, cell: CellIndex) -> bool {
    state.piece_at(cell) == Some(Piece::Crate)
}
