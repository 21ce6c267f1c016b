//! Sokoban collections.

mod boards;
mod enclosure;
mod lines;
mod seam;
mod text;
mod titles;
mod xml;

pub(crate) use text::read_text;
pub(crate) use xml::read_xml;

use crate::kinds::push::{PushLegend, too_large};
use crate::level::{Mark, MarkGrid, shared_indent};
use crate::{Entry, Game, Text, run_length};
use levelproof_push::{Level, MAX_CELLS, MAX_SIDE, Thing};
use levelproof_source::{Problem, Source};
use std::sync::Arc;

/// The most cells, after expansion, and the most levels of one file.
const MAX_CELLS_PER_FILE: usize = 5_000_000;
const MAX_LEVELS: usize = 50_000;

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
struct Builder<'a> {
    source: &'a Arc<Source>,
    game: &'a Arc<Game>,
    legend: PushLegend,
    cells: usize,
    levels: Vec<Result<Entry, Problem>>,
}

impl<'a> Builder<'a> {
    fn new(source: &'a Arc<Source>, game: &'a Arc<Game>) -> Self {
        Self { source, game, legend: legend(game), cells: 0, levels: Vec::new() }
    }

    /// Adds a level from its lines and their offsets, unless `vet` finds a fault in it.
    /// Gives false once the file is over its limits.
    fn add(
        &mut self,
        offset: usize,
        lines: &[(usize, &str)],
        title: Option<&str>,
        vet: impl FnOnce(&Level) -> Result<(), Problem>,
    ) -> bool {
        if self.cells > MAX_CELLS_PER_FILE || self.levels.len() == MAX_LEVELS {
            self.levels.push(Err(over_limits(self.source, offset)));
            return false;
        }
        let title = title.map(|title| Text::Plain(title.to_owned()));
        let entry = self
            .grid(offset, lines)
            .and_then(|grid| grid.into_entry(self.source, self.game, &self.legend, title.clone()))
            .and_then(|entry| vet(&entry.level).map(|()| entry));
        self.levels
            .push(entry.map_err(|problem| problem.in_part(title.iter().flat_map(Text::spellings))));
        true
    }

    fn grid(&mut self, offset: usize, lines: &[(usize, &str)]) -> Result<MarkGrid, Problem> {
        let (mut rows, mut width) = (Vec::<Vec<Mark>>::new(), 0);
        for &(start, line) in lines {
            for row in rows_of(&self.expand(start, line)?) {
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

    fn expand(&mut self, offset: usize, line: &str) -> Result<Vec<Mark>, Problem> {
        /// What a line that fails counts as, so that a file of them also meets the limit.
        const FAILED_LINE: usize = MAX_CELLS / 16;
        let marks = run_length::expand(self.source, offset, line.trim_end(), MAX_CELLS + MAX_SIDE);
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

fn over_limits(source: &Source, offset: usize) -> Problem {
    let cause = format!(
        "the file is too large: the limits are {MAX_LEVELS} levels and {MAX_CELLS_PER_FILE} cells"
    );
    source.problem(offset, cause).help("move the levels from here on to another file")
}
