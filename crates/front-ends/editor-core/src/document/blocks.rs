//! Changes to a block of cells and the pieces in it: move, clear and resize.

use super::pieces::{MARKED, numbers, shifted};
use super::values::to_json;
use super::{CellContents, Coord, Document, KeySegment, PieceId, Region};
use crate::{SizeError, keys};
use serde_json::json;
use toml_edit::DocumentMut;

pub(super) fn as_offset((across, down): Coord) -> [f64; 2] {
    [across.into(), down.into()]
}

impl Document {
    /// The whole map.
    pub fn bounds(&self) -> Region {
        Region { left: 0, top: 0, right: self.size().0, bottom: self.size().1 }
    }

    /// The tables whose boxes are chosen, last first, so that they can be removed in turn.
    pub(super) fn tables_where(&self, is_chosen: impl Fn([f64; 4]) -> bool) -> Vec<PieceId> {
        let chosen = self.pieces().into_iter().rev().filter(|piece| is_chosen(piece.area));
        chosen.map(|piece| piece.id).filter(|id| matches!(id, PieceId::Table(..))).collect()
    }

    /// Learns the cells that its game files name, the nearest first.
    pub(super) fn inherit_cells(&mut self, games: &[DocumentMut]) {
        let cell = |key| {
            let [column, row] = numbers(&to_json(games.iter().find_map(|game| game.get(key))?))?;
            Some((key, (column as i32, row as i32)))
        };
        self.inherited_cells = ["start", "goal"].into_iter().filter_map(cell).collect();
    }

    /// Gives the level its own key for each of its game's cells, so that it can move.
    pub(super) fn own_inherited_cells(&mut self, is_chosen: impl Fn(Coord) -> bool) {
        let has_start = !self.map.holding("start").is_empty();
        for (key, coord) in self.inherited_cells.clone() {
            if is_chosen(coord)
                && self.item(&keys![key]).is_none()
                && !(key == "start" && has_start)
            {
                self.set(&keys![key], json!(coord));
            }
        }
    }

    /// The keys that name one cell, with that cell.
    pub(super) fn named_cells(&self) -> Vec<([KeySegment; 1], Coord)> {
        let cell = |key: &[KeySegment]| numbers(&self.get(key)).map(|[x, y]| (x as i32, y as i32));
        let all = ["start", "goal"].into_iter().map(|key| keys![key]);
        all.filter_map(|key| cell(&key).map(|coord| (key, coord))).collect()
    }

    /// Empties a block, and removes the pieces that are wholly in it.
    pub fn clear(&mut self, region: Region) {
        self.pin_tables();
        let tables = self.tables_where(|area| region.holds(area));
        tables.into_iter().for_each(|id| self.remove_table(id));
        region.coords().for_each(|coord| self.map.put(coord, &CellContents::default()));
    }

    /// Moves a block with all that is in it, as far as the map allows. Gives where it now is.
    /// The pieces that it covers stay, unless one of their own kind lands on them.
    pub fn shift(&mut self, region: Region, (across, down): Coord) -> Region {
        let (width, height) = self.size();
        if !self.bounds().holds(region.area()) {
            return region;
        }
        let across = across.clamp(-region.left, width - region.right);
        let by = (across, down.clamp(-region.top, height - region.bottom));
        if by == (0, 0) {
            return region;
        }
        self.pin_tables();
        let cells: Vec<_> = region.coords().map(|coord| self.map.cell(coord)).collect();
        let covered = region.moved(by).coords().filter(|&coord| !region.contains(coord));
        covered.for_each(|coord| self.put(coord, &[]));
        for piece in self.pieces().into_iter().filter(|piece| region.holds(piece.area)) {
            let [column, row, width, height] = piece.area;
            let landing = [column + f64::from(by.0), row + f64::from(by.1), width, height];
            if !region.holds(landing) {
                self.make_room(piece.id.list(), landing);
            }
        }
        self.shift_placed(|area| region.holds(area), by);
        region.coords().for_each(|coord| self.map.put(coord, &CellContents::default()));
        region
            .moved(by)
            .coords()
            .zip(cells)
            .for_each(|(coord, things)| self.map.put(coord, &things));
        region.moved(by)
    }

    fn shift_placed(&mut self, is_chosen: impl Fn([f64; 4]) -> bool, by: Coord) {
        self.tables_where(&is_chosen)
            .into_iter()
            .for_each(|id| self.shift_table(id, as_offset(by)));
        for (key, coord) in self.named_cells() {
            if is_chosen(Region::between(coord, coord).area()) {
                self.set(&key, shifted(&self.get(&key), as_offset(by)));
            }
        }
    }

    /// Whether the map may have the size of a block.
    pub(super) fn check_size(&self, to: Region) -> Result<(), SizeError> {
        let [width, height] = [to.right - to.left, to.bottom - to.top].map(|it| it.max(0) as usize);
        if width == 0 || height == 0 || self.map.rows.is_empty() {
            return Err(SizeError::Empty);
        }
        (self.map.rules.check_size)(width, height, self.map.rules.tile)
    }

    /// Makes a block the whole map. It may reach outside: a puzzle grows by wall, and a platform
    /// level by shadow. What it leaves out is removed.
    pub fn resize(&mut self, to: Region) -> Result<(), SizeError> {
        self.check_size(to)?;
        let width = (to.right - to.left) as usize;
        self.own_inherited_cells(|coord| (to.left, to.top) != (0, 0) && to.contains(coord));
        if MARKED.iter().flat_map(|it| self.map.holding(it.1)).any(|coord| !to.contains(coord)) {
            self.pin_tables();
        }
        self.note_cells_outside(to);
        let outside = self.tables_where(|area| !to.touches(area));
        outside.into_iter().for_each(|id| self.remove_table(id));
        let outside = self.named_cells().into_iter().filter(|(_, coord)| !to.contains(*coord));
        outside.for_each(|(key, _)| self.remove(&key));
        self.shift_placed(|_| true, (-to.left, -to.top));

        let old = self.map.clone();
        let grown = old.rules.padding;
        let mut mark = |coord: Coord| {
            let written = old.rows.get(coord.1 as usize).and_then(|row| row.get(coord.0 as usize));
            let things = if old.contains(coord) { old.things(coord) } else { grown };
            let written = written.copied().filter(|mark| !mark.is_whitespace());
            written.unwrap_or_else(|| self.map.mark(&CellContents::of(things)))
        };
        let marks: Vec<_> = to.coords().map(&mut mark).collect();
        self.map.set_rows(marks.chunks(width).map(<[char]>::to_vec).collect());
        self.map.is_changed = true;
        Ok(())
    }
}
