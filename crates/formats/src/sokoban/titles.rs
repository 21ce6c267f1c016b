//! Finds each board's title. Collections put it above or below the board, with or without `Title:`.

use super::lines::{Line, Role};
use std::ops::Range;

const LONGEST_TITLE: usize = 80;

pub(super) fn titles<'a>(lines: &[Line<'a>], boards: &[Range<usize>]) -> Vec<Option<&'a str>> {
    // The notes before each board, and last those after the final one.
    let starts = std::iter::once(0).chain(boards.iter().map(|board| board.end));
    let ends = boards.iter().map(|board| board.start).chain([lines.len()]);
    let gaps: Vec<&[Line]> = starts.zip(ends).map(|(start, end)| &lines[start..end]).collect();
    let (above, below) = (&gaps[..boards.len()], &gaps[1..]);

    let has_key = |gap: &[Line]| gap.iter().any(|line| keyed(line).is_some());
    let keys_follow = has_key(gaps[boards.len()])
        || below.iter().any(|gap| attached(gap).len() < gap.len() && has_key(attached(gap)));
    // A `Title:` that only the first of several boards has is the collection's.
    let keys_precede =
        !keys_follow && (boards.len() == 1 || above[1..].iter().any(|gap| has_key(gap)));
    let captions_follow = below.iter().all(|gap| caption(gap).is_some())
        && above.iter().enumerate().all(|(index, gap)| heading(gap, index == 0).is_none());

    let title = |index: usize| {
        let key_below = || below[index].iter().find_map(keyed).filter(|_| keys_follow);
        let key_above = || above[index].iter().rev().find_map(keyed).filter(|_| keys_precede);
        key_below()
            .or_else(key_above)
            .or_else(|| heading(above[index], index == 0))
            .or_else(|| caption(below[index]).filter(|_| captions_follow))
    };
    (0..boards.len()).map(title).collect()
}

fn keyed<'a>(line: &Line<'a>) -> Option<&'a str> {
    line.value("title").filter(|title| line.role != Role::Comment && !title.is_empty())
}

/// The lines that touch the board above them.
fn attached<'a, 'b>(gap: &'b [Line<'a>]) -> &'b [Line<'a>] {
    gap.split(|line| line.role == Role::Blank).next().unwrap_or_default()
}

/// The line right under a board.
fn caption<'a>(gap: &[Line<'a>]) -> Option<&'a str> {
    plain(attached(gap).first()?).filter(|title| title.chars().count() <= LONGEST_TITLE)
}

/// The last line of the last paragraph before a board, unless that is prose or the previous board's.
fn heading<'a>(gap: &[Line<'a>], is_first: bool) -> Option<&'a str> {
    const LONGEST_PARAGRAPH: usize = 3;
    let previous = attached(gap).len();
    let own = if is_first || previous == gap.len() { gap } else { &gap[previous..] };
    let is_rule = |line: &Line| bare(line.text).is_empty();
    let paragraph = own
        .split(|line| line.role == Role::Blank)
        .rfind(|paragraph| !paragraph.iter().all(is_rule))?;
    let title = paragraph.iter().rev().find_map(plain)?;
    let is_title = paragraph.iter().filter_map(plain).nth(LONGEST_PARAGRAPH).is_none()
        || title.ends_with(|mark: char| mark.is_ascii_digit());
    (is_title && title.chars().count() <= LONGEST_TITLE).then_some(title)
}

/// The words of a line that is not a key with its value, a comment, a rule or a solution.
fn plain<'a>(line: &Line<'a>) -> Option<&'a str> {
    let words = bare(line.text);
    let is_field = line.text.contains(": ") || words.ends_with(':') || line.text.starts_with("::");
    let is_other = line.role == Role::Comment || is_field || is_solution(words);
    (!is_other && !words.is_empty()).then_some(words)
}

fn is_solution(words: &str) -> bool {
    const LONGEST_LOOKALIKE: usize = "Dull".len();
    let is_move = |mark: char| "lurdLURD".contains(mark);
    words.eq_ignore_ascii_case("solution")
        || words.len() > LONGEST_LOOKALIKE
            && words.contains(is_move)
            && words.chars().all(|mark| is_move(mark) || mark.is_ascii_digit())
}

/// A heading without its comment marks, rules and quotes.
fn bare(heading: &str) -> &str {
    let title =
        heading.trim_matches(|mark: char| mark.is_whitespace() || ";#=-_~*/`".contains(mark));
    ['\'', '"']
        .into_iter()
        .find_map(|quote| title.strip_prefix(quote)?.strip_suffix(quote))
        .unwrap_or(title)
}
