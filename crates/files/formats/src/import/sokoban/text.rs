//! `.xsb`, `.sok` and `.txt` collections.

use super::boards::boards;
use super::builder::{BoardLine, CollectionBuilder};
use super::lines::{Line, LineKind, classify};
use super::titles::titles;
use crate::{Entry, Game};
use levelproof_push::{Direction, Level, MAX_SIDE, reachable};
use levelproof_source::{Problem, Source};
use std::cell::LazyCell;
use std::sync::Arc;

pub(crate) fn read_text(
    source: &Arc<Source>,
    game: &Arc<Game>,
) -> Result<Vec<Result<Entry, Problem>>, Problem> {
    let mut builder = CollectionBuilder::new(source, game);
    let lines = classify(source, &builder.legend)?;
    let boards = boards(source, &lines, &builder.legend)?;
    if boards.is_empty() {
        return Err(Problem::new(source.name(), "no level found").help(
            "a Sokoban level is rows of `#` walls, `@` the player, `$` crates and `.` targets; \
             for a map of another game, give --game",
        ));
    }
    for (board, title) in boards.iter().zip(titles(&lines, &boards)) {
        let board = &lines[board.clone()];
        let written = board.iter().filter(|line| !line.row().is_empty());
        let rows: Vec<_> = written
            .take(MAX_SIDE + 1)
            .map(|line| BoardLine { offset: line.offset, text: line.row() })
            .collect();
        let validate = |level: &Level| {
            refuse_blank_row(source, board)?;
            refuse_stray_code(source, board)?;
            refuse_stray_remark(source, board, level)?;
            refuse_wrapped_row(source, board, level)
        };
        if builder.add(board[0].offset, &rows, title, validate).is_break() {
            break;
        }
    }
    Ok(builder.levels)
}

/// A blank line after every row is double spacing. Any other may stand for a row that was lost.
fn refuse_blank_row(source: &Source, board: &[Line]) -> Result<(), Problem> {
    let is_blank = |line: &&Line| line.kind == LineKind::Blank;
    let is_double_spaced =
        board.len() > 3 && board.iter().skip(1).step_by(2).all(|line| is_blank(&line));
    match board.iter().find(is_blank).filter(|_| !is_double_spaced) {
        Some(blank) => Err(source
            .problem(blank.offset, "a blank line cuts this board in two")
            .help("remove it, or write the row that belongs here")),
        None => Ok(()),
    }
}

/// In a board that spells out its walls, a run-length code is a slip if it is the only one, or a
/// count in a row with spaces.
fn refuse_stray_code(source: &Source, board: &[Line]) -> Result<(), Problem> {
    let is_spelt_out = board.iter().any(|line| line.row().contains("####"));
    let is_code = |mark: char| mark.is_ascii_digit() || mark == '|';
    let is_alone = board.iter().flat_map(|line| line.row().matches(is_code)).nth(1).is_none();
    let slip = board.iter().filter(|_| is_spelt_out).find_map(|line| {
        let row = line.row();
        let is_spaced = row.trim().contains(' ') && !line.content.is_packed;
        let is_slip = is_spaced || is_alone && !row.contains(['-', '_']);
        Some(line.offset + row.find(is_code).filter(|_| is_slip)?)
    });
    slip.map_or(Ok(()), |offset| {
        Err(source
            .problem(offset, "a digit or `|` in a board that is otherwise written out in full")
            .help("remove it, or write the whole board with counts and `-` for floor"))
    })
}

/// A `;` typed over a mark turns the rest of its row into a remark, which has no words.
fn refuse_stray_remark(source: &Source, board: &[Line], level: &Level) -> Result<(), Problem> {
    let is_open = LazyCell::new(|| is_open(level));
    let slip = board.iter().find_map(|line| {
        let (row, remark) = line.text.split_once(';')?;
        let is_marks = remark.trim().chars().all(|mark| "#@+$*. -_".contains(mark));
        (is_marks && (remark.contains('#') || *is_open)).then_some(line.offset + row.len())
    });
    match slip {
        Some(offset) => Err(source
            .problem(offset, "this `;` makes a remark of what looks like part of the board")
            .help("replace it with the mark that belongs here, or remove the remark")),
        None => Ok(()),
    }
}

/// A packed line that ends without `|` ends a row, unless a mail program broke the line there.
fn refuse_wrapped_row(source: &Source, board: &[Line], level: &Level) -> Result<(), Problem> {
    let may_be_wrapped = |pair: &&[Line]| {
        pair[0].content.is_packed
            && !pair[0].row().ends_with('|')
            && !pair[1].row().starts_with('|')
    };
    match board.windows(2).find(may_be_wrapped).filter(|_| is_open(level)) {
        Some(pair) => Err(source
            .problem(pair[0].offset + pair[0].row().len(), "this line seems to end inside a row")
            .help("join it with the next line, or end it with `|`")),
        None => Ok(()),
    }
}

/// Whether the player can walk to the edge of the map.
fn is_open(level: &Level) -> bool {
    let at_edge = |at| Direction::ALL.into_iter().any(|way| level.neighbour(at, way).is_none());
    level.positions().zip(reachable(level)).any(|(at, reached)| reached && at_edge(at))
}
