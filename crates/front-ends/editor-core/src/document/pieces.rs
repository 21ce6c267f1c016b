//! The pieces of a platform level that have tables, such as `[[lights]]`, or are listed cells.

use super::{Coord, Document, KeySegment, number};
use crate::keys;
use serde_json::{Value as Json, json};

/// The lists whose tables may stand on a mark, each with the thing that the mark is.
pub(super) const MARKED: [(&str, &str); 3] =
    [("watchers", "watcher"), ("clues", "clue"), ("terminals", "terminal")];
const BOXED: [&str; 7] =
    ["rooms", "prompts", "walls", "lights", "landmarks", "platforms", "relays"];
/// The lists whose entries are only a cell. Here each counts as a table with nothing but `at`.
const CELLS: [&str; 2] = ["bays", "refuges"];

/// A table's keys and values.
pub(super) type Fields = Vec<(String, Json)>;

/// Which piece of a level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum PieceId {
    /// A table, by its list and index.
    Table(&'static str, usize),
    /// A mark that has no table yet, with the list that one would be in.
    Bare(&'static str, Coord),
}

impl PieceId {
    /// The key of its list, such as `lights`.
    pub fn list(self) -> &'static str {
        let (Self::Table(list, _) | Self::Bare(list, _)) = self;
        list
    }

    /// The way to one of its keys. For a bare mark it leads nowhere.
    pub fn key(self, name: &str) -> [KeySegment; 3] {
        let index = if let Self::Table(_, index) = self { index } else { usize::MAX };
        keys![self.list(), index, name]
    }

    /// Whether it is a bay or a refuge, which is one cell and has no settings.
    pub fn is_only_a_cell(self) -> bool {
        CELLS.contains(&self.list())
    }

    /// As [`PieceId::key`], but `at` also leads to a listed cell.
    pub(super) fn path(self, name: &str) -> Vec<KeySegment> {
        self.key(name)[..if name == "at" && self.is_only_a_cell() { 2 } else { 3 }].to_vec()
    }
}

/// A piece, and where it is.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct PlacedPiece {
    /// Which it is.
    pub id: PieceId,
    /// Its column, row, width and height, in tiles.
    pub area: [f64; 4],
    /// Whether it has a mark in the map.
    pub is_on_mark: bool,
}

impl PlacedPiece {
    /// Its cell, if it fills exactly one.
    pub fn cell(&self) -> Option<Coord> {
        let coord = (self.area[0] as i32, self.area[1] as i32);
        (self.area == box_of(coord)).then_some(coord)
    }
}

fn box_of((column, row): Coord) -> [f64; 4] {
    [column.into(), row.into(), 1.0, 1.0]
}

pub(super) fn numbers<const N: usize>(json: &Json) -> Option<[f64; N]> {
    json.as_array()?.iter().map(Json::as_f64).collect::<Option<Vec<_>>>()?.try_into().ok()
}

pub(super) fn field<const N: usize>(fields: &[(String, Json)], key: &str) -> Option<[f64; N]> {
    numbers(&fields.iter().find(|field| field.0 == key)?.1)
}

pub(super) fn area_of(fields: &[(String, Json)]) -> Option<[f64; 4]> {
    field(fields, "area").or(field(fields, "at").map(|[column, row]| [column, row, 1.0, 1.0]))
}

/// A point or a box, moved. Anything else is left as it is.
pub(super) fn shifted(json: &Json, by: [f64; 2]) -> Json {
    let mut json = json.clone();
    for (value, by) in json.as_array_mut().into_iter().flatten().zip(by).filter(|it| it.1 != 0.0) {
        *value = value.as_f64().map_or(value.clone(), |old| number(old + by));
    }
    json
}

impl Document {
    /// A key of a piece that is a list of numbers, such as `sweep`.
    pub fn numbers<const N: usize>(&self, id: PieceId, key: &str) -> Option<[f64; N]> {
        numbers(&self.get(&id.path(key)))
    }

    pub(super) fn fields_of(&self, id: PieceId) -> Fields {
        if id.is_only_a_cell() {
            return vec![("at".into(), self.get(&id.path("at")))];
        }
        self.fields(&id.key("")[..2])
    }

    /// Adds a piece from its keys. A cell is never listed twice.
    pub(super) fn add_fields(&mut self, list: &'static str, fields: &[(String, Json)]) -> PieceId {
        let index = match fields {
            [(_, at)] if CELLS.contains(&list) => {
                let is_it = |&index: &usize| self.get(&keys![list, index]) == *at;
                let listed = (0..self.count(&keys![list])).find(is_it);
                listed.unwrap_or_else(|| self.push(&keys![list], at))
            }
            _ => self.add_table(&keys![list], fields),
        };
        PieceId::Table(list, index)
    }

    pub(super) fn remove_table(&mut self, id: PieceId) {
        self.remove(&id.key("")[..2]);
        if id.is_only_a_cell() && self.count(&keys![id.list()]) == 0 {
            self.remove(&keys![id.list()]);
        }
    }

    /// Removes the Watcher, clue or terminal that has this box, as two of a kind cannot share one.
    pub(super) fn make_room(&mut self, list: &'static str, area: [f64; 4]) {
        if MARKED.iter().any(|marked| marked.0 == list) {
            self.table_with(list, area).into_iter().for_each(|id| self.remove_table(id));
        }
    }

    pub(super) fn written_area(&self, id: PieceId) -> Option<[f64; 4]> {
        let at = || self.numbers(id, "at").map(|[column, row]| [column, row, 1.0, 1.0]);
        self.numbers(id, "area").or_else(at)
    }

    /// Every piece that has a place, from the back to the front.
    pub fn pieces(&self) -> Vec<PlacedPiece> {
        let mut pieces = Vec::new();
        let unmarked = BOXED.into_iter().chain(CELLS).map(|list| (list, ""));
        for (list, thing) in unmarked.chain(MARKED) {
            let ids = (0..self.count(&keys![list])).map(|index| PieceId::Table(list, index));
            let tables: Vec<_> = ids.map(|id| (id, self.written_area(id))).collect();
            let marks = if thing.is_empty() { Vec::new() } else { self.map.holding(thing) };
            let is_taken = |coord| tables.iter().any(|table| table.1 == Some(box_of(coord)));
            let mut free = marks.iter().copied().filter(|&coord| !is_taken(coord));
            for &(id, area) in &tables {
                let Some(area) = area.or_else(|| free.next().map(box_of)) else { continue };
                let is_on_mark = marks.iter().any(|&coord| box_of(coord) == area);
                pieces.push(PlacedPiece { id, area, is_on_mark });
            }
            let bare = |at| PlacedPiece {
                id: PieceId::Bare(list, at),
                area: box_of(at),
                is_on_mark: true,
            };
            pieces.extend(free.map(bare));
        }
        pieces
    }

    /// One piece, if it is still there.
    pub fn piece(&self, id: PieceId) -> Option<PlacedPiece> {
        self.pieces().into_iter().find(|piece| piece.id == id)
    }

    fn table_with(&self, list: &'static str, area: [f64; 4]) -> Option<PieceId> {
        let mut tables = (0..self.count(&keys![list])).map(|index| PieceId::Table(list, index));
        tables.find(|&id| self.written_area(id) == Some(area))
    }

    pub(super) fn table_at(&self, list: &'static str, coord: Coord) -> Option<PieceId> {
        self.table_with(list, box_of(coord))
    }

    /// Gives `at` to tables that take their marks in order, so that changing marks cannot mix them up.
    pub(super) fn pin_tables(&mut self) {
        for piece in self.pieces() {
            if matches!(piece.id, PieceId::Table(..)) && self.written_area(piece.id).is_none() {
                self.set(&piece.id.key("at"), json!(piece.cell()));
            }
        }
    }

    /// Gives a bare mark a table, so that it can have settings.
    pub fn ensure_table(&mut self, id: PieceId) -> PieceId {
        let PieceId::Bare(list, coord) = id else { return id };
        self.pin_tables();
        self.table_at(list, coord)
            .unwrap_or_else(|| PieceId::Table(list, self.add_marked(list, coord)))
    }

    /// A name that no table of a list has yet.
    pub(super) fn free_name(&self, list: &str, wanted: &str) -> String {
        let names = self.names(list);
        let stem = wanted.trim_end_matches(|letter: char| letter.is_ascii_digit()).trim_end();
        let mut all = [wanted.to_owned()].into_iter().chain((2..).map(|n| format!("{stem} {n}")));
        all.find(|name| !names.contains(name)).unwrap_or_default()
    }

    /// The `name` of each table in a list that has one.
    pub fn names(&self, list: &str) -> Vec<String> {
        let name = |index| self.get(&keys![list, index, "name"]).as_str().map(str::to_owned);
        (0..self.count(&keys![list])).filter_map(name).collect()
    }

    /// Adds a piece that has no mark, with settings that work.
    pub fn add_piece(&mut self, list: &'static str, area: [f64; 4]) -> PieceId {
        let [column, row, ..] = area;
        if CELLS.contains(&list) {
            return self.add_fields(list, &[("at".into(), json!([column, row].map(number)))]);
        }
        let mut fields = match list {
            "lights" => vec![("name", self.free_name(list, "light").into())],
            "rooms" => vec![("name", self.free_name(list, "room").into())],
            "landmarks" => vec![("name", "dish".into())],
            "prompts" => vec![("text", "Press {jump} to jump.".into())],
            "relays" => {
                vec![("lights", self.names("lights").last().cloned().into_iter().collect())]
            }
            "platforms" => vec![
                ("kind", "moving".into()),
                ("to", json!([number(column + 4.0), number(row)])),
                ("period", 4.into()),
            ],
            _ => Vec::new(),
        };
        fields.insert(0, ("area", json!(area.map(number))));
        PieceId::Table(list, self.add_table(&keys![list], &fields))
    }

    /// Gives a piece that has no mark another box.
    pub fn reshape(&mut self, id: PieceId, area: [f64; 4]) {
        let Some(old) = self.written_area(id).filter(|&old| old != area) else { return };
        self.shift_table(id, [area[0] - old[0], area[1] - old[1]]);
        if old[2..] != area[2..] && !id.is_only_a_cell() {
            self.set(&id.key("area"), json!(area.map(number)));
            self.remove(&id.key("at"));
        }
    }

    pub(super) fn shift_table(&mut self, id: PieceId, by: [f64; 2]) {
        for key in ["at", "area", "to"].map(|key| id.path(key)) {
            self.set(&key, shifted(&self.get(&key), by));
        }
    }

    /// Moves a piece, with its mark if it has one, unless it would leave the map. Gives its new id.
    pub fn move_piece(&mut self, id: PieceId, by: [f64; 2]) -> PieceId {
        let Some(piece) = self.piece(id) else { return id };
        let by = if id.is_only_a_cell() { by.map(f64::round) } else { by };
        let thing = MARKED.iter().find(|marked| marked.0 == id.list() && piece.is_on_mark);
        let Some((&(list, thing), from)) = thing.zip(piece.cell()) else {
            let ([column, row, width, height], size) = (piece.area, self.size());
            let stays = |at: f64, length: f64, most: i32| at + length > 0.0 && at < most.into();
            let to = [column + by[0], row + by[1], width, height];
            let is_single = MARKED.iter().any(|marked| marked.0 == id.list());
            let is_taken = |other: &PlacedPiece| other.id.list() == id.list() && other.area == to;
            let is_free = !is_single || !self.pieces().iter().any(is_taken);
            if is_free && stays(to[0], width, size.0) && stays(to[1], height, size.1) {
                self.shift_table(id, by);
            }
            return id;
        };
        let to = (from.0 + by[0].round() as i32, from.1 + by[1].round() as i32);
        let is_marked = MARKED.iter().any(|it| self.things(to).contains(&it.1));
        if !self.map.contains(to) || is_marked || self.table_at(list, to).is_some() {
            return id;
        }
        self.pin_tables();
        self.shift_table(id, by.map(f64::round));
        self.map.put(from, &self.contents_without(from, thing));
        self.map.put(to, &self.contents_with(to, thing, self.is_under_light(to)));
        if matches!(id, PieceId::Bare(..)) { PieceId::Bare(list, to) } else { id }
    }

    /// Removes a piece, and its mark if it has one.
    pub fn remove_piece(&mut self, id: PieceId) {
        let cell = self.piece(id).filter(|piece| piece.is_on_mark).and_then(|piece| piece.cell());
        match (cell.zip(MARKED.iter().find(|marked| marked.0 == id.list())), id) {
            (Some((coord, (_, thing))), _) => self.remove_thing(coord, thing),
            (None, PieceId::Table(list, _)) => {
                let uses = if list == "lights" { self.uses_of(id) } else { Vec::new() };
                // A beam keeps the name, so that the reader points to it.
                uses.iter()
                    .rev()
                    .filter(|key| key[0] == "relays".into())
                    .for_each(|key| self.remove(key));
                self.remove_table(id);
            }
            (None, PieceId::Bare(..)) => {}
        }
    }

    /// The keys of relays and platforms that name a light.
    fn uses_of(&self, light: PieceId) -> Vec<Vec<KeySegment>> {
        let name = self.get(&light.key("name"));
        let platforms =
            (0..self.count(&keys!["platforms"])).map(|it| keys!["platforms", it, "light"].to_vec());
        let relays = (0..self.count(&keys!["relays"])).flat_map(|relay| {
            (0..self.count(&keys!["relays", relay, "lights"]))
                .map(move |light| keys!["relays", relay, "lights", light].to_vec())
        });
        platforms.chain(relays).filter(|key| !name.is_null() && self.get(key) == name).collect()
    }

    /// Renames a light, also where it is used, unless another has that name.
    pub fn rename_light(&mut self, id: PieceId, name: &str) {
        if !self.names("lights").iter().any(|taken| taken == name) {
            self.uses_of(id).iter().for_each(|key| self.set(key, name));
            self.set(&id.key("name"), name);
        }
    }
}
