//! Places on a map, in cells.

/// A column and a row, which may lie outside the map.
pub type Coord = (i32, i32);

/// A block of cells. Its right and bottom edges are not part of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it all")]
pub struct Region {
    pub left: i32,
    pub top: i32,
    pub right: i32,
    pub bottom: i32,
}

impl Region {
    /// The block that has these two cells as corners.
    pub fn between(one: Coord, other: Coord) -> Self {
        let (left, top) = (one.0.min(other.0), one.1.min(other.1));
        Self { left, top, right: one.0.max(other.0) + 1, bottom: one.1.max(other.1) + 1 }
    }

    /// Its cells, in reading order.
    pub fn coords(self) -> impl Iterator<Item = Coord> {
        (self.top..self.bottom)
            .flat_map(move |row| (self.left..self.right).map(move |it| (it, row)))
    }

    /// Its column, row, width and height.
    pub fn area(self) -> [f64; 4] {
        [self.left, self.top, self.right - self.left, self.bottom - self.top].map(f64::from)
    }

    /// Whether a cell is in it.
    pub fn contains(self, (column, row): Coord) -> bool {
        self.holds([column.into(), row.into(), 1.0, 1.0])
    }

    /// The part of it that is in another.
    #[must_use]
    pub fn within(self, other: Self) -> Self {
        let (left, top) = (self.left.max(other.left), self.top.max(other.top));
        Self {
            left,
            top,
            right: self.right.min(other.right),
            bottom: self.bottom.min(other.bottom),
        }
    }

    /// Whether a box, given as a column, a row, a width and a height, is wholly in it.
    pub(crate) fn holds(self, [column, row, width, height]: [f64; 4]) -> bool {
        let [left, top, right, bottom] =
            [self.left, self.top, self.right, self.bottom].map(f64::from);
        left <= column && column + width <= right && top <= row && row + height <= bottom
    }

    /// Whether any part of such a box is in it.
    pub(crate) fn touches(self, [column, row, width, height]: [f64; 4]) -> bool {
        let [left, top, right, bottom] =
            [self.left, self.top, self.right, self.bottom].map(f64::from);
        left < column + width && column < right && top < row + height && row < bottom
    }

    pub(crate) fn moved(self, (across, down): Coord) -> Self {
        let Self { left, top, right, bottom } = self;
        Self { left: left + across, top: top + down, right: right + across, bottom: bottom + down }
    }
}
