//! From a designer's name for something to the senses of its words.

use heck::ToSnakeCase;
use std::collections::HashMap;

/// The sense of each known word. A phrase is listed without its spaces.
pub(crate) struct Lexicon<S>(HashMap<&'static str, S>);

const MAX_PHRASE_WORDS: usize = 3;
/// Longer text is prose, such as a sign's, and only its beginning is read.
const MAX_NAME_BYTES: usize = 100;
/// A shorter part of a word is too often there by chance, as `end` is in `legend`.
const MIN_PART_BYTES: usize = 4;

impl<S: Copy> Lexicon<S> {
    /// `lists` give each sense's words, with spaces between them.
    pub(crate) fn new(lists: &[(S, &'static str)]) -> Self {
        let words = |&(sense, list): &(S, &'static str)| {
            list.split_whitespace().map(move |word| (word, sense))
        };
        Self(lists.iter().flat_map(words).collect())
    }

    fn sense(&self, word: &str) -> Option<S> {
        let forms = [Some(word), word.strip_suffix('s'), word.strip_suffix("es")];
        forms.into_iter().flatten().find_map(|form| self.0.get(form).copied())
    }

    /// The senses of two known words that are run together, as in `killzone`.
    fn halves(&self, word: &str) -> Option<[S; 2]> {
        (MIN_PART_BYTES..=word.len().saturating_sub(MIN_PART_BYTES)).find_map(|middle| {
            let (first, second) = word.split_at_checked(middle)?;
            Some([self.sense(first)?, self.sense(second)?])
        })
    }

    /// A sense for each word or phrase of a name, or `None` for one that is not known. Digits and
    /// case style make no difference: `isSpike`, `is_spike2` and `IS SPIKE` read alike.
    pub(crate) fn read(&self, name: &str) -> Vec<Option<S>> {
        let name = &name[..name.floor_char_boundary(MAX_NAME_BYTES)];
        let spaced = name.replace(['\'', '’'], "").to_snake_case();
        let words = spaced.split(|letter: char| !letter.is_alphabetic());
        let words: Vec<_> = words.filter(|word| !word.is_empty()).collect();
        let mut senses = Vec::new();
        let mut rest = &words[..];
        while let [word, ..] = rest {
            let mut lengths = (1..=rest.len().min(MAX_PHRASE_WORDS)).rev();
            let phrase =
                lengths.find_map(|length| Some((self.sense(&rest[..length].concat())?, length)));
            match (phrase, self.halves(word)) {
                (Some((sense, _)), _) => senses.push(Some(sense)),
                (None, Some(halves)) => senses.extend(halves.map(Some)),
                (None, None) => senses.push(None),
            }
            rest = &rest[phrase.map_or(1, |(_, length)| length)..];
        }
        senses
    }
}
