//! All that the readers ask of a kind of level.

use super::KINDS;
use super::map_levels::MapLevels;
use super::sketch::{Look, MapSketch, Sketch};
use crate::campaign::Codex;
use crate::level::{Digest, TopKeys};
use crate::map::{LevelName, MapElement, MapLegend, MapProject, Prototype};
use crate::text::MissingLetters;
use crate::{Entry, Game, Inventory};
use levelproof_source::{Files, Problem, Source};
use serde_json::Value;
use std::sync::Arc;

/// The entry of a level of kind `K`.
pub(crate) type EntryOf<K> = Entry<<K as LevelKind>::Level, K>;

/// The name of a built-in game, and the function that makes it.
pub(crate) type BuiltInGame<K> = (&'static str, fn() -> Game<K>);

/// What reading a level or game file needs besides its text.
#[derive(Clone, Copy)]
pub(crate) struct FileContext<'a> {
    /// For the other files that it names, such as a controller's script.
    pub(crate) files: &'a dyn Files,
    /// The names that its `[lints]` may use.
    pub(crate) lint_rules: &'a [&'a str],
}

/// A kind of level, implemented by the type of its games' [`settings`](Game::settings).
///
/// A kind must have built-in games, read its own TOML files, and hash its levels. All else has a
/// default, for a kind that has no map.
///
/// A kind is added in this crate, since [`Loaded`] has a variant for each.
pub trait LevelKind: Clone + 'static {
    /// The level that its prover takes.
    type Level;

    /// The word for it in messages, and the name of its [`schema`](crate::schema()).
    const NAME: &str;
    /// Its built-in games, on one of which every game file builds.
    const GAMES: &[BuiltInGame<Self>];
    /// Whether its levels are maps of cells.
    const HAS_MAP: bool = false;
    /// The top-level keys that only its files have, and that a game file may set.
    const GAME_KEYS: &[&str] = &[];
    /// The top-level keys that only its files have, and only beside a `map`.
    const LEVEL_KEYS: &[&str] = &[];

    // Our own TOML files.

    /// Refuses keys that belong to another kind, or to a level if the file is a game file. This
    /// says more than that they are unknown.
    fn refuse_misplaced_keys(game: &Game<Self>, keys: &TopKeys) -> Result<(), Problem> {
        for other in KINDS.iter().filter(|other| other.name != Self::NAME) {
            let (theirs, name, own) = (other.name, game.name, Self::NAME);
            let reason = format!("is a key of {theirs} games, and `{name}` is a {own} game");
            keys.refuse(&[other.game_keys, other.level_keys].concat(), &reason)?;
        }
        // A misspelt `map` is better reported as that.
        if keys.like("map").is_some() {
            return Ok(());
        }
        keys.refuse(Self::LEVEL_KEYS, "belongs in a level, and this file has no `map`")
    }

    /// Lays a game file's keys over the game that it builds on.
    fn read_game_file(
        game: &mut Game<Self>,
        source: &Source,
        context: FileContext,
    ) -> Result<(), Problem>;

    /// Reads a level file, whose keys may change its game too.
    fn read_level_file(
        game: Game<Self>,
        source: &Arc<Source>,
        context: FileContext,
    ) -> Result<EntryOf<Self>, Problem>;

    /// Reads a level file for the editor, passing over faults in its map.
    fn sketch_level_file(
        _game: Game<Self>,
        source: &Source,
        _context: FileContext,
    ) -> Result<Sketch, Problem> {
        Err(Problem::new(source.name(), format!("a {} has no map to draw on", Self::NAME))
            .help("edit its text, with `check --watch` beside it"))
    }

    /// The JSON Schema of its level and game files.
    fn schema(lint_rules: &[&str]) -> Value;

    // Text files that are nothing but rows of marks.

    /// Whether this game takes a `.txt` file for one map in its own marks.
    fn has_text_grids(&self) -> bool {
        false
    }

    /// Whether a line could be a row of such a map. This tells maps from notes in a folder.
    fn is_grid_row(&self, _line: &str) -> bool {
        false
    }

    /// Reads such a map.
    fn read_text_grid(
        _game: &Arc<Game<Self>>,
        source: &Arc<Source>,
    ) -> Result<EntryOf<Self>, Problem> {
        Err(has_no_map(Self::NAME, source))
    }

    // The maps of Tiled, LDtk, Godot and the JSON form.

    /// The entries of this game's legend that select tiles and objects.
    fn map_legend(&self) -> Option<&dyn MapLegend> {
        None
    }

    /// Whether this game has a `[per_level]` table of this name, and that is for `level`.
    fn is_table_for(&self, _table: &str, _level: LevelName) -> bool {
        false
    }

    /// Builds the levels of a file's maps.
    fn read_maps(_game: &Arc<Game<Self>>, project: &MapProject) -> MapLevels {
        let first = project.maps.iter().flatten().take(1);
        let levels = first.map(|map| Err(has_no_map(Self::NAME, &map.source))).collect();
        MapLevels { levels, warnings: Vec::new() }
    }

    /// As much as can be drawn of the level with an index among those, even if it is refused.
    fn sketch_map(_game: &Game<Self>, _project: &MapProject, _index: usize) -> Option<MapSketch> {
        None
    }

    /// The tiles and objects of that level, with the legend's line for each. A scene's map leaves
    /// some objects out, so its importer gives them all as `scene_elements`.
    fn inventory(
        &self,
        _project: &MapProject,
        _index: usize,
        _scene_elements: Option<&[MapElement<Prototype>]>,
    ) -> Option<Inventory> {
        None
    }

    // A level that has been read.

    /// A name for all that affects play in a level, if its prover gives one.
    fn fingerprint(_level: &Self::Level) -> String {
        String::new()
    }

    /// Hashes all that a verdict or a finding can turn on, beyond the fingerprint and what entries
    /// of every kind have. A baseline would hide the findings about anything that is left out.
    fn add_to_digest(entry: &EntryOf<Self>, digest: &mut Digest);

    /// Notes each text of a level's own that a player is shown.
    fn check_letters(_entry: &EntryOf<Self>, _missing: &mut MissingLetters) {}

    /// The settings that are in force but may not be written in its files, as keys and TOML values.
    fn derived_settings(_entry: &EntryOf<Self>) -> Vec<(String, String)> {
        Vec::new()
    }

    /// Gives a level of a campaign what the levels before it have taught, and adds what it teaches.
    fn pass_codex(_entry: &mut EntryOf<Self>, _codex: &mut Codex) -> Result<(), Problem> {
        Ok(())
    }

    /// What the editor draws of a level.
    fn look(_entry: &EntryOf<Self>) -> Option<Look> {
        None
    }

    /// A measure of the memory that a copy of an entry takes, in cells or bytes.
    fn size(entry: &EntryOf<Self>) -> usize {
        entry.file.text().len()
    }
}

/// The problem with a file of maps that is given a game whose `kind` has none.
pub(crate) fn has_no_map(kind: &str, source: &Source) -> Problem {
    let others: Vec<_> = KINDS.iter().filter(|it| it.has_map).map(|it| it.name).collect();
    Problem::new(source.name(), format!("this kind of file holds a map, and a {kind} has none"))
        .help(format!("name a {} game for it", others.join(" or ")))
}
