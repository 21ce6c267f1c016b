//! How a level's cells are numbered as the bits of a bitboard.

use crate::prover::sokoban::rectangle::Rectangle;
use crate::prover::square::{Side, Square};
use crate::state::CellIndex;
use crate::walk::{UNREACHED, distances};
use crate::{Direction, Level};

/// A shift of a bitboard carries bits only into the next word.
const MAX_STRIDE: usize = 63;

/// The smallest rectangle around the floor that the player can walk to, row after row. A row of
/// wall comes first, and one square of wall between rows, so that no step leaves the board.
pub(crate) struct Grid {
    pub(crate) stride: usize,
    /// One more than the last square of floor.
    pub(crate) len: usize,
    /// Rows and columns are swapped, since the level is too wide.
    transposed: bool,
    /// Each cell of floor, with its square.
    pub(crate) floor: Vec<(CellIndex, Square)>,
}

impl Grid {
    /// `None` if the floor is too long both ways.
    pub(crate) fn new(level: &Level) -> Option<Self> {
        let steps = distances(level, [level.start.player()], |_, _| true);
        let cells: Vec<CellIndex> =
            (0..level.outside()).filter(|&cell| steps[cell] != UNREACHED).collect();
        let Rectangle { columns, rows } =
            Rectangle::around(cells.iter().map(|&cell| level.position(cell)))?;
        let transposed = columns.len() >= MAX_STRIDE;
        let stride = if transposed { rows.len() } else { columns.len() } + 1;
        let square = |cell: CellIndex| {
            let at = level.position(cell);
            let (column, row) = (at.column - columns.start + 1, at.row - rows.start + 1);
            if transposed { column * stride + row } else { row * stride + column }
        };
        let floor: Vec<_> = cells.into_iter().map(|cell| (cell, square(cell))).collect();
        let len = floor.iter().map(|&(_, square)| square).max()? + 1;
        (stride <= MAX_STRIDE).then_some(Self { stride, len, transposed, floor })
    }

    #[inline]
    pub(crate) fn offset(&self, side: Side) -> isize {
        let stride = self.stride as isize;
        [-1, -stride, 1, stride][side]
    }

    #[inline]
    pub(crate) fn next(&self, square: Square, side: Side) -> Square {
        square.wrapping_add_signed(self.offset(side))
    }

    /// The input that steps towards a side.
    pub(crate) fn direction(&self, side: Side) -> Direction {
        Direction::ALL[side ^ usize::from(self.transposed)]
    }
}
