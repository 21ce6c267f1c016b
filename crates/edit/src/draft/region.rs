//! Changes to a block of cells and the pieces in it: copy, paste, move, clear and resize.

use super::map::Things;
use super::pieces::{MARKED, numbers, shifted};
use super::{Draft, Key, PieceId, Spot};
use crate::keys;
use serde_json::Value as Json;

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

    fn holds(self, [column, row, width, height]: [f64; 4]) -> bool {
        let [left, top, right, bottom] =
            [self.left, self.top, self.right, self.bottom].map(f64::from);
        left <= column && column + width <= right && top <= row && row + height <= bottom
    }

    fn touches(self, [column, row, width, height]: [f64; 4]) -> bool {
        let [left, top, right, bottom] =
            [self.left, self.top, self.right, self.bottom].map(f64::from);
        left < column + width && column < right && top < row + height && row < bottom
    }

    fn moved(self, (across, down): Spot) -> Self {
        let Self { left, top, right, bottom } = self;
        Self { left: left + across, top: top + down, right: right + across, bottom: bottom + down }
    }
}

/// Cells and pieces that were copied.
#[derive(Clone, Debug)]
pub struct Clip {
    /// Its marks, for the system's clipboard.
    pub text: String,
    rows: Vec<Vec<Things>>,
    tables: Vec<(&'static str, Vec<(String, Json)>)>,
    is_push: bool,
}

impl Clip {
    /// Where it would lie with its corner in a cell.
    pub fn region_at(&self, (left, top): Spot) -> Region {
        let width = self.rows.iter().map(Vec::len).max().unwrap_or(0) as i32;
        Region { left, top, right: left + width, bottom: top + self.rows.len() as i32 }
    }
}

fn as_offset((across, down): Spot) -> [f64; 2] {
    [across.into(), down.into()]
}

fn shift_fields(fields: &mut [(String, Json)], by: Spot) {
    for (_, value) in fields.iter_mut().filter(|(key, _)| ["at", "area", "to"].contains(&&**key)) {
        *value = shifted(value, as_offset(by));
    }
}

impl Draft {
    /// The whole map.
    pub fn whole(&self) -> Region {
        Region { left: 0, top: 0, right: self.size().0, bottom: self.size().1 }
    }

    /// The tables whose boxes are chosen, last first, so that they can be removed in turn.
    fn tables_where(&self, is_chosen: impl Fn([f64; 4]) -> bool) -> Vec<PieceId> {
        let chosen = self.pieces().into_iter().rev().filter(|piece| is_chosen(piece.area));
        chosen.map(|piece| piece.id).filter(|id| matches!(id, PieceId::Table(..))).collect()
    }

    /// The keys that name one cell, last first, with that cell.
    fn named_cells(&self) -> Vec<(Vec<Key>, Spot)> {
        let listed = |list| (0..self.count(&keys![list])).map(move |it| keys![list, it].to_vec());
        let all = ["bays", "refuges"].into_iter().flat_map(listed);
        let all = all.chain(["start", "goal"].map(|key| keys![key].to_vec())).rev();
        let cell = |key: &[Key]| numbers(&self.get(key)).map(|[x, y]| (x as i32, y as i32));
        all.filter_map(|key| cell(&key).map(|spot| (key, spot))).collect()
    }

    /// A block's cells, and the pieces that are wholly in it.
    pub fn copy(&self, region: Region) -> Clip {
        let mut pinned = self.clone();
        pinned.pin_tables();
        let row =
            |row| (region.left..region.right).map(|it| self.things((it, row)).to_vec()).collect();
        let rows: Vec<Vec<Things>> = (region.top..region.bottom).map(row).collect();
        let table = |id: PieceId| {
            let mut fields = pinned.fields(&id.key("")[..2]);
            shift_fields(&mut fields, (-region.left, -region.top));
            (id.list(), fields)
        };
        let tables = self.tables_where(|area| region.holds(area)).into_iter().rev().map(table);
        let mark = |things: &Things| self.map.known_mark(things).unwrap_or('.');
        let text = rows.iter().flat_map(|row| row.iter().map(mark).chain(['\n'])).collect();
        Clip { text, rows, tables: tables.collect(), is_push: self.map.is_push() }
    }

    /// One piece, without the cells behind it.
    pub fn copy_piece(&self, id: PieceId) -> Option<Clip> {
        let piece = self.piece(id)?;
        let corner = (piece.area[0].floor() as i32, piece.area[1].floor() as i32);
        if piece.is_on_mark {
            return Some(self.copy(Region::between(corner, corner)));
        }
        let mut fields = self.fields(&id.key("")[..2]);
        let lines = fields.iter().map(|(key, value)| format!("{key} = {value}\n"));
        let text = format!("[[{}]]\n{}", id.list(), lines.collect::<String>());
        shift_fields(&mut fields, (-corner.0, -corner.1));
        Some(Clip { text, rows: Vec::new(), tables: vec![(id.list(), fields)], is_push: false })
    }

    /// What the clipboard's text stands for: the last copy if it is that, or else rows of this
    /// level's marks. Gives the first character that is no mark.
    pub fn read_clip(&self, text: &str, last_copy: Option<&Clip>) -> Result<Clip, char> {
        let is_push = self.map.is_push();
        if let Some(clip) =
            last_copy.filter(|it| it.is_push == is_push && it.text.trim() == text.trim())
        {
            return Ok(clip.clone());
        }
        let cell = |mark| self.map.legend.get(&mark).cloned().ok_or(mark);
        let lines = text.trim_end().lines().skip_while(|line| line.trim().is_empty());
        let rows = lines.map(|line| line.trim_end().chars().map(cell).collect());
        Ok(Clip {
            text: text.into(),
            rows: rows.collect::<Result<_, _>>()?,
            tables: Vec::new(),
            is_push,
        })
    }

    /// Empties a block, and removes the pieces that are wholly in it.
    pub fn clear(&mut self, region: Region) {
        self.pin_tables();
        let tables = self.tables_where(|area| region.holds(area));
        tables.into_iter().for_each(|id| self.remove(&id.key("")[..2]));
        region.spots().for_each(|spot| self.map.put(spot, &[]));
    }

    /// Puts a copy down with its corner in a cell. The level keeps its own start if it has one.
    pub fn paste(&mut self, clip: &Clip, at: Spot) {
        let region = clip.region_at(at);
        let keeps_start = self.map.holding("start").iter().any(|&start| !region.contains(start));
        region.spots().for_each(|spot| self.put(spot, &[]));
        let mut tables = clip.tables.clone();
        tables.iter_mut().for_each(|(_, fields)| shift_fields(fields, at));
        self.rename_copies(&mut tables);
        for (list, fields) in tables {
            let id = PieceId::Table(list, self.add_table(&keys![list], &fields));
            if self.piece(id).is_none_or(|piece| !self.whole().touches(piece.area)) {
                self.remove(&id.key("")[..2]);
            }
        }
        for (row, cells) in (at.1..).zip(&clip.rows) {
            for (column, mut things) in (at.0..).zip(cells.iter().cloned()) {
                things.retain(|&thing| thing != "start" || !keeps_start);
                self.put((column, row), &things);
            }
        }
    }

    /// No two lights or rooms share a name. A copied relay or platform follows its copied light.
    fn rename_copies(&self, tables: &mut [(&'static str, Vec<(String, Json)>)]) {
        let (mut taken, mut lights) = (self.clone(), Vec::new());
        for (list, fields) in tables {
            for (key, value) in fields {
                if let ("lights" | "rooms", "name", Some(name)) = (*list, &**key, value.as_str()) {
                    let name = Json::from(taken.free_name(list, name));
                    taken.add_table(&keys![*list], &[("name", name.clone())]);
                    lights.extend((*list == "lights").then(|| (value.clone(), name.clone())));
                    *value = name;
                } else if key == "light" || key == "lights" {
                    let names = match value {
                        Json::Array(names) => &mut names[..],
                        name => std::slice::from_mut(name),
                    };
                    for name in names {
                        let new = lights.iter().find(|(old, _)| old == name);
                        *name = new.map_or(name.clone(), |(_, new)| new.clone());
                    }
                }
            }
        }
    }

    /// Moves a block with all that is in it, as far as the map allows. Gives where it now is.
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
        let cells: Vec<_> = region.spots().map(|spot| self.things(spot).to_vec()).collect();
        let covered = region.moved(by).spots().filter(|&spot| !region.contains(spot));
        covered.for_each(|spot| self.put(spot, &[]));
        self.shift_placed(|area| region.holds(area), by);
        region.spots().for_each(|spot| self.map.put(spot, &[]));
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

    /// Makes a block the whole map. It may reach outside: a puzzle grows by wall, and a platform
    /// level by shadow. What it leaves out is removed. Says why, if a map cannot have that size.
    pub fn resize(&mut self, to: Region) -> Result<(), String> {
        let [width, height] = [to.right - to.left, to.bottom - to.top].map(|it| it.max(0) as usize);
        if width == 0 || height == 0 || self.map.rows.is_empty() {
            return Err("a map has at least one cell".into());
        }
        match self.map.tile {
            None => levelproof_push::Level::check_size(width, height).map_err(|it| it.to_string()),
            Some(tile) => levelproof_platform::Level::check_size(width, height, tile)
                .map_err(|it| it.to_string()),
        }?;
        if MARKED.iter().flat_map(|it| self.map.holding(it.1)).any(|spot| !to.contains(spot)) {
            self.pin_tables();
        }
        let outside = self.tables_where(|area| !to.touches(area));
        outside.into_iter().for_each(|id| self.remove(&id.key("")[..2]));
        let outside = self.named_cells().into_iter().filter(|(_, spot)| !to.contains(*spot));
        outside.for_each(|(key, _)| self.remove(&key));
        self.shift_placed(|_| true, (-to.left, -to.top));

        let old = self.map.clone();
        let grown: &[_] = if old.is_push() { &["wall"] } else { &[] };
        let mut mark = |spot: Spot| {
            let written = old.rows.get(spot.1 as usize).and_then(|row| row.get(spot.0 as usize));
            let things = if old.contains(spot) { old.things(spot) } else { grown };
            let written = written.copied().filter(|mark| !mark.is_whitespace());
            written.unwrap_or_else(|| self.map.mark(things))
        };
        let marks: Vec<_> = to.spots().map(&mut mark).collect();
        self.map.rows = marks.chunks(width).map(<[char]>::to_vec).collect();
        (self.map.width, self.map.is_changed) = (width, true);
        Ok(())
    }
}
