//! A packing order, and how far a position has come in it.

use super::board::{Board, Position};
use super::grid::{ALL_SIDES, Sides};
use super::matching::Matching;
use super::mover::{Mover, Way};
use super::squares::{Square, Squares};

/// The index of the latest stage of a plan that a position has, or `None` before the first.
pub(super) type Stage = Option<usize>;

/// The stages through which the goals are to be filled. From one to the next a crate comes in from
/// elsewhere, or one that is already in is moved on from where it was parked.
pub(super) struct Plan<const N: usize> {
    way: Way,
    /// The crates of the first may be placed in any order. The last has every crate on a goal.
    pub(super) stages: Vec<Position<N>>,
    /// For each crate that comes in, the squares that it can come from.
    sources: Vec<Squares<N>>,
    /// For each stage, how many crates have come in.
    arrived: Vec<usize>,
    /// For each stage once it is asked for, [`Self::shadows`].
    shadows: Vec<Vec<Squares<N>>>,
    shadow_bytes: usize,
    matching: Matching<N>,
    mover: Mover,
}

/// How some crates stand to the rest of a plan.
pub(super) struct Supply<const N: usize> {
    pub(super) out_of_plan: u16,
    /// The steps that are still to do.
    pub(super) unpacked: u16,
    /// Where one more crate would not be out of plan.
    pub(super) wanted: Squares<N>,
}

impl<const N: usize> Plan<N> {
    pub(super) fn new(board: &Board<N>, way: Way, stages: Vec<Position<N>>) -> Self {
        let mut plan = Self {
            way,
            sources: Vec::new(),
            arrived: stages
                .iter()
                .map(|stage| stage.crates.len() - stages[0].crates.len())
                .collect(),
            shadows: vec![Vec::new(); stages.len()],
            shadow_bytes: 0,
            stages,
            matching: Matching::new(board.grid.len),
            mover: Mover::new(&board.grid),
        };
        for stage in 1..plan.stages.len() {
            if plan.arrived[stage] > plan.arrived[stage - 1] {
                let ends = plan.next_ends(board, stage - 1);
                let sources = plan.sources_of(board, &ends, plan.stages[stage - 1].crates);
                plan.sources.push(sources);
            }
        }
        plan
    }

    pub(super) fn bytes(&self) -> usize {
        self.shadow_bytes + size_of_val(&self.stages[..]) + size_of_val(&self.sources[..])
    }

    /// Where the move after a stage ends, with the player's side.
    fn next_ends(&self, board: &Board<N>, stage: usize) -> Vec<(Square, Sides)> {
        let next = &self.stages[stage + 1];
        let ends = (next.crates - self.stages[stage].crates).iter();
        ends.map(|square| (square, board.sides_in(&next.reach, square))).collect()
    }

    fn sources_of(
        &mut self,
        board: &Board<N>,
        ends: &[(Square, Sides)],
        fixed: Squares<N>,
    ) -> Squares<N> {
        self.mover.obstacles.load(fixed.iter());
        let ends = ends.iter().copied().filter(|&(square, _)| !fixed.has(square));
        let stands = self.mover.spread(self.way.reversed(), ends, &board.anywhere);
        stands.iter().map(|stand| stand.square()).collect()
    }

    /// The crates that a stage has placed.
    pub(super) fn packed(&self, stage: Stage) -> &Squares<N> {
        &self.stages[stage.unwrap_or(0)].crates
    }

    pub(super) fn supply(&mut self, stage: Stage, crates: &Squares<N>) -> Supply<N> {
        let last = self.stages.len() - 1;
        let Some(stage) = stage else {
            let unpacked = (last + 1 + (self.stages[0].crates - *crates).len()) as u16;
            return Supply {
                out_of_plan: self.sources.len() as u16,
                unpacked,
                wanted: Squares::ALL,
            };
        };
        // The last have the fewest sources, so most are matched at the first try.
        let sources = self.sources[self.arrived[stage]..].iter().rev().copied();
        let unmatched = self.matching.solve(sources, *crates - self.stages[stage].crates);
        Supply {
            out_of_plan: unmatched.len() as u16,
            unpacked: (last - stage) as u16,
            wanted: self.matching.wanted(),
        }
    }

    /// For each square, those from which a crate there stops another from making the next step.
    /// [`Self::cast_shadows`] must have been called for the stage.
    pub(super) fn shadows(&self, stage: Stage) -> &[Squares<N>] {
        &self.shadows[stage.unwrap_or(self.stages.len() - 1)]
    }

    pub(super) fn cast_shadows(&mut self, board: &Board<N>, stage: Stage, work: &mut usize) {
        // The last stage has no next step, so its place holds those for before the first.
        let index = stage.unwrap_or(self.stages.len() - 1);
        if !self.shadows[index].is_empty() {
            return;
        }
        let (ends, fixed) = if index + 1 < self.stages.len() {
            (self.next_ends(board, index), self.stages[index].crates)
        } else {
            (
                self.stages[0].crates.iter().map(|square| (square, ALL_SIDES)).collect(),
                Squares::NONE,
            )
        };
        let sources = self.sources_of(board, &ends, fixed);
        let mut shadows = vec![Squares::NONE; board.grid.len];
        // Another crate can go round one that stands in the open.
        let inner =
            |open: Squares<N>| (0..4).fold(open, |inner, side| inner & board.having(&open, side));
        for square in (board.grown(&sources) - fixed - inner(inner(board.floor - fixed))).iter() {
            if board.goals(self.way).live_sides[square] != 0 {
                *work += sources.len() / 2;
                shadows[square] =
                    sources.without(square) - self.sources_of(board, &ends, fixed.with(square));
            }
        }
        self.shadow_bytes += size_of_val(&shadows[..]);
        self.shadows[index] = shadows;
    }
}
