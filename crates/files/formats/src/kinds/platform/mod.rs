//! Platform levels.
//!
//! `settings` has their games, which `game_file` changes by a file's `keys`. `text_map` and `from_map`
//! each lay a map out as a blueprint. Both then hand it to `builder`, which adds the start, the goal
//! and the tables, and makes the level.

mod box_index;
mod boxes;
mod builder;
mod codex;
mod controller;
mod formula;
mod from_map;
mod game_file;
mod keyed_pieces;
mod keys;
mod ladders;
mod movement;
mod scenery;
mod schema;
mod settings;
mod sketch;
mod text_map;
mod thing;
mod units;
mod unknowns;
mod values;

pub use builder::UsualWatcher;
pub use controller::{Scripted, Tunable};
pub(crate) use from_map::{MapLayout, tile_of};
pub(crate) use movement::WALL_JUMP;
pub use scenery::Scenery;
pub use settings::PlatformSettings;
pub(crate) use settings::{IgnoredScript, PlayerScene};
pub(crate) use thing::Thing;

use super::level_kind::{BuiltInGame, FileContext, LevelKind};
use super::map_levels::MapLevels;
use super::schema::{file_schema, legend_entry_schema};
use super::sketch::{Look, MapSketch, Sketch};
use crate::campaign::Codex;
use crate::legend::known_marks;
use crate::level::Digest;
use crate::map::{LevelName, MapElement, MapLegend, MapProject, Prototype};
use crate::text::{LANGUAGES, MissingLetters};
use crate::{Entry, Game, Inventory};
use from_map::ProjectSpaces;
use keys::Keys;
use levelproof_platform::{Blueprint, Inputs, InputsError, Level, Movement};
use levelproof_source::{Problem, Source};
use serde_json::Value;
use std::sync::Arc;

/// A platform level, and all that its file says about it.
pub type PlatformEntry = Entry<Level, PlatformSettings>;

impl LevelKind for PlatformSettings {
    type Level = Level;

    const NAME: &str = "platform";
    const GAMES: &[BuiltInGame<Self>] = &[
        ("sunlight", || Game::platformer("sunlight", Movement::SUNLIGHT)),
        ("jumper", || Game::platformer("jumper", Movement::JUMPER)),
    ];
    const HAS_MAP: bool = true;
    const GAME_KEYS: &[&str] = &[
        "tile",
        "start",
        "movement",
        "controller",
        "player",
        "ignore_scripts",
        "exports",
        "actions",
        "charge",
        "watcher_warning",
        "threat_budget",
        "codex",
        "join_levels",
        "sky",
        "ladders_through_floors",
        "keeps_progress_on_death",
        "other_moves",
        "per_level",
    ];
    const LEVEL_KEYS: &[&str] = &[
        "route",
        "minutes",
        "bays",
        "refuges",
        "walls",
        "lights",
        "platforms",
        "watchers",
        "clues",
        "terminals",
        "relays",
        "landmarks",
        "rooms",
        "prompts",
    ];

    fn read_game_file(
        game: &mut Game<Self>,
        source: &Source,
        context: FileContext,
    ) -> Result<(), Problem> {
        Keys::read_over(game, source, context).map(drop)
    }

    fn read_level_file(
        mut game: Game<Self>,
        source: &Arc<Source>,
        context: FileContext,
    ) -> Result<PlatformEntry, Problem> {
        let keys = Keys::read_over(&mut game, source, context)?;
        text_map::read_level_file(game, &keys, source)
    }

    fn sketch_level_file(
        mut game: Game<Self>,
        source: &Source,
        context: FileContext,
    ) -> Result<Sketch, Problem> {
        let keys = Keys::read_over(&mut game, source, context)?;
        text_map::sketch(&game.settings, &keys, source)
    }

    fn schema(lint_rules: &[&str]) -> Value {
        let mut schema = file_schema::<Keys>(Some(legend_entry_schema::<Thing>()), lint_rules);
        schema::add_pieces_and_moves(&mut schema);
        schema
    }

    fn has_text_grids(&self) -> bool {
        true
    }

    /// A platform map is open to the sky, so a row need have no wall.
    fn is_grid_row(&self, line: &str) -> bool {
        known_marks(&self.legend, line).is_some_and(|known| known > 2)
    }

    fn read_text_grid(
        game: &Arc<Game<Self>>,
        source: &Arc<Source>,
    ) -> Result<PlatformEntry, Problem> {
        text_map::read_text_grid(game, source)
    }

    fn map_legend(&self) -> Option<&dyn MapLegend> {
        Some(&self.selector_entries)
    }

    fn is_table_for(&self, table: &str, level: LevelName) -> bool {
        self.per_level().any(|own| own.name == table && own.is_for(level))
    }

    fn read_maps(game: &Arc<Game<Self>>, project: &MapProject) -> MapLevels {
        ProjectSpaces::new(project, &game.settings).levels(game)
    }

    fn sketch_map(game: &Game<Self>, project: &MapProject, index: usize) -> Option<MapSketch> {
        ProjectSpaces::new(project, &game.settings).sketch(game, index)
    }

    fn inventory(
        &self,
        project: &MapProject,
        index: usize,
        scene_elements: Option<&[MapElement<Prototype>]>,
    ) -> Option<Inventory> {
        ProjectSpaces::new(project, self).inventory(self, index, scene_elements)
    }

    fn fingerprint(level: &Level) -> String {
        level.fingerprint()
    }

    fn add_to_digest(entry: &PlatformEntry, digest: &mut Digest) {
        let mut blueprint = entry.level.blueprint().clone();
        for thing in std::mem::take(&mut blueprint.unmodelled) {
            digest.add_unknown(&thing.unknown);
            digest.add(thing.areas);
        }
        // The level's own fingerprint stands for it.
        blueprint.controller = None;
        digest.add(blueprint);
        entry.hidden_ground.iter().for_each(|ground| digest.add(ground.shapes()));
    }

    fn check_letters(entry: &PlatformEntry, missing: &mut MissingLetters) {
        missing.add_texts("title", &entry.title);
        let Blueprint { notes, terminals, clues, codex, .. } = entry.level.blueprint();
        let titles = notes.rooms.iter().flat_map(|room| &room.title).map(|words| ("title", words));
        let prompts = notes.prompts.iter().map(|prompt| ("prompt", &prompt.text));
        let hints = terminals.iter().flat_map(|it| &it.hint).map(|words| ("hint", words));
        for (what, words) in titles.chain(prompts).chain(hints) {
            LANGUAGES.iter().for_each(|language| missing.add(what, words.get(language)));
        }
        for terminal in terminals {
            missing
                .add("word", &String::from_iter(terminal.glyphs.iter().map(|&(_, letter)| letter)));
        }
        for clue in clues {
            missing.add("clue", &clue.letter.to_string());
        }
        for (_, letter) in codex {
            missing.add("codex", &letter.to_string());
        }
    }

    fn derived_settings(entry: &PlatformEntry) -> Vec<(String, String)> {
        controller::script_settings(entry)
    }

    fn pass_codex(entry: &mut PlatformEntry, codex: &mut Codex) -> Result<(), Problem> {
        codex::pass_through(entry, codex)
    }

    fn look(entry: &PlatformEntry) -> Option<Look> {
        let level = Arc::new(entry.level.clone());
        Some(Look::Platform { level, theme: entry.game.settings.theme, has_start: true })
    }

    /// A level file's tables add pieces besides its cells. The size of an editor's file says little
    /// about that of one of its levels.
    fn size(entry: &PlatformEntry) -> usize {
        entry.cell_count() + if entry.is_drawn() { 0 } else { entry.file.text().len() }
    }
}

impl PlatformEntry {
    /// A platform level. `name` stands in for that of a file.
    pub fn of_platform(name: &str, level: Level, theme: Scenery) -> Self {
        let mut game = Game::platformer("jumper", level.blueprint().movement);
        game.settings.tile = level.blueprint().tile;
        game.settings.theme = theme;
        Self::fileless(name, game, level)
    }
}

/// Reads held buttons and words, such as `R*33 RJ*12 !SUN`.
pub fn read_platform_inputs(source: &Source) -> Result<Inputs, Problem> {
    source.text().parse().map_err(|error: InputsError| source.problem(error.offset, error))
}
