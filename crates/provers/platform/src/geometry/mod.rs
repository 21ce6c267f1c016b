//! Points, boxes, ranges and angles, in whole numbers. Nothing here knows of a level.

mod angle;
mod sorted;
mod span;

pub(crate) use angle::{DEGREE, SINE_OF_RIGHT_ANGLE, cosine, sine};
pub(crate) use sorted::{Keyed, Sorted};
pub(crate) use span::{Region, Span, SpanIndex, Spans};

use crate::{Cell, Length, Ticks};
use serde::{Deserialize, Serialize};

/// A place, as `x` and `y`.
pub type Point = (Length, Length);

/// A box. Its right and bottom edges are not part of it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[expect(missing_docs, reason = "the names say it all")]
pub struct Area {
    pub left: Length,
    pub top: Length,
    pub right: Length,
    pub bottom: Length,
}

impl Area {
    /// The box of a cell, for tiles of this size.
    pub fn of_cell(cell: Cell, tile: Length) -> Self {
        let (left, top) = (cell.column as i32 * tile, cell.row as i32 * tile);
        Self { left, top, right: left + tile, bottom: top + tile }
    }

    /// Boxes that only share an edge do not overlap.
    pub fn overlaps(self, other: Self) -> bool {
        self.left < other.right
            && other.left < self.right
            && self.top < other.bottom
            && other.top < self.bottom
    }

    /// Whether a point is in it.
    pub fn contains(self, (x, y): Point) -> bool {
        (self.left..self.right).contains(&x) && (self.top..self.bottom).contains(&y)
    }

    /// Its middle.
    pub fn centre(self) -> Point {
        (self.left.midpoint(self.right), self.top.midpoint(self.bottom))
    }

    /// The same box somewhere else.
    #[must_use]
    pub fn shifted(self, (across, down): Point) -> Self {
        Self {
            left: self.left + across,
            top: self.top + down,
            right: self.right + across,
            bottom: self.bottom + down,
        }
    }

    /// The smallest box around both.
    #[must_use]
    pub fn hull(self, other: Self) -> Self {
        Self {
            left: self.left.min(other.left),
            top: self.top.min(other.top),
            right: self.right.max(other.right),
            bottom: self.bottom.max(other.bottom),
        }
    }

    /// What is in both, if they overlap.
    #[must_use]
    pub fn common(self, other: Self) -> Self {
        Self {
            left: self.left.max(other.left),
            top: self.top.max(other.top),
            right: self.right.min(other.right),
            bottom: self.bottom.min(other.bottom),
        }
    }

    /// Larger by these margins on each side.
    #[must_use]
    pub fn grown(self, across: Length, down: Length) -> Self {
        Self {
            left: self.left - across,
            top: self.top - down,
            right: self.right + across,
            bottom: self.bottom + down,
        }
    }
}

/// How far along a trip there and back something is at `clock`, as a share of `length`.
pub(crate) fn shuttle(clock: Ticks, period: Ticks, length: Length) -> Length {
    let phase = clock % period;
    (i64::from(length) * 2 * i64::from(phase.min(period - phase)) / i64::from(period)) as i32
}

impl Area {
    /// Its point that is nearest to another.
    pub(crate) fn nearest_to(self, (x, y): Point) -> Point {
        (x.min(self.right - 1).max(self.left), y.min(self.bottom - 1).max(self.top))
    }
}
