//! The game that a generated file builds on. The file is read back through the real reader, so what
//! is proved is what is written.

use levelproof_design::RULE_NAMES;
use levelproof_formats::{Files, Game, Loaded, Problem, Reader, Target};
use levelproof_source::toml_string;
use std::fmt;
use std::path::Path;
use std::sync::Arc;

/// What messages call a level that is not yet saved.
const UNSAVED_LEVEL: &str = "generated level.toml";

/// The game that generated files build on: a built-in one, or a game file.
#[derive(Clone)]
pub struct BaseGame {
    name: String,
    /// What a level file's `game` says.
    written: String,
    files: Option<Arc<dyn Files + Send>>,
}

impl BaseGame {
    /// A built-in game.
    pub fn built_in(name: &str) -> Self {
        Self { name: name.to_owned(), written: name.to_owned(), files: None }
    }

    /// A built-in game, or the path of a game file among `files`.
    pub fn among(files: impl Files + Send + 'static, name: &str) -> Self {
        Self { files: Some(Arc::new(files)), ..Self::built_in(name) }
    }

    /// Sets the path that leads to the game from where the level will be saved.
    #[must_use]
    pub fn written_as(self, path: &str) -> Self {
        Self { written: path.to_owned(), ..self }
    }

    /// Its name or path, as it was given.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// A level file's `game = "…"`, with its line end.
    pub fn game_line(&self) -> String {
        game_line(&self.written)
    }

    /// Whether it is a built-in game, and not a file.
    pub fn is_built_in(&self) -> bool {
        Reader::of_toml(&WithUnsavedLevel { text: "", others: None }, &[])
            .with_game(&self.name)
            .is_ok()
    }

    /// The game itself, if it is a push game.
    pub fn push_game(&self) -> Result<Option<Arc<Game>>, Problem> {
        self.with_reader(|reader| reader.push_game().cloned())
    }

    pub(crate) fn is_platformer(&self) -> Result<bool, Problem> {
        self.with_reader(|reader| reader.platform_game().is_some())
    }

    fn with_reader<T>(&self, read: impl FnOnce(&Reader) -> T) -> Result<T, Problem> {
        let files = WithUnsavedLevel { text: "", others: self.files.as_deref() };
        Ok(read(&Reader::of_toml(&files, &RULE_NAMES).with_game(&self.name)?))
    }

    /// Reads the text of a level file, which has this game's [`BaseGame::game_line`].
    pub fn read_back(&self, text: &str) -> Result<Loaded, Problem> {
        let text = text.replacen(&self.game_line(), &game_line(&self.name), 1);
        let files = WithUnsavedLevel { text: &text, others: self.files.as_deref() };
        let read = Reader::of_toml(&files, &RULE_NAMES).read(&Target::new(UNSAVED_LEVEL, None));
        read.levels
            .into_iter()
            .next()
            .unwrap_or_else(|| Err(Problem::new(UNSAVED_LEVEL, "no level")))
    }
}

impl fmt::Debug for BaseGame {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.debug_tuple("BaseGame").field(&self.name).finish()
    }
}

fn game_line(name: &str) -> String {
    format!("game = {}\n", toml_string(name))
}

/// Some files, and one more level that is only in memory.
struct WithUnsavedLevel<'a> {
    text: &'a str,
    others: Option<&'a (dyn Files + Send + 'static)>,
}

impl Files for WithUnsavedLevel<'_> {
    fn bytes(&self, path: &Path) -> Result<Vec<u8>, Problem> {
        match self.others {
            _ if path == Path::new(UNSAVED_LEVEL) => Ok(self.text.as_bytes().to_vec()),
            Some(others) => others.bytes(path),
            None => Err(Problem::new(path.display(), "no such file or folder")),
        }
    }
}
