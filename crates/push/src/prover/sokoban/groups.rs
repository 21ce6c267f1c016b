//! Which placements of a few crates can occur in a solution at all.
//!
//! Take any group of crates and forget the rest: a solution still moves that group from its starts
//! to targets. So the puzzle is played out for every group of one size, backward and then forward,
//! and a placement that neither pass reaches is a dead end in both directions of the real search.

use super::board::{Board, Shift, Side, Square};
use super::walker::Walker;
use crate::Direction;
use crate::prover::Stop;
use levelproof_proof::Meter;

const MOST_LIVE: usize = u128::BITS as usize;
const LARGEST: usize = 4;

/// The squares of a group in any order. Those past its size are unused.
type Group = [Square; LARGEST];

pub(super) struct Groups {
    size: usize,
    rows_each: usize,
    /// For a crate, the player's side of it, and all but one of the others: where the last may be.
    viable: Vec<u128>,
}

fn choose(from: usize, count: usize) -> usize {
    (0..count).fold(1, |ways, taken| ways * from.saturating_sub(taken) / (taken + 1))
}

fn pair_row(one: Square, other: Square) -> usize {
    let (low, high) = (one.min(other), one.max(other));
    high * (high - 1) / 2 + low
}

impl Groups {
    /// How many placements there are for groups of this size, if the board allows such a table.
    pub(super) fn placements(board: &Board, size: usize) -> Option<usize> {
        let useful = (2..=LARGEST).contains(&size) && size < board.crates.len();
        (useful && board.live <= MOST_LIVE).then(|| choose(board.live, size))
    }

    /// `smaller` is the table for groups of one less, which spares exploring its dead ends.
    pub(super) fn build<W: Walker>(
        board: &Board,
        size: usize,
        smaller: Option<&Self>,
        meter: &mut Meter,
    ) -> Result<Self, Stop> {
        let can_finish = Self::explore::<W>(board, size, Side::Backward, smaller, meter)?;
        Self::explore::<W>(board, size, Side::Forward, Some(&can_finish), meter)
    }

    pub(super) fn bytes(&self) -> usize {
        size_of_val(&self.viable[..])
    }

    /// Whether every group that includes the shifted crate is viable afterward.
    /// `crates` rises, and is the layout before the shift.
    #[inline]
    pub(super) fn allow(&self, crates: &[Square], shift: Shift) -> bool {
        let rows = self.rows(shift.to, shift.flank);
        let others =
            crates.iter().fold(0_u128, |bits, &square| bits | (1 << square)) ^ (1 << shift.from);
        let unmoved = |square: &&Square| **square != shift.from;
        let above = |square: Square| others & (!1 << square);
        match self.size {
            2 => others & !rows[0] == 0,
            3 => crates.iter().filter(unmoved).all(|&second| above(second) & !rows[second] == 0),
            _ => crates.iter().enumerate().filter(|(_, square)| unmoved(square)).all(
                |(index, &third)| {
                    let fourths = above(third);
                    crates[..index]
                        .iter()
                        .filter(unmoved)
                        .all(|&second| fourths & !rows[pair_row(second, third)] == 0)
                },
            ),
        }
    }

    fn rows(&self, square: Square, flank: Direction) -> &[u128] {
        &self.viable[(square * 4 + flank as usize) * self.rows_each..][..self.rows_each]
    }

    /// The word and bit for a player beside `group[index]`. The group rises.
    fn place(&self, group: &[Square], index: usize, flank: Direction) -> (usize, u128) {
        let other = |nth: usize| group[nth + usize::from(nth >= index)];
        let row = match self.size {
            2 => 0,
            3 => other(0),
            _ => pair_row(other(0), other(1)),
        };
        ((group[index] * 4 + flank as usize) * self.rows_each + row, 1 << other(self.size - 2))
    }

    fn explore<W: Walker>(
        board: &Board,
        size: usize,
        side: Side,
        within: Option<&Self>,
        meter: &mut Meter,
    ) -> Result<Self, Stop> {
        let rows_each = choose(board.live, size - 2);
        let words = board.live * 4 * rows_each;
        let held = words * size_of::<u128>() + within.map_or(0, Self::bytes);
        meter.spend(words, || held)?;
        let mut table = Self { size, rows_each, viable: vec![0; words] };
        let mut walker = W::new(board);
        let mut waiting: Vec<(Group, Square)> = Vec::new();

        let ends = if side == Side::Forward { &board.crates } else { &board.targets };
        for first in groups_among(ends, size) {
            match side {
                Side::Forward => waiting.push((first, board.player)),
                Side::Backward => {
                    waiting
                        .extend(board.stands_beside(&first[..size]).map(|square| (first, square)));
                }
            }
            while let Some((group, player)) = waiting.pop() {
                meter.spend(board.wall(), || held + size_of_val(&waiting[..]))?;
                let crates = &group[..size];
                if table.has(board, crates, player) {
                    continue;
                }
                walker.spread(board, player, crates);
                for (index, &square) in crates.iter().enumerate() {
                    for flank in Direction::ALL {
                        let (word, bit) = table.place(crates, index, flank);
                        table.viable[word] |=
                            if walker.reaches(board.next(square, flank)) { bit } else { 0 };
                    }
                }
                board.for_each_shift(side, crates, &walker, |shift| {
                    if within.is_none_or(|within| within.allow(crates, shift)) {
                        let mut next = group
                            .map(|square| if square == shift.from { shift.to } else { square });
                        next[..size].sort_unstable();
                        waiting.push((next, board.next(shift.to, shift.flank)));
                    }
                });
            }
        }
        Ok(table)
    }

    /// Whether a placement is marked. It cannot be if the player is beside none of its crates.
    fn has(&self, board: &Board, group: &[Square], player: Square) -> bool {
        Direction::ALL.into_iter().any(|way| {
            group.iter().position(|&square| square == board.next(player, way)).is_some_and(
                |index| {
                    let (word, bit) = self.place(group, index, way.opposite());
                    self.viable[word] & bit != 0
                },
            )
        })
    }
}

/// Every rising choice of `size` of these rising squares.
fn groups_among(squares: &[Square], size: usize) -> impl Iterator<Item = Group> + '_ {
    let advance = move |picks: &[usize; LARGEST]| {
        let turn = (0..size).rfind(|&nth| picks[nth] + size - nth < squares.len())?;
        Some(std::array::from_fn(|nth| {
            if nth < turn { picks[nth] } else { picks[turn] + 1 + nth - turn }
        }))
    };
    std::iter::successors(Some(std::array::from_fn(|nth| nth)), advance).map(move |picks| {
        std::array::from_fn(|nth| if nth < size { squares[picks[nth]] } else { Square::MAX })
    })
}
