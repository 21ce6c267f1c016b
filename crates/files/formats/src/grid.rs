//! The step that every reader ends with: from rows of marks to a level.

use crate::legend::{Legend, Named, how_to_add};
use crate::{Entry, Game, Problem, Source, Text};
use levelproof_push::{Cell, Level, LevelError, Thing};
use levelproof_source::{UNDECODED, lines_with_offsets};
use std::fmt::Display;
use std::sync::Arc;

/// A character of a map, and where in the file it is written.
pub(crate) type Mark = (char, usize);

pub(crate) struct Grid {
    pub(crate) rows: Vec<Vec<Mark>>,
    /// Where the map begins.
    pub(crate) offset: usize,
}

/// What each cell of a map holds and where it is written, in reading order.
pub(crate) struct Cells<'a, T> {
    pub(crate) width: usize,
    pub(crate) things: Vec<&'a [T]>,
    pub(crate) offsets: Vec<u32>,
}

pub(crate) fn too_large(
    source: &Source,
    offset: usize,
    width: usize,
    height: usize,
) -> Result<(), Problem> {
    Level::check_size(width, height).map_err(|error| source.problem(offset, error))
}

/// How many blanks all the rows begin with. A tab only matches a tab, since its width is unknown.
pub(crate) fn shared_indent(
    rows: impl Iterator<Item = impl Iterator<Item = char>>,
) -> Option<usize> {
    let mut tabs =
        rows.map(|row| row.take_while(|mark| mark.is_whitespace()).map(|mark| mark == '\t'));
    let first: Vec<bool> = tabs.next()?.collect();
    Some(tabs.fold(first.len(), |shared, row| {
        row.zip(&first[..shared]).take_while(|(own, usual)| own == *usual).count()
    }))
}

impl Grid {
    /// Drops shared indentation, trailing blanks, and blank first and last lines.
    /// `locate` turns an offset in `map` into one in the file, and `fits` vets the width and height.
    pub(crate) fn from_text<E: Display>(
        source: &Source,
        map: &str,
        locate: impl Fn(usize) -> usize,
        fits: impl Fn(usize, usize) -> Result<(), E>,
    ) -> Result<Self, Problem> {
        const TOO_MANY_ROWS: usize = levelproof_platform::MAX_CELLS + 1;
        let trimmed =
            lines_with_offsets(map.trim_end()).map(|(offset, row)| (offset, row.trim_end()));
        let rows: Vec<_> =
            trimmed.skip_while(|(_, row)| row.is_empty()).take(TOO_MANY_ROWS).collect();
        let filled = rows.iter().filter(|(_, row)| !row.is_empty());
        let Some(indent) = shared_indent(filled.map(|(_, row)| row.chars())) else {
            return Err(source.problem(locate(0), "the map is empty"));
        };
        let offset = locate(rows[0].0);
        let width = rows
            .iter()
            .map(|(_, row)| row.chars().count().saturating_sub(indent))
            .max()
            .unwrap_or(0);
        fits(width, rows.len()).map_err(|error| source.problem(offset, error))?;
        let marks = |&(start, row): &(usize, &str)| {
            row.char_indices()
                .skip(indent)
                .map(|(index, mark)| (mark, locate(start + index)))
                .collect()
        };
        Ok(Self { rows: rows.iter().map(marks).collect(), offset })
    }

    pub(crate) fn width(&self) -> usize {
        self.rows.iter().map(Vec::len).max().unwrap_or(0)
    }

    /// Looks up each mark, and pads short rows with empty cells.
    pub(crate) fn cells<'a, T: Named>(
        &self,
        source: &Source,
        legend: &'a Legend<T>,
    ) -> Result<Cells<'a, T>, Problem> {
        let width = self.width();
        let (mut cells, mut offsets) = (Vec::new(), Vec::new());
        for row in &self.rows {
            for &(mark, offset) in row {
                // Web pages and word processors turn spaces into no-break ones.
                let things =
                    legend.get(&mark).or_else(|| legend.get(&' ').filter(|_| mark == '\u{a0}'));
                cells.push(
                    things.ok_or_else(|| unknown_mark(source, (mark, offset), legend))?.as_slice(),
                );
                offsets.push(offset as u32);
            }
            let end = offsets.last().copied().unwrap_or(self.offset as u32);
            cells.resize(cells.len() + width - row.len(), &[]);
            offsets.resize(cells.len(), end);
        }
        Ok(Cells { width, things: cells, offsets })
    }

    pub(crate) fn into_entry(
        self,
        source: &Arc<Source>,
        game: &Arc<Game>,
        legend: &Legend,
        title: Option<Text>,
    ) -> Result<Entry, Problem> {
        let width = self.width();
        too_large(source, self.offset, width, self.rows.len())?;
        let cells = self.cells(source, legend)?;
        push_entry(source, game, title, cells, self.offset, |thing| how_to_add(legend, thing))
    }
}

/// The level of a map that begins at `offset`. `add` says how to put a thing in such a map.
pub(crate) fn push_entry(
    source: &Arc<Source>,
    game: &Arc<Game>,
    title: Option<Text>,
    mut cells: Cells<Thing>,
    offset: usize,
    add: impl Fn(Thing) -> String,
) -> Result<Entry, Problem> {
    let things = std::mem::take(&mut cells.things);
    let level = Level::new(cells.width, things, game.settings.rules).map_err(|error| {
        let offset_of = |at: Cell| cells.offsets[at.row * cells.width + at.column] as usize;
        match error {
            LevelError::NoStart => source.problem(offset, &error).help(add(Thing::Start)),
            LevelError::NoNpc => source.problem(offset, &error).help(add(Thing::Npc)),
            LevelError::SecondStart(at) => {
                source.problem(offset_of(at), &error).help("keep only one")
            }
            LevelError::Clash(at, ..) => {
                source.problem(offset_of(at), &error).help("change this mark's legend")
            }
            _ => source.problem(offset, &error),
        }
    })?;
    Ok(Entry::new(source, game, title, level.with_budget(game.settings.budget), cells))
}

fn unknown_mark<T: Named>(source: &Source, (mark, offset): Mark, legend: &Legend<T>) -> Problem {
    if mark == UNDECODED && source.has_undecoded() {
        return source.not_utf_8(offset, "the map");
    }
    if mark == '\t' {
        return source
            .problem(offset, "a tab in a map has no known width")
            .help("replace it with spaces");
    }
    let other_case = legend.iter().find(|(known, _)| known.eq_ignore_ascii_case(&mark));
    let help = match other_case.and_then(|(known, things)| Some((known, things.first()?))) {
        Some((known, thing)) => format!("did you mean `{known}`, which is `{}`?", thing.name()),
        None => {
            let marks: Vec<_> =
                legend.keys().filter(|&&known| known != ' ').map(char::to_string).collect();
            format!("the marks are {}", marks.join(" "))
        }
    };
    let shown = if mark.is_ascii_graphic() || mark.is_alphanumeric() {
        format!("`{mark}`")
    } else {
        format!("`{mark}` (U+{:04X})", mark as u32)
    };
    source.problem(offset, format!("unknown mark {shown}")).help(help)
}
