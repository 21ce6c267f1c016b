//! A map that is written as rows of marks, and what a legend makes of them.

use super::cell_offsets::CellOffsets;
use crate::legend::{Legend, LegendThing};
use levelproof_source::{Problem, Source, Spanned, UNDECODED, lines_with_offsets};
use std::fmt::Display;

/// A character of a map, and where in the file it is written.
pub(crate) type Mark = (char, usize);

/// The marks of a map as they are written, so some rows may be short.
pub(crate) struct MarkGrid {
    pub(crate) rows: Vec<Vec<Mark>>,
    /// Where the map begins.
    pub(crate) offset: usize,
}

/// What each cell of a map holds and where it is written, in reading order.
pub(crate) struct GridCells<'a, T> {
    pub(crate) width: usize,
    pub(crate) things: Vec<&'a [T]>,
    pub(crate) offsets: Vec<u32>,
}

impl<T> GridCells<'_, T> {
    pub(crate) fn into_offsets(self) -> CellOffsets {
        debug_assert!(
            self.offsets.len().is_multiple_of(self.width),
            "every row has an offset for each column"
        );
        CellOffsets { width: self.width, offsets: self.offsets }
    }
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

impl MarkGrid {
    /// A level file's `map`. `fits` vets the width and height.
    pub(crate) fn of_map_key<E: Display>(
        source: &Source,
        map: Option<&Spanned<String>>,
        fits: impl Fn(usize, usize) -> Result<(), E>,
    ) -> Result<Self, Problem> {
        let map = map.ok_or_else(|| {
            Problem::new(source.name(), "there is no `map`, so this is a game file and not a level")
                .help("add a map, or name this file with --game or in a level's `game`")
        })?;
        Self::from_text(source, map.get_ref(), &written_offsets(source, map), &fits)
    }

    /// A file that is nothing but a map. `fits` vets the width and height.
    pub(crate) fn of_file<E: Display>(
        source: &Source,
        fits: impl Fn(usize, usize) -> Result<(), E>,
    ) -> Result<Self, Problem> {
        Self::from_text(source, source.text(), &|offset| offset, &fits)
    }

    /// Drops shared indentation, trailing blanks, and blank first and last lines.
    /// `locate` turns an offset in `map` into one in the file.
    fn from_text<E: Display>(
        source: &Source,
        map: &str,
        locate: &dyn Fn(usize) -> usize,
        fits: &dyn Fn(usize, usize) -> Result<(), E>,
    ) -> Result<Self, Problem> {
        // More than any level has, so `fits` refuses it, and the rest need not be looked at.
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

    /// A legend with each unknown mark of this grid standing for nothing.
    pub(crate) fn forgiving_legend<T: Clone>(&self, legend: &Legend<T>) -> Legend<T> {
        let mut legend = legend.clone();
        self.rows.iter().flatten().for_each(|mark| _ = legend.entry(mark.0).or_default());
        legend
    }

    pub(crate) fn width(&self) -> usize {
        self.rows.iter().map(Vec::len).max().unwrap_or(0)
    }

    /// Looks up each mark, and pads short rows with empty cells.
    pub(crate) fn cells<'a, T: LegendThing>(
        &self,
        source: &Source,
        legend: &'a Legend<T>,
    ) -> Result<GridCells<'a, T>, Problem> {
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
        Ok(GridCells { width, things: cells, offsets })
    }
}

fn unknown_mark<T: LegendThing>(
    source: &Source,
    (mark, offset): Mark,
    legend: &Legend<T>,
) -> Problem {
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

/// From an offset in a TOML string's value to one in the file. Escapes make the two differ, and
/// then all point at the string's start.
fn written_offsets(source: &Source, string: &Spanned<String>) -> impl Fn(usize) -> usize + use<> {
    let span = string.span();
    let written = &source.text()[span.clone()];
    let quotes = if written.starts_with("'''") || written.starts_with("\"\"\"") { 3 } else { 1 };
    let inside = written.get(..written.len().saturating_sub(quotes)).unwrap_or_default();
    let verbatim = inside
        .strip_suffix(string.get_ref().as_str())
        .map(str::len)
        .filter(|&lead| lead <= quotes + 1);
    move |offset| span.start + verbatim.map_or(0, |lead| lead + offset)
}
