//! Copying cells and pieces, and putting the copy down.

use super::blocks::as_offset;
use super::pieces::{Fields, area_of, shifted};
use super::{CellContents, Coord, Document, PieceId, Region};
use crate::keys;
use crate::kinds::GridRules;
use serde_json::Value as Json;

/// Cells and pieces that were copied.
#[derive(Clone, Debug)]
pub struct Clip {
    /// Its marks, for the system's clipboard.
    pub text: String,
    pub(super) rows: Vec<Vec<CellContents>>,
    pub(super) tables: Vec<(&'static str, Fields)>,
    /// Those of the level that it was copied from.
    pub(super) rules: GridRules,
}

impl Clip {
    /// Where it would lie with its corner in a cell.
    pub fn region_at(&self, (left, top): Coord) -> Region {
        let width = self.rows.iter().map(Vec::len).max().unwrap_or(0) as i32;
        Region { left, top, right: left + width, bottom: top + self.rows.len() as i32 }
    }
}

fn shift_fields(fields: &mut [(String, Json)], by: Coord) {
    for (_, value) in fields.iter_mut().filter(|(key, _)| ["at", "area", "to"].contains(&&**key)) {
        *value = shifted(value, as_offset(by));
    }
}

impl Document {
    pub(super) fn cells(&self, region: Region) -> Vec<Vec<CellContents>> {
        let row = |row| (region.left..region.right).map(|it| self.map.cell((it, row))).collect();
        (region.top..region.bottom).map(row).collect()
    }

    /// A block's cells, and the pieces that are wholly in it.
    pub fn copy(&self, region: Region) -> Clip {
        let mut pinned = self.clone();
        pinned.pin_tables();
        let rows = self.cells(region);
        let table = |id: PieceId| {
            let mut fields = pinned.fields_of(id);
            shift_fields(&mut fields, (-region.left, -region.top));
            (id.list(), fields)
        };
        let tables = self.tables_where(|area| region.holds(area)).into_iter().rev().map(table);
        let mark = |things: &CellContents| self.map.known_mark(things).unwrap_or('.');
        let text = rows.iter().flat_map(|row| row.iter().map(mark).chain(['\n'])).collect();
        Clip { text, rows, tables: tables.collect(), rules: self.map.rules }
    }

    /// One piece, without the cells behind it.
    pub fn copy_piece(&self, id: PieceId) -> Option<Clip> {
        let piece = self.piece(id)?;
        let corner = (piece.area[0].floor() as i32, piece.area[1].floor() as i32);
        if piece.is_on_mark {
            return Some(self.copy(Region::between(corner, corner)));
        }
        let mut fields = self.fields_of(id);
        let lines = fields.iter().map(|(key, value)| format!("{key} = {value}\n"));
        let text = format!("[[{}]]\n{}", id.list(), lines.collect::<String>());
        shift_fields(&mut fields, (-corner.0, -corner.1));
        Some(Clip {
            text,
            rows: Vec::new(),
            tables: vec![(id.list(), fields)],
            rules: self.map.rules,
        })
    }

    /// Reads the clipboard's text: as `last_copy` if it is the text of that, or else as rows of this
    /// level's marks. The error is the first character that is not a mark.
    pub fn read_clip(&self, text: &str, last_copy: Option<&Clip>) -> Result<Clip, char> {
        let rules = self.map.rules;
        if let Some(clip) =
            last_copy.filter(|it| it.rules.name == rules.name && it.text.trim() == text.trim())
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
            rules,
        })
    }

    /// Puts a copy down with its corner in a cell. The level keeps its own start if it has one,
    /// and the pieces that the copy covers, unless one of their own kind lands on them.
    pub fn paste(&mut self, clip: &Clip, at: Coord) {
        let region = clip.region_at(at);
        let keeps_start = self.map.holding("start").iter().any(|&start| !region.contains(start));
        region.coords().for_each(|coord| self.put(coord, &[]));
        let mut tables = clip.tables.clone();
        tables.iter_mut().for_each(|(_, fields)| shift_fields(fields, at));
        tables
            .retain(|(_, fields)| area_of(fields).is_some_and(|area| self.bounds().touches(area)));
        self.rename_copies(&mut tables);
        for (list, fields) in tables {
            area_of(&fields).into_iter().for_each(|area| self.make_room(list, area));
            self.add_fields(list, &fields);
        }
        for (row, cells) in (at.1..).zip(&clip.rows) {
            for (column, mut things) in (at.0..).zip(cells.iter().cloned()) {
                things.names.retain(|&thing| thing != "start" || !keeps_start);
                self.put_things((column, row), &things);
            }
        }
    }

    /// No two lights or rooms share a name. A copied relay or platform follows its copied light.
    fn rename_copies(&self, tables: &mut [(&'static str, Fields)]) {
        if tables.is_empty() {
            return;
        }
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
}
