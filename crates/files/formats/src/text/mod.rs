//! Words for a player, in one language or several.

mod font;
mod missing_letters;

pub use font::{UNKNOWN_LETTER, font_letters, spelled_in_font};
pub(crate) use missing_letters::{LANGUAGES, MissingLetters, font_warning};

use levelproof_platform::Words;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// Words for a player: one string, or one for each language.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(
    untagged,
    expecting = "expected a string, or strings by language such as { en = \"…\", es = \"…\" }"
)]
pub enum Text {
    /// The same in every language.
    Plain(String),
    /// By language code.
    Translated(BTreeMap<String, String>),
}

impl Text {
    /// The words in a language, or else in English, or else in any.
    pub fn get(&self, language: &str) -> &str {
        match self {
            Self::Plain(words) => words,
            Self::Translated(all) => all
                .get(language)
                .or_else(|| all.get("en"))
                .or_else(|| all.values().next())
                .map_or("", String::as_str),
        }
    }

    /// The words that the command line shows.
    pub fn english(&self) -> &str {
        self.get("en")
    }

    pub(crate) fn words(&self) -> Words {
        Words(match self.clone() {
            Self::Plain(words) => vec![(String::new(), words)],
            Self::Translated(all) => all.into_iter().collect(),
        })
    }

    /// About how many bytes a copy takes.
    pub(crate) fn size(&self) -> usize {
        let size = |words: &String| size_of::<String>() + words.len();
        match self {
            Self::Plain(words) => size(words),
            Self::Translated(all) => all.iter().map(|(code, words)| size(code) + size(words)).sum(),
        }
    }

    /// The words that the command line shows, and then those of each language.
    pub(crate) fn spellings(&self) -> Vec<String> {
        let mut spellings = vec![self.english().to_owned()];
        if let Self::Translated(all) = self {
            spellings.extend(all.values().cloned());
        }
        spellings
    }
}
