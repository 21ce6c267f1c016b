//! The step that every reader ends with: from rows of marks to a level.

use crate::game::Legend;
use crate::source::lines;
use crate::{Chapter, Entry, Game, Problem, Source, Text};
use levelproof_push::{Level, LevelError, Position, Thing};
use std::sync::Arc;

/// A character of a map, and where in the file it is written.
pub(crate) type Mark = (char, usize);

pub(crate) struct Grid {
    pub(crate) rows: Vec<Vec<Mark>>,
    /// Where the map begins.
    pub(crate) offset: usize,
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
    /// `locate` turns an offset in `map` into one in the file.
    pub(crate) fn from_text(
        source: &Source,
        map: &str,
        locate: impl Fn(usize) -> usize,
    ) -> Result<Self, Problem> {
        let trimmed = lines(map.trim_end()).map(|(offset, row)| (offset, row.trim_end()));
        let rows: Vec<_> = trimmed
            .skip_while(|(_, row)| row.is_empty())
            .take(levelproof_push::MAX_CELLS)
            .collect();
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
        too_large(source, offset, width, rows.len())?;
        let marks = |&(start, row): &(usize, &str)| {
            row.char_indices()
                .skip(indent)
                .map(|(index, mark)| (mark, locate(start + index)))
                .collect()
        };
        Ok(Self { rows: rows.iter().map(marks).collect(), offset })
    }

    pub(crate) fn into_entry(
        self,
        source: &Arc<Source>,
        game: &Arc<Game>,
        legend: &Legend,
        title: Option<Text>,
    ) -> Result<Entry, Problem> {
        let width = self.rows.iter().map(Vec::len).max().unwrap_or(0);
        too_large(source, self.offset, width, self.rows.len())?;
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

        let level = Level::new(width, cells, game.rules).map_err(|error| {
            let offset_of = |at: Position| offsets[at.row * width + at.column] as usize;
            let add = |thing: Thing| match legend
                .iter()
                .find(|(mark, things)| **things == [thing] && mark.is_ascii_graphic())
            {
                Some((mark, _)) => format!("mark a cell with `{mark}`"),
                None => format!(
                    "this kind of map has no mark for `{}`; is the game right?",
                    thing.name()
                ),
            };
            match error {
                LevelError::NoStart => source.problem(self.offset, &error).help(add(Thing::Start)),
                LevelError::NoNpc => source.problem(self.offset, &error).help(add(Thing::Npc)),
                LevelError::SecondStart(at) => {
                    source.problem(offset_of(at), &error).help("keep only one")
                }
                LevelError::Clash(at, ..) => {
                    source.problem(offset_of(at), &error).help("change this mark's legend")
                }
                _ => source.problem(self.offset, &error),
            }
        })?;
        Ok(Entry {
            source: source.name().to_owned(),
            title,
            game: Arc::clone(game),
            level: level.with_budget(game.budget),
            chapter: Chapter::default(),
            file: Arc::clone(source),
            offsets,
        })
    }
}

fn unknown_mark(source: &Source, (mark, offset): Mark, legend: &Legend) -> Problem {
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
