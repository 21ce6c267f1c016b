//! The rooms, links and biomes of a plan, as places that a finding can point at.

use crate::level::CellOffsets;

/// Something in a plan, by its index.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Part {
    Room(usize),
    Link(usize),
    Biome(usize),
}

impl Part {
    /// The column and row that stand for it where a level of another kind has a cell.
    pub fn cell(self) -> (usize, usize) {
        match self {
            Self::Room(index) => (0, index),
            Self::Link(index) => (1, index),
            Self::Biome(index) => (2, index),
        }
    }

    /// The part that a column and row stand for.
    pub fn at(column: usize, row: usize) -> Self {
        [Self::Room, Self::Link, Self::Biome][column.min(2)](row)
    }
}

/// Where each part is written, laid out as [`Part::cell`] says: a column for each sort of part.
pub(super) fn part_offsets(
    rooms: Vec<usize>,
    links: Vec<usize>,
    biomes: Vec<usize>,
) -> CellOffsets {
    let columns = [rooms, links, biomes];
    let rows = 0..columns.iter().map(Vec::len).max().unwrap_or(0);
    let cells = rows.flat_map(|row| columns.iter().map(move |column| column.get(row)));
    let offsets = cells.map(|offset| offset.map_or(0, |&offset| offset as u32)).collect();
    CellOffsets { width: columns.len(), offsets }
}
