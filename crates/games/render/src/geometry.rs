//! Pixels, and rectangles of them.

/// A column and a row of pixels.
pub(crate) type Pixel = (i32, i32);

/// A rectangle of pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it all")]
pub struct Rect {
    pub x: i32,
    pub y: i32,
    pub width: i32,
    pub height: i32,
}

impl Rect {
    /// From its top left pixel and its size.
    pub const fn new(x: i32, y: i32, width: i32, height: i32) -> Self {
        Self { x, y, width, height }
    }

    /// From its top left and bottom right pixels, both included.
    pub const fn spanning((left, top): (i32, i32), (right, bottom): (i32, i32)) -> Self {
        Self::new(left, top, right - left + 1, bottom - top + 1)
    }

    /// The smallest rectangle that holds these pixels. With none, the pixel at the origin.
    pub(crate) fn around(pixels: impl Iterator<Item = (i32, i32)>) -> Self {
        let corners = pixels.map(|pixel| (pixel, pixel)).reduce(|(first, last), ((x, y), _)| {
            ((first.0.min(x), first.1.min(y)), (last.0.max(x), last.1.max(y)))
        });
        let (first, last) = corners.unwrap_or_default();
        Self::spanning(first, last)
    }

    /// The first column past it.
    pub const fn right(self) -> i32 {
        self.x + self.width
    }

    /// The first row past it.
    pub const fn bottom(self) -> i32 {
        self.y + self.height
    }

    /// Its middle pixel.
    pub const fn centre(self) -> (i32, i32) {
        (self.x + self.width / 2, self.y + self.height / 2)
    }

    /// Whether a pixel is in it.
    pub fn contains(self, (x, y): (i32, i32)) -> bool {
        (self.x..self.right()).contains(&x) && (self.y..self.bottom()).contains(&y)
    }

    /// Whether they share a pixel.
    pub const fn overlaps(self, other: Self) -> bool {
        self.x < other.right()
            && other.x < self.right()
            && self.y < other.bottom()
            && other.y < self.bottom()
    }

    /// The smallest rectangle that holds both.
    #[must_use]
    pub fn hull(self, other: Self) -> Self {
        let (x, y) = (self.x.min(other.x), self.y.min(other.y));
        Self::new(x, y, self.right().max(other.right()) - x, self.bottom().max(other.bottom()) - y)
    }

    /// Smaller by these margins on each side.
    #[must_use]
    pub const fn inset(self, across: i32, down: i32) -> Self {
        Self::new(self.x + across, self.y + down, self.width - 2 * across, self.height - 2 * down)
    }

    /// Whether it has no pixels.
    pub(crate) const fn is_empty(self) -> bool {
        self.width <= 0 || self.height <= 0
    }

    /// The pixels that both have, which may be none.
    pub(crate) fn within(self, other: Self) -> Self {
        let (x, y) = (self.x.max(other.x), self.y.max(other.y));
        Self::new(
            x,
            y,
            (self.right().min(other.right()) - x).max(0),
            (self.bottom().min(other.bottom()) - y).max(0),
        )
    }
}

/// Every pixel of a rectangle, in reading order.
pub(crate) fn pixels(area: Rect) -> impl Iterator<Item = Pixel> {
    (area.y..area.bottom()).flat_map(move |y| (area.x..area.right()).map(move |x| (x, y)))
}
