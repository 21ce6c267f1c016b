//! Push puzzles, such as Sokoban.
//!
//! `settings` has their games, which a file's `keys` change. `text_map` and `from_map` each fill a
//! grid of cells, and `builder` makes the level of that.

mod builder;
mod from_map;
mod inputs;
mod keys;
mod settings;
mod text_map;

pub(crate) use builder::too_large;
pub use inputs::read_inputs;
pub(crate) use settings::PushLegend;
pub use settings::{PushSettings, Theme};

use super::Loaded;
use super::level_kind::{BuiltInGame, FileContext, LevelKind};
use super::map_levels::MapLevels;
use super::schema::{file_schema, legend_entry_schema};
use super::sketch::{Look, MapSketch, Sketch};
use crate::legend::{LegendThing, known_marks};
use crate::level::{Digest, MarkGrid};
use crate::map::{LegendMatcher, MapElement, MapLegend, MapProject, Prototype};
use crate::text::MissingLetters;
use crate::{Entry, Game, Inventory};
use keys::Keys;
use levelproof_push::{Cell, Goal, Level, Thing};
use levelproof_source::{Problem, Source};
use serde_json::Value;
use std::sync::Arc;

impl LevelKind for PushSettings {
    type Level = Level;

    const NAME: &str = "push";
    const GAMES: &[BuiltInGame<Self>] =
        &[("aventura", Game::aventura), ("kick", Game::kick), ("sokoban", Game::sokoban)];
    const HAS_MAP: bool = true;
    const GAME_KEYS: &[&str] = &["budget", "push"];

    fn read_game_file(
        game: &mut Game,
        source: &Source,
        context: FileContext,
    ) -> Result<(), Problem> {
        Keys::read_over(game, source, context.lint_rules).map(drop)
    }

    fn read_level_file(
        mut game: Game,
        source: &Arc<Source>,
        context: FileContext,
    ) -> Result<Entry, Problem> {
        let keys = Keys::read_over(&mut game, source, context.lint_rules)?;
        text_map::read_level_file(game, keys, source)
    }

    fn sketch_level_file(
        mut game: Game,
        source: &Source,
        context: FileContext,
    ) -> Result<Sketch, Problem> {
        let keys = Keys::read_over(&mut game, source, context.lint_rules)?;
        text_map::sketch(&game.settings, &keys, source)
    }

    fn schema(lint_rules: &[&str]) -> Value {
        file_schema::<Keys>(Some(legend_entry_schema::<Thing>()), lint_rules)
    }

    /// In a game of crates and targets, a `.txt` file is a Sokoban collection.
    fn has_text_grids(&self) -> bool {
        self.rules.goal == Goal::Npc
    }

    /// A push map is walled in, so each row has two walls.
    fn is_grid_row(&self, line: &str) -> bool {
        line.matches('#').nth(1).is_some() && known_marks(&self.legend, line).is_some()
    }

    fn read_text_grid(game: &Arc<Game>, source: &Arc<Source>) -> Result<Entry, Problem> {
        let grid = MarkGrid::of_file(source, Level::check_size)?;
        grid.into_entry(source, game, &game.settings.legend, None)
    }

    fn map_legend(&self) -> Option<&dyn MapLegend> {
        Some(&self.selector_entries)
    }

    fn read_maps(game: &Arc<Game>, project: &MapProject) -> MapLevels {
        let matcher = LegendMatcher::new(&game.settings.selector_entries);
        MapLevels::build(project, &project.each_alone(), &matcher, &|space| {
            from_map::build_level(space.first(), game, &matcher).map(Loaded::from)
        })
    }

    fn sketch_map(game: &Game, project: &MapProject, index: usize) -> Option<MapSketch> {
        from_map::sketch_level(project.maps.get(index)?.as_ref().ok()?, &game.settings)
    }

    fn inventory(
        &self,
        project: &MapProject,
        index: usize,
        _: Option<&[MapElement<Prototype>]>,
    ) -> Option<Inventory> {
        Some(from_map::inventory(project.maps.get(index)?.as_ref().ok()?, self))
    }

    fn fingerprint(level: &Level) -> String {
        level.fingerprint()
    }

    fn add_to_digest(entry: &Entry, digest: &mut Digest) {
        let settings = &entry.game.settings;
        digest.add((entry.level.budget(), settings.spare_moves, settings.max_enemies));
        settings.guesses().for_each(|guess| digest.add_unknown(&guess));
        for (unknown, places) in &entry.unnamed {
            digest.add_unknown(unknown);
            digest.add(places);
        }
    }

    fn check_letters(entry: &Entry, missing: &mut MissingLetters) {
        missing.add_texts("title", &entry.title);
    }

    /// `--budget` may have taken the place of the written one.
    fn derived_settings(entry: &Entry) -> Vec<(String, String)> {
        Vec::from_iter(entry.level.budget().map(|moves| ("budget".to_owned(), moves.to_string())))
    }

    fn look(entry: &Entry) -> Option<Look> {
        let level = &entry.level;
        let cell = |column, row| {
            let at = Cell { column, row };
            Thing::ALL.into_iter().filter(|&thing| level.holds(at, thing)).collect()
        };
        let row = |row| (0..level.width()).map(|column| cell(column, row)).collect();
        let cells = (0..level.height()).map(row).collect();
        Some(Look::Push { cells, theme: entry.game.settings.theme })
    }

    fn size(entry: &Entry) -> usize {
        entry.cell_count()
    }
}

impl LegendThing for Thing {
    const ALL: &[Self] = &Self::ALL;

    fn name(self) -> &'static str {
        self.name()
    }
}

impl Entry {
    /// A push level. `name` stands in for that of a file.
    pub fn of_push(name: &str, level: Level, theme: Theme) -> Self {
        let mut game = Game::aventura();
        game.settings.rules = level.rules();
        game.settings.theme = theme;
        Self::fileless(name, game, level)
    }
}

impl Loaded {
    /// The push level, for a job that has no other kind.
    pub fn into_push(self) -> Result<Entry, Problem> {
        match self {
            Self::Push(entry) => Ok(entry),
            other => Err(Problem::new(other.source(), "this is not a push level")),
        }
    }
}
