//! Run-length text, as in Sokoban rows and solutions: `3#` is `###`, and `2(lu)` is `lulu`.

use super::text_grid::Mark;
use levelproof_source::{Problem, Source};

/// How deep brackets may nest.
const MAX_NESTING: usize = 32;

/// The digits before a mark or a bracket.
#[derive(Clone, Copy)]
struct Count {
    times: usize,
    offset: usize,
}

/// A mark or a bracket to be repeated.
struct Repeat {
    times: usize,
    /// The index in the output of its first mark.
    start: usize,
    /// Where in the file to say that it is at fault.
    offset: usize,
}

/// Expands `text`, which starts at `text_offset` in the file, to at most `limit` marks.
pub(crate) fn expand(
    source: &Source,
    text_offset: usize,
    text: &str,
    limit: usize,
) -> Result<Vec<Mark>, Problem> {
    let mut marks = Vec::new();
    let mut open_brackets = Vec::new();
    let mut pending: Option<Count> = None;
    let dangling =
        |count: Count| source.problem(count.offset, "this count has nothing after it to repeat");
    for (index, mark) in text.char_indices() {
        let offset = text_offset + index;
        if let Some(digit) = mark.to_digit(10) {
            let count = pending.get_or_insert(Count { times: 0, offset });
            count.times = count.times.saturating_mul(10).saturating_add(digit as usize);
            continue;
        }
        let written = pending.take();
        let count = written.unwrap_or(Count { times: 1, offset });
        let repeat = match mark {
            _ if count.times == 0 => {
                return Err(source.problem(count.offset, "a count of 0 repeats nothing"));
            }
            '(' if open_brackets.len() == MAX_NESTING => {
                return Err(
                    source.problem(offset, format!("brackets nest over {MAX_NESTING} deep"))
                );
            }
            '(' => {
                open_brackets.push(Repeat { times: count.times, start: marks.len(), offset });
                continue;
            }
            ')' if written.is_some() => return Err(dangling(count)),
            ')' => open_brackets
                .pop()
                .ok_or_else(|| source.problem(offset, "this `)` closes nothing"))?,
            _ => {
                marks.push((mark, offset));
                Repeat { times: count.times, start: marks.len() - 1, offset: count.offset }
            }
        };
        let once = repeat.start..marks.len();
        let end = once.len().saturating_mul(repeat.times).saturating_add(repeat.start);
        if end > limit {
            let cause = format!("this is too large: it expands past the limit of {limit} marks");
            return Err(source.problem(repeat.offset, cause));
        }
        while marks.len() < end {
            marks.extend_from_within(once.clone());
        }
    }
    match (pending, open_brackets.pop()) {
        (Some(count), _) => Err(dangling(count)),
        (_, Some(bracket)) => Err(source.problem(bracket.offset, "this `(` is never closed")),
        _ => Ok(marks),
    }
}
