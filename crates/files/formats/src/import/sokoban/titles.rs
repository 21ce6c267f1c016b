//! Finds each board's title. Collections put it above or below the board, with or without `Title:`.

use super::lines::{Line, LineKind};
use std::ops::Range;

const MAX_TITLE_CHARS: usize = 80;

/// Words of the keys that describe a level or collection.
const NOTE_KEYS: &[&str] = &[
    "author",
    "authors",
    "by",
    "collection",
    "comment",
    "comments",
    "copyright",
    "created",
    "date",
    "description",
    "difficulty",
    "email",
    "homepage",
    "licence",
    "license",
    "mail",
    "note",
    "notes",
    "rating",
    "set",
    "size",
    "source",
    "title",
    "url",
    "version",
    "web",
    "website",
];

/// Words of the keys that record play.
const PLAY_KEYS: &[&str] = &["moves", "pushes", "snapshot", "solution", "solver", "time"];

/// The title of each board, which is given as its range of lines.
pub(super) fn titles<'a>(lines: &[Line<'a>], boards: &[Range<usize>]) -> Vec<Option<&'a str>> {
    // The notes before each board, and last those after the final one.
    let starts = std::iter::once(0).chain(boards.iter().map(|board| board.end));
    let ends = boards.iter().map(|board| board.start).chain([lines.len()]);
    let gaps: Vec<&[Line]> = starts.zip(ends).map(|(start, end)| &lines[start..end]).collect();
    let (above, below) = (&gaps[..boards.len()], &gaps[1..]);

    let has_key = |gap: &[Line]| gap.iter().any(|line| title_field(line).is_some());
    let keys_follow = has_key(gaps[boards.len()])
        || below.iter().any(|gap| {
            lines_touching_board(gap).len() < gap.len() && has_key(lines_touching_board(gap))
        });
    // A `Title:` that only the first of several boards has is the collection's.
    let keys_precede =
        !keys_follow && (boards.len() == 1 || above[1..].iter().any(|gap| has_key(gap)));
    let captions = captions(above, below);

    let title = |index: usize| {
        let key_below = || below[index].iter().find_map(title_field).filter(|_| keys_follow);
        let key_above = || above[index].iter().rev().find_map(title_field).filter(|_| keys_precede);
        key_below().or_else(key_above).or_else(|| {
            captions.as_ref().map_or_else(|| heading(above[index], index == 0), |all| all[index])
        })
    };
    (0..boards.len()).map(title).collect()
}

/// The title under each board, if that is where the file has them.
fn captions<'a>(above: &[&[Line<'a>]], below: &[&[Line<'a>]]) -> Option<Vec<Option<&'a str>>> {
    let has_opening = heading(above.first()?, true).is_some();
    let touching: Vec<_> = below.iter().map(|gap| caption(lines_touching_board(gap))).collect();
    let has_headings = above[1..].iter().any(|gap| heading(gap, false).is_some());
    // Above the first of several boards with titles under them, words are about the collection.
    let is_plain = touching.last()?.is_some()
        && 2 * touching.iter().flatten().count() > touching.len()
        && !has_headings
        && (below.len() > 1 || !has_opening);
    if is_plain {
        return Some(touching);
    }
    // A line that is as near to the next board is a caption if only the last board has one to spare.
    let only = |gap: &&[Line<'a>]| {
        let mut words = gap.iter().filter_map(plain_words);
        words.next().filter(|title| is_short(title) && words.next().is_none())
    };
    let spaced: Vec<_> = below.iter().map(only).collect();
    (!has_opening && below.len() > 1 && spaced.iter().all(Option::is_some)).then_some(spaced)
}

fn is_short(title: &str) -> bool {
    title.chars().count() <= MAX_TITLE_CHARS
}

/// The value of a `Title:` line.
fn title_field<'a>(line: &Line<'a>) -> Option<&'a str> {
    line.value("title").filter(|title| line.kind != LineKind::Comment && !title.is_empty())
}

/// The lines that touch the board above them.
fn lines_touching_board<'a, 'b>(gap: &'b [Line<'a>]) -> &'b [Line<'a>] {
    gap.split(|line| line.kind == LineKind::Blank).next().unwrap_or_default()
}

/// The first words of the lines that touch a board from below, unless they are about a solution.
fn caption<'a>(touching: &[Line<'a>]) -> Option<&'a str> {
    let own = touching.iter().take_while(|line| !is_about_play(line));
    let title = own.clone().find_map(plain_words).or_else(|| title_with_colon(touching.first()?));
    title.filter(|title| is_short(title))
}

/// The last line of the last paragraph before a board, unless that is prose or the previous board's.
fn heading<'a>(gap: &[Line<'a>], is_first: bool) -> Option<&'a str> {
    const MAX_PARAGRAPH_LINES: usize = 3;
    let previous = lines_touching_board(gap).len();
    let own = if is_first || previous == gap.len() { gap } else { &gap[previous..] };
    let is_rule = |line: &Line| undecorated(line.text).is_empty();
    let paragraph = own
        .split(|line| line.kind == LineKind::Blank)
        .rfind(|paragraph| !paragraph.iter().all(is_rule))?;
    let title = paragraph
        .iter()
        .rev()
        .find_map(plain_words)
        .or_else(|| title_with_colon(paragraph.iter().find(|line| !is_rule(line))?))?;
    let is_title = paragraph.iter().filter_map(plain_words).nth(MAX_PARAGRAPH_LINES).is_none()
        || title.ends_with(|mark: char| mark.is_ascii_digit());
    (is_title && is_short(title)).then_some(title)
}

/// The words of a line that is not a key with its value, a comment, a rule or a solution.
fn plain_words<'a>(line: &Line<'a>) -> Option<&'a str> {
    let words = undecorated(line.text);
    if let Some(key) = key_of(line) {
        // No key has a number in it, as `Room 2: The Cellar` does.
        return title_with_colon(line).filter(|_| key.contains(|mark: char| mark.is_ascii_digit()));
    }
    let is_other =
        line.kind == LineKind::Comment || line.text.starts_with("::") || is_solution(words);
    (!is_other && !words.is_empty()).then_some(words)
}

/// What comes before the colon of a line that has the form of a key and its value.
fn key_of<'a>(line: &Line<'a>) -> Option<&'a str> {
    let words = undecorated(line.text);
    words.split_once(": ").map(|(key, _)| key).or(words.strip_suffix(':'))
}

fn has_word(text: &str, among: &[&str]) -> bool {
    let mut words = text.split(|mark: char| !mark.is_alphabetic());
    words.any(|word| among.iter().any(|known| word.eq_ignore_ascii_case(known)))
}

fn is_about_play(line: &Line) -> bool {
    is_solution(undecorated(line.text)) || key_of(line).is_some_and(|key| has_word(key, PLAY_KEYS))
}

/// The words of a line that has a colon, unless it begins with a key that collections use.
fn title_with_colon<'a>(line: &Line<'a>) -> Option<&'a str> {
    let key = key_of(line)?;
    let words = undecorated(line.text).trim_end_matches(':');
    let lacks_value = words == key && !key.contains(|mark: char| mark.is_ascii_digit());
    let is_field = lacks_value || has_word(key, NOTE_KEYS) || is_about_play(line);
    let is_other = line.kind == LineKind::Comment || line.text.starts_with("::");
    (!is_field && !is_other).then_some(words)
}

fn is_solution(words: &str) -> bool {
    const MAX_LOOKALIKE_BYTES: usize = "Dull".len();
    let is_move = |mark: char| "lurdLURD".contains(mark);
    words.eq_ignore_ascii_case("solution")
        || words.len() > MAX_LOOKALIKE_BYTES
            && words.contains(is_move)
            && words.chars().all(|mark| is_move(mark) || mark.is_ascii_digit())
}

/// A heading without its comment marks, rules and quotes.
fn undecorated(heading: &str) -> &str {
    let title =
        heading.trim_matches(|mark: char| mark.is_whitespace() || ";#=-_~*/`".contains(mark));
    ['\'', '"']
        .into_iter()
        .find_map(|quote| title.strip_prefix(quote)?.strip_suffix(quote))
        .unwrap_or(title)
}
