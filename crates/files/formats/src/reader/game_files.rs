//! Level files, and the chain of game files that each builds on.

use super::Reader;
use crate::guide::GuideChanges;
use crate::kinds::{AnyGame, with_game};
use crate::level::TopKeys;
use crate::nearby::folders_above;
use crate::{GAME_FILE, GAMES, GameTitle, LevelKind, Loaded, Sketch, toml_file};
use levelproof_source::{Fix, Problem, Source, Spanned, nearest_name, parse_toml, suggest};
use serde::Deserialize;
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// How many game files may build on one another.
const LONGEST_CHAIN: usize = 16;

/// The key that decides which others a file may have.
#[derive(Deserialize)]
struct GameKey {
    game: Option<Spanned<String>>,
}

impl Reader<'_> {
    pub(super) fn level_file(&self, path: &Path, source: &Arc<Source>) -> Result<Loaded, Problem> {
        let context = self.file_context();
        let mut level = with_game!(self.base_game(path, source, 0)?, game => {
            Loaded::from(LevelKind::read_level_file(Arc::unwrap_or_clone(game), source, context)?)
        });
        level.check_letters(source);
        Ok(level)
    }

    /// Reads a TOML level file, passing over faults in its map and pieces. Its keys must be sound.
    pub fn sketch(&self, path: &Path) -> Result<Sketch, Problem> {
        let source = self.files.source(path)?;
        toml_file::outline(&source)?;
        with_game!(self.base_game(path, &source, 0)?, game => {
            LevelKind::sketch_level_file(Arc::unwrap_or_clone(game), &source, self.file_context())
        })
    }

    /// A built-in game, or the game file at `name` from `folder`. `blame` says where `name` is written.
    pub(crate) fn game_named(
        &self,
        name: &str,
        folder: &Path,
        depth: usize,
        blame: &dyn Fn(String) -> Problem,
    ) -> Result<AnyGame, Problem> {
        if let Some(game) = AnyGame::built_in(name) {
            return Ok(game);
        }
        if depth == LONGEST_CHAIN {
            let problem = blame(format!(
                "game files build on each other in a circle, or over {LONGEST_CHAIN} deep"
            ));
            return Err(problem.help("make one of them name a built-in game"));
        }
        let path = folder.join(name.replace('\\', "/"));
        let source = self.files.source(&path).map_err(|problem| {
            if name.contains(['.', '/', '\\']) {
                blame(format!("game file {}: {}", problem.file, problem.cause)).help_from(problem)
            } else {
                let is_misspelt = nearest_name(name, GAMES).is_some();
                let has_game_file =
                    matches!(problem.fix(), Some(Fix::UseName(file)) if file.contains(".toml"));
                let unknown = blame(format!("unknown game `{name}`"));
                if has_game_file && !is_misspelt {
                    unknown.help_from(problem)
                } else {
                    unknown.help(suggest(name, GAMES))
                }
            }
        })?;
        toml_file::outline(&source)?;
        let mut game = self.base_game(&path, &source, depth + 1)?;
        let context = self.file_context();
        with_game!(&mut game, game => LevelKind::read_game_file(Arc::make_mut(game), &source, context))?;
        if let Some(title) = GameTitle::of_game_file(&source) {
            game.set_title(title);
        }
        Ok(game)
    }

    /// The game that a file's `game` key names, if it has one.
    pub(crate) fn game_at(
        &self,
        path: &Path,
        source: &Source,
        depth: usize,
    ) -> Result<Option<AnyGame>, Problem> {
        let GameKey { game: Some(name) } = parse_toml(source)? else {
            return Ok(self.game.clone());
        };
        let folder = path.parent().unwrap_or(Path::new(""));
        self.game_named(name.get_ref(), folder, depth, &|cause| {
            source.problem(name.span().start, cause)
        })
        .map(Some)
    }

    /// The game that a file builds on, once it is clear that the file's keys are for that kind.
    pub(crate) fn base_game(
        &self,
        path: &Path,
        source: &Source,
        depth: usize,
    ) -> Result<AnyGame, Problem> {
        let keys = TopKeys::read(source)?;
        let game = self.game_at(path, source, depth)?;
        let mut game = game.ok_or_else(|| no_game(source, &keys))?;
        with_game!(&game, game => LevelKind::refuse_misplaced_keys(game, &keys))?;
        game.add_text(source);
        if let Some(changes) = GuideChanges::read(path, source, self.files)? {
            let guide = game.guide_mut();
            *guide = changes.over(guide)?;
        }
        Ok(game)
    }

    /// The folder of the game file that is nearest a map.
    pub(crate) fn nearest_game_folder(&self, map: &Path) -> Option<PathBuf> {
        folders_above(map).find(|folder| self.files.has(&folder.join(GAME_FILE)))
    }

    /// The game that was given, or else that of the nearest game file.
    pub(crate) fn game_for(&self, map: &Path) -> Result<Option<AnyGame>, Problem> {
        if self.game.is_some() {
            return Ok(self.game.clone());
        }
        let read = |folder: PathBuf| {
            self.game_named(GAME_FILE, &folder, 0, &|cause| Problem::new(map.display(), cause))
        };
        self.nearest_game_folder(map).map(read).transpose()
    }
}

fn no_game(source: &Source, keys: &TopKeys) -> Problem {
    if let Some(key) = keys.like("game") {
        let problem = source.problem(key.span().start, format!("unknown key `{key}`"));
        return problem.help("did you mean `game`?");
    }
    let help = format!("add a line such as `game = \"aventura\"`; {}", suggest("", GAMES));
    source.problem(0, "the file does not say which game it belongs to").help(help)
}
