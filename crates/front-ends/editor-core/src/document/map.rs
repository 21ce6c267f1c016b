//! The marks of a map, and how they are written back.

use super::pieces::MARKED;
use super::{CellContents, Coord, Document};
use crate::kinds::GridRules;
use levelproof_formats::Sketch;
use std::collections::{BTreeMap, BTreeSet};

/// For things that the legend has no mark for.
const SPARE_MARKS: &str = "%&!?~:;<>-_/|ABDEFGIJKMQRUVYZabcdfghijlmnpqrsuvwxyz0123456789";

/// A map's rows of marks, which are characters, and the legend that says what each stands for.
#[derive(Clone, Debug, Default)]
pub(super) struct Grid {
    pub(super) rows: Vec<Vec<char>>,
    pub(super) width: usize,
    pub(super) rules: GridRules,
    pub(super) legend: BTreeMap<char, CellContents>,
    /// The marks that are in `legend` and not yet in the file's.
    added_marks: Vec<char>,
    /// The cells that hold a thing which [`is_single`], so that finding one reads no others.
    singles: BTreeSet<Coord>,
    pub(super) is_changed: bool,
}

/// Whether a thing is put down one at a time: the start, or a piece that has settings.
pub(super) fn is_single(thing: &str) -> bool {
    thing == "start" || MARKED.iter().any(|marked| marked.1 == thing)
}

impl Grid {
    pub(super) fn new(sketch: &Sketch) -> Self {
        let mut map = Self {
            rules: GridRules::of(&sketch.look),
            legend: sketch
                .legend
                .iter()
                .map(|(&mark, names)| (mark, CellContents::of(names).normalised()))
                .collect(),
            ..Self::default()
        };
        map.set_rows(sketch.rows.clone());
        map
    }

    pub(super) fn set_rows(&mut self, rows: Vec<Vec<char>>) {
        let marks = self.marks_where(|things| things.names.iter().any(|thing| is_single(thing)));
        self.singles.clear();
        for (row, line) in (0..).zip(&rows) {
            let found = (0..).zip(line).filter(|(_, mark)| marks.contains(mark));
            self.singles.extend(found.map(|(column, _)| (column, row)));
        }
        self.width = rows.iter().map(Vec::len).max().unwrap_or(0);
        self.rows = rows;
    }

    pub(super) fn marks_where(&self, is_chosen: impl Fn(&CellContents) -> bool) -> Vec<char> {
        self.legend.iter().filter(|(_, things)| is_chosen(things)).map(|(&mark, _)| mark).collect()
    }

    pub(super) fn contains(&self, (column, row): Coord) -> bool {
        (0..self.width as i32).contains(&column) && (0..self.rows.len() as i32).contains(&row)
    }

    pub(super) fn mark_at(&self, (column, row): Coord) -> Option<char> {
        self.rows.get(row as usize)?.get(column as usize).copied()
    }

    pub(super) fn things(&self, coord: Coord) -> &[&'static str] {
        self.mark_at(coord).and_then(|mark| self.legend.get(&mark)).map_or(&[], |it| &it.names)
    }

    /// The things in a cell, with their keys.
    pub(super) fn cell(&self, coord: Coord) -> CellContents {
        self.mark_at(coord).and_then(|mark| self.legend.get(&mark)).cloned().unwrap_or_default()
    }

    /// The cells that hold a single thing, from left to right and then downward, as the reader
    /// takes them.
    pub(super) fn holding(&self, thing: &str) -> Vec<Coord> {
        self.singles.iter().copied().filter(|&coord| self.things(coord).contains(&thing)).collect()
    }

    /// A mark that the legend already has for these things. It is never a blank, which at
    /// the edge of a map would be dropped.
    pub(super) fn known_mark(&self, things: &CellContents) -> Option<char> {
        let things = things.normalised();
        let marks = self.legend.iter().filter(|(mark, it)| !mark.is_whitespace() && **it == things);
        marks.map(|(&mark, _)| mark).min_by_key(|&mark| mark != '.')
    }

    /// A mark for these things, added to the legend if need be.
    pub(super) fn mark(&mut self, things: &CellContents) -> char {
        self.known_mark(things).unwrap_or_else(|| {
            let is_free = |mark: &char| {
                !self.legend.contains_key(mark) && !self.rows.iter().any(|row| row.contains(mark))
            };
            let mark = SPARE_MARKS.chars().chain('À'..).find(is_free).unwrap_or('?');
            self.legend.insert(mark, things.normalised());
            self.added_marks.push(mark);
            mark
        })
    }

    pub(super) fn put(&mut self, coord: Coord, things: &CellContents) {
        let is_known = self.mark_at(coord).is_none_or(|mark| self.legend.contains_key(&mark));
        if !self.contains(coord) || is_known && self.cell(coord) == things.normalised() {
            return;
        }
        let (column, row) = (coord.0 as usize, coord.1 as usize);
        if self.rows[row].len() <= column {
            let empty = self.mark(&CellContents::default());
            self.rows[row].resize(column + 1, empty);
            self.is_changed = true;
        }
        let mark = self.mark(things);
        self.put_mark(coord, mark);
        if things.names.iter().any(|thing| is_single(thing)) {
            self.singles.insert(coord);
        } else {
            self.singles.remove(&coord);
        }
    }

    /// For a cell that has a mark already, and where neither mark stands for a single thing.
    pub(super) fn put_mark(&mut self, (column, row): Coord, mark: char) {
        let old = std::mem::replace(&mut self.rows[row as usize][column as usize], mark);
        self.is_changed |= old != mark;
    }
}

impl Document {
    /// The names of the things in a cell. Bare floor or shadow has none.
    pub fn things(&self, coord: Coord) -> &[&'static str] {
        self.map.things(coord)
    }

    /// The legend's name for an empty cell, such as `floor`.
    pub fn empty_thing(&self) -> &'static str {
        self.map.rules.empty
    }

    pub(super) fn write_map(&mut self) {
        if !self.map.is_changed {
            return;
        }
        for mark in std::mem::take(&mut self.map.added_marks) {
            if self.map.rows.iter().any(|row| row.contains(&mark)) {
                self.write_entry(mark, &self.map.legend[&mark].clone());
            }
        }
        let Some(old) = self.toml.get_mut("map").and_then(|map| map.as_value_mut()) else { return };
        let text = laid_out_like(old.as_str().unwrap_or_default(), &self.map.rows);
        let literal = format!("'''\n{text}'''").parse::<toml_edit::Value>().ok();
        let mut new = literal.filter(|it| it.as_str() == Some(&text)).unwrap_or(text.into());
        *new.decor_mut() = old.decor().clone();
        *old = new;
    }
}

/// The rows, with the indentation of the old text and the blanks at its ends.
fn laid_out_like(old: &str, rows: &[Vec<char>]) -> String {
    let filled = || old.lines().filter(|line| !line.trim().is_empty());
    let first = filled().next().unwrap_or_default();
    let mut indent = &first[..first.len() - first.trim_start().len()];
    while !filled().all(|line| line.starts_with(indent)) {
        indent = &indent[..indent.floor_char_boundary(indent.len() - 1)];
    }
    let blank_lines = old[..old.len() - old.trim_start().len()].matches('\n').count();
    let tail = old[old.trim_end().len()..].split_once('\n').map_or("", |(_, rest)| rest);
    let line =
        |row: &Vec<char>| format!("{indent}{}", String::from_iter(row)).trim_end().to_owned();
    "\n".repeat(blank_lines) + &rows.iter().map(|row| line(row) + "\n").collect::<String>() + tail
}
