//! Which cells of a site some tiles and objects fill.

use super::survey::{Batch, Site};
use crate::geometry::Rect;
use std::ops::Range;

/// A block of cells.
pub(super) struct Block {
    pub(super) columns: Range<usize>,
    pub(super) rows: Range<usize>,
}

/// For each cell in reading order, whether any of the blocks holds it.
pub(super) fn filled(
    columns: usize,
    rows: usize,
    blocks: impl Iterator<Item = Block>,
) -> Vec<bool> {
    // Each block counts at its corners, and sums spread that over its cells.
    let stride = columns + 1;
    let mut sums = vec![0_i32; stride * (rows + 1)];
    for block in blocks.filter(|block| !block.columns.is_empty() && !block.rows.is_empty()) {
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
pub(super) fn flood(columns: usize, from: usize, is_open: &mut [bool]) -> Vec<usize> {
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

pub(super) struct Raster {
    bounds: Rect,
    tile: f64,
    pub(super) columns: usize,
    rows: usize,
    is_filled: Vec<bool>,
}

impl Raster {
    pub(super) fn new<'a>(site: &Site, batches: impl Iterator<Item = &'a Batch<'a>>) -> Self {
        let count = |length: f64| ((length / site.tile).ceil() as usize).max(1);
        let (width, height) = site.bounds.size();
        let mut raster = Self {
            bounds: site.bounds,
            tile: site.tile,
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

    pub(super) fn area(&self) -> usize {
        self.is_filled.len()
    }

    pub(super) fn count(&self) -> usize {
        self.indices().count()
    }

    /// How many of its cells have room on top, as those of a backdrop have not.
    pub(super) fn surfaces(&self) -> usize {
        let has_room =
            |&index: &usize| index >= self.columns && !self.is_filled[index - self.columns];
        self.indices().filter(has_room).count()
    }

    /// How many of its cells have none of `solid` just above or below them.
    pub(super) fn floating_among(&self, solid: &Self) -> usize {
        let floats = |&index: &usize| {
            let is_at_bottom = index + self.columns >= self.is_filled.len();
            let neighbours = [index.checked_sub(self.columns), Some(index + self.columns)];
            !is_at_bottom && !neighbours.into_iter().any(|cell| solid.has(cell))
        };
        self.indices().filter(floats).count()
    }

    /// How many of its cells `other` fills too.
    pub(super) fn shared_with(&self, other: &Self) -> usize {
        self.indices().filter(|&index| other.is_filled[index]).count()
    }

    pub(super) fn buries(&self, marker: Rect) -> bool {
        self.is_filled[self.index_of(marker)]
    }

    /// How many cells a marker falls before it lands, unless it is buried or never does.
    pub(super) fn drop_from(&self, marker: Rect) -> Option<usize> {
        let below = (self.index_of(marker)..self.is_filled.len()).step_by(self.columns);
        let cells = below.take_while(|&index| !self.is_filled[index]).count();
        let lands = self.has(Some(self.index_of(marker) + cells * self.columns));
        let own_cells = (marker.size().1 / 2.0 / self.tile) as usize;
        (lands && cells > 0).then(|| (cells - 1).saturating_sub(own_cells))
    }

    /// Whether it leaves no way at all from one marker to another.
    pub(super) fn parts(&self, from: Rect, to: Rect) -> bool {
        let mut is_open: Vec<_> = self.is_filled.iter().map(|is_filled| !is_filled).collect();
        !flood(self.columns, self.index_of(from), &mut is_open).contains(&self.index_of(to))
    }
}
