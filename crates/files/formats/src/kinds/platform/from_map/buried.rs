//! Hazards that lie inside solid ground, where the player can touch them but never overlap them.

use crate::kinds::platform::box_index::BoxIndex;
use levelproof_platform::{Area, PIXEL};

impl BoxIndex {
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
