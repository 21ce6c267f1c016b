//! Cells, boxes of cells, and the moves and mirrorings that place them. `y` grows upward.

/// A cell, as `(x, y)`.
pub(crate) type Point = (i32, i32);

/// A box of cells. All four edges are inside it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Bounds {
    pub(crate) left: i32,
    pub(crate) right: i32,
    pub(crate) bottom: i32,
    pub(crate) top: i32,
}

impl Bounds {
    /// The least box around some cells. With none, it is the cell at the origin.
    pub(crate) fn around(points: impl IntoIterator<Item = Point>) -> Self {
        let cell = |(x, y)| Self { left: x, right: x, bottom: y, top: y };
        let hull = |one: Self, other: Self| Self {
            left: one.left.min(other.left),
            right: one.right.max(other.right),
            bottom: one.bottom.min(other.bottom),
            top: one.top.max(other.top),
        };
        points.into_iter().map(cell).reduce(hull).unwrap_or(cell((0, 0)))
    }

    pub(crate) fn grown(self, by: i32) -> Self {
        let Self { left, right, bottom, top } = self;
        Self { left: left - by, right: right + by, bottom: bottom - by, top: top + by }
    }

    pub(crate) fn points(self) -> impl Iterator<Item = Point> {
        (self.left..=self.right).flat_map(move |x| (self.bottom..=self.top).map(move |y| (x, y)))
    }

    /// Whether there is no room for a wall between the two.
    pub(crate) fn touches(self, other: Self) -> bool {
        self.left <= other.right + 1
            && other.left <= self.right + 1
            && self.bottom <= other.top + 1
            && other.bottom <= self.top + 1
    }
}

/// A move, and perhaps a mirroring, from a room's own coordinates to the floor plan's.
#[derive(Clone, Copy)]
pub(crate) struct Transform {
    /// Where its `(0, 0)` goes.
    pub(crate) origin: Point,
    /// 1, or -1 to mirror left and right.
    pub(crate) heading: i32,
}

impl Transform {
    /// The transform that takes `own` to `point`.
    pub(crate) fn mapping(own: Point, point: Point, heading: i32) -> Self {
        Self { origin: (point.0 - heading * own.0, point.1 - own.1), heading }
    }

    pub(crate) fn point(self, (x, y): Point) -> Point {
        (self.origin.0 + self.heading * x, self.origin.1 + y)
    }

    pub(crate) fn bounds(self, own: Bounds) -> Bounds {
        Bounds::around([(own.left, own.bottom), (own.right, own.top)].map(|it| self.point(it)))
    }
}
