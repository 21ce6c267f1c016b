//! The pieces of a platform level whose keys are in the legend, such as springs and doors.
//!
//! Many may share a mark. A change to one gives it a mark of its own, so that the others stay as they are.

use super::things::{THING, starting_keys};
use super::values::to_json;
use super::{CellContents, Coord, Document, KeySegment, Region};
use crate::keys;
use levelproof_platform::{Kind, Piece};
use serde_json::{Map, Value as Json};
use std::collections::{BTreeMap, BTreeSet};
use toml_edit::{DocumentMut, Item};

/// A piece that is drawn with a mark, and whose keys are those of the mark.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct KeyedPiece {
    /// What it is.
    pub kind: &'static Kind,
    /// One cell, or all that are joined into it.
    pub cells: Vec<Coord>,
    /// How many other cells hold the same, with the same keys.
    pub cells_alike: usize,
}

impl KeyedPiece {
    /// The block that it fills, if it fills one.
    pub fn region(&self) -> Option<Region> {
        let (columns, rows): (Vec<_>, Vec<_>) = self.cells.iter().copied().unzip();
        let first = (*columns.iter().min()?, *rows.iter().min()?);
        let last = (*columns.iter().max()?, *rows.iter().max()?);
        Some(Region::between(first, last)).filter(|it| it.coords().count() == self.cells.len())
    }
}

/// Which pieces a change of keys is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EditScope {
    /// The one in the cell.
    One,
    /// Every one of its kind that has the same keys.
    Alike,
}

/// Null removes a key.
fn set_within(table: &mut Map<String, Json>, path: &[&str], value: &Json) {
    match path {
        [] => {}
        [key] if value.is_null() => _ = table.remove(*key),
        [key] => _ = table.insert((*key).to_owned(), value.clone()),
        [key, rest @ ..] => {
            let inner = table.get(*key).and_then(Json::as_object);
            let mut inner = inner.cloned().unwrap_or_default();
            set_within(&mut inner, rest, value);
            table.insert((*key).to_owned(), inner.into());
        }
    }
}

impl Document {
    /// Learns the keys of its marks, from its own legend and then from those of its game files.
    pub(crate) fn read_legend_keys(&mut self, games: &[String]) {
        let games: Vec<DocumentMut> = games.iter().filter_map(|text| text.parse().ok()).collect();
        self.inherit_cells(&games);
        for (mark, things) in &mut self.map.legend {
            let mut files = [&self.toml].into_iter().chain(&games);
            let entry = files.find_map(|file| file.get("legend")?.get(mark.to_string()));
            if let Some(Json::Object(keys)) = entry.map(to_json) {
                things.keys = keys;
                things.keys.remove(THING);
            }
        }
    }

    /// What a brush puts down. A piece takes the values of a mark that gives just the keys which it
    /// needs, if there is one, since a game's springs are mostly of one strength.
    pub(super) fn default_contents(&self, name: &'static str) -> CellContents {
        let mut things = CellContents::of(&[name]);
        let Some(kind) = things.kind().filter(|_| self.map.rules.has_keyed_pieces) else {
            return things;
        };
        let value = |toml: &str| toml.parse().map_or(Json::Null, |it| to_json(&Item::Value(it)));
        things.keys = starting_keys(kind).map(|(key, toml)| (key.into(), value(toml))).collect();
        let fits = |other: &&CellContents| {
            other.names == things.names
                && other.keys.len() == things.keys.len()
                && things.keys.keys().all(|key| other.keys.contains_key(key))
        };
        let fitting = self.map.legend.values().filter(fits);
        fitting.min_by_key(|&other| *other != things).unwrap_or(&things).clone()
    }

    /// The top thing of a cell with its keys, to paint more of.
    pub fn sample(&self, coord: Coord) -> Option<CellContents> {
        let (top, mut things) = (self.top_thing(coord)?, self.map.cell(coord));
        self.things(coord).iter().filter(|&&name| name != top).for_each(|name| things.remove(name));
        Some(things)
    }

    fn marks_like(&self, coord: Coord) -> Vec<char> {
        let things = self.map.cell(coord);
        self.map.marks_where(|other| other.is_like(&things))
    }

    pub(super) fn cells_marked(&self, marks: &[char]) -> impl Iterator<Item = Coord> {
        let is_marked =
            |coord: &Coord| self.map.mark_at(*coord).is_some_and(|it| marks.contains(&it));
        self.bounds().coords().filter(is_marked)
    }

    /// The piece in a cell, if it is of a kind that has its keys in the legend.
    pub fn keyed_piece(&self, coord: Coord) -> Option<KeyedPiece> {
        let kind = self.things(coord).iter().rev().find_map(|name| Piece::kind_named(name));
        let kind = kind.filter(|_| self.map.rules.has_keyed_pieces)?;
        let marks = self.marks_like(coord);
        let (mut cells, mut waiting) = (BTreeSet::new(), vec![coord]);
        while let Some(next @ (column, row)) = waiting.pop() {
            let is_alike = self.map.mark_at(next).is_some_and(|mark| marks.contains(&mark));
            if is_alike && cells.insert(next) && kind.joins {
                waiting.extend([(column - 1, row), (column + 1, row)]);
                waiting.extend([(column, row - 1), (column, row + 1)]);
            }
        }
        let cells_alike = self.cells_marked(&marks).count() - cells.len();
        Some(KeyedPiece { kind, cells: cells.into_iter().collect(), cells_alike })
    }

    /// The piece that a block is all or part of.
    pub fn keyed_piece_in(&self, region: Region) -> Option<KeyedPiece> {
        let piece = self.keyed_piece((region.left, region.top))?;
        region.coords().all(|coord| piece.cells.binary_search(&coord).is_ok()).then_some(piece)
    }

    /// A key of the piece in a cell, or one within that. Null if it has none.
    pub fn piece_key(&self, coord: Coord, path: &[&str]) -> Json {
        let keys = Json::Object(self.map.cell(coord).keys);
        path.iter().fold(&keys, |table, key| &table[key]).clone()
    }

    /// Sets a key of the piece in a cell. Null removes it. An entry of the level's own legend is
    /// changed where it is written if no other piece has its mark.
    pub fn set_piece_key(&mut self, coord: Coord, scope: EditScope, path: &[&str], value: &Json) {
        let Some(piece) = self.keyed_piece(coord) else { return };
        let cells = match scope {
            EditScope::One => piece.cells,
            EditScope::Alike => self.cells_marked(&self.marks_like(coord)).collect(),
        };
        let mut by_mark = BTreeMap::<char, Vec<Coord>>::new();
        for (mark, cell) in cells.into_iter().filter_map(|it| Some((self.map.mark_at(it)?, it))) {
            by_mark.entry(mark).or_default().push(cell);
        }
        for (mark, cells) in by_mark {
            let mut things = self.map.cell(cells[0]);
            set_within(&mut things.keys, path, value);
            let is_own = self.item(&keys!["legend", &*mark.to_string()]).is_some();
            if is_own && self.cells_marked(&[mark]).count() == cells.len() {
                self.write_entry(mark, &things);
                self.map.legend.insert(mark, things);
            } else {
                cells.into_iter().for_each(|cell| self.map.put(cell, &things));
            }
        }
    }

    /// Writes what a mark stands for. An entry that is there keeps its spelling and comments.
    pub(super) fn write_entry(&mut self, mark: char, things: &CellContents) {
        let entry: [KeySegment; 2] = keys!["legend", &*mark.to_string()];
        let names = match (self.get(&entry), &things.names[..]) {
            (Json::Object(old), _) => old.get(THING).cloned().unwrap_or_default(),
            (Json::Null, []) => Json::from(self.map.rules.empty),
            (Json::Null, [one]) => (*one).into(),
            (Json::Null, several) => several.into(),
            (old, _) => old,
        };
        let mut table = Map::from_iter([(THING.to_owned(), names.clone())]);
        if !self.get(&entry).is_object() {
            if things.keys.is_empty() {
                return self.set(&entry, names);
            }
            // By itself first, so that it is written before the keys.
            self.set(&entry, table.clone());
        }
        table.extend(things.keys.clone());
        self.set(&entry, table);
    }
}
