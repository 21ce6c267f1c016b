//! Level files, and the game files that they build on.

use crate::grid::Grid;
use crate::settings::Settings;
use crate::{Entry, Game, Problem, Reader, Source, suggest, toml_file};
use levelproof_push::{Goal, Thing};
use std::path::Path;
use std::sync::Arc;
use toml::Spanned;

/// How many game files may build on one another.
const LONGEST_CHAIN: usize = 16;

/// Built-in games of kinds that have no engine in this version.
const OTHER_KINDS: [&str; 3] = ["sunlight", "jumper", "plan"];

impl Reader<'_> {
    pub(crate) fn level_file(&self, path: &Path, source: &Arc<Source>) -> Result<Entry, Problem> {
        let settings: Settings = toml_file::parse(source)?;
        let game = Arc::new(self.game_of(&settings, path, source, 0)?);
        let Some(map) = &settings.map else {
            let problem = Problem::new(
                source.name(),
                "there is no `map`, so this is a game file and not a level",
            );
            return Err(
                problem.help("add a map, or name this file with --game or in a level's `game`")
            );
        };
        let offsets = written_offsets(source, map);
        let grid = Grid::from_text(source, map.get_ref(), offsets)?;
        let dots: Vec<_> =
            grid.rows.iter().flatten().filter(|mark| mark.0 == '.').map(|mark| mark.1).collect();
        let entry = grid.into_entry(source, &game, &game.legend, settings.title)?;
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
    ) -> Result<Game, Problem> {
        if let Some(game) = Game::built_in(name) {
            return Ok(game);
        }
        if OTHER_KINDS.contains(&name.to_lowercase().as_str()) {
            return Err(blame(format!("this version cannot read `{name}` levels"))
                .help(suggest("", Game::NAMES)));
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
                Problem {
                    help: problem.help,
                    ..blame(format!("game file {}: {}", problem.file, problem.cause))
                }
            } else {
                let is_misspelt = suggest::nearest(name, Game::NAMES).is_some();
                let game_file = problem.help.filter(|help| !is_misspelt && help.contains(".toml"));
                blame(format!("unknown game `{name}`"))
                    .help(game_file.unwrap_or_else(|| suggest(name, Game::NAMES)))
            }
        })?;
        toml_file::outline(&source)?;
        self.game_of(&toml_file::parse(&source)?, &path, &source, depth + 1)
    }

    /// The game that a file's `game` key names, if it has one.
    pub(crate) fn game_at(
        &self,
        name: Option<&Spanned<String>>,
        path: &Path,
        source: &Source,
        depth: usize,
    ) -> Result<Option<Game>, Problem> {
        let Some(name) = name else { return Ok(self.game.as_deref().cloned()) };
        let folder = path.parent().unwrap_or(Path::new(""));
        self.game_named(name.get_ref(), folder, depth, |cause| {
            source.problem(name.span().start, cause)
        })
        .map(Some)
    }

    fn game_of(
        &self,
        settings: &Settings,
        path: &Path,
        source: &Source,
        depth: usize,
    ) -> Result<Game, Problem> {
        let mut game =
            self.game_at(settings.game.as_ref(), path, source, depth)?.ok_or_else(|| {
                let help = format!(
                    "add a line such as `game = \"aventura\"`; {}",
                    suggest("", Game::NAMES)
                );
                source.problem(0, "the file does not say which game it belongs to").help(help)
            })?;
        settings.apply(&mut game, source, self.rules)?;
        Ok(game)
    }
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
