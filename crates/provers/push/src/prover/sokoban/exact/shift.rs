//! Lists the pushes or pulls that the player can make.

use super::board::Board;
use super::walker::Walker;
use crate::Direction;
use crate::prover::motion::Motion;
use crate::prover::square::Square;

/// One push or pull.
#[derive(Clone, Copy)]
pub(super) struct Shift {
    /// Which of the crates moves.
    pub(super) index: usize,
    pub(super) from: Square,
    pub(super) to: Square,
    /// Where the player must first walk to.
    pub(super) player_before: Square,
    /// The side of the crate on which the player ends.
    pub(super) side: Direction,
}

impl Board {
    /// Visits each push or pull that the player can walk to and make, if it is `allowed`. They are
    /// filtered as bits first, since a branch for each test would be mispredicted.
    #[inline(always)]
    pub(super) fn for_each_shift(
        &self,
        motion: Motion,
        crates: &[Square],
        walker: &impl Walker,
        allowed: impl Fn(Shift) -> bool,
        mut visit: impl FnMut(Shift),
    ) {
        const CRATES_IN_A_WORD: usize = 16;
        for (word, some) in crates.chunks(CRATES_IN_A_WORD).enumerate() {
            let shift = |bit: usize| {
                let (index, direction) =
                    (word * CRATES_IN_A_WORD + bit / 4, Direction::ALL[bit % 4]);
                let from = crates[index];
                let side = if motion == Motion::Push { direction.opposite() } else { direction };
                Shift {
                    index,
                    from,
                    to: self.next(from, direction),
                    player_before: self.next(from, side),
                    side,
                }
            };
            let mut kept = 0;
            for bit in set_bits(walker.shifts(self, motion, some)) {
                kept |= u64::from(allowed(shift(bit))) << bit;
            }
            for bit in set_bits(kept) {
                visit(shift(bit));
            }
        }
    }
}

/// The bits that are set, lowest first.
#[inline(always)]
fn set_bits(mut word: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let bit = (word != 0).then(|| word.trailing_zeros() as usize)?;
        word &= word - 1;
        Some(bit)
    })
}
