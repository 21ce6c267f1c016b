//! A spatial hash of boxes.

use levelproof_platform::{Area, Point};
use std::collections::HashMap;

/// Boxes such as walls, by the square blocks of cells that they lie in.
pub(crate) struct BoxIndex {
    pub(super) tile: i32,
    pub(super) by_block: HashMap<Point, Vec<Area>>,
    /// Those that are in too many blocks to list in each.
    pub(super) large: Vec<Area>,
}

impl BoxIndex {
    /// The side of a block, in cells.
    pub(super) const BLOCK: i32 = 16;
    /// A box that is in more blocks than this is `large`.
    const MAX_BLOCKS: i32 = 16;

    pub(crate) fn new(walls: &[Area], tile: i32) -> Self {
        debug_assert!(tile > 0, "a block has a size");
        let mut index = Self { tile, by_block: HashMap::new(), large: Vec::new() };
        for &wall in walls {
            let (left, top) = index.block((wall.left, wall.top));
            let (right, bottom) = index.block((wall.right - 1, wall.bottom - 1));
            if (right - left + 1) * (bottom - top + 1) > Self::MAX_BLOCKS {
                index.large.push(wall);
                continue;
            }
            for block in (left..=right).flat_map(|x| (top..=bottom).map(move |y| (x, y))) {
                index.by_block.entry(block).or_default().push(wall);
            }
        }
        index
    }

    pub(super) fn block(&self, (x, y): Point) -> Point {
        (x.div_euclid(Self::BLOCK * self.tile), y.div_euclid(Self::BLOCK * self.tile))
    }

    /// The walls that overlap a box. One may come more than once.
    pub(crate) fn meeting(&self, area: Area) -> impl Iterator<Item = Area> {
        let (left, top) = self.block((area.left, area.top));
        let (right, bottom) = self.block((area.right - 1, area.bottom - 1));
        let blocks = (left..=right).flat_map(move |x| (top..=bottom).map(move |y| (x, y)));
        let near = blocks.filter_map(|block| self.by_block.get(&block)).flatten();
        near.chain(&self.large).copied().filter(move |wall| wall.overlaps(area))
    }

    /// Whether the boxes together cover all of `area`.
    pub(super) fn cover(&self, area: Area) -> bool {
        let mut open = vec![area];
        while let Some(area) = open.pop() {
            let corner = (area.left, area.top);
            let near = self.by_block.get(&self.block(corner)).into_iter().flatten();
            let Some(wall) = near.chain(&self.large).find(|wall| wall.contains(corner)) else {
                return false;
            };
            let beside = Area { left: wall.right, bottom: area.bottom.min(wall.bottom), ..area };
            let rest = [Area { top: wall.bottom, ..area }, beside];
            open.extend(rest.into_iter().filter(|it| it.left < it.right && it.top < it.bottom));
        }
        true
    }
}
