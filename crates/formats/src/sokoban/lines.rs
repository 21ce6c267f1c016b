//! Tells the rows of a board from the notes around them, which no marker separates.

use crate::game::Legend;
use crate::source::lines;
use levelproof_push::Thing;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Role {
    Blank,
    /// Has a wall, and nothing that a board cannot have.
    Row,
    /// Looks like a row but has no wall, or has a stray mark. It is a row if it touches one.
    LikelyRow,
    /// A row only if there are rows both above and below it.
    PossibleRow,
    Note,
    /// Between `Comment:` and `Comment-End:`.
    Comment,
}

#[derive(Clone, Copy)]
pub(super) struct Line<'a> {
    pub(super) offset: usize,
    pub(super) text: &'a str,
    pub(super) role: Role,
}

impl<'a> Line<'a> {
    /// The line without a remark after `;`.
    pub(super) fn row(&self) -> &'a str {
        self.text.split(';').next().unwrap_or_default().trim_end()
    }

    /// What follows `key:`, perhaps behind a comment mark.
    pub(super) fn value(&self, key: &str) -> Option<&'a str> {
        let (name, value) = self.text.split_once(':')?;
        name.trim_start_matches([';', ' ', '\t'])
            .trim_end()
            .eq_ignore_ascii_case(key)
            .then_some(value.trim())
    }

    pub(super) fn holds(&self, thing: Thing, legend: &Legend) -> bool {
        self.row()
            .chars()
            .any(|mark| legend.get(&mark).is_some_and(|things| things.contains(&thing)))
    }
}

/// Every line, with each role settled as a row or not.
pub(super) fn classify<'a>(text: &'a str, legend: &Legend) -> Vec<Line<'a>> {
    let mut all: Vec<Line> = Vec::new();
    for (offset, text) in lines(text) {
        let line = Line { offset, text, role: Role::Note };
        let role = role_of(&line, legend);
        if role != Role::Blank || all.last().is_some_and(|last| last.role != Role::Blank) {
            all.push(Line { role, ..line });
        }
    }

    let mut comment_start = None;
    for index in 0..all.len() {
        let text = all[index].text.trim().trim_end_matches(':');
        if all[index].value("comment").is_some() {
            comment_start = Some(index);
        } else if ["comment-end", "comment_end"].iter().any(|end| text.eq_ignore_ascii_case(end)) {
            all[comment_start.take().unwrap_or(index)..=index]
                .iter_mut()
                .for_each(|line| line.role = Role::Comment);
        }
    }

    let may_be_row =
        |line: &Line| matches!(line.role, Role::Row | Role::LikelyRow | Role::PossibleRow);
    for run in all
        .chunk_by_mut(|one, other| may_be_row(one) && may_be_row(other))
        .filter(|run| may_be_row(&run[0]))
    {
        let is_board = run.iter().any(|line| line.role == Role::Row);
        let is_edge = |line: &Line| is_board && line.role != Role::PossibleRow;
        let rows = run.iter().position(is_edge).zip(run.iter().rposition(is_edge));
        for (index, line) in run.iter_mut().enumerate() {
            line.role = if rows.is_some_and(|(first, last)| (first..=last).contains(&index)) {
                Role::Row
            } else {
                Role::Note
            };
        }
    }
    all
}

fn role_of(line: &Line, legend: &Legend) -> Role {
    let row = line.row().trim_start();
    if row.is_empty() {
        return if line.text.trim().is_empty() { Role::Blank } else { Role::Note };
    }
    let is_known = |mark: char| {
        legend.contains_key(&mark)
            || mark.is_ascii_digit()
            || matches!(mark, '|' | '(' | ')' | '\u{a0}')
    };
    let strays = row.chars().filter(|&mark| !is_known(mark)).count();
    let counted = row.contains(|mark: char| mark.is_ascii_digit());
    let starts_with_wall = row
        .trim_start_matches(|mark: char| " -_(".contains(mark) || mark.is_ascii_digit())
        .starts_with('#');
    // Headings and remarks such as `#12`, `# 3 #` and `# Level one #` also start like a row.
    let is_numbered =
        row.trim_end_matches(['.', ')']).ends_with(|mark: char| mark.is_ascii_digit());
    let is_heading = row.split(' ').any(|word| word.parse::<u32>().is_ok())
        && row.chars().all(|mark| "# ".contains(mark) || mark.is_ascii_digit());
    let has_word = row
        .split(|mark: char| !mark.is_alphabetic())
        .any(|word| word.chars().filter(|&mark| !is_known(mark)).count() > 1);

    if strays == 0 && line.holds(Thing::Wall, legend) && !is_numbered && !is_heading {
        Role::Row
    } else if strays == 0
        && !counted
        && [Thing::Start, Thing::Crate, Thing::Target]
            .iter()
            .any(|&thing| line.holds(thing, legend))
    {
        if row.chars().all(|mark| "*.+ -_".contains(mark)) && line.text.starts_with(row) {
            Role::PossibleRow
        } else {
            Role::LikelyRow
        }
    } else if starts_with_wall
        && !is_heading
        && (row.contains('|') || !has_word && (row.ends_with('#') || row.starts_with("##")))
    {
        if row.contains('|') && row.matches('#').count() > 2 && !has_word {
            Role::Row
        } else {
            Role::LikelyRow
        }
    } else if (starts_with_wall && (row.ends_with('#') || !has_word && !is_numbered))
        || strays == 0 && !counted
        || row.ends_with('#') && !has_word
    {
        Role::PossibleRow
    } else {
        Role::Note
    }
}
