//! What an edit removes, so that the designer can be told before it goes.

use super::comments::holds_comment;
use super::pieces::{MARKED, area_of};
use super::things::is_piece;
use super::{Coord, Document, KeySegment, Region};
use serde_json::Value as Json;
use std::collections::BTreeMap;
use std::fmt;

/// The keys that say only where a table is, or which file it lists.
const PLACES: [&str; 3] = ["at", "area", "file"];
/// The keys that hold the designer's own sentences.
const SENTENCES: [&str; 5] = ["text", "hint", "title", "note", "host"];
/// The keys that tell one table from another of its list, the best first.
const NAMES: [&str; 5] = ["name", "word", "letter", "file", "text"];
const LONGEST_NAME: usize = 40;

/// Something that an edit has removed.
#[derive(Clone, Debug, PartialEq)]
pub enum Loss {
    /// A table of a list: a piece, a question, a page of story, or a campaign's level.
    Table {
        /// The key of its list, such as `clues`.
        list: String,
        /// Its keys and values.
        fields: Vec<(String, Json)>,
        /// Whether a comment was written in it.
        has_comment: bool,
    },
    /// A bay, a refuge, or the cell that `start` or `goal` names.
    Place {
        /// The key that it was under.
        key: String,
        /// Its column and row.
        cell: Json,
    },
    /// A relay's use of the light that has this name.
    Link(String),
    /// Cells that were cut off the map.
    Cells {
        /// What they held, by its name in a legend.
        thing: &'static str,
        /// How many held it.
        count: usize,
    },
}

impl Loss {
    /// Whether a comment went with it. No form shows those.
    pub fn has_comment(&self) -> bool {
        matches!(self, Self::Table { has_comment: true, .. })
    }

    /// Whether it held anything that the designer wrote in sentences.
    pub fn has_writing(&self) -> bool {
        let is_writing = |key: &str| SENTENCES.contains(&key) || key == "questions";
        self.has_comment() || self.keys().any(is_writing)
    }

    /// Whether it held anything besides where it was.
    pub fn has_settings(&self) -> bool {
        self.has_comment() || self.keys().any(|key| !PLACES.contains(&key))
    }

    fn keys(&self) -> impl Iterator<Item = &str> {
        let fields = if let Self::Table { fields, .. } = self { &fields[..] } else { &[] };
        fields.iter().map(|(key, _)| key.as_str())
    }
}

/// What one entry under a key is called.
fn noun(key: &str) -> &str {
    match key {
        "watchers" => "Watcher",
        "lights" => "light zone",
        "opening" | "ending" | "success" | "failure" | "finale" => "page",
        _ => key.trim_end_matches('s'),
    }
}

/// A value in a few words. Of several languages, English.
fn short(value: &Json) -> Option<String> {
    let words = value.as_str().or(value["en"].as_str()).filter(|words| !words.is_empty())?;
    let start: String = words.chars().take(LONGEST_NAME).collect();
    let rest = if start.len() < words.len() { "…" } else { "" };
    Some(start.replace('\n', " ") + rest)
}

fn write_table(
    out: &mut fmt::Formatter,
    list: &str,
    fields: &[(String, Json)],
    has_comment: bool,
) -> fmt::Result {
    let value = |key: &str| fields.iter().find(|field| field.0 == key).map(|field| &field.1);
    write!(out, "The {}", noun(list))?;
    let name = NAMES.into_iter().find_map(|key| Some((key, short(value(key)?)?)));
    if let Some((_, name)) = &name {
        write!(out, " “{name}”")?;
    }
    if let Some([column, row, ..]) = area_of(fields) {
        write!(out, " at column {column}, row {row}")?;
    }
    let is_unnamed = |key: &&str| name.as_ref().is_none_or(|name| name.0 != *key);
    let written = SENTENCES.into_iter().chain(["portrait", "picture"]).filter(is_unnamed);
    let mut parts: Vec<_> =
        written.filter(|key| value(key).is_some()).map(|key| format!("its {key}")).collect();
    match value("questions").and_then(Json::as_array).map_or(0, Vec::len) {
        0 => {}
        1 => parts.push("its question".into()),
        count => parts.push(format!("its {count} questions")),
    }
    parts.extend(has_comment.then(|| "a comment in the file".into()));
    match &parts[..] {
        [] => Ok(()),
        [only] => write!(out, ", with {only}"),
        [first @ .., last] => write!(out, ", with {} and {last}", first.join(", ")),
    }
}

impl fmt::Display for Loss {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Table { list, fields, has_comment } => {
                write_table(out, list, fields, *has_comment)
            }
            Self::Place { key, cell } => {
                write!(out, "The {} at column {}, row {}", noun(key), cell[0], cell[1])
            }
            Self::Link(light) => write!(out, "A relay's link to “{light}”"),
            Self::Cells { thing, count: 1 } => write!(out, "1 cell of {thing}"),
            Self::Cells { thing, count } => write!(out, "{count} cells of {thing}"),
        }
    }
}

impl Document {
    /// What has been removed since it was read.
    pub fn losses(&self) -> &[Loss] {
        &self.losses
    }

    /// Call it before removing what is at a path. A setting that is emptied is no loss.
    pub(super) fn note_removal(&mut self, path: &[KeySegment]) {
        let Some(item) = self.item(path) else { return };
        let name = |key: &KeySegment| {
            if let KeySegment::Name(name) = key { Some(name.clone()) } else { None }
        };
        let Some(key) = path.iter().rev().find_map(name) else { return };
        let loss = match (key.as_str(), self.get(path)) {
            (_, Json::Object(_)) => Loss::Table {
                list: key,
                fields: self.fields(path),
                has_comment: holds_comment(item),
            },
            ("bays" | "refuges" | "start" | "goal", cell) if cell[0].is_number() => {
                Loss::Place { key, cell }
            }
            ("lights", Json::String(light)) => Loss::Link(light),
            _ => return,
        };
        self.losses.push(loss);
    }

    /// Call it before cutting the map down to a block. Taking one line of wall or light off a side
    /// is what the designer sees and asks for, and is no loss.
    pub(super) fn note_cells_outside(&mut self, kept: Region) {
        let (whole, kept) = (self.bounds(), kept.within(self.bounds()));
        let lines_cut =
            kept.left + kept.top + (whole.right - kept.right) + (whole.bottom - kept.bottom);
        self.note_cells(whole.coords().filter(|&coord| !kept.contains(coord)), lines_cut > 1);
    }

    /// Call it before removing cells. Wall and light count only `with_terrain`.
    pub(super) fn note_cells(&mut self, coords: impl Iterator<Item = Coord>, with_terrain: bool) {
        let mut counts = BTreeMap::new();
        for coord in coords {
            for &thing in self.things(coord) {
                let list = MARKED.iter().find(|marked| marked.1 == thing).map(|marked| marked.0);
                // A table is listed by itself.
                let has_table = list.is_some_and(|list| self.table_at(list, coord).is_some());
                if !has_table && (is_piece(&thing) || with_terrain) {
                    *counts.entry(thing).or_default() += 1;
                }
            }
        }
        self.losses.extend(counts.into_iter().map(|(thing, count)| Loss::Cells { thing, count }));
    }
}
