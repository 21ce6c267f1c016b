//! Boxes and lengths as art keeps them, in `f32`.

use crate::geometry::Rect;
use serde::{Deserialize, Serialize};

/// A box in a level's pixels.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "the names say it all")]
pub struct Bounds {
    pub left: f32,
    pub top: f32,
    pub right: f32,
    pub bottom: f32,
}

impl Bounds {
    /// Whether the two have more than an edge in common.
    pub fn overlaps(self, other: Self) -> bool {
        self.left < other.right
            && other.left < self.right
            && self.top < other.bottom
            && other.top < self.bottom
    }

    /// The smallest box that holds both.
    #[must_use]
    pub fn hull(self, other: Self) -> Self {
        Self {
            left: self.left.min(other.left),
            top: self.top.min(other.top),
            right: self.right.max(other.right),
            bottom: self.bottom.max(other.bottom),
        }
    }

    /// Larger by a margin on each side.
    #[must_use]
    pub fn grown(self, margin: f32) -> Self {
        Self {
            left: self.left - margin,
            top: self.top - margin,
            right: self.right + margin,
            bottom: self.bottom + margin,
        }
    }
}

impl From<Rect> for Bounds {
    fn from(Rect { left, top, right, bottom }: Rect) -> Self {
        Self { left: left as f32, top: top as f32, right: right as f32, bottom: bottom as f32 }
    }
}

/// A point or a size.
pub(super) fn to_f32((x, y): (f64, f64)) -> [f32; 2] {
    [x as f32, y as f32]
}

/// Whether both lengths are numbers, and no longer than any map.
pub(super) fn is_within_limits(point: [f32; 2]) -> bool {
    const MAX_LENGTH: f32 = 4e6;
    point.iter().all(|length| length.abs() <= MAX_LENGTH)
}
