//! Finds the lines of each board. No marker separates them from notes, rules or the next board.

use super::builder::MAX_LEVELS;
use super::enclosure::RoomFinder;
use super::lines::{Line, LineKind};
use super::seam::seam;
use crate::kinds::push::PushLegend;
use levelproof_source::{Problem, Source};
use std::ops::Range;

/// The lines of each board, good or bad. It stops soon after [`MAX_LEVELS`].
pub(super) fn boards(
    source: &Source,
    lines: &[Line],
    legend: &PushLegend,
) -> Result<Vec<Range<usize>>, Problem> {
    let rooms = RoomFinder::new(source, lines, legend);
    let mut finder = BoardFinder { lines, players: player_lines(lines), rooms };
    let mut boards = Vec::new();
    let mut unread = 0;
    while let Some(player) = finder.player_from(unread).filter(|_| boards.len() <= MAX_LEVELS) {
        let board = finder.board_around(player, unread)?;
        boards.extend(boards_without_player(lines, unread..board.start));
        unread = board.end;
        boards.extend(finder.split_at_seams(board));
    }
    boards.extend(boards_without_player(lines, unread..lines.len()));
    boards.truncate(MAX_LEVELS + 1);
    Ok(boards)
}

struct BoardFinder<'a> {
    lines: &'a [Line<'a>],
    /// The lines that hold a player, in order.
    players: Vec<usize>,
    rooms: RoomFinder<'a>,
}

impl BoardFinder<'_> {
    fn player_from(&self, line: usize) -> Option<usize> {
        self.players.get(self.players.partition_point(|&player| player < line)).copied()
    }

    /// A board with several players is several boards, if two outer walls meet between them.
    fn split_at_seams(&self, board: Range<usize>) -> Vec<Range<usize>> {
        let before = |line| self.players.partition_point(|&player| player < line);
        let players = &self.players[before(board.start)..before(board.end)];
        let seams = players.windows(2).filter_map(|pair| seam(self.lines, pair[0] + 1..pair[1]));
        let edges: Vec<_> = [board.start].into_iter().chain(seams).chain([board.end]).collect();
        edges.windows(2).map(|pair| pair[0]..pair[1]).collect()
    }

    /// The closed room of a player, between line `from` and the next player.
    fn room(&mut self, player: usize, from: usize) -> Result<Option<Range<usize>>, Problem> {
        let until = self.player_from(player + 1).map_or(self.lines.len(), |next| {
            // The rows that touch the next player's are not there to close a hole in this board.
            let gap = (player..next).rfind(|&line| !self.lines[line].may_be_row());
            gap.unwrap_or(next)
        });
        self.rooms.room(player, from..until)
    }

    /// The board of a player, which begins no earlier than line `from`.
    fn board_around(&mut self, player: usize, from: usize) -> Result<Range<usize>, Problem> {
        let Some(room) = self.room(player, from)? else {
            return Ok(self.with_severed_parts(self.open_board(player, from), from));
        };
        let belongs =
            |&line: &usize| matches!(self.lines[line].kind, LineKind::Row | LineKind::Doubtful);
        let start = (from..room.start).rev().take_while(belongs).last().unwrap_or(room.start);
        let next_player = self.player_from(room.end).unwrap_or(self.lines.len());
        let mut end = room.end + (room.end..next_player).take_while(belongs).count();
        if end == next_player && end < self.lines.len() {
            // Walls of its own make the next player's room another level. Shared ones do not.
            if self.room(next_player, room.end)?.is_none() {
                let end = self.open_board(next_player, room.end).end;
                return Ok(without_ornaments(self.lines, start..room.end, room).start..end);
            }
            end = room.end;
        }
        Ok(without_ornaments(self.lines, start..end, room))
    }

    /// Takes in the rows beyond a blank line or note that stands where a row was, so that the board
    /// is refused and not proved by halves.
    fn with_severed_parts(&self, board: Range<usize>, from: usize) -> Range<usize> {
        let lines = self.lines;
        let is_cut = |line: &Line| {
            let inside =
                line.row().trim_start().strip_prefix('#').and_then(|row| row.strip_suffix('#'));
            let is_open = inside.is_some_and(|inside| inside.contains(|mark| mark != '#'));
            board.len() > 1 && is_open && !line.content.is_packed && !line.content.has_counts
        };
        let may_be_row = |&line: &usize| lines[line].may_be_row();
        let above = (from..board.start.saturating_sub(1)).rev().take_while(may_be_row).last();
        let below = (board.end + 1..lines.len()).take_while(may_be_row).last();
        let lacks_player =
            |&last: &usize| self.player_from(board.end).is_none_or(|next| next > last);
        let start = above.filter(|_| is_cut(&lines[board.start]));
        let last = below.filter(lacks_player).filter(|_| is_cut(&lines[board.end - 1]));
        start.unwrap_or(board.start)..last.map_or(board.end, |last| last + 1)
    }

    /// A board that is packed into few lines, or whose walls have a gap: all the lines that touch.
    fn open_board(&self, player: usize, from: usize) -> Range<usize> {
        let lines = self.lines;
        let touching = (from..player).rev().take_while(|&line| lines[line].may_be_row());
        let start = touching.last().unwrap_or(player);
        let mut end = player + 1;
        let mut last_break = None;
        while lines.get(end).is_some_and(Line::may_be_row) {
            if ends_packed_board(&lines[end - 1]) || lines[end].kind == LineKind::Divider {
                last_break = last_break.or(Some(end));
            }
            if let Some(last_break) = last_break.filter(|_| self.player_from(end) == Some(end)) {
                end = last_break;
                break;
            }
            end += 1;
        }
        let is_kept = |&line: &usize| {
            let is_floor = || is_floor_like(&lines[line], &lines[player]);
            line == player || lines[line].kind != LineKind::Divider || is_floor()
        };
        let first = (start..end).find(is_kept).unwrap_or(player);
        first..(start..end).rfind(is_kept).unwrap_or(player) + 1
    }
}

fn ends_packed_board(line: &Line) -> bool {
    line.content.is_packed && !line.row().ends_with('|')
}

/// Whether a line of dashes is floor of the board that has `row`, and no rule beside it.
fn is_floor_like(dashes: &Line, row: &Line) -> bool {
    dashes.content.walls == 0
        && dashes.row().len() == row.row().len()
        && row.row().starts_with(['-', '_'])
}

/// Drops the headings and long rules that touch a board outside its `room`.
fn without_ornaments(lines: &[Line], board: Range<usize>, room: Range<usize>) -> Range<usize> {
    let width = |line: &Line| line.row().chars().count();
    let room_width = lines[room.clone()].iter().map(width).max().unwrap_or(0);
    let is_counted = lines[room.clone()].iter().any(|line| line.content.has_counts);
    let is_kept = |&index: &usize| {
        let line = &lines[index];
        let is_rule = !is_counted && width(line) > room_width && !line.row().contains(' ');
        let is_damaged_row = line.content.walls > 1 && line.row().contains('$');
        room.contains(&index)
            || is_damaged_row
            || line.kind == LineKind::Row && (has_unsolved_piece(line) || !is_rule)
    };
    let first = board.clone().find(is_kept).unwrap_or(room.start);
    first..board.rev().find(is_kept).map_or(room.end, |last| last + 1)
}

/// Whether a line has a crate or target that play must still bring together.
fn has_unsolved_piece(line: &Line) -> bool {
    line.content.loose_crate || line.content.empty_target
}

/// The runs of touching lines that may be rows, within `range`.
fn blocks<'a>(
    lines: &'a [Line],
    range: Range<usize>,
) -> impl Iterator<Item = Range<usize>> + use<'a> {
    let runs = lines[range.clone()].chunk_by(|one, other| one.may_be_row() == other.may_be_row());
    runs.scan(range.start, |start, run| {
        *start += run.len();
        Some(*start - run.len()..*start)
    })
    .filter(|run| lines[run.start].may_be_row())
}

fn player_lines(lines: &[Line]) -> Vec<usize> {
    let mut players = Vec::new();
    for block in blocks(lines, 0..lines.len()) {
        let rows = || lines[block.clone()].iter().filter(|line| line.kind == LineKind::Row);
        let is_drawn =
            rows().any(|row| row.content.walls > 0 || row.content.start && row.content.loose_crate);
        // The letters `p` and `P` are players too, and any heading may have those.
        let holds_player = |&index: &usize| {
            let line = &lines[index];
            let is_in_row = line.kind == LineKind::Row
                || line.content.walls > 1
                || line.row().contains(['@', '+']) && line.content.walls > 0;
            line.content.start && line.kind != LineKind::Divider && is_in_row
        };
        players.extend(block.clone().filter(|_| is_drawn).filter(holds_player));
    }
    players
}

/// Boards that will be refused, and must keep their numbers. Walls alone are a banner or a rule.
fn boards_without_player<'a>(
    lines: &'a [Line],
    range: Range<usize>,
) -> impl Iterator<Item = Range<usize>> + use<'a> {
    blocks(lines, range).filter_map(|block| {
        let is_row =
            |&line: &usize| lines[line].kind == LineKind::Row && lines[line].content.walls > 0;
        let board = block.clone().find(is_row)?..block.rev().find(is_row)? + 1;
        looks_like_a_level(&lines[board.clone()]).then_some(board)
    })
}

fn looks_like_a_level(board: &[Line]) -> bool {
    let rows = || board.iter().filter(|line| line.kind != LineKind::Divider);
    let is_walled = board.len() > 2 || board[0].content.is_packed;
    let strays: usize = rows().map(|row| usize::from(row.content.strays)).sum();
    // Prose with both a player and a crate is a row with several slips.
    let has_damaged_row = board.iter().any(|line| {
        line.kind == LineKind::Divider
            && line.row().contains('$')
            && line.row().contains(['@', '+'])
    });
    rows().any(|row| row.content.loose_crate)
        || is_walled && (rows().any(has_unsolved_piece) || strays > 1 || has_damaged_row)
}
