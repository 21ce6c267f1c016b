//! Warnings of words for a player that the games' font cannot show as they are written.

use super::Text;
use super::font::{UNKNOWN_LETTER, composed, spelled_in_font, stand_in};
use levelproof_source::{Problem, Source};
use std::collections::{HashMap, HashSet};
use toml::de::{DeTable, DeValue};

/// The languages that the games speak. Words in any other are shown only in place of these.
pub(crate) const LANGUAGES: [&str; 2] = ["en", "es"];
/// How many of the letters that a text lacks its warning names.
const MAX_LETTERS_NAMED: usize = 8;
const MAX_LETTERS_QUOTED: usize = 60;
const HELP: &str = "write it with the letters of Windows-1252, or put the words in a picture";

/// A letter that the font lacks, by its number if it would not be seen alone.
fn name_of(letter: char) -> String {
    if letter.escape_debug().len() > 1 {
        format!("U+{:04X}", u32::from(letter))
    } else {
        format!("`{letter}`")
    }
}

fn describe(stand_in: &str) -> String {
    match stand_in.trim() {
        "" => "a blank".to_owned(),
        letters if letters.starts_with(UNKNOWN_LETTER) => "a box".to_owned(),
        letters => format!("`{letters}`"),
    }
}

/// What is wrong with some words, if anything is. `what` is such as `title`.
fn fault_of(what: &str, words: &str) -> Option<String> {
    if words.is_ascii() {
        return None;
    }
    // `not-utf8` tells of the replacement character, and one blank is as good as another.
    let is_lost = |letter: &char| !letter.is_whitespace() && *letter != char::REPLACEMENT_CHARACTER;
    let mut seen = HashSet::new();
    let missing = composed(words).filter(is_lost).filter(|&letter| seen.insert(letter));
    let missing: Vec<_> = missing.filter_map(|it| Some((it, stand_in(it)?))).collect();
    if missing.is_empty() {
        return None;
    }
    let pair =
        |&(letter, shown): &(char, &str)| format!("{} for {}", describe(shown), name_of(letter));
    let mut pairs: Vec<_> = missing.iter().take(MAX_LETTERS_NAMED).map(pair).collect();
    if missing.len() > MAX_LETTERS_NAMED {
        pairs.push(format!("and {} more", missing.len() - MAX_LETTERS_NAMED));
    }
    let mut letters = spelled_in_font(words).map(|it| if it == UNKNOWN_LETTER { '□' } else { it });
    let mut shown: String = letters.by_ref().take(MAX_LETTERS_QUOTED).collect();
    shown.extend(letters.next().map(|_| '…'));
    let (shown, pairs) = (shown.trim(), pairs.join(", "));
    Some(format!("the font lacks letters of this {what}, so players see \"{shown}\", with {pairs}"))
}

/// A warning for words that are not in a TOML file. `place` makes a problem of a cause.
pub(crate) fn font_warning(
    what: &str,
    words: &str,
    place: impl FnOnce(String) -> Problem,
) -> Option<Problem> {
    fault_of(what, words).map(|cause| place(cause).help(HELP))
}

/// The offset of each string in a TOML file, by its capitals, since a cipher's letters are read as those.
fn strings_of(source: &Source) -> HashMap<String, usize> {
    /// Keys that players are not shown, whose values may well be the same as a title.
    const NAMES: [&str; 5] = ["name", "glyph", "glyphs", "file", "id"];
    let mut offsets = HashMap::new();
    let Ok(root) = DeTable::parse(source.text()) else { return offsets };
    let (mut tables, mut values) = (vec![root.get_ref()], Vec::new());
    while let Some(table) = tables.pop() {
        let shown = table.iter().filter(|(key, _)| !NAMES.contains(&key.get_ref().as_ref()));
        values.extend(shown.map(|(_, value)| value));
        while let Some(value) = values.pop() {
            match value.get_ref() {
                DeValue::Table(inner) => tables.push(inner),
                DeValue::Array(items) => values.extend(items.iter()),
                DeValue::String(words) => {
                    let first = offsets.entry(words.to_uppercase()).or_insert(usize::MAX);
                    *first = value.span().start.min(*first);
                }
                _ => {}
            }
        }
    }
    offsets
}

/// Gathers the warnings of one TOML file. Words that it repeats get one, where they first come.
pub(crate) struct MissingLetters<'a> {
    source: &'a Source,
    /// Few files have a fault, so they are not parsed again until one is found.
    offsets: Option<HashMap<String, usize>>,
    reported: HashSet<String>,
    warnings: Vec<Problem>,
}

impl<'a> MissingLetters<'a> {
    pub(crate) fn new(source: &'a Source) -> Self {
        Self { source, offsets: None, reported: HashSet::new(), warnings: Vec::new() }
    }

    /// Those found since this was last asked.
    pub(crate) fn take(&mut self) -> Vec<Problem> {
        std::mem::take(&mut self.warnings)
    }

    /// Checks some words in one language. `what` says what they are, such as `title`.
    pub(crate) fn add(&mut self, what: &str, words: &str) {
        let Some(cause) = fault_of(what, words) else { return };
        if !self.reported.insert(words.to_owned()) {
            return;
        }
        let offsets = self.offsets.get_or_insert_with(|| strings_of(self.source));
        let warning = match offsets.get(&words.to_uppercase()) {
            Some(&offset) => self.source.problem(offset, cause),
            None => Problem::new(self.source.name(), cause),
        };
        self.warnings.push(warning.help(HELP));
    }

    pub(crate) fn add_texts<'t>(&mut self, what: &str, texts: impl IntoIterator<Item = &'t Text>) {
        for text in texts {
            LANGUAGES.iter().for_each(|language| self.add(what, text.get(language)));
        }
    }
}
