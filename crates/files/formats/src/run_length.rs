//! Run-length text, as in Sokoban rows and solutions: `3#` is `###`, and `2(lu)` is `lulu`.

use crate::level::Mark;
use levelproof_source::{Problem, Source};

const DEEPEST_NESTING: usize = 32;

/// Expands `text`, which starts at `offset` in the file, to at most `limit` marks.
pub(crate) fn expand(
    source: &Source,
    offset: usize,
    text: &str,
    limit: usize,
) -> Result<Vec<Mark>, Problem> {
    let mut marks = Vec::new();
    // For each open bracket: its count, where its marks begin, and where it is written.
    let mut groups = Vec::new();
    let mut count: Option<(usize, usize)> = None;
    let dangling = |at| source.problem(at, "this count has nothing after it to repeat");
    for (at, mark) in text.char_indices().map(|(index, mark)| (offset + index, mark)) {
        if let Some(digit) = mark.to_digit(10) {
            let (so_far, first) = count.unwrap_or((0, at));
            count = Some((so_far.saturating_mul(10).saturating_add(digit as usize), first));
            continue;
        }
        let (times, start, at) = match (mark, count.take()) {
            (_, Some((0, first))) => {
                return Err(source.problem(first, "a count of 0 repeats nothing"));
            }
            ('(', _) if groups.len() == DEEPEST_NESTING => {
                return Err(
                    source.problem(at, format!("brackets nest over {DEEPEST_NESTING} deep"))
                );
            }
            ('(', count) => {
                groups.push((count.map_or(1, |(times, _)| times), marks.len(), at));
                continue;
            }
            (')', Some((_, first))) => return Err(dangling(first)),
            (')', None) => {
                groups.pop().ok_or_else(|| source.problem(at, "this `)` closes nothing"))?
            }
            (_, count) => {
                marks.push((mark, at));
                (
                    count.map_or(1, |(times, _)| times),
                    marks.len() - 1,
                    count.map_or(at, |(_, first)| first),
                )
            }
        };
        let run = marks.len() - start;
        if run.saturating_mul(times).saturating_add(start) > limit {
            return Err(source.problem(
                at,
                format!("this is too large: it expands past the limit of {limit} marks"),
            ));
        }
        while marks.len() < start + run * times {
            marks.extend_from_within(start..start + run);
        }
    }
    match (count, groups.pop()) {
        (Some((_, first)), _) => Err(dangling(first)),
        (_, Some((_, _, at))) => Err(source.problem(at, "this `(` is never closed")),
        _ => Ok(marks),
    }
}
