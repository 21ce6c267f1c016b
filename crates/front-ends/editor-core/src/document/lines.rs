//! Inserting and deleting whole columns and rows, which moves all that lies beyond them.

use super::pieces::numbers;
use super::things::is_lit;
use super::{CellContents, Coord, Document, EditScope, PieceId, Region, number};
use crate::SizeError;
use levelproof_platform::Unit;
use serde_json::{Value as Json, json};
use std::collections::BTreeSet;
use std::ops::Range;

/// Which lines of a map.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Lines {
    Columns,
    Rows,
}

impl Lines {
    /// Those that a block lies in.
    pub fn of(self, region: Region) -> Range<i32> {
        match self {
            Self::Columns => region.left..region.right,
            Self::Rows => region.top..region.bottom,
        }
    }

    /// The part of a block that is in some of them.
    fn block(self, Range { start, end }: Range<i32>, whole: Region) -> Region {
        match self {
            Self::Columns => Region { left: start, right: end, ..whole },
            Self::Rows => Region { top: start, bottom: end, ..whole },
        }
    }

    fn moved_to(self, (column, row): Coord, line: i32) -> Coord {
        if self == Self::Columns { (line, row) } else { (column, line) }
    }
}

/// A change that takes `removed` lines out of a map at the line `at`, and puts `added` lines in.
#[derive(Clone, Copy)]
struct Splice {
    lines: Lines,
    at: i32,
    removed: i32,
    added: i32,
}

impl Splice {
    fn axis(self) -> usize {
        self.lines as usize
    }

    /// Where a left or top edge goes. One that is in the removed lines goes to where they were.
    fn near_edge(self, edge: f64) -> f64 {
        let [at, removed, added] = [self.at, self.removed, self.added].map(f64::from);
        if edge < at { edge } else { (edge - removed).max(at) + added }
    }

    /// The same for a right or bottom edge, which stays if it is just where lines are put in.
    fn far_edge(self, edge: f64) -> f64 {
        if edge <= self.at.into() { edge } else { self.near_edge(edge) }
    }

    /// A point, or a box's corner. Anything else is left as it is.
    fn place(self, place: &Json) -> Json {
        let (mut place, axis) = (place.clone(), self.axis());
        if let Some(near) = place[axis].as_f64().filter(|&near| self.near_edge(near) != near) {
            place[axis] = number(self.near_edge(near));
        }
        place
    }

    /// A box stretches or shrinks if the lines go through it.
    fn area(self, area: &Json) -> Json {
        let (mut moved, axis) = (self.place(area), self.axis());
        if let Some(old) = numbers::<4>(area) {
            let length = self.far_edge(old[axis] + old[axis + 2]) - self.near_edge(old[axis]);
            if number(length) != number(old[axis + 2]) {
                moved[axis + 2] = number(length);
            }
        }
        moved
    }

    /// A step from a cell, which must still end where it did.
    fn step(self, step: &Json, from: Coord) -> Json {
        let (mut step, from) = (step.clone(), f64::from([from.0, from.1][self.axis()]));
        if let Some(old) = step[self.axis()].as_f64() {
            let new = number(self.near_edge(from + old) - self.near_edge(from));
            if new != number(old) {
                step[self.axis()] = new;
            }
        }
        step
    }
}

impl Document {
    /// Puts new lines where these are, and moves the old ones right or down. Ground, light and
    /// boxes that go across the place are stretched.
    pub fn insert_lines(&mut self, lines: Lines, new: Range<i32>) -> Result<(), SizeError> {
        let at = new.start.clamp(0, lines.of(self.bounds()).end);
        self.splice(Splice { lines, at, removed: 0, added: new.len() as i32 })
    }

    /// Takes lines out, with the pieces that are wholly in them, and closes the gap.
    pub fn delete_lines(&mut self, lines: Lines, old: Range<i32>) -> Result<(), SizeError> {
        let old = old.start.max(0)..old.end.min(lines.of(self.bounds()).end);
        self.splice(Splice { lines, at: old.start, removed: old.len() as i32, added: 0 })
    }

    fn splice(&mut self, splice: Splice) -> Result<(), SizeError> {
        let Splice { lines, at, removed, added } = splice;
        debug_assert!(
            at >= 0 && removed >= 0 && added >= 0,
            "the callers clamp a splice to the map"
        );
        let whole = self.bounds();
        let grown = lines.block(0..lines.of(whole).end - removed + added, whole);
        self.check_size(grown)?;
        let cut = lines.block(at..at + removed, whole);
        let is_cut = |area: [f64; 4]| {
            let near = area[splice.axis()];
            near >= at.into() && near + area[splice.axis() + 2] <= (at + removed).into()
        };

        // Tables with no `at` take their marks in order, which only the loss of a mark upsets.
        if self.pieces().iter().any(|piece| piece.is_on_mark && is_cut(piece.area)) {
            self.pin_tables();
        }
        self.own_inherited_cells(|(column, row)| [column, row][splice.axis()] >= at + removed);
        self.note_cells(cut.coords(), removed > 1);
        self.stretch_paths(splice, cut);
        for id in self.tables_where(is_cut) {
            if id.list() == "lights" { self.remove_piece(id) } else { self.remove_table(id) }
        }
        self.tables_where(|_| true).into_iter().for_each(|id| self.splice_table(id, splice));
        for (key, coord) in self.named_cells() {
            let moved = splice.place(&json!(coord));
            if cut.contains(coord) {
                self.remove(&key);
            } else if moved != json!(coord) {
                self.set(&key, moved);
            }
        }

        let mut marks = Vec::new();
        for coord in grown.coords() {
            let line = [coord.0, coord.1][splice.axis()];
            let (written, things) = if (at..at + added).contains(&line) {
                (None, self.inserted_contents(lines, lines.moved_to(coord, at)))
            } else {
                let old =
                    lines.moved_to(coord, if line < at { line } else { line - added + removed });
                (self.map.mark_at(old).filter(|mark| !mark.is_whitespace()), self.map.cell(old))
            };
            marks.push(written.unwrap_or_else(|| self.map.mark(&things)));
        }
        self.map.set_rows(marks.chunks(grown.right as usize).map(<[char]>::to_vec).collect());
        self.map.is_changed = true;
        Ok(())
    }

    fn splice_table(&mut self, id: PieceId, splice: Splice) {
        for key in ["at", "to"].map(|key| id.path(key)) {
            self.set(&key, splice.place(&self.get(&key)));
        }
        let key = id.path("area");
        self.set(&key, splice.area(&self.get(&key)));
    }

    /// A piece with its keys in the legend has its path from where it is drawn, so a path that goes
    /// across the place must change.
    fn stretch_paths(&mut self, splice: Splice, cut: Region) {
        let is_path = |unit| matches!(unit, Unit::Tiles | Unit::Path);
        let marks = self.map.marks_where(|things| {
            let keys = things.kind().into_iter().flat_map(|kind| kind.keys);
            keys.filter(|key| is_path(key.unit)).any(|key| things.keys.contains_key(key.name))
        });
        let coords: Vec<_> = self.cells_marked(&marks).filter(|&it| !cut.contains(it)).collect();
        let mut done = BTreeSet::new();
        for coord in coords {
            let piece = (!done.contains(&coord)).then(|| self.keyed_piece(coord)).flatten();
            let Some(piece) = piece else { continue };
            for key in piece.kind.keys.iter().filter(|key| is_path(key.unit)) {
                let old = self.piece_key(coord, &[key.name]);
                let new = match (&old, key.unit) {
                    (Json::Array(corners), Unit::Path) => {
                        corners.iter().map(|corner| splice.step(corner, coord)).collect()
                    }
                    _ => splice.step(&old, coord),
                };
                if new != old {
                    self.set_piece_key(coord, EditScope::One, &[key.name], &new);
                }
            }
            done.extend(piece.cells);
        }
    }

    /// What a new cell holds when it is inserted just before the cell `after`. Terrain that is on
    /// both sides goes on through it, and so does a piece whose cells are joined.
    fn inserted_contents(&self, lines: Lines, after: Coord) -> CellContents {
        let before = lines.moved_to(after, [after.0, after.1][lines as usize] - 1);
        // At an edge of the map, what is there goes on.
        let inside = |coord, other| if self.map.contains(coord) { coord } else { other };
        let (before, after) = (inside(before, after), inside(after, before));
        let (mut things, other) = (self.map.cell(before), self.map.cell(after));
        let is_joined = self.map.rules.has_keyed_pieces
            && things.is_like(&other)
            && things.kind().is_some_and(|kind| kind.joins);
        let joined = things.kind().map(|kind| kind.name).filter(|_| is_joined);
        for name in things.names.clone() {
            let goes_on = self.map.rules.terrain.contains(&name);
            if !(goes_on && other.has(name) || Some(name) == joined) {
                things.remove(name);
            }
        }
        // A piece in a beam has no light of its own, and shadow would cut the beam.
        let is_in_beam = |coord| is_lit(self.things(coord), self.is_under_light(coord));
        if things.names.is_empty() && is_in_beam(before) && is_in_beam(after) {
            return CellContents::of(&["light"]);
        }
        things
    }
}
