//! What one cell says, as engines and spreadsheets write it.

/// As programs print them, and as spreadsheets save them in the commonest languages.
const HELD: [&str; 12] =
    ["true", "t", "yes", "y", "on", "x", "wahr", "vrai", "verdadero", "verdadeiro", "vero", "waar"];
const NOT_HELD: [&str; 15] = [
    "",
    "false",
    "f",
    "no",
    "n",
    "off",
    "-",
    "nil",
    "null",
    "none",
    "undefined",
    "falsch",
    "faux",
    "falso",
    "onwaar",
];

/// A cell without the `game.js:42` that a browser's console puts before or after each line.
pub(super) fn without_call_site(cell: &str) -> &str {
    let is_call_site = |word: &str| {
        let file = word.trim_end_matches(|letter: char| letter.is_ascii_digit() || letter == ':');
        word[file.len()..].starts_with(':') && file.contains(char::is_alphabetic)
    };
    match (cell.split_once(' '), cell.rsplit_once(' ')) {
        (Some((first, rest)), _) if is_call_site(first) => rest.trim(),
        (_, Some((rest, last))) if is_call_site(last) => rest.trim(),
        _ => cell,
    }
}

/// How a file writes its numbers.
#[derive(Clone, Copy)]
pub(super) struct NumberFormat {
    /// `,` or `.` if some number shows which is the decimal mark.
    decimal_mark: Option<char>,
}

impl NumberFormat {
    /// For a cell on its own.
    pub(super) const ANY: Self = Self { decimal_mark: None };

    /// `1,234` may be either, so the mark is taken from a number that is not like that.
    pub(super) fn judged_by<'a>(mut cells: impl Iterator<Item = &'a str>) -> Self {
        let decimal_mark = cells.find_map(|cell| {
            let at = cell.rfind([',', '.'])?;
            let mark = char::from(cell.as_bytes()[at]);
            (!is_grouped(cell, mark)).then_some(mark)
        });
        Self { decimal_mark }
    }

    pub(super) fn read(self, cell: &str) -> Option<f64> {
        // Godot prints a vector as `(12.5, 30)`, which a comma cuts in two.
        let cell = cell.trim_matches(['(', ')']);
        let is_space = |letter: char| letter.is_whitespace() || matches!(letter, '\'' | '’');
        let text = cell.replace('−', "-").replace(is_space, "");
        let thousands = self.decimal_mark.map(|mark| if mark == ',' { '.' } else { ',' });
        let whole = text.split(|letter| Some(letter) == self.decimal_mark).next()?;
        let text = match thousands.filter(|&mark| is_grouped(whole, mark)) {
            Some(mark) => text.replace(mark, ""),
            None => text,
        };
        text.replace(',', ".").parse().ok().filter(|number: &f64| number.is_finite())
    }
}

/// Whether a mark could be one between thousands.
fn is_grouped(number: &str, mark: char) -> bool {
    let mut groups = number.trim_start_matches(['-', '+']).split(mark);
    let is_digits = |group: &str| group.bytes().all(|digit| digit.is_ascii_digit());
    let is_first = |it: &str| (1..=3).contains(&it.len()) && is_digits(it) && !it.starts_with('0');
    groups.next().is_some_and(is_first) && groups.all(|group| group.len() == 3 && is_digits(group))
}

pub(super) fn is_held(cell: &str, numbers: NumberFormat) -> Option<bool> {
    let is_among = |words: &[&str]| words.iter().any(|word| word.eq_ignore_ascii_case(cell));
    match numbers.read(cell) {
        Some(0.0) => Some(false),
        Some(1.0) => Some(true),
        _ if is_among(&HELD) => Some(true),
        _ => is_among(&NOT_HELD).then_some(false),
    }
}
