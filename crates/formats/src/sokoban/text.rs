//! `.xsb`, `.sok` and `.txt` collections.

use super::Builder;
use super::lines::{Line, Role, classify};
use super::titles::titles;
use crate::game::Legend;
use crate::{Entry, Game, Problem, Source};
use levelproof_push::Thing;
use std::ops::Range;
use std::sync::Arc;

pub(crate) fn read_text(
    source: &Arc<Source>,
    game: &Arc<Game>,
) -> Result<Vec<Result<Entry, Problem>>, Problem> {
    let mut builder = Builder::new(source, game);
    let lines = classify(source.text(), &builder.legend);
    let boards = boards(&lines, &builder.legend);
    if boards.is_empty() {
        let problem = Problem::new(source.name(), "no level found");
        return Err(problem.help("a Sokoban level is rows of `#` walls, `@` the player, `$` crates and `.` targets; for a map of another game, give --game"));
    }
    for (board, title) in boards.iter().zip(titles(&lines, &boards)) {
        let rows: Vec<_> =
            lines[board.clone()].iter().map(|line| (line.offset, line.row())).collect();
        if !builder.add(rows[0].0, &rows, title) {
            break;
        }
    }
    Ok(builder.levels)
}

/// The lines of each board.
fn boards(lines: &[Line], legend: &Legend) -> Vec<Range<usize>> {
    let holds = |lines: &[Line], thing| lines.iter().any(|line| line.holds(thing, legend));
    let mut boards = Vec::new();
    let mut end = 0;
    for run in lines.chunk_by(|one, other| one.role == other.role) {
        let mut start = end;
        end += run.len();
        let is_walled = run.len() > 2 || run[0].row().contains('|');
        let has_pieces = [Thing::Start, Thing::Crate].iter().any(|&thing| holds(run, thing))
            || is_walled && holds(run, Thing::Target);
        // Walls alone are a banner or a rule between levels.
        if run[0].role != Role::Row || !has_pieces {
            continue;
        }
        let last_start =
            (start..end).rfind(|&index| lines[index].holds(Thing::Start, legend)).unwrap_or(0);
        let mut has_start = false;
        for (index, line) in lines.iter().enumerate().take(end).skip(start) {
            let ends_board = has_start && index < last_start;
            has_start |= line.holds(Thing::Start, legend);
            if ends_board && line.row().chars().all(|mark| "-_ ".contains(mark)) {
                // A row of dashes with a player on each side of it parts two levels.
                boards.push(start..index);
                (start, has_start) = (index + 1, false);
            } else if index == start && index < last_start && has_start && is_whole_board(line) {
                boards.push(start..index + 1);
                (start, has_start) = (index + 1, false);
            }
        }
        boards.push(start..end);
    }
    boards
}

/// Whether a line holds a level of several rows, with no more to follow.
fn is_whole_board(line: &Line) -> bool {
    line.row().contains('|') && !line.row().ends_with('|')
}
