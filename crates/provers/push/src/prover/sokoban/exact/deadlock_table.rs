//! Deadlock tables: the placements of a few crates that can occur in a solution at all.
//!
//! Take any group of crates and forget the rest: a solution still moves that group from its starts
//! to targets. So the puzzle is played out for every group of one size, backward and then forward.
//! A placement that either pass fails to reach is a dead end in both directions of the real search.

use super::board::Board;
use super::shift::Shift;
use super::walker::Walker;
use crate::Direction;
use crate::prover::Stop;
use crate::prover::motion::Motion;
use crate::prover::square::Square;
use levelproof_proof::Meter;
use std::hint::select_unpredictable;

const MAX_LIVE: usize = u128::BITS as usize;
const MAX_GROUP: usize = 4;

/// Each square's bit, and the bits above it. Reading them is quicker than shifting so long a
/// number.
static SQUARES: [u128; MAX_LIVE] = shifts_of(1);
static ABOVE: [u128; MAX_LIVE] = shifts_of(!1);

const fn shifts_of(bits: u128) -> [u128; MAX_LIVE] {
    let mut shifts = [bits; MAX_LIVE];
    let mut square = 0;
    while square < MAX_LIVE {
        shifts[square] <<= square;
        square += 1;
    }
    shifts
}

/// A word of a table, and a bit in it.
type Place = (usize, Square);

/// The viable placements of every group of `size` crates.
#[derive(Clone)]
pub(super) struct DeadlockTable {
    size: usize,
    /// The rows for one crate and side: one for each way to place `size - 2` other crates.
    rows_each: usize,
    /// A row for a crate's square, the player's side of it, and the squares of all but the last of
    /// the others. Its bits are the squares where the last may be.
    viable: Vec<u128>,
}

/// The binomial coefficient. Each partial product is itself one, so every division is exact.
fn choose(from: usize, count: usize) -> usize {
    (0..count).fold(1, |ways, taken| ways * from.saturating_sub(taken) / (taken + 1))
}

/// The index of a pair of squares with `low < high`. The pairs whose higher square is below `high`
/// come first, and there are `high` choose 2 of them.
fn pair_row(low: Square, high: Square) -> usize {
    high * (high - 1) / 2 + low
}

/// The squares of a layout, as [`DeadlockTable::allow`] takes them.
pub(super) fn bits_of(crates: &[Square]) -> u128 {
    crates.iter().fold(0, |bits, &square| bits | SQUARES[square])
}

impl DeadlockTable {
    /// How many placements there are for groups of this size, if the board allows such a table.
    pub(super) fn placements(board: &Board, size: usize) -> Option<usize> {
        let useful = (2..=MAX_GROUP).contains(&size) && size < board.crates.len();
        (useful && board.live <= MAX_LIVE).then(|| choose(board.live, size))
    }

    /// Builds the table for groups of `size`. `smaller` is the table for one crate fewer, which
    /// spares exploring its dead ends.
    pub(super) fn build<W: Walker>(
        board: &Board,
        size: usize,
        smaller: Option<&Self>,
        meter: &mut Meter,
    ) -> Result<Self, Stop> {
        let explore = match size {
            2 => Self::explore::<W, 2>,
            3 => Self::explore::<W, 3>,
            _ => Self::explore::<W, MAX_GROUP>,
        };
        let can_finish = explore(board, Motion::Pull, smaller, meter)?;
        explore(board, Motion::Push, Some(&can_finish), meter)
    }

    pub(super) fn bytes(&self) -> usize {
        size_of_val(&self.viable[..])
    }

    /// Whether every group that includes the shifted crate is viable afterward.
    /// `crates` rises, and is the layout before the shift, as are `bits`.
    #[inline(always)]
    pub(super) fn allow(&self, crates: &[Square], bits: u128, shift: Shift) -> bool {
        let rows = self.rows(shift.to, shift.side);
        let others = bits & !SQUARES[shift.from];
        let other = |nth: usize| crates[nth + usize::from(nth >= shift.index)];
        let above = |square: Square| others & ABOVE[square];
        // The last of the others has none above it.
        let count = crates.len() - 2;
        match self.size {
            2 => others & !rows[0] == 0,
            3 => {
                (0..count)
                    .map(other)
                    .fold(0, |misplaced, second| misplaced | above(second) & !rows[second])
                    == 0
            }
            _ => (1..count).all(|nth| {
                let third = other(nth);
                let rows = &rows[pair_row(0, third)..];
                above(third) & !(0..nth).fold(u128::MAX, |viable, nth| viable & rows[other(nth)])
                    == 0
            }),
        }
    }

    #[inline(always)]
    fn rows(&self, square: Square, side: Direction) -> &[u128] {
        &self.viable[(square * 4 + side as usize) * self.rows_each..][..self.rows_each]
    }

    /// Where a player beside `group[index]` is marked, were that crate on `square`. The group
    /// rises.
    #[inline(always)]
    fn place<const SIZE: usize>(
        &self,
        group: &[Square; SIZE],
        index: usize,
        square: Square,
        side: Direction,
    ) -> Place {
        let other = |nth: usize| group[nth + usize::from(nth >= index)];
        let row = match SIZE {
            2 => 0,
            3 => other(0),
            _ => pair_row(other(0), other(1)),
        };
        ((square * 4 + side as usize) * self.rows_each + row, other(SIZE - 2))
    }

    #[inline(always)]
    fn place_after<const SIZE: usize>(&self, group: &[Square; SIZE], shift: Shift) -> Place {
        self.place(group, shift.index, shift.to, shift.side)
    }

    #[inline(always)]
    fn has(&self, (word, bit): Place) -> bool {
        self.viable[word] & SQUARES[bit] != 0
    }

    /// Marks every placement that a motion reaches from its start, without leaving those that are
    /// viable `within` another table.
    fn explore<W: Walker, const SIZE: usize>(
        board: &Board,
        motion: Motion,
        within: Option<&Self>,
        meter: &mut Meter,
    ) -> Result<Self, Stop> {
        /// A beginning is always explored: no group has two crates on the first square.
        const NOWHERE: Place = (0, 0);
        let rows_each = choose(board.live, SIZE - 2);
        let words = board.live * 4 * rows_each;
        let held = words * size_of::<u128>() + within.map_or(0, Self::bytes);
        meter.spend(words, || held)?;
        let mut table = Self { size: SIZE, rows_each, viable: vec![0; words] };
        let mut walker = W::new(board);
        let mut waiting: Vec<([Square; SIZE], Square, Place)> = Vec::new();

        let ends = if motion == Motion::Push { &board.crates } else { &board.targets };
        for first in groups_among(ends) {
            match motion {
                Motion::Push => waiting.extend(board.starts().map(|at| (first, at, NOWHERE))),
                Motion::Pull => {
                    waiting.extend(board.floor_beside(&first).map(|at| (first, at, NOWHERE)));
                }
            }
            while let Some((group, player, place)) = waiting.pop() {
                if table.has(place) {
                    continue;
                }
                meter.spend(board.wall(), || held + size_of_val(&waiting[..]))?;
                walker.flood_from(board, player, &group);
                for (index, &square) in group.iter().enumerate() {
                    for side in Direction::ALL {
                        let (word, bit) = table.place(&group, index, square, side);
                        let is_reached = walker.reaches(board.next(square, side));
                        table.viable[word] |= select_unpredictable(is_reached, SQUARES[bit], 0);
                    }
                }
                let bits = bits_of(&group);
                let is_new = |shift: Shift| {
                    let is_known = table.has(table.place_after(&group, shift));
                    !is_known & within.is_none_or(|it| it.allow(&group, bits, shift))
                };
                board.for_each_shift(motion, &group, &walker, is_new, |shift| {
                    let player = board.next(shift.to, shift.side);
                    waiting.push((shifted(group, shift), player, table.place_after(&group, shift)));
                });
            }
        }
        Ok(table)
    }
}

/// A rising group after a shift.
#[inline(always)]
fn shifted<const SIZE: usize>(group: [Square; SIZE], shift: Shift) -> [Square; SIZE] {
    let mut next = group.map(|square| if square == shift.from { shift.to } else { square });
    // Only one is out of order, so a pass each way sorts them, with no branch to mispredict.
    for nth in (1..SIZE).chain((1..SIZE - 1).rev()) {
        (next[nth - 1], next[nth]) = (next[nth - 1].min(next[nth]), next[nth - 1].max(next[nth]));
    }
    next
}

/// Every combination of `SIZE` of some rising squares, each in rising order.
fn groups_among<const SIZE: usize>(squares: &[Square]) -> impl Iterator<Item = [Square; SIZE]> {
    let advance = move |picks: &[usize; SIZE]| {
        let turn = (0..SIZE).rfind(|&nth| picks[nth] + SIZE - nth < squares.len())?;
        Some(std::array::from_fn(|nth| {
            if nth < turn { picks[nth] } else { picks[turn] + 1 + nth - turn }
        }))
    };
    std::iter::successors(Some(std::array::from_fn(|nth| nth)), advance)
        .map(move |picks| picks.map(|pick| squares[pick]))
}
