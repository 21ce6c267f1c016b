//! Which cells of a level some tiles and objects fill.

use super::catalog::{Batch, CatalogLevel};
use crate::geometry::Rect;
use std::ops::Range;

/// A block of cells.
pub(crate) struct Block {
    pub(crate) columns: Range<usize>,
    pub(crate) rows: Range<usize>,
}

/// For each cell in reading order, whether any of the blocks holds it.
pub(crate) fn filled(
    columns: usize,
    rows: usize,
    blocks: impl Iterator<Item = Block>,
) -> Vec<bool> {
    // A difference array: each block adds 1 at its top left and past its bottom right, and -1 past
    // its other two corners. Running sums across and then down give each cell the number of blocks
    // that hold it. Every row adds up to 0, so the sum across may run on from one row to the next.
    let stride = columns + 1;
    let mut sums = vec![0_i32; stride * (rows + 1)];
    for block in blocks.filter(|block| !block.columns.is_empty() && !block.rows.is_empty()) {
        debug_assert!(block.columns.end <= columns && block.rows.end <= rows, "blocks are clipped");
        for (row, sign) in [(block.rows.start, 1), (block.rows.end, -1)] {
            sums[row * stride + block.columns.start] += sign;
            sums[row * stride + block.columns.end] -= sign;
        }
    }
    (1..sums.len()).for_each(|index| sums[index] += sums[index - 1]);
    (stride..sums.len()).for_each(|index| sums[index] += sums[index - stride]);
    let sums = sums.chunks(stride).take(rows);
    sums.flat_map(|row| row[..columns].iter().map(|&sum| sum > 0)).collect()
}

/// The cells that open space joins to `from`, nearest first. They are taken out of `is_open`.
pub(crate) fn flood(columns: usize, from: usize, is_open: &mut [bool]) -> Vec<usize> {
    let mut found = vec![from];
    let mut searched = 0;
    is_open[from] = false;
    while let Some(&cell) = found.get(searched) {
        let column = cell % columns;
        let left = (column > 0).then(|| cell - 1);
        let right = (column + 1 < columns).then_some(cell + 1);
        for next in
            [left, right, cell.checked_sub(columns), Some(cell + columns)].into_iter().flatten()
        {
            if is_open.get_mut(next).is_some_and(std::mem::take) {
                found.push(next);
            }
        }
        searched += 1;
    }
    found
}

/// A level's grid, with the cells marked that some batches fill.
pub(crate) struct Raster {
    bounds: Rect,
    tile: f64,
    pub(crate) columns: usize,
    rows: usize,
    is_filled: Vec<bool>,
}

impl Raster {
    pub(crate) fn new<'a>(
        level: &CatalogLevel,
        batches: impl Iterator<Item = &'a Batch<'a>>,
    ) -> Self {
        let count = |length: f64| ((length / level.tile).ceil() as usize).max(1);
        let (width, height) = level.bounds.size();
        let mut raster = Self {
            bounds: level.bounds,
            tile: level.tile,
            columns: count(width),
            rows: count(height),
            is_filled: Vec::new(),
        };
        let blocks = batches.flat_map(Batch::boxes).map(|area| raster.block(area));
        raster.is_filled = filled(raster.columns, raster.rows, blocks);
        raster
    }

    /// The cells whose centres a box holds, or if it is thinner than that, those of its own centre.
    fn block(&self, area: Rect) -> Block {
        let area = area.shifted((-self.bounds.left, -self.bounds.top));
        let span = |low: f64, high: f64, count: usize| {
            let mut first = (low / self.tile).round();
            let mut end = (high / self.tile).round();
            if first >= end {
                first = (low.midpoint(high) / self.tile).floor();
                end = first + 1.0;
            }
            (first as usize).min(count)..(end as usize).min(count)
        };
        Block {
            columns: span(area.left, area.right, self.columns),
            rows: span(area.top, area.bottom, self.rows),
        }
    }

    /// The index of the cell that holds a marker's centre. A point on a floor belongs above it.
    fn index_of(&self, marker: Rect) -> usize {
        let (x, y) = marker.shifted((-self.bounds.left, -self.bounds.top)).centre();
        let column = ((x / self.tile) as usize).min(self.columns - 1);
        let row = (((y - self.tile / 4.0) / self.tile) as usize).min(self.rows - 1);
        row * self.columns + column
    }

    fn indices(&self) -> impl Iterator<Item = usize> {
        (0..self.is_filled.len()).filter(|&index| self.is_filled[index])
    }

    fn has(&self, index: Option<usize>) -> bool {
        index.and_then(|index| self.is_filled.get(index)) == Some(&true)
    }

    pub(crate) fn area(&self) -> usize {
        self.is_filled.len()
    }

    pub(crate) fn count(&self) -> usize {
        self.indices().count()
    }

    /// How many of its cells have room on top, as those of a backdrop have not.
    pub(crate) fn surfaces(&self) -> usize {
        let has_room =
            |&index: &usize| index >= self.columns && !self.is_filled[index - self.columns];
        self.indices().filter(has_room).count()
    }

    /// How many of its cells have none of `solid` just above or below them.
    pub(crate) fn floating_among(&self, solid: &Self) -> usize {
        let floats = |&index: &usize| {
            let is_at_bottom = index + self.columns >= self.is_filled.len();
            let neighbours = [index.checked_sub(self.columns), Some(index + self.columns)];
            !is_at_bottom && !neighbours.into_iter().any(|cell| solid.has(cell))
        };
        self.indices().filter(floats).count()
    }

    /// How many of its cells `other` fills too.
    pub(crate) fn shared_with(&self, other: &Self) -> usize {
        self.indices().filter(|&index| other.is_filled[index]).count()
    }

    /// Whether a marker is in a filled cell.
    pub(crate) fn buries(&self, marker: Rect) -> bool {
        self.is_filled[self.index_of(marker)]
    }

    /// How many cells a marker falls before it lands, unless it is buried or never does.
    pub(crate) fn drop_from(&self, marker: Rect) -> Option<usize> {
        let below = (self.index_of(marker)..self.is_filled.len()).step_by(self.columns);
        let cells = below.take_while(|&index| !self.is_filled[index]).count();
        let lands = self.has(Some(self.index_of(marker) + cells * self.columns));
        let own_cells = (marker.size().1 / 2.0 / self.tile) as usize;
        (lands && cells > 0).then(|| (cells - 1).saturating_sub(own_cells))
    }

    /// Whether it leaves no way at all from one marker to another.
    pub(crate) fn separates(&self, from: Rect, to: Rect) -> bool {
        let mut is_open: Vec<_> = self.is_filled.iter().map(|is_filled| !is_filled).collect();
        !flood(self.columns, self.index_of(from), &mut is_open).contains(&self.index_of(to))
    }
}
