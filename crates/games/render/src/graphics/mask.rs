//! The union of boxes as pixels, so that overlaps and seams between boxes never show.

use crate::Rect;
use crate::geometry::Pixel;
use std::ops::Range;

/// The pixels that some boxes cover.
pub(crate) struct Mask {
    bounds: Rect,
    /// Bytes, not `bool`s, because a slice of bytes is searched much faster.
    covered: Vec<u8>,
}

impl Mask {
    /// Covers those parts of `boxes` that are within `bounds`.
    pub(crate) fn new(bounds: Rect, boxes: impl IntoIterator<Item = Rect>) -> Self {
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

    pub(crate) fn add(&mut self, area: Rect) {
        self.rows(area).for_each(|row| self.covered[row].fill(1));
    }

    #[inline]
    pub(crate) fn has(&self, (x, y): Pixel) -> bool {
        let Rect { x: left, y: top, width, height } = self.bounds;
        let (x, y) = (x - left, y - top);
        x >= 0 && y >= 0 && x < width && y < height && self.covered[(y * width + x) as usize] == 1
    }

    pub(crate) fn has_all(&self, area: Rect) -> bool {
        self.rows(area).all(|row| !self.covered[row].contains(&0))
    }

    pub(crate) fn has_any(&self, area: Rect) -> bool {
        self.rows(area).any(|row| self.covered[row].contains(&1))
    }

    /// What another of the same bounds does not cover.
    pub(crate) fn without(&self, other: &Self) -> Self {
        debug_assert_eq!(self.bounds, other.bounds, "masks are compared pixel by pixel");
        let covered = self.covered.iter().zip(&other.covered).map(|(this, that)| this & !that);
        Self { bounds: self.bounds, covered: covered.collect() }
    }

    /// A blurred copy, which fades out twice `radius` from the edge.
    pub(crate) fn blurred_copy(&self, radius: usize) -> BlurredMask {
        let (width, height) = (self.bounds.width as usize, self.bounds.height as usize);
        let mut levels: Vec<_> = self.covered.iter().map(|covered| covered * 255).collect();
        if levels.contains(&0) && levels.contains(&255) {
            for length in [width, height] {
                levels = blur_down(&blur_down(&levels, length, radius), length, radius);
                let columns = (0..length).map(|x| levels[x..].iter().step_by(length).copied());
                let mut turned = Vec::with_capacity(levels.len());
                columns.for_each(|column| turned.extend(column));
                levels = turned;
            }
        }
        BlurredMask { bounds: self.bounds, levels }
    }

    /// Whether a covered pixel is beside one that is not.
    pub(crate) fn is_edge(&self, (x, y): Pixel) -> bool {
        !(self.has((x - 1, y))
            && self.has((x + 1, y))
            && self.has((x, y - 1))
            && self.has((x, y + 1)))
    }
}

/// How much of what is around each pixel a mask covers.
pub(crate) struct BlurredMask {
    bounds: Rect,
    levels: Vec<u8>,
}

impl BlurredMask {
    /// From 0 to 255, at a pixel that is well within the mask's bounds.
    #[inline]
    pub(crate) fn at(&self, (x, y): Pixel) -> i32 {
        self.levels[((y - self.bounds.y) * self.bounds.width + x - self.bounds.x) as usize].into()
    }
}

/// Averages each level with those up to `radius` above and below it.
///
/// Each column keeps a running sum. Dividing it by the count is a multiplication by 2¹⁶ over the
/// count, rounded up so that a full column still gives 255, and then a shift.
fn blur_down(levels: &[u8], width: usize, radius: usize) -> Vec<u8> {
    debug_assert!((2 * radius + 1) * 255 <= usize::from(u16::MAX), "a column's sum fits 16 bits");
    let rows: Vec<_> = levels.chunks(width).collect();
    let share = 65_536_u32.div_ceil(2 * radius as u32 + 1);
    let (mut sums, mut blurred) = (vec![0_u16; width], Vec::with_capacity(levels.len()));
    for y in 0..rows.len() + radius {
        if let Some(&entering) = rows.get(y) {
            sums.iter_mut().zip(entering).for_each(|(sum, &level)| *sum += u16::from(level));
        }
        if let Some(leaving) = y.checked_sub(2 * radius + 1) {
            sums.iter_mut().zip(rows[leaving]).for_each(|(sum, &level)| *sum -= u16::from(level));
        }
        if y >= radius {
            blurred.extend(sums.iter().map(|&sum| ((u32::from(sum) * share) >> 16) as u8));
        }
    }
    blurred
}
