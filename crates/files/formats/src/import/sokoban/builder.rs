//! From the written rows of each board to a level, within the limits for one file.

use crate::kinds::push::{PushLegend, too_large};
use crate::level::{Mark, MarkGrid, run_length, shared_indent};
use crate::{Entry, Game, Text};
use levelproof_push::{Level, MAX_CELLS, MAX_SIDE, Thing};
use levelproof_source::{Problem, Source};
use std::ops::ControlFlow;
use std::sync::Arc;

/// The most cells of one file, after expansion.
pub(super) const MAX_CELLS_PER_FILE: usize = 5_000_000;
/// The most levels of one file.
pub(super) const MAX_LEVELS: usize = 50_000;

/// One line of a board. It may hold run-length codes, and several rows with `|` between them.
#[derive(Clone, Copy)]
pub(super) struct BoardLine<'a> {
    pub(super) offset: usize,
    pub(super) text: &'a str,
}

/// The standard Sokoban marks, and those that a game file adds.
fn legend(game: &Game) -> PushLegend {
    use Thing::*;
    let marks: [(&str, &[Thing]); 7] = [
        ("#", &[Wall]),
        (" -_", &[Floor]),
        ("@p", &[Start]),
        ("+P", &[Start, Target]),
        ("$b", &[Crate]),
        ("*B", &[Crate, Target]),
        (".", &[Target]),
    ];
    // A game file's own marks come along; those of our level files do not, since `.` differs.
    let usual = Game::sokoban().settings.legend;
    let own = game
        .settings
        .legend
        .clone()
        .into_iter()
        .filter(|(mark, things)| usual.get(mark) != Some(things));
    marks
        .into_iter()
        .flat_map(|(marks, things)| marks.chars().map(|mark| (mark, things.to_vec())))
        .chain(own)
        .collect()
}

/// Builds the levels of one file from their written rows, within the limits.
pub(super) struct CollectionBuilder<'a> {
    source: &'a Arc<Source>,
    game: &'a Arc<Game>,
    pub(super) legend: PushLegend,
    /// How many cells the file has had so far.
    cells: usize,
    pub(super) levels: Vec<Result<Entry, Problem>>,
}

impl<'a> CollectionBuilder<'a> {
    pub(super) fn new(source: &'a Arc<Source>, game: &'a Arc<Game>) -> Self {
        Self { source, game, legend: legend(game), cells: 0, levels: Vec::new() }
    }

    /// Adds a level from its lines, or the fault that they or `validate` show. It breaks off once
    /// the file is over its limits.
    pub(super) fn add(
        &mut self,
        offset: usize,
        lines: &[BoardLine],
        title: Option<&str>,
        validate: impl FnOnce(&Level) -> Result<(), Problem>,
    ) -> ControlFlow<()> {
        if self.cells > MAX_CELLS_PER_FILE || self.levels.len() == MAX_LEVELS {
            self.levels.push(Err(over_limits(self.source, offset)));
            return ControlFlow::Break(());
        }
        let text = title.map(|title| Text::Plain(title.to_owned()));
        let entry = self
            .grid(offset, lines)
            .and_then(|grid| grid.into_entry(self.source, self.game, &self.legend, text))
            .and_then(|entry| validate(&entry.level).map(|()| entry));
        self.levels.push(entry.map_err(|problem| problem.in_part(title.map(str::to_owned))));
        ControlFlow::Continue(())
    }

    fn grid(&mut self, offset: usize, lines: &[BoardLine]) -> Result<MarkGrid, Problem> {
        let mut rows: Vec<Vec<Mark>> = Vec::new();
        let mut width = 0;
        for &line in lines {
            for row in rows_of(&self.expand(line)?) {
                width = width.max(row.len());
                too_large(self.source, offset, width, rows.len() + 1)?;
                rows.push(row.to_vec());
            }
        }
        let padding = width * rows.len() - rows.iter().map(Vec::len).sum::<usize>();
        self.cells += padding;
        let filled = rows.iter().filter(|row| !row.is_empty());
        let indent = shared_indent(filled.map(|row| row.iter().map(|&(mark, _)| mark)))
            .ok_or_else(|| self.source.problem(offset, "the map is empty"))?;
        rows.iter_mut().for_each(|row| drop(row.drain(..indent.min(row.len()))));
        Ok(MarkGrid { rows, offset })
    }

    fn expand(&mut self, BoardLine { offset, text }: BoardLine) -> Result<Vec<Mark>, Problem> {
        /// What a line that fails counts as, so that a file of them also meets the limit.
        const FAILED_LINE: usize = MAX_CELLS / 16;
        let marks = run_length::expand(self.source, offset, text.trim_end(), MAX_CELLS + MAX_SIDE);
        self.cells += marks.as_ref().map_or(FAILED_LINE, Vec::len);
        marks
    }
}

/// The rows of one line, without trailing blanks. A `|` at either end only continues the board.
fn rows_of(line: &[Mark]) -> impl Iterator<Item = &[Mark]> {
    let line = match line {
        [('|', _), rest @ ..] => rest,
        _ => line,
    };
    let line = match line {
        [rest @ .., ('|', _)] => rest,
        _ => line,
    };
    line.split(|&(mark, _)| mark == '|').map(|row| {
        let last = row.iter().rposition(|(mark, _)| !mark.is_whitespace());
        &row[..last.map_or(0, |last| last + 1)]
    })
}

pub(super) fn over_limits(source: &Source, offset: usize) -> Problem {
    let cause = format!(
        "the file is too large: the limits are {MAX_LEVELS} levels and {MAX_CELLS_PER_FILE} cells"
    );
    source.problem(offset, cause).help("move the levels from here on to another file")
}
