//! A blueprint while it is being read, and how tables find their place in it.

mod cipher;
mod ends;
mod notes;
mod terrain;

pub(crate) use cipher::letter;
pub use terrain::UsualWatcher;

use super::keys::{Number, Numbers, Placed};
use super::thing::Thing;
use super::units::{Quantity, fixed_list};
use crate::legend::LegendThing;
use crate::level::GridCells;
use levelproof_platform::{Area, Blueprint, Cell, Level, MAX_PIXELS, Point};
use levelproof_source::{Problem, Source, Spanned};
use std::collections::{HashMap, HashSet};

/// A blueprint that is being filled, with the places in its file on which a fault can be blamed.
pub(super) struct LevelBuilder<'a> {
    pub(super) source: &'a Source,
    pub(super) cells: &'a GridCells<'a, Thing>,
    pub(super) blueprint: Blueprint,
    /// Where the table that puts a piece in a cell is written.
    tables: HashMap<Cell, usize>,
}

impl<'a> LevelBuilder<'a> {
    pub(super) fn new(
        source: &'a Source,
        cells: &'a GridCells<'a, Thing>,
        blueprint: Blueprint,
    ) -> Self {
        Self { source, cells, blueprint, tables: HashMap::new() }
    }

    pub(super) fn problem<T>(&self, at: &Spanned<T>, cause: impl std::fmt::Display) -> Problem {
        self.source.problem(at.span().start, cause)
    }

    /// `cell`, if it is in the map. `offset` is where `name` is written.
    pub(super) fn inside(&self, cell: Cell, name: &str, offset: usize) -> Result<Cell, Problem> {
        let is_inside = cell.column < self.blueprint.columns && cell.row < self.blueprint.rows;
        is_inside.then_some(cell).ok_or_else(|| self.outside(name, offset))
    }

    fn outside(&self, name: &str, offset: usize) -> Problem {
        let (column, row) = (self.blueprint.columns - 1, self.blueprint.rows - 1);
        let help = format!("columns run from 0 to {column}, and rows from 0 to {row}");
        self.source.problem(offset, format!("`{name}` is outside the map")).help(help)
    }

    fn corner(&self, column: &Number, row: &Number) -> Result<Point, Problem> {
        let along = Quantity::tiles(self.blueprint.tile, -10_000, MAX_PIXELS as i32);
        Ok((along.read(self.source, "column", column)?, along.read(self.source, "row", row)?))
    }

    /// The top left corner of `[column, row]`.
    pub(super) fn point(&self, list: &Numbers) -> Result<Point, Problem> {
        let [column, row] =
            fixed_list(self.source, list.span().start, list.get_ref(), ["column", "row"])?;
        self.corner(column, row)
    }

    fn corner_and_size(&self, list: &Numbers) -> Result<(Point, Point), Problem> {
        let parts = ["column", "row", "width", "height"];
        let [column, row, width, height] =
            fixed_list(self.source, list.span().start, list.get_ref(), parts)?;
        let length = Quantity::tiles(self.blueprint.tile, 0, MAX_PIXELS as i32);
        let side = |key, number| match length.read(self.source, key, number)? {
            0 => Err(self.problem(number, format!("`{key}` must be above 0"))),
            side => Ok(side),
        };
        Ok((self.corner(column, row)?, (side("width", width)?, side("height", height)?)))
    }

    /// The box that a table's `at` or `area` gives, if it has either.
    fn written_area<T: Placed>(&self, table: &Spanned<T>) -> Result<Option<Area>, Problem> {
        let tile = self.blueprint.tile;
        let (key, list, ((left, top), (width, height))) = match table.get_ref().at_and_area() {
            (None, None) => return Ok(None),
            (Some(at), None) => ("at", at, (self.point(at)?, (tile, tile))),
            (None, Some(area)) => ("area", area, self.corner_and_size(area)?),
            (Some(_), Some(area)) => {
                return Err(self.problem(area, "this has both `at` and `area`").help("keep one"));
            }
        };
        let area = Area { left, top, right: left + width, bottom: top + height };
        let (right, bottom) =
            (self.blueprint.columns as i32 * tile, self.blueprint.rows as i32 * tile);
        if !area.overlaps(Area { left: 0, top: 0, right, bottom }) {
            return Err(self.outside(key, list.span().start));
        }
        Ok(Some(area))
    }

    /// Makes a table answer for any fault that the simulation finds at a point.
    pub(super) fn blame<T>(&mut self, table: &Spanned<T>, (x, y): Point) {
        let index = |along: i32| (along / self.blueprint.tile).max(0) as usize;
        self.tables.insert(Cell { column: index(x), row: index(y) }, table.span().start);
    }

    /// The box of a table that no mark can place.
    pub(super) fn area<T: Placed>(&mut self, table: &Spanned<T>) -> Result<Area, Problem> {
        let area = self.written_area(table)?.ok_or_else(|| {
            self.problem(table, format!("this [[{}]] table does not say where it is", T::KEY))
                .help("add `area = [column, row, width, height]` or `at = [column, row]`")
        })?;
        self.blame(table, (area.left, area.top));
        Ok(area)
    }

    /// The box of each table, and the marks of `thing` that no table takes.
    pub(super) fn match_marks<T: Placed>(
        &self,
        tables: &[Spanned<T>],
        thing: Thing,
    ) -> Result<(Vec<Area>, Vec<Cell>), Problem> {
        let (mut taken, mut written) = (HashSet::new(), Vec::new());
        for table in tables {
            let area = self.written_area(table)?;
            let is_shared = |area| thing == Thing::Watcher && self.fits_great_watcher(area);
            if area.is_some_and(|area| !taken.insert(area) && !is_shared(area)) {
                let cause = format!("another [[{}]] table is already in this place", T::KEY);
                return Err(self.problem(table, cause));
            }
            written.push(area);
        }
        let area_of = |cell| Area::of_cell(cell, self.blueprint.tile);
        let mut free =
            self.cells.holding(thing).into_iter().filter(|&cell| !taken.contains(&area_of(cell)));
        let areas = tables.iter().zip(written).map(|(table, area)| {
            area.or_else(|| free.next().map(area_of)).ok_or_else(|| {
                let cause = format!("the map has no {} left for this table", thing.name());
                self.problem(table, cause).help("mark one, or add `at = [column, row]`")
            })
        });
        Ok((areas.collect::<Result<_, _>>()?, free.collect()))
    }

    /// The level. A fault with no cell is blamed on `map_offset`.
    pub(super) fn finish(self, map_offset: usize) -> Result<Level, Problem> {
        Level::new(self.blueprint).map_err(|error| {
            let Some(cell) = error.at else { return self.source.problem(map_offset, error) };
            let offset = self.tables.get(&cell).copied().unwrap_or(self.cells.offset_of(cell));
            let cause = format!("{error} (column {}, row {})", cell.column, cell.row);
            self.source.problem(offset, cause)
        })
    }
}

impl GridCells<'_, Thing> {
    pub(super) fn offset_of(&self, cell: Cell) -> usize {
        self.offsets[cell.row * self.width + cell.column] as usize
    }

    /// The cells that hold a thing, from left to right and then downward.
    pub(super) fn holding(&self, thing: Thing) -> Vec<Cell> {
        let found = self.things.iter().enumerate().filter(|(_, things)| things.contains(&thing));
        let mut cells: Vec<_> = found
            .map(|(index, _)| Cell { column: index % self.width, row: index / self.width })
            .collect();
        cells.sort_by_key(|cell| cell.column);
        cells
    }
}
