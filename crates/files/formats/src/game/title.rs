//! What a whole game is called, when it is not a campaign that says so.

use crate::Text;
use crate::text::{MissingLetters, font_warning};
use levelproof_source::{Problem, Source, parse_toml};
use serde::Deserialize;
use serde::de::IgnoredAny;
use std::path::Path;

/// A game's name for its players.
#[derive(Clone, Debug)]
pub struct GameTitle {
    /// The name.
    pub text: Text,
    /// Warnings of what the font cannot show of it.
    pub missing_letters: Vec<Problem>,
}

/// The keys that say whether a file gives a whole game a title.
#[derive(Deserialize)]
struct TitleKeys {
    title: Option<Text>,
    map: Option<IgnoredAny>,
}

impl GameTitle {
    /// A game file's. If the file has a map, its title is only that level's.
    pub(crate) fn of_game_file(source: &Source) -> Option<Self> {
        let TitleKeys { title, map } = parse_toml(source).ok()?;
        let text = title.filter(|title| map.is_none() && !title.english().trim().is_empty())?;
        let mut missing = MissingLetters::new(source);
        missing.add_texts("title", [&text]);
        Some(Self { missing_letters: missing.take(), text })
    }

    /// One that is made from the name of a file or folder.
    pub fn of_path(name: &str, path: &Path) -> Self {
        Self::plain(name, |cause| Problem::new(path.display(), cause))
    }

    /// A title in one language. `place` turns the cause of a warning into a problem.
    pub(crate) fn plain(name: &str, place: impl FnOnce(String) -> Problem) -> Self {
        let missing_letters = font_warning("title", name, place).into_iter().collect();
        Self { text: Text::Plain(name.to_owned()), missing_letters }
    }
}
