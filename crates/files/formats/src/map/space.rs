//! Maps that are checked as one.

use super::model::EditorMap;
use crate::geometry::{Rect, Xy};
use levelproof_source::Source;
use std::collections::BTreeSet;
use std::sync::Arc;

/// One map, or several that touch or that portals lead between.
pub(crate) struct Space<'a> {
    pub(crate) parts: Vec<SpacePart<'a>>,
    /// The files of all the parts.
    pub(crate) source: Arc<Source>,
}

/// One map, in its place in a space.
pub(crate) struct SpacePart<'a> {
    pub(crate) map: &'a EditorMap,
    /// From the map's pixels to the space's.
    pub(crate) shift: Xy,
    /// From an offset in the map's file to one in the space's `source`.
    pub(crate) base: usize,
    /// Counts from 0, left to right. Only portals lead from one island to another.
    pub(crate) island: usize,
}

impl SpacePart<'_> {
    pub(crate) fn bounds(&self) -> Rect {
        self.map.bounds.shifted(self.shift)
    }

    fn outlines(&self) -> impl Iterator<Item = Rect> {
        let outline = |item| self.map.prototype_of(item).figure.outline.area.shifted(self.shift);
        self.map.items.iter().map(move |item| outline(item).shifted(item.at))
    }
}

/// The numbers below `count`, in groups that chains of neighbours make.
fn groups(count: usize, are_neighbours: impl Fn(usize, usize) -> bool) -> Vec<Vec<usize>> {
    let mut left: Vec<usize> = (0..count).collect();
    let mut groups = Vec::new();
    while !left.is_empty() {
        let (mut group, mut searched) = (vec![left.remove(0)], 0);
        while let Some(&next) = group.get(searched) {
            group.extend(left.extract_if(.., |other| are_neighbours(next, *other)));
            searched += 1;
        }
        group.sort_unstable();
        groups.push(group);
    }
    groups
}

/// Whether two maps share some of an edge, or overlap.
pub(crate) fn touch(one: &EditorMap, other: &EditorMap) -> bool {
    one.world_position.zip(other.world_position).is_some_and(|(here, there)| {
        let (across, down) =
            one.bounds.shifted(here.origin).overlap(other.bounds.shifted(there.origin));
        here.plane == there.plane && across.min(down) >= 0.0 && across.max(down) > 0.0
    })
}

impl<'a> Space<'a> {
    fn new(maps: &[&'a EditorMap]) -> Self {
        debug_assert!(!maps.is_empty(), "a space has a first map");
        let sources: Vec<_> = maps.iter().map(|map| &map.source).collect();
        let (source, bases) = Source::concat(&sources);
        let shift = |map: &EditorMap| {
            map.world_position
                .filter(|_| maps.len() > 1)
                .map_or((0.0, 0.0), |position| position.origin)
        };
        let parts = maps.iter().zip(bases).map(|(&map, base)| SpacePart {
            map,
            shift: shift(map),
            base,
            island: 0,
        });
        Self { parts: parts.collect(), source }
    }

    pub(crate) fn alone(map: &'a EditorMap) -> Self {
        Self::new(&[map])
    }

    /// Each group of maps that touch, in the order of their first maps.
    pub(crate) fn joined(maps: &[&'a EditorMap]) -> Vec<Self> {
        Self::linked(maps, true, &BTreeSet::new())
    }

    /// The same for maps that `links` pair by their indices, and if it `joins` for those that touch.
    pub(crate) fn linked(
        maps: &[&'a EditorMap],
        joins: bool,
        links: &BTreeSet<(usize, usize)>,
    ) -> Vec<Self> {
        let touches = |one: usize, other: usize| joins && touch(maps[one], maps[other]);
        let is_linked = |one, other| {
            touches(one, other) || links.contains(&(one, other)) || links.contains(&(other, one))
        };
        let space = |group: Vec<usize>| {
            let mut space = Self::new(&group.iter().map(|&index| maps[index]).collect::<Vec<_>>());
            if !links.is_empty() {
                space.set_apart(&groups(group.len(), |one, other| {
                    touches(group[one], group[other])
                }));
            }
            space
        };
        groups(maps.len(), is_linked).into_iter().map(space).collect()
    }

    /// Lays islands of parts out in a row. Their bottoms are level, so that a fall ends in the pit.
    fn set_apart(&mut self, islands: &[Vec<usize>]) {
        const GAP_CELLS: f64 = 2.0;
        if islands.len() < 2 {
            return;
        }
        let (cell, mut left) = (self.first().grid.1, 0.0_f64);
        for (island, members) in islands.iter().enumerate() {
            let parts = || members.iter().map(|&index| &self.parts[index]);
            let bounds = parts().map(SpacePart::bounds).reduce(Rect::hull).unwrap_or_default();
            // What hangs over the side of one map must not reach into the next.
            let drawn = parts().flat_map(SpacePart::outlines).fold(bounds, Rect::hull);
            let overhang = if island == 0 { 0.0 } else { bounds.left - drawn.left };
            let across = ((left + overhang) / cell).ceil() * cell - bounds.left;
            left = drawn.right + across + GAP_CELLS * cell;
            for &index in members {
                let part = &mut self.parts[index];
                part.shift = (part.shift.0 + across, part.shift.1 - bounds.bottom);
                part.island = island;
            }
        }
    }

    /// The map that gives it its name and grid.
    pub(crate) fn first(&self) -> &'a EditorMap {
        self.parts[0].map
    }

    /// Where it begins in `source`.
    pub(crate) fn offset(&self) -> usize {
        self.parts[0].base + self.first().offset
    }
}
