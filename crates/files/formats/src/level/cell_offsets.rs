//! Where in a file each cell of a level is written.

use levelproof_proof::Cell;

/// A byte offset for each cell of a level, so that a finding can point into the file.
#[derive(Clone, Debug)]
pub(crate) struct CellOffsets {
    /// The cells in a row.
    pub(crate) width: usize,
    /// In reading order.
    pub(crate) offsets: Vec<u32>,
}

impl CellOffsets {
    pub(crate) fn get(&self, cell: Cell) -> Option<u32> {
        self.offsets.chunks(self.width).nth(cell.row)?.get(cell.column).copied()
    }
}
