//! The edges of a space's maps, and the walls between those that only portals lead between.

use super::layout::{MapLayout, SKY};
use super::openings::openings;
use crate::kinds::platform::movement::WALL_JUMP;
use crate::map::Space;
use levelproof_platform::{Area, Movement, Moves, PIXEL, Unknown, UnknownKind, Unmodelled, Value};

impl MapLayout<'_> {
    /// The box and name of each map, by island.
    fn islands<'s>(&self, space: &'s Space) -> Vec<Vec<(Area, &'s str)>> {
        let count = space.parts.iter().map(|part| part.island + 1).max().unwrap_or(0);
        let mut islands = vec![Vec::new(); count];
        for (area, part) in self.parts.iter().zip(&space.parts) {
            islands[part.island].push((*area, part.map.name.as_str()));
        }
        islands
    }

    /// What lies between each island and the next.
    fn gaps(&self, space: &Space) -> Vec<Area> {
        let hull = |maps: &Vec<(Area, &str)>| maps.iter().map(|map| map.0).reduce(Area::hull);
        let hulls: Vec<_> = self.islands(space).iter().filter_map(hull).collect();
        let (top, bottom) = (-SKY as i32 * PIXEL, self.blueprint.rows as i32 * self.blueprint.tile);
        let gap = |pair: &[Area]| Area { left: pair[0].right, top, right: pair[1].left, bottom };
        hulls.windows(2).map(gap).collect()
    }

    pub(super) fn add_islands(&mut self, space: &Space) {
        for maps in self.islands(space).iter().filter(|maps| maps.len() > 1) {
            let found = openings(maps, &self.blueprint.walls);
            self.blueprint.unmodelled.extend(found);
        }
        let gaps = self.gaps(space);
        self.blueprint.walls.extend(gaps);
    }

    /// No wall jump is made from the side of a map, but one could be from the wall between two.
    pub(super) fn add_seams(&mut self, space: &Space) {
        let jumps = |movement: &Movement| {
            Moves::KINDS.iter().any(|it| it.name == WALL_JUMP && movement.moves.get(it).is_some())
        };
        let mut values = self.blueprint.pieces.iter().flat_map(|piece| piece.values.iter());
        let is_given = values.any(|(_, it)| matches!(it, Value::Gift(gift) if jumps(&gift.after)));
        let gaps = self.gaps(space);
        if !gaps.is_empty() && (is_given || jumps(&self.blueprint.movement)) {
            let unknown = Unknown::new(
                UnknownKind::Shape,
                "a wall jump at the open side of a map that portals lead from is not modelled",
                "close the sides of the map with wall",
            );
            let areas = gaps.into_iter().map(|gap| gap.grown(PIXEL, 0)).collect();
            self.blueprint.unmodelled.push(Unmodelled { unknown, areas });
        }
    }
}
