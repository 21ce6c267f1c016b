//! Finds each board's title. Collections put it above or below the board, with or without `Title:`.

use super::lines::{Line, Role};
use std::ops::Range;

pub(super) fn titles<'a>(lines: &[Line<'a>], boards: &[Range<usize>]) -> Vec<Option<&'a str>> {
    // The notes before each board, and last those after the final one.
    let starts = std::iter::once(0).chain(boards.iter().map(|board| board.end));
    let ends = boards.iter().map(|board| board.start).chain([lines.len()]);
    let gaps: Vec<&[Line]> = starts.zip(ends).map(|(start, end)| &lines[start..end]).collect();
    let keyed = |line: &Line<'a>| {
        line.value("title").filter(|title| line.role == Role::Note && !title.is_empty())
    };

    let hangs_below = |gap: &[Line<'a>]| {
        let attached = gap.iter().take_while(|line| line.role != Role::Blank);
        attached.clone().count() < gap.len()
            && attached.into_iter().any(|line| keyed(line).is_some())
    };
    let titles_follow = gaps[1..].iter().any(|gap| hangs_below(gap))
        || gaps[boards.len()].iter().any(|line| keyed(line).is_some());
    (0..boards.len())
        .map(|index| {
            let by_key = if titles_follow {
                gaps[index + 1].iter().find_map(keyed)
            } else {
                gaps[index].iter().rev().find_map(keyed)
            };
            by_key.or_else(|| heading(gaps[index], index == 0))
        })
        .collect()
}

/// The last line of the last paragraph before a board, unless that is prose or the previous board's.
fn heading<'a>(gap: &[Line<'a>], is_first: bool) -> Option<&'a str> {
    const LONGEST_PARAGRAPH: usize = 3;
    const LONGEST_TITLE: usize = 80;
    let paragraphs: Vec<_> = gap.split(|line| line.role == Role::Blank).collect();
    let own = if is_first || paragraphs.len() == 1 { &paragraphs[..] } else { &paragraphs[1..] };
    let paragraph = own.iter().rfind(|paragraph| !paragraph.is_empty())?;
    let is_plain = |line: &&Line| {
        line.role == Role::Note && !line.text.contains(": ") && !line.text.starts_with("::")
    };
    let plain: Vec<_> = paragraph
        .iter()
        .filter(is_plain)
        .map(|line| bare(line.text))
        .filter(|title| !title.is_empty())
        .collect();
    let title = *plain.last()?;
    let is_title =
        plain.len() <= LONGEST_PARAGRAPH || title.ends_with(|mark: char| mark.is_ascii_digit());
    (is_title && title.chars().count() <= LONGEST_TITLE).then_some(title)
}

/// A heading without its comment marks, rules and quotes.
fn bare(heading: &str) -> &str {
    let title = heading.trim_matches(|mark: char| mark.is_whitespace() || ";#=-*/".contains(mark));
    ['\'', '"']
        .into_iter()
        .find_map(|quote| title.strip_prefix(quote)?.strip_suffix(quote))
        .unwrap_or(title)
}
