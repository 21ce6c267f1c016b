//! From a level's cells back to those of the maps that it was read from.

use super::space::Space;
use crate::geometry::{Rect, Xy};

/// A cell as the map's own editor counts it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MapCell {
    /// The map's file.
    pub file: String,
    /// From the map's origin, so in an infinite map it may be negative.
    pub column: i64,
    /// The same.
    pub row: i64,
    /// The id of the object that is in the cell.
    pub object: Option<String>,
}

/// Where a level's grid lies over its maps.
#[derive(Debug)]
pub(crate) struct MapGrid {
    /// The level's top left cell, in the pixels of the space.
    first_cell: Rect,
    maps: Vec<PlacedMap>,
    objects: Vec<PlacedObject>,
}

/// An object that has an id.
#[derive(Debug)]
struct PlacedObject {
    id: String,
    /// An index into `maps`.
    map: usize,
    /// Where it is written.
    offset: u32,
    /// In the pixels of the space.
    area: Rect,
}

/// One of a level's maps.
#[derive(Debug)]
struct PlacedMap {
    file: String,
    /// These two are in the pixels of the space.
    origin: Xy,
    bounds: Rect,
    cell_size: Xy,
}

impl MapGrid {
    pub(crate) fn new(space: &Space, first_cell: Rect) -> Self {
        let (mut maps, mut objects) = (Vec::new(), Vec::new());
        for (map, part) in space.parts.iter().enumerate() {
            maps.push(PlacedMap {
                file: part.map.source.name().to_owned(),
                origin: part.shift,
                bounds: part.bounds(),
                cell_size: part.map.grid,
            });
            for item in &part.map.items {
                let prototype = part.map.prototype_of(item);
                let Some(id) = prototype.links.id.clone() else { continue };
                let area =
                    prototype.figure.outline.area.thickened().shifted(item.at).shifted(part.shift);
                objects.push(PlacedObject {
                    id,
                    map,
                    offset: part.base as u32 + item.offset,
                    area,
                });
            }
        }
        Self { first_cell, maps, objects }
    }

    /// The file of each map.
    pub(crate) fn files(&self) -> Vec<&str> {
        self.maps.iter().map(|map| map.file.as_str()).collect()
    }

    /// Of the objects in a cell, the one that the level made it from, or else the smallest.
    fn object_in(&self, map: usize, cell: Rect, offset: Option<u32>) -> Option<&PlacedObject> {
        let is_inside = |object: &&PlacedObject| {
            let (across, down) = object.area.overlap(cell);
            object.map == map && across.min(down) > 0.0
        };
        let rank = |object: &&PlacedObject| {
            let (width, height) = object.area.size();
            (Some(object.offset) != offset, (width * height) as u64)
        };
        self.objects.iter().filter(is_inside).min_by_key(rank)
    }

    /// `offset` is where the level's cell is written. A cell between maps goes to the nearest.
    pub(crate) fn cell(&self, column: usize, row: usize, offset: Option<u32>) -> Option<MapCell> {
        let (width, height) = self.first_cell.size();
        let cell = self.first_cell.shifted((column as f64 * width, row as f64 * height));
        let (x, y) = cell.centre();
        let distance = |map: &PlacedMap| {
            let Rect { left, top, right, bottom } = map.bounds;
            (left - x).max(x - right).max(0.0).hypot((top - y).max(y - bottom).max(0.0))
        };
        let maps = self.maps.iter().enumerate();
        let (index, map) =
            maps.min_by(|one, other| distance(one.1).total_cmp(&distance(other.1)))?;
        Some(MapCell {
            file: map.file.clone(),
            column: ((x - map.origin.0) / map.cell_size.0).floor() as i64,
            row: ((y - map.origin.1) / map.cell_size.1).floor() as i64,
            object: self.object_in(index, cell, offset).map(|object| object.id.clone()),
        })
    }
}
