//! What each line of a collection looks like, taken alone.

use crate::kinds::push::PushLegend;
use levelproof_push::Thing;
use levelproof_source::{Problem, Source, lines_with_offsets};

/// The most lines of one file. A run of blank lines counts as one.
const MAX_LINES: usize = 1_000_000;

/// What a line seems to be.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum LineKind {
    Blank,
    /// Nothing but a row of a board looks like this.
    Row,
    /// A row with a stray mark or no wall, or else an ornament. The lines around it decide.
    Doubtful,
    /// A rule of dashes or a heading among hashes, unless a board's walls surround it.
    Divider,
    Note,
    /// Between `Comment:` and `Comment-End:`.
    Comment,
}

/// What the marks of a line stand for.
#[derive(Clone, Copy, Default)]
pub(super) struct LineContent {
    pub(super) walls: u8,
    /// Marks that no board may have.
    pub(super) strays: u8,
    pub(super) start: bool,
    /// A crate that is not on a target.
    pub(super) loose_crate: bool,
    /// A target with no crate on it.
    pub(super) empty_target: bool,
    /// A run-length count or bracket.
    pub(super) has_counts: bool,
    /// A `|`, which packs several rows into one line.
    pub(super) is_packed: bool,
}

/// A line of the file, classified.
#[derive(Clone, Copy)]
pub(super) struct Line<'a> {
    pub(super) offset: usize,
    pub(super) text: &'a str,
    pub(super) kind: LineKind,
    pub(super) content: LineContent,
}

impl<'a> Line<'a> {
    /// The line without a remark after `;`.
    pub(super) fn row(&self) -> &'a str {
        without_remark(self.text)
    }

    /// What follows `key:`, perhaps behind a comment mark.
    pub(super) fn value(&self, key: &str) -> Option<&'a str> {
        let (name, value) = self.text.split_once(':')?;
        name.trim_start_matches([';', '#', ' ', '\t'])
            .trim_end()
            .eq_ignore_ascii_case(key)
            .then_some(value.trim())
    }

    pub(super) fn may_be_row(&self) -> bool {
        matches!(self.kind, LineKind::Row | LineKind::Doubtful | LineKind::Divider)
    }
}

/// Every line with its kind, and one blank line for each run of them.
pub(super) fn classify<'a>(
    source: &'a Source,
    legend: &PushLegend,
) -> Result<Vec<Line<'a>>, Problem> {
    let mut all: Vec<Line> = Vec::new();
    for (offset, text) in lines_with_offsets(source.text()) {
        let row = without_remark(text).trim_start();
        if !text.trim().is_empty() {
            let content = content_of(row, legend);
            all.push(Line { offset, text, kind: kind_of(row, content, legend), content });
        } else if all.last().is_some_and(|last| last.kind != LineKind::Blank) {
            all.push(Line { offset, text, kind: LineKind::Blank, content: LineContent::default() });
        }
        if all.len() > MAX_LINES && !text.trim().is_empty() {
            let cause = format!("the file is too large: the limit is {MAX_LINES} lines");
            return Err(source.problem(offset, cause).help("split it into smaller files"));
        }
    }
    mark_comment_blocks(&mut all);
    Ok(all)
}

fn without_remark(text: &str) -> &str {
    text.split(';').next().unwrap_or_default().trim_end()
}

fn content_of(row: &str, legend: &PushLegend) -> LineContent {
    let mut content = LineContent::default();
    for mark in row.chars() {
        match (legend.get(&mark), mark) {
            (Some(things), _) => {
                let has = |thing| things.contains(&thing);
                content.walls = content.walls.saturating_add(has(Thing::Wall).into());
                content.start |= has(Thing::Start);
                content.loose_crate |= has(Thing::Crate) && !has(Thing::Target);
                content.empty_target |= has(Thing::Target) && !has(Thing::Crate);
            }
            (None, '0'..='9' | '(' | ')') => content.has_counts = true,
            (None, '|') => content.is_packed = true,
            (None, '\u{a0}') => {}
            (None, _) => content.strays = content.strays.saturating_add(1),
        }
    }
    content
}

fn kind_of(row: &str, content: LineContent, legend: &PushLegend) -> LineKind {
    if row.is_empty() {
        LineKind::Note
    } else if content.walls == 0 {
        kind_without_walls(row, content)
    } else if is_prose(row, legend) || is_numbered_heading(row) {
        if content.walls > 1 { LineKind::Divider } else { LineKind::Note }
    } else if is_surely_row(row, content) {
        LineKind::Row
    } else {
        LineKind::Doubtful
    }
}

fn kind_without_walls(row: &str, content: LineContent) -> LineKind {
    if content.strays > 0 || content.has_counts && !row.ends_with(['-', '_', '*']) {
        LineKind::Note
    } else if row.contains(['@', '$']) {
        LineKind::Row
    } else if row.len() > 2 && row.chars().all(|mark| "-_ ".contains(mark)) {
        LineKind::Divider
    } else {
        LineKind::Doubtful
    }
}

fn is_surely_row(row: &str, content: LineContent) -> bool {
    let is_packed_board = content.is_packed && content.walls > 2;
    let is_playable = row.contains(['@', '+']) && row.contains('$');
    // `# B` and `# ...` are remarks, although each of their marks could be on a board.
    let ends_like_a_remark = row.ends_with(|mark: char| mark.is_alphanumeric() || mark == '.');
    is_packed_board || is_playable || content.strays == 0 && !ends_like_a_remark
}

/// `#12`, `## 3.` or `# 3 #`.
fn is_numbered_heading(row: &str) -> bool {
    let number = row.trim_matches(['#', ' ', '.', '-', '(', ')']);
    let stands_apart = |(before, after): (&str, &str)| {
        let is_set_off = !after.contains('#') || before.ends_with(' ') && after.starts_with(' ');
        is_set_off && !before.trim_start_matches('#').contains('#')
    };
    number.parse::<u32>().is_ok() && row.split_once(number).is_some_and(stands_apart)
}

/// Whether it has a word. One wrong letter, even repeated, is more likely a slip in a row.
fn is_prose(row: &str, legend: &PushLegend) -> bool {
    let is_word = |letters: &str| {
        let mut strays = letters.chars().filter(|letter| !legend.contains_key(letter));
        strays.next().is_some_and(|first| strays.any(|other| other != first))
    };
    let is_unbroken_row = row.matches('#').nth(2).is_some() && !row.contains(' ');
    !is_unbroken_row && row.split(|mark: char| !mark.is_alphabetic()).any(is_word)
}

fn mark_comment_blocks(lines: &mut [Line]) {
    let mut opened = None;
    for index in 0..lines.len() {
        let text = lines[index].text.trim().trim_end_matches(':');
        if lines[index].value("comment").is_some() {
            opened = Some(index);
        } else if ["comment-end", "comment_end"].iter().any(|end| text.eq_ignore_ascii_case(end)) {
            let block = &mut lines[opened.take().unwrap_or(index)..=index];
            block.iter_mut().for_each(|line| line.kind = LineKind::Comment);
        }
    }
}
