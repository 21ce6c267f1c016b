//! The shell's own words. A campaign's are in its file.

mod common;
mod endless;
mod flow;
mod platformer;
mod puzzle;
mod recording;

use serde::{Deserialize, Serialize};
use std::fmt::Display;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Language {
    #[default]
    #[serde(rename = "en")]
    English,
    #[serde(rename = "es")]
    Spanish,
}

/// Keys whose names in a settings file are too long for a button, or not what the key shows.
#[rustfmt::skip]
const SHORT_KEY_NAMES: [(&str, &str); 25] = [
    ("Escape", "Esc"), ("PageUp", "PgUp"), ("PageDown", "PgDn"),
    ("ShiftLeft", "Shift"), ("ShiftRight", "R Shift"), ("ControlLeft", "Ctrl"), ("ControlRight", "R Ctrl"),
    ("Colon", ":"), ("Semicolon", ";"), ("Comma", ","), ("Period", "."),
    ("Minus", "-"), ("Plus", "+"), ("Equals", "="),
    ("Slash", "/"), ("Backslash", "\\"), ("Pipe", "|"),
    ("Questionmark", "?"), ("Exclamationmark", "!"), ("Backtick", "`"), ("Quote", "'"),
    ("OpenBracket", "["), ("CloseBracket", "]"),
    ("OpenCurlyBracket", "{"), ("CloseCurlyBracket", "}"),
];

impl Language {
    /// From a locale such as `es-MX`.
    pub(crate) fn of_locale(locale: &str) -> Self {
        if locale.split(['-', '_', '.']).next() == Some("es") {
            Self::Spanish
        } else {
            Self::English
        }
    }

    pub(crate) fn code(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Spanish => "es",
        }
    }

    pub(crate) fn other(self) -> Self {
        match self {
            Self::English => Self::Spanish,
            Self::Spanish => Self::English,
        }
    }

    /// A key's name as it is printed on the key.
    pub(crate) fn key_name(self, key: &str) -> &str {
        let phrase = match key {
            "Left" => Phrase::LEFT,
            "Up" => Phrase::UP,
            "Right" => Phrase::RIGHT,
            "Down" => Phrase::DOWN,
            "Enter" => Phrase::ENTER_KEY,
            "Space" => Phrase::SPACE_KEY,
            "Backspace" => Phrase::BACKSPACE_KEY,
            _ => {
                let short = SHORT_KEY_NAMES.iter().find(|(name, _)| *name == key);
                return short.map_or(key, |(_, short)| short);
            }
        };
        phrase.words(self)
    }
}

/// One thing to say, in each language.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Phrase(&'static [&'static str; 2]);

/// Declares phrases, each as its name, its English and its Spanish.
macro_rules! declare {
    ($($name:ident $english:literal $spanish:literal)+) => {
        impl Phrase {
            $(pub(crate) const $name: Self = Self(&[$english, $spanish]);)+
        }

        #[test]
        fn both_languages_take_the_same_values() {
            for Phrase([english, spanish]) in [$(Phrase::$name),+] {
                assert_eq!(english.matches("{}").count(), spanish.matches("{}").count(), "{english}");
            }
        }
    };
}
use declare;

impl Phrase {
    pub(crate) fn words(self, language: Language) -> &'static str {
        self.0[language as usize]
    }

    /// Puts a value in place of each `{}`.
    pub(crate) fn fill(self, language: Language, values: &[&dyn Display]) -> String {
        let values = values.iter().map(ToString::to_string).chain([String::new()]);
        self.words(language)
            .split("{}")
            .zip(values)
            .map(|(words, value)| words.to_owned() + &value)
            .collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_value_that_looks_like_a_blank_stays_text() {
        assert_eq!(Phrase::PAGE.fill(Language::English, &[&"{}", &2]), "Page {} of 2");
    }
}
