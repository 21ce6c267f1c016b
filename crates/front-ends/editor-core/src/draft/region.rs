//! Changes to a block of cells and the pieces in it: move, clear and resize.

use super::pieces::{MARKED, numbers, shifted};
use super::values::to_json;
use super::{Draft, Key, PieceId, Spot, Things};
use crate::keys;
use serde_json::json;
use toml_edit::DocumentMut;

/// A block of cells. Its right and bottom edges are not part of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it all")]
pub struct Region {
    pub left: i32,
    pub top: i32,
    pub right: i32,
    pub bottom: i32,
}

impl Region {
    /// The block that has these two cells as corners.
    pub fn between(one: Spot, other: Spot) -> Self {
        let (left, top) = (one.0.min(other.0), one.1.min(other.1));
        Self { left, top, right: one.0.max(other.0) + 1, bottom: one.1.max(other.1) + 1 }
    }

    /// Its cells, in reading order.
    pub fn spots(self) -> impl Iterator<Item = Spot> {
        (self.top..self.bottom)
            .flat_map(move |row| (self.left..self.right).map(move |it| (it, row)))
    }

    /// Its column, row, width and height.
    pub fn area(self) -> [f64; 4] {
        [self.left, self.top, self.right - self.left, self.bottom - self.top].map(f64::from)
    }

    /// Whether a cell is in it.
    pub fn contains(self, (column, row): Spot) -> bool {
        self.holds([column.into(), row.into(), 1.0, 1.0])
    }

    /// The part of it that is in another.
    #[must_use]
    pub fn within(self, other: Self) -> Self {
        let (left, top) = (self.left.max(other.left), self.top.max(other.top));
        Self {
            left,
            top,
            right: self.right.min(other.right),
            bottom: self.bottom.min(other.bottom),
        }
    }

    pub(super) fn holds(self, [column, row, width, height]: [f64; 4]) -> bool {
        let [left, top, right, bottom] =
            [self.left, self.top, self.right, self.bottom].map(f64::from);
        left <= column && column + width <= right && top <= row && row + height <= bottom
    }

    pub(super) fn touches(self, [column, row, width, height]: [f64; 4]) -> bool {
        let [left, top, right, bottom] =
            [self.left, self.top, self.right, self.bottom].map(f64::from);
        left < column + width && column < right && top < row + height && row < bottom
    }

    fn moved(self, (across, down): Spot) -> Self {
        let Self { left, top, right, bottom } = self;
        Self { left: left + across, top: top + down, right: right + across, bottom: bottom + down }
    }
}

pub(super) fn as_offset((across, down): Spot) -> [f64; 2] {
    [across.into(), down.into()]
}

impl Draft {
    /// The whole map.
    pub fn whole(&self) -> Region {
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
    pub(super) fn adopt_cells(&mut self, is_chosen: impl Fn(Spot) -> bool) {
        let has_start = !self.map.holding("start").is_empty();
        for (key, spot) in self.inherited_cells.clone() {
            if is_chosen(spot) && self.item(&keys![key]).is_none() && !(key == "start" && has_start)
            {
                self.set(&keys![key], json!(spot));
            }
        }
    }

    /// The keys that name one cell, with that cell.
    pub(super) fn named_cells(&self) -> Vec<([Key; 1], Spot)> {
        let cell = |key: &[Key]| numbers(&self.get(key)).map(|[x, y]| (x as i32, y as i32));
        let all = ["start", "goal"].into_iter().map(|key| keys![key]);
        all.filter_map(|key| cell(&key).map(|spot| (key, spot))).collect()
    }

    /// Empties a block, and removes the pieces that are wholly in it.
    pub fn clear(&mut self, region: Region) {
        self.pin_tables();
        let tables = self.tables_where(|area| region.holds(area));
        tables.into_iter().for_each(|id| self.remove_table(id));
        region.spots().for_each(|spot| self.map.put(spot, &Things::default()));
    }

    /// Moves a block with all that is in it, as far as the map allows. Gives where it now is.
    /// The pieces that it covers stay, unless one of their own kind lands on them.
    pub fn shift(&mut self, region: Region, (across, down): Spot) -> Region {
        let (width, height) = self.size();
        if !self.whole().holds(region.area()) {
            return region;
        }
        let across = across.clamp(-region.left, width - region.right);
        let by = (across, down.clamp(-region.top, height - region.bottom));
        if by == (0, 0) {
            return region;
        }
        self.pin_tables();
        let cells: Vec<_> = region.spots().map(|spot| self.map.cell(spot)).collect();
        let covered = region.moved(by).spots().filter(|&spot| !region.contains(spot));
        covered.for_each(|spot| self.put(spot, &[]));
        for piece in self.pieces().into_iter().filter(|piece| region.holds(piece.area)) {
            let [column, row, width, height] = piece.area;
            let landing = [column + f64::from(by.0), row + f64::from(by.1), width, height];
            if !region.holds(landing) {
                self.make_room(piece.id.list(), landing);
            }
        }
        self.shift_placed(|area| region.holds(area), by);
        region.spots().for_each(|spot| self.map.put(spot, &Things::default()));
        region.moved(by).spots().zip(cells).for_each(|(spot, things)| self.map.put(spot, &things));
        region.moved(by)
    }

    fn shift_placed(&mut self, is_chosen: impl Fn([f64; 4]) -> bool, by: Spot) {
        self.tables_where(&is_chosen)
            .into_iter()
            .for_each(|id| self.shift_table(id, as_offset(by)));
        for (key, spot) in self.named_cells() {
            if is_chosen(Region::between(spot, spot).area()) {
                self.set(&key, shifted(&self.get(&key), as_offset(by)));
            }
        }
    }

    /// Says why, if a map cannot have the size of a block.
    pub(super) fn check_size(&self, to: Region) -> Result<(), String> {
        let [width, height] = [to.right - to.left, to.bottom - to.top].map(|it| it.max(0) as usize);
        if width == 0 || height == 0 || self.map.rows.is_empty() {
            return Err("a map has at least one cell".into());
        }
        match self.map.tile {
            None => levelproof_push::Level::check_size(width, height).map_err(|it| it.to_string()),
            Some(tile) => levelproof_platform::Level::check_size(width, height, tile)
                .map_err(|it| it.to_string()),
        }
    }

    /// Makes a block the whole map. It may reach outside: a puzzle grows by wall, and a platform
    /// level by shadow. What it leaves out is removed. Says why, if a map cannot have that size.
    pub fn resize(&mut self, to: Region) -> Result<(), String> {
        self.check_size(to)?;
        let width = (to.right - to.left) as usize;
        self.adopt_cells(|spot| (to.left, to.top) != (0, 0) && to.contains(spot));
        if MARKED.iter().flat_map(|it| self.map.holding(it.1)).any(|spot| !to.contains(spot)) {
            self.pin_tables();
        }
        self.note_cells_outside(to);
        let outside = self.tables_where(|area| !to.touches(area));
        outside.into_iter().for_each(|id| self.remove_table(id));
        let outside = self.named_cells().into_iter().filter(|(_, spot)| !to.contains(*spot));
        outside.for_each(|(key, _)| self.remove(&key));
        self.shift_placed(|_| true, (-to.left, -to.top));

        let old = self.map.clone();
        let grown: &[_] = if old.is_push() { &["wall"] } else { &[] };
        let mut mark = |spot: Spot| {
            let written = old.rows.get(spot.1 as usize).and_then(|row| row.get(spot.0 as usize));
            let things = if old.contains(spot) { old.things(spot) } else { grown };
            let written = written.copied().filter(|mark| !mark.is_whitespace());
            written.unwrap_or_else(|| self.map.mark(&Things::of(things)))
        };
        let marks: Vec<_> = to.spots().map(&mut mark).collect();
        self.map.set_rows(marks.chunks(width).map(<[char]>::to_vec).collect());
        self.map.is_changed = true;
        Ok(())
    }
}
