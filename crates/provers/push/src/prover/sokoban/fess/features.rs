//! What a search goes by in telling a better position from a worse one.

use super::board::Move;
use super::mover::Stand;
use super::obstacles::Cut;

/// The most that a count of regions, loops or hotspots says, so that a move's can be added to it.
pub(super) const MAX_COUNT: usize = 200;

/// Less is better in each, and an earlier one matters more than all after it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Features {
    /// Crates that no step of the packing order can use where they are.
    pub(super) out_of_plan: u16,
    /// Steps of the packing order that are still to do.
    pub(super) unpacked: u16,
    /// Parts into which the crates cut the floor.
    pub(super) regions: u8,
    /// Ways round blocks of walls that the crates close.
    pub(super) closed_loops: u8,
    /// Crates that stand between another and its goal.
    pub(super) hotspots: u8,
}

impl Features {
    /// With a crate lifted off the board.
    pub(super) fn without(self, cut: &Cut) -> Self {
        let regions = self.regions.saturating_sub(cut.regions);
        Self { regions, closed_loops: self.closed_loops.saturating_sub(cut.loops), ..self }
    }

    /// With a crate put down.
    pub(super) fn with(self, stand: &Stand) -> Self {
        Self {
            regions: self.regions + stand.regions,
            closed_loops: self.closed_loops + stand.loops,
            ..self
        }
    }
}

/// A move, and the features after it.
#[derive(Clone, Copy)]
pub(super) struct Candidate {
    pub(super) shift: Move,
    pub(super) features: Features,
    pub(super) tie_break: u8,
    /// The crate stood between the player and more floor.
    pub(super) opens: bool,
    /// What it adds to the weight of the way that it is on.
    pub(super) weight: u8,
}

impl Candidate {
    /// Orders candidates as their features do, and then by their tie-breaks.
    #[inline]
    pub(super) fn rank(&self) -> u64 {
        let Features { out_of_plan, unpacked, regions, closed_loops, hotspots } = self.features;
        let low = u32::from_be_bytes([regions, closed_loops, hotspots, self.tie_break]);
        (u64::from(out_of_plan) << 48) | (u64::from(unpacked) << 32) | u64::from(low)
    }
}

/// A tie-break that looks random, and is the same for the same move and seed.
#[inline]
pub(super) fn noise(shift: Move, seed: u64) -> u8 {
    const GOLDEN_RATIO: u64 = 0x9E37_79B9_7F4A_7C15;
    let key = (u64::from(shift.from) << 16) | u64::from(shift.to);
    (key ^ seed.wrapping_mul(GOLDEN_RATIO)).wrapping_mul(GOLDEN_RATIO).to_be_bytes()[0]
}
