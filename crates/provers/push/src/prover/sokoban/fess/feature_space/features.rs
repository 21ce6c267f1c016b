//! The features by which a search tells a better position from a worse one.

use crate::prover::collections::hash::GOLDEN_RATIO;
use crate::prover::sokoban::fess::board::Board;
use crate::prover::sokoban::fess::board::bitboard::Bitboard;
use crate::prover::sokoban::fess::board::mover::{CrateState, Move};
use crate::prover::sokoban::fess::board::obstacles::{Cut, Obstacles};
use crate::prover::square::{DOWN, RIGHT};

/// The most that a count of regions, loops or hotspots says, so that a move's can be added to it.
pub(crate) const MAX_COUNT: usize = 200;

/// A position's coordinates in feature space. Less is better in each, and an earlier one matters
/// more than all after it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Features {
    /// Crates that no step of the packing order can use where they are.
    pub(crate) out_of_plan: u16,
    /// Steps of the packing order that are still to do.
    pub(crate) unpacked: u16,
    /// Parts into which the crates cut the floor.
    pub(crate) regions: u8,
    /// Ways round blocks of walls that the crates close.
    pub(crate) closed_loops: u8,
    /// Crates that stand between another and its goal.
    pub(crate) hotspots: u8,
}

impl Features {
    /// The regions and closed loops that these crates make. `obstacles` must be loaded with them.
    ///
    /// The regions are counted with no flood fill. Take the free floor as a plane graph, whose
    /// vertices are its squares and whose edges are the steps between them. By Euler's formula,
    ///
    /// ```text
    /// regions = squares − steps + inner faces
    /// ```
    ///
    /// An inner face is a free block of 2×2 squares, or surrounds a group of obstacles. The group
    /// of the outer wall lies in the outer face, and so is not counted.
    pub(crate) fn of_floor<const N: usize>(
        board: &Board<N>,
        crates: &Bitboard<N>,
        obstacles: &Obstacles,
    ) -> Self {
        let free = board.floor - *crates;
        let steps_right = free & board.with_neighbour_in(&free, RIGHT);
        let steps_down = free & board.with_neighbour_in(&free, DOWN);
        let free_blocks = steps_right & board.with_neighbour_in(&steps_right, DOWN);
        let inner_faces = free_blocks.len() + obstacles.count_groups() - 1;
        let regions = free.len() + inner_faces - steps_right.len() - steps_down.len();
        Self {
            regions: regions.min(MAX_COUNT) as u8,
            closed_loops: obstacles.count_closed_loops().min(MAX_COUNT) as u8,
            ..Self::default()
        }
    }

    /// The features with a crate lifted off the board.
    pub(crate) fn without(self, cut: &Cut) -> Self {
        let regions = self.regions.saturating_sub(cut.regions);
        Self { regions, closed_loops: self.closed_loops.saturating_sub(cut.loops), ..self }
    }

    /// The features with a crate put down.
    pub(crate) fn with(self, state: &CrateState) -> Self {
        Self {
            regions: self.regions + state.regions,
            closed_loops: self.closed_loops + state.loops,
            ..self
        }
    }
}

/// A move, and the features after it.
#[derive(Clone, Copy)]
pub(crate) struct Candidate {
    pub(crate) shift: Move,
    pub(crate) features: Features,
    pub(crate) tie_break: u8,
    /// The crate stood between the player and more floor.
    pub(crate) opens: bool,
    /// What it adds to the weight of the way that it is on.
    pub(crate) weight: u8,
}

impl Candidate {
    /// Orders candidates as their features do, and then by their tie-breaks.
    #[inline]
    pub(crate) fn rank(&self) -> u64 {
        let Features { out_of_plan, unpacked, regions, closed_loops, hotspots } = self.features;
        let low = u32::from_be_bytes([regions, closed_loops, hotspots, self.tie_break]);
        (u64::from(out_of_plan) << 48) | (u64::from(unpacked) << 32) | u64::from(low)
    }
}

/// A tie-break that looks random, and is the same for the same move and seed.
#[inline]
pub(crate) fn noise(shift: Move, seed: u64) -> u8 {
    let key = (u64::from(shift.from) << 16) | u64::from(shift.to);
    (key ^ seed.wrapping_mul(GOLDEN_RATIO)).wrapping_mul(GOLDEN_RATIO).to_be_bytes()[0]
}
