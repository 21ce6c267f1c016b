//! Level files, and the game files that they build on.

use crate::game::AnyGame;
use crate::grid::Grid;
use crate::settings::{PUSH_KEYS, Settings};
use crate::{
    Entry, GAMES, Game, GameTitle, Loaded, Problem, Reader, Source, plan, platform, toml_file,
};
use levelproof_push::{Goal, Level, Thing};
use levelproof_source::{Fix, Spanned, nearest_name, parse_toml, suggest};
use serde::Deserialize;
use serde::de::IgnoredAny;
use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;

/// How many game files may build on one another.
const LONGEST_CHAIN: usize = 16;

/// The key that decides which others a file may have.
#[derive(Deserialize)]
struct GameKey {
    game: Option<Spanned<String>>,
}

type TopKeys = BTreeMap<Spanned<String>, IgnoredAny>;

impl Reader<'_> {
    pub(crate) fn level_file(&self, path: &Path, source: &Arc<Source>) -> Result<Loaded, Problem> {
        let level = match self.base_game(path, source, 0)? {
            AnyGame::Push(game) => {
                self.push_level(source, Arc::unwrap_or_clone(game)).map(Loaded::Push)
            }
            AnyGame::Platform(game) => {
                platform::level_file(source, Arc::unwrap_or_clone(game), self).map(Loaded::from)
            }
            AnyGame::Plan(game) => plan::level_file(source, Arc::unwrap_or_clone(game), self.rules)
                .map(|entry| Loaded::Plan(entry.into())),
        };
        Ok(level?.with_missing_letters(source))
    }

    fn push_level(&self, source: &Arc<Source>, mut game: Game) -> Result<Entry, Problem> {
        let settings: Settings = toml_file::body(source)?;
        settings.apply(&mut game, source, self.rules)?;
        let game = Arc::new(game);
        let (map, locate) = map_of(source, settings.map.as_ref())?;
        let grid = Grid::from_text(source, map, locate, Level::check_size)?;
        let dots: Vec<_> =
            grid.rows.iter().flatten().filter(|mark| mark.0 == '.').map(|mark| mark.1).collect();
        let entry = grid.into_entry(source, &game, &game.settings.legend, settings.title)?;
        if dots_are_meant_as_targets(&entry, dots.len()) {
            return Err(source
                .problem(dots[0], "`.` is floor in a level file, so the crates have no targets")
                .help("mark targets with `o`, or add `\".\" = \"target\"` under [legend]"));
        }
        Ok(entry)
    }

    /// A built-in game, or the game file at `name` from `folder`. `blame` says where `name` is written.
    pub(crate) fn game_named(
        &self,
        name: &str,
        folder: &Path,
        depth: usize,
        blame: impl Fn(String) -> Problem,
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
        let mut game = match self.base_game(&path, &source, depth + 1)? {
            AnyGame::Push(mut game) => {
                let settings: Settings = toml_file::body(&source)?;
                settings.apply(Arc::make_mut(&mut game), &source, self.rules)?;
                AnyGame::Push(game)
            }
            AnyGame::Platform(game) => AnyGame::Platform(
                platform::game_file(&source, Arc::unwrap_or_clone(game), self)?.into(),
            ),
            AnyGame::Plan(game) => AnyGame::Plan(
                plan::game_file(&source, Arc::unwrap_or_clone(game), self.rules)?.into(),
            ),
        };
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
        self.game_named(name.get_ref(), folder, depth, |cause| {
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
        let keys: TopKeys = parse_toml(source)?;
        let game = self.game_at(path, source, depth)?;
        let mut game = game.ok_or_else(|| no_game(source, &keys))?;
        refuse_misplaced(source, &keys, &game)?;
        game.texts_mut().push(source.text().into());
        if let Some(changes) = self.guide_changes(path, source)? {
            let guide = game.guide_mut();
            *guide = changes.over(guide)?;
        }
        Ok(game)
    }
}

fn no_game(source: &Source, keys: &TopKeys) -> Problem {
    if let Some(key) = keys.keys().find(|key| nearest_name(key.get_ref(), ["game"]).is_some()) {
        let problem = source.problem(key.span().start, format!("unknown key `{key}`"));
        return problem.help("did you mean `game`?");
    }
    let help = format!("add a line such as `game = \"aventura\"`; {}", suggest("", GAMES));
    source.problem(0, "the file does not say which game it belongs to").help(help)
}

/// Refuses the keys of the other kind of game, and pieces with no map to put them in.
fn refuse_misplaced(source: &Source, keys: &TopKeys, game: &AnyGame) -> Result<(), Problem> {
    let refuse = |names: &[&str], reason: &str| {
        let key = keys.keys().find(|key| names.contains(&key.get_ref().as_str()));
        key.map_or(Ok(()), |key| Err(source.problem(key.span().start, format!("`{key}` {reason}"))))
    };
    match game {
        AnyGame::Plan(_) => {
            refuse(&["map", "legend"], "has no place in a plan, which has only rooms")
        }
        AnyGame::Push(game) => refuse(
            &[platform::GAME_KEYS, platform::LEVEL_KEYS].concat(),
            &format!("is a key of platform games, and `{}` is a push game", game.name),
        ),
        AnyGame::Platform(game) => {
            let name = game.name;
            refuse(PUSH_KEYS, &format!("is a key of push games, and `{name}` is a platform game"))?;
            // A misspelt `map` is better reported as that.
            if keys.keys().any(|key| nearest_name(key.get_ref(), ["map"]).is_some()) {
                return Ok(());
            }
            refuse(platform::LEVEL_KEYS, "belongs in a level, and this file has no `map`")
        }
    }
}

/// A level file's map, and a way from an offset in it to one in the file.
pub(crate) fn map_of<'a>(
    source: &Source,
    map: Option<&'a Spanned<String>>,
) -> Result<(&'a str, impl Fn(usize) -> usize + use<>), Problem> {
    let map = map.ok_or_else(|| {
        Problem::new(source.name(), "there is no `map`, so this is a game file and not a level")
            .help("add a map, or name this file with --game or in a level's `game`")
    })?;
    Ok((map.get_ref(), written_offsets(source, map)))
}

/// Whether a board was pasted from a Sokoban collection: it has a dot for each loose crate, and no
/// free target.
fn dots_are_meant_as_targets(entry: &Entry, dots: usize) -> bool {
    let level = &entry.level;
    let count_alone =
        |thing, other| level.find(thing).filter(|&at| !level.holds(at, other)).count();
    level.rules().goal == Goal::Targets
        && dots > 0
        && dots == count_alone(Thing::Crate, Thing::Target)
        && count_alone(Thing::Target, Thing::Crate) == 0
}

/// From an offset in a TOML string's value to one in the file. Escapes make the two differ, and
/// then all point at the string's start.
fn written_offsets(source: &Source, string: &Spanned<String>) -> impl Fn(usize) -> usize + use<> {
    let span = string.span();
    let written = &source.text()[span.clone()];
    let quotes = if written.starts_with("'''") || written.starts_with("\"\"\"") { 3 } else { 1 };
    let inside = written.get(..written.len().saturating_sub(quotes)).unwrap_or_default();
    let verbatim = inside
        .strip_suffix(string.get_ref().as_str())
        .map(str::len)
        .filter(|&lead| lead <= quotes + 1);
    move |offset| span.start + verbatim.map_or(0, |lead| lead + offset)
}
