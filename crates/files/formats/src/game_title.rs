//! What a whole game is called, when it is not a campaign that says so.

use crate::import::godot::{PROJECT_FILE, project_folder, settings_in};
use crate::missing_letters::{MissingLetters, warning};
use crate::with_entry;
use crate::{Files, Loaded, Problem, Source, Text};
use levelproof_source::parse_toml;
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

    /// The name of the Godot project that a scene is in.
    pub fn of_godot_project(scene: &Path, files: &dyn Files) -> Option<Self> {
        let source = files.source(&project_folder(scene, files)?.join(PROJECT_FILE)).ok()?;
        let settings = settings_in(&source).ok()?;
        let name = settings.get("application/config/name")?.text()?.trim();
        let offset = source.text().find("config/name").unwrap_or(0);
        (!name.is_empty()).then(|| Self::plain(name, |cause| source.problem(offset, cause)))
    }

    /// One that is made from the name of a file or folder.
    pub fn of_path(name: &str, path: &Path) -> Self {
        Self::plain(name, |cause| Problem::new(path.display(), cause))
    }

    fn plain(name: &str, place: impl FnOnce(String) -> Problem) -> Self {
        let missing_letters = warning("title", name, place).into_iter().collect();
        Self { text: Text::Plain(name.to_owned()), missing_letters }
    }
}

impl Loaded {
    /// The `title` of its game file, or of one that that builds on.
    pub fn game_title(&self) -> Option<&GameTitle> {
        with_entry!(self, entry => entry.game.title.as_deref())
    }
}
