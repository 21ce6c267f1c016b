//! Hazards that lie inside solid ground, where the player can touch them but never overlap them.

use levelproof_platform::{Area, PIXEL, Point};
use std::collections::HashMap;

/// The walls, by where they are.
pub(crate) struct Solids {
    tile: i32,
    by_block: HashMap<Point, Vec<Area>>,
    /// Those that are in too many blocks to list in each.
    large: Vec<Area>,
}

impl Solids {
    /// The side of a block, in cells.
    const BLOCK: i32 = 16;

    pub(crate) fn new(walls: &[Area], tile: i32) -> Self {
        let mut solids = Self { tile, by_block: HashMap::new(), large: Vec::new() };
        for &wall in walls {
            let (left, top) = solids.block((wall.left, wall.top));
            let (right, bottom) = solids.block((wall.right - 1, wall.bottom - 1));
            if (right - left + 1) * (bottom - top + 1) > 16 {
                solids.large.push(wall);
                continue;
            }
            for block in (left..=right).flat_map(|x| (top..=bottom).map(move |y| (x, y))) {
                solids.by_block.entry(block).or_default().push(wall);
            }
        }
        solids
    }

    fn block(&self, (x, y): Point) -> Point {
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

    fn cover(&self, area: Area) -> bool {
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

    /// The boxes that kill for a hazard whose tile or object has this `outline`. A buried one
    /// stands out of the solid by a hair on each open face, though not at the corners.
    pub(super) fn deadly(&self, hazard: Area, outline: Area) -> Vec<Area> {
        if !self.cover(hazard) {
            return vec![hazard];
        }
        let row_top = |y: i32| y.div_euclid(self.tile) * self.tile;
        let rows = Area { top: row_top(hazard.top), bottom: -row_top(-hazard.bottom), ..hazard };
        let wider = [outline.hull(hazard)].into_iter().filter(|&whole| whole != hazard);
        let solid = wider.chain([rows]).find(|&area| self.cover(area)).unwrap_or(hazard);
        let mut faces = vec![solid.grown(0, 1), solid.grown(1, 0)];
        faces.retain(|&area| !self.cover(area));
        if faces.is_empty() { vec![hazard] } else { faces }
    }

    /// For a hazard that shows, a strip on each open face of wall that it lies flush with. That face
    /// kills in a game where touching does, and not in one that needs an overlap.
    pub(super) fn flush_faces(&self, hazard: Area) -> Vec<Area> {
        let (left, top) = self.block((hazard.left, hazard.top));
        let (right, bottom) = self.block((hazard.right - 1, hazard.bottom - 1));
        let blocks = (left..=right).flat_map(|x| (top..=bottom).map(move |y| (x, y)));
        let rim = blocks.filter(|&(x, y)| x == left || x == right || y == top || y == bottom);
        let near = rim.filter_map(|block| self.by_block.get(&block)).flatten().chain(&self.large);
        let mut faces = Vec::new();
        for &wall in near.filter(|wall| wall.overlaps(hazard)) {
            let part = wall.common(hazard);
            let strips = |depth: i32| {
                [
                    (
                        wall.top == hazard.top,
                        Area { top: part.top - depth, bottom: part.top, ..part },
                    ),
                    (
                        wall.bottom == hazard.bottom,
                        Area { top: part.bottom, bottom: part.bottom + depth, ..part },
                    ),
                    (
                        wall.left == hazard.left,
                        Area { left: part.left - depth, right: part.left, ..part },
                    ),
                    (
                        wall.right == hazard.right,
                        Area { left: part.right, right: part.right + depth, ..part },
                    ),
                ]
            };
            let all = strips(1).into_iter().zip(strips(PIXEL));
            let open = all.filter(|&((is_flush, hair), _)| is_flush && !self.cover(hair));
            faces.extend(open.map(|(_, (_, strip))| strip));
        }
        if !faces.is_empty() && self.cover(hazard) { Vec::new() } else { faces }
    }
}
