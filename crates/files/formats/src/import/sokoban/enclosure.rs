//! Follows the walls around a player, which show where a board ends when its lines do not.

use super::builder::{MAX_CELLS_PER_FILE, over_limits};
use super::lines::Line;
use crate::kinds::push::PushLegend;
use crate::level::run_length;
use levelproof_push::{MAX_SIDE, Thing};
use levelproof_source::{Problem, Source};
use std::collections::VecDeque;
use std::ops::Range;

/// How many blank lines and notes may interrupt a board that is still recognised as one.
const MAX_GAP_LINES: usize = 3;

#[derive(Clone, Copy, PartialEq)]
enum Square {
    Wall,
    Start,
    Open,
    Visited,
}

struct Row {
    line: usize,
    squares: Vec<Square>,
}

/// Finds a player's room by a flood fill, which reads each line when it gets there.
pub(super) struct RoomFinder<'a> {
    source: &'a Source,
    lines: &'a [Line<'a>],
    legend: &'a PushLegend,
    cells_read: usize,
}

impl<'a> RoomFinder<'a> {
    pub(super) fn new(source: &'a Source, lines: &'a [Line<'a>], legend: &'a PushLegend) -> Self {
        Self { source, lines, legend, cells_read: 0 }
    }

    /// The lines of the room around the player on line `start`, with its walls, if they close it
    /// inside `window`.
    pub(super) fn room(
        &mut self,
        start: usize,
        window: Range<usize>,
    ) -> Result<Option<Range<usize>>, Problem> {
        // Boards that touch are each read twice.
        if self.cells_read > 3 * MAX_CELLS_PER_FILE {
            return Err(over_limits(self.source, self.lines[start].offset));
        }
        Ok(self.flood(start, window))
    }

    /// The lines that the fill touches. There are none if it leaks out of the rows or of `window`.
    fn flood(&mut self, start: usize, window: Range<usize>) -> Option<Range<usize>> {
        let first = self.row(start)?;
        let column = first.squares.iter().position(|&square| square == Square::Start)?;
        let mut rows = VecDeque::from([first]);
        // Rows are numbered from the player's, so that adding one above moves no others.
        let mut top = 0_isize;
        let mut waiting = vec![(0_isize, column)];
        while let Some((row, column)) = waiting.pop() {
            if row < top {
                rows.push_front(self.next_row((window.start..rows[0].line).rev())?);
                top = row;
            } else if row.abs_diff(top) == rows.len() {
                rows.push_back(self.next_row(rows.back()?.line + 1..window.end)?);
            }
            if rows.len() > MAX_SIDE {
                return None;
            }
            let square = rows[row.abs_diff(top)].squares.get_mut(column)?;
            if matches!(square, Square::Start | Square::Open) {
                *square = Square::Visited;
                let (left, right) = (column.checked_sub(1)?, column + 1);
                waiting.extend([(row - 1, column), (row + 1, column), (row, left), (row, right)]);
            }
        }
        Some(rows[0].line..rows.back()?.line + 1)
    }

    /// The first of some lines that may be a row, if few enough come before it.
    fn next_row(&mut self, onward: impl Iterator<Item = usize>) -> Option<Row> {
        let line = onward.take(MAX_GAP_LINES + 1).find(|&line| self.lines[line].may_be_row())?;
        self.row(line)
    }

    fn row(&mut self, line: usize) -> Option<Row> {
        let written = Some(self.lines[line]).filter(|written| !written.content.is_packed)?;
        let marks = run_length::expand(self.source, written.offset, written.row(), MAX_SIDE);
        self.cells_read += marks.as_ref().map_or(MAX_SIDE, Vec::len);
        let square = |(mark, _)| match self.legend.get(&mark) {
            Some(things) if things.contains(&Thing::Wall) => Square::Wall,
            Some(things) if things.contains(&Thing::Start) => Square::Start,
            _ => Square::Open,
        };
        Some(Row { line, squares: marks.ok()?.into_iter().map(square).collect() })
    }
}
