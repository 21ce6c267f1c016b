//! The union of boxes as pixels, so that overlaps and seams between boxes never show.

use super::view::Pixel;
use crate::Rect;
use std::ops::Range;

pub(super) struct Mask {
    bounds: Rect,
    /// Bytes, not `bool`s, because a slice of bytes is searched much faster.
    covered: Vec<u8>,
}

impl Mask {
    /// Covers those parts of `boxes` that are within `bounds`.
    pub(super) fn new(bounds: Rect, boxes: impl IntoIterator<Item = Rect>) -> Self {
        let mut mask = Self { bounds, covered: vec![0; (bounds.width * bounds.height) as usize] };
        boxes.into_iter().for_each(|area| mask.add(area));
        mask
    }

    fn rows(&self, area: Rect) -> impl Iterator<Item = Range<usize>> + use<> {
        let (bounds, area) = (self.bounds, area.within(self.bounds));
        (0..area.height * area.width.signum()).map(move |row| {
            let start = ((area.y + row - bounds.y) * bounds.width + area.x - bounds.x) as usize;
            start..start + area.width as usize
        })
    }

    pub(super) fn add(&mut self, area: Rect) {
        self.rows(area).for_each(|row| self.covered[row].fill(1));
    }

    #[inline]
    pub(super) fn has(&self, (x, y): Pixel) -> bool {
        let Rect { x: left, y: top, width, height } = self.bounds;
        let (x, y) = (x - left, y - top);
        x >= 0 && y >= 0 && x < width && y < height && self.covered[(y * width + x) as usize] == 1
    }

    pub(super) fn has_all(&self, area: Rect) -> bool {
        self.rows(area).all(|row| !self.covered[row].contains(&0))
    }

    pub(super) fn has_any(&self, area: Rect) -> bool {
        self.rows(area).any(|row| self.covered[row].contains(&1))
    }

    /// Whether a covered pixel is beside one that is not.
    pub(super) fn is_edge(&self, (x, y): Pixel) -> bool {
        !(self.has((x - 1, y))
            && self.has((x + 1, y))
            && self.has((x, y - 1))
            && self.has((x, y + 1)))
    }
}
