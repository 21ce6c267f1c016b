//! Sokoban collections.

mod lines;
mod text;
mod titles;
mod xml;

pub(crate) use text::read_text;
pub(crate) use xml::read_xml;

use crate::game::Legend;
use crate::grid::{Grid, Mark, too_large};
use crate::{Entry, Game, Problem, Source, Text, run_length};
use levelproof_push::{MAX_CELLS, MAX_SIDE, Thing};
use std::sync::Arc;

/// The most cells, after expansion, and the most levels of one file.
const MOST_CELLS: usize = 10_000_000;
const MOST_LEVELS: usize = 50_000;

fn legend(game: &Game) -> Legend {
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
    let usual = Game::sokoban().legend;
    let own =
        game.legend.clone().into_iter().filter(|(mark, things)| usual.get(mark) != Some(things));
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
    legend: Legend,
    cells: usize,
    levels: Vec<Result<Entry, Problem>>,
}

impl<'a> Builder<'a> {
    fn new(source: &'a Arc<Source>, game: &'a Arc<Game>) -> Self {
        Self { source, game, legend: legend(game), cells: 0, levels: Vec::new() }
    }

    /// Adds a level from its lines and their offsets. Gives false once the file is over its limits.
    fn add(&mut self, offset: usize, lines: &[(usize, &str)], title: Option<&str>) -> bool {
        if self.cells > MOST_CELLS || self.levels.len() == MOST_LEVELS {
            let cause = format!(
                "the file is too large: the limits are {MOST_LEVELS} levels and {MOST_CELLS} cells"
            );
            self.levels.push(Err(self
                .source
                .problem(offset, cause)
                .help("move the levels from here on to another file")));
            return false;
        }
        let title = title.map(|title| Text::Plain(title.to_owned()));
        let grid = self.grid(offset, lines);
        self.levels.push(
            grid.and_then(|grid| grid.into_entry(self.source, self.game, &self.legend, title)),
        );
        true
    }

    fn grid(&mut self, offset: usize, lines: &[(usize, &str)]) -> Result<Grid, Problem> {
        let is_blank = |mark: &&Mark| mark.0.is_whitespace();
        let (mut rows, mut width) = (Vec::<Vec<Mark>>::new(), 0);
        for &(start, line) in lines {
            let expanded =
                run_length::expand(self.source, start, line.trim_end(), MAX_CELLS + MAX_SIDE);
            self.cells += expanded.as_ref().map_or(MAX_CELLS / 16, |_| 0);
            let marks = expanded?;
            self.cells += marks.len();
            let ended = marks
                .split_last()
                .filter(|(last, _)| last.0 == '|')
                .map_or(&marks[..], |(_, rest)| rest);
            for row in ended.split(|mark| mark.0 == '|') {
                let row = &row[..row.len() - row.iter().rev().take_while(is_blank).count()];
                width = width.max(row.len());
                too_large(self.source, offset, width, rows.len() + 1)?;
                rows.push(row.to_vec());
            }
        }
        self.cells += width * rows.len() - rows.iter().map(Vec::len).sum::<usize>();
        let indents = rows
            .iter()
            .filter(|row| !row.is_empty())
            .map(|row| row.iter().take_while(is_blank).count());
        let indent =
            indents.min().ok_or_else(|| self.source.problem(offset, "the map is empty"))?;
        rows.iter_mut().for_each(|row| drop(row.drain(..indent.min(row.len()))));
        Ok(Grid { rows, offset })
    }
}
