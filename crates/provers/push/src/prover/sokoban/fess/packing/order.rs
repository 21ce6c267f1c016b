//! A packing order, and how far a position has come in it.

use crate::prover::motion::Motion;
use crate::prover::sokoban::fess::board::bitboard::Bitboard;
use crate::prover::sokoban::fess::board::matching::Matching;
use crate::prover::sokoban::fess::board::mover::Mover;
use crate::prover::sokoban::fess::board::{Board, Position};
use crate::prover::square::{ALL_SIDES, SIDES, Sides, Square};

/// The index of the latest stage of a plan that a position has, or `None` before the first.
pub(crate) type StageIndex = Option<usize>;

/// The stages through which the goals are to be filled. From one to the next a crate comes in from
/// elsewhere, or one that is already in is moved on from where it was parked.
pub(crate) struct PackingOrder<const N: usize> {
    motion: Motion,
    /// The positions to pass through. The crates of the first may be placed in any order, and the
    /// last has every crate on a goal.
    pub(crate) stages: Vec<Position<N>>,
    /// For each crate that comes in, the squares that it can come from.
    sources: Vec<Bitboard<N>>,
    /// For each stage, how many crates have come in.
    arrived: Vec<usize>,
    /// For each stage once it is asked for, [`Self::shadows`].
    shadows: Vec<Vec<Bitboard<N>>>,
    shadow_bytes: usize,
    matching: Matching<N>,
    mover: Mover,
}

/// How well some crates suit the rest of a packing order.
pub(crate) struct PackingStatus<const N: usize> {
    /// The crates that no later step can use where they are.
    pub(crate) out_of_plan: u16,
    /// The steps that are still to do.
    pub(crate) unpacked: u16,
    /// Where one more crate would not be out of plan.
    pub(crate) wanted: Bitboard<N>,
}

impl<const N: usize> PackingOrder<N> {
    pub(crate) fn new(board: &Board<N>, motion: Motion, stages: Vec<Position<N>>) -> Self {
        let mut plan = Self {
            motion,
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

    pub(crate) fn bytes(&self) -> usize {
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
        fixed: Bitboard<N>,
    ) -> Bitboard<N> {
        self.mover.obstacles.load(fixed.iter());
        let ends = ends.iter().copied().filter(|&(square, _)| !fixed.has(square));
        let crate_states = self.mover.spread(self.motion.reversed(), ends, &board.anywhere);
        crate_states.iter().map(|state| state.square()).collect()
    }

    /// The crates that a stage has placed.
    pub(crate) fn packed(&self, stage: StageIndex) -> &Bitboard<N> {
        &self.stages[stage.unwrap_or(0)].crates
    }

    pub(crate) fn status(&mut self, stage: StageIndex, crates: &Bitboard<N>) -> PackingStatus<N> {
        let last = self.stages.len() - 1;
        let Some(stage) = stage else {
            let unpacked = (last + 1 + (self.stages[0].crates - *crates).len()) as u16;
            return PackingStatus {
                out_of_plan: self.sources.len() as u16,
                unpacked,
                wanted: Bitboard::ALL,
            };
        };
        // The last have the fewest sources, so most are matched at the first try.
        let sources = self.sources[self.arrived[stage]..].iter().rev().copied();
        let unmatched = self.matching.solve(sources, *crates - self.stages[stage].crates);
        PackingStatus {
            out_of_plan: unmatched.len() as u16,
            unpacked: (last - stage) as u16,
            wanted: self.matching.wanted(),
        }
    }

    /// The shadow of each square: the squares from which a crate cannot make the next step while
    /// another is on that one. [`Self::compute_shadows`] must have been called for the stage.
    pub(crate) fn shadows(&self, stage: StageIndex) -> &[Bitboard<N>] {
        &self.shadows[stage.unwrap_or(self.stages.len() - 1)]
    }

    pub(crate) fn compute_shadows(
        &mut self,
        board: &Board<N>,
        stage: StageIndex,
        work: &mut usize,
    ) {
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
                Bitboard::NONE,
            )
        };
        let sources = self.sources_of(board, &ends, fixed);
        let mut shadows = vec![Bitboard::NONE; board.grid.len];
        // Another crate can go round one that stands in the open.
        let inner = |open: Bitboard<N>| {
            SIDES.fold(open, |inner, side| inner & board.with_neighbour_in(&open, side))
        };
        for square in (board.dilated(&sources) - fixed - inner(inner(board.floor - fixed))).iter() {
            if board.goals(self.motion).live_sides[square] != 0 {
                *work += sources.len() / 2;
                shadows[square] =
                    sources.without(square) - self.sources_of(board, &ends, fixed.with(square));
            }
        }
        self.shadow_bytes += size_of_val(&shadows[..]);
        self.shadows[index] = shadows;
    }
}
