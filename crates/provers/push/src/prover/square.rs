//! The squares of a Sokoban board, and their four sides.

/// The index of a cell of floor. Each kind of board numbers its floor in the way that suits it.
pub(crate) type Square = usize;

/// A side of a square, as an index into [`Direction::ALL`](crate::Direction::ALL).
pub(crate) type Side = usize;

pub(crate) const LEFT: Side = 0;
pub(crate) const UP: Side = 1;
pub(crate) const RIGHT: Side = 2;
pub(crate) const DOWN: Side = 3;
pub(crate) const SIDES: std::ops::Range<Side> = 0..4;

/// A set of sides, with bit `side` for each.
pub(crate) type Sides = u8;

pub(crate) const ALL_SIDES: Sides = 0b1111;

#[inline]
pub(crate) fn opposite(side: Side) -> Side {
    side ^ 2
}

/// The sides in a set, in rising order.
#[inline]
pub(crate) fn each_side(mut sides: Sides) -> impl Iterator<Item = Side> {
    std::iter::from_fn(move || {
        // The `% 4` tells the compiler that a side can index an array of four with no check.
        let side = (sides != 0).then(|| sides.trailing_zeros() as usize % 4)?;
        sides &= sides - 1;
        Some(side)
    })
}
