//! Hazards that lie inside solid ground, where the player could never overlap them.

use levelproof_platform::{Area, Point};
use std::collections::HashMap;

/// The walls, by where they are.
pub(super) struct Solids {
    tile: i32,
    by_block: HashMap<Point, Vec<Area>>,
    /// Those that are in too many blocks to list in each.
    large: Vec<Area>,
}

impl Solids {
    /// The side of a block, in cells.
    const BLOCK: i32 = 16;

    pub(super) fn new(walls: &[Area], tile: i32) -> Self {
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
}
