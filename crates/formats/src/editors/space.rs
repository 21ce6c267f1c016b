//! Maps that are checked as one.

use super::model::Map;
use super::shape::{Rect, Xy};
use crate::Source;
use std::sync::Arc;

/// One map, or several that touch.
pub(crate) struct Space<'a> {
    pub(crate) parts: Vec<Part<'a>>,
    /// The files of all the parts.
    pub(crate) source: Arc<Source>,
}

pub(crate) struct Part<'a> {
    pub(crate) map: &'a Map,
    /// From the map's pixels to the space's.
    pub(crate) shift: Xy,
    /// From an offset in the map's file to one in the space's `source`.
    pub(crate) base: usize,
}

impl Part<'_> {
    pub(crate) fn bounds(&self) -> Rect {
        self.map.bounds.shifted(self.shift)
    }
}

/// Whether two maps share some of an edge, or overlap.
pub(crate) fn touch(one: &Map, other: &Map) -> bool {
    one.spot.zip(other.spot).is_some_and(|(here, there)| {
        let (across, down) =
            one.bounds.shifted(here.origin).overlap(other.bounds.shifted(there.origin));
        here.plane == there.plane && across.min(down) >= 0.0 && across.max(down) > 0.0
    })
}

impl<'a> Space<'a> {
    fn new(maps: &[&'a Map]) -> Self {
        let sources: Vec<_> = maps.iter().map(|map| &map.source).collect();
        let (source, bases) = Source::gathered(&sources);
        let shift =
            |map: &Map| map.spot.filter(|_| maps.len() > 1).map_or((0.0, 0.0), |spot| spot.origin);
        let parts =
            maps.iter().zip(bases).map(|(&map, base)| Part { map, shift: shift(map), base });
        Self { parts: parts.collect(), source }
    }

    pub(crate) fn alone(map: &'a Map) -> Self {
        Self::new(&[map])
    }

    /// Each group of maps that touch, in the order of their first maps.
    pub(crate) fn joined(maps: &[&'a Map]) -> Vec<Self> {
        let mut left: Vec<usize> = (0..maps.len()).collect();
        let mut spaces = Vec::new();
        while !left.is_empty() {
            let (mut group, mut searched) = (vec![left.remove(0)], 0);
            while let Some(&next) = group.get(searched) {
                group.extend(left.extract_if(.., |other| touch(maps[next], maps[*other])));
                searched += 1;
            }
            group.sort_unstable();
            spaces.push(Self::new(&group.iter().map(|&index| maps[index]).collect::<Vec<_>>()));
        }
        spaces
    }

    /// The map that gives it its name and grid.
    pub(crate) fn first(&self) -> &'a Map {
        self.parts[0].map
    }

    /// Where it begins in `source`.
    pub(crate) fn offset(&self) -> usize {
        self.parts[0].base + self.first().offset
    }
}
