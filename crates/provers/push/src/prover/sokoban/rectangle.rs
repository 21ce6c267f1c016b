//! The bounding rectangle of a level's floor.

use crate::Cell;
use std::ops::Range;

pub(super) struct Rectangle {
    pub(super) columns: Range<usize>,
    pub(super) rows: Range<usize>,
}

impl Rectangle {
    /// The smallest rectangle around some cells, if there are any.
    pub(super) fn around(cells: impl Iterator<Item = Cell> + Clone) -> Option<Self> {
        let span = |of: fn(Cell) -> usize| {
            let values = cells.clone().map(of);
            Some(values.clone().min()?..values.max()? + 1)
        };
        Some(Self { columns: span(|at| at.column)?, rows: span(|at| at.row)? })
    }
}
