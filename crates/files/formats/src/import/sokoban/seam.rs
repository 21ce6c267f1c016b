//! Where one board ends and the next begins, if they touch and a damaged wall hides that.

use super::lines::Line;
use std::cmp::Reverse;
use std::ops::Range;

/// The first line of the lower board, among the lines `between` two players.
pub(super) fn seam(lines: &[Line], between: Range<usize>) -> Option<usize> {
    let pairs = (between.start + 1..between.end).filter_map(|lower| {
        let (above, below) = (outer_wall(&lines[lower - 1])?, outer_wall(&lines[lower])?);
        let is_sealed = !above.iter().any(|gap| below.binary_search(gap).is_ok());
        is_sealed.then_some((above.len() + below.len(), Reverse(lower)))
    });
    pairs.min().map(|(_, Reverse(lower))| lower)
}

/// If a line could be a board's first or last, the columns of the gaps in its wall.
fn outer_wall(line: &Line) -> Option<Vec<usize>> {
    let is_floor = |mark: char| mark.is_whitespace() || matches!(mark, '-' | '_');
    let (row, content) = (line.row().trim_end_matches(is_floor), line.content);
    let has_piece = content.start || content.loose_crate || content.empty_target;
    if has_piece || row.contains(['*', 'B']) || content.has_counts || content.is_packed {
        return None;
    }
    let marks = row.chars().enumerate().skip_while(|&(_, mark)| is_floor(mark));
    let gaps: Vec<_> =
        marks.filter(|&(_, mark)| is_floor(mark)).map(|(column, _)| column).collect();
    (usize::from(content.walls) > gaps.len().max(1)).then_some(gaps)
}
