//! Plans: graphs of rooms, with no map.

mod builder;
mod keys;
mod names;
mod part;
mod route;
mod terms;

pub use part::Part;
pub use route::read_route;

use super::level_kind::{BuiltInGame, FileContext, LevelKind};
use super::schema::file_schema;
use crate::level::{Digest, TopKeys};
use crate::{Entry, Game, Guide, toml_file};
use keys::Keys;
use levelproof_plan::Plan;
use levelproof_source::{Place, Problem, Source};
use serde_json::Value;
use std::sync::Arc;

/// A plan's game has nothing but its guide and its severities.
#[derive(Clone, Copy, Debug)]
pub struct PlanSettings;

/// A plan, and all that its file says about it.
pub type PlanEntry = Entry<Plan, PlanSettings>;

impl PlanEntry {
    /// Where a part is written.
    pub fn place_of(&self, part: Part) -> Option<Place> {
        let (column, row) = part.cell();
        self.place_at(column, row)
    }
}

impl LevelKind for PlanSettings {
    type Level = Plan;

    const NAME: &str = "plan";
    const GAMES: &[BuiltInGame<Self>] =
        &[("plan", || Game::built_in("plan", Guide::default(), Self))];

    fn refuse_misplaced_keys(_: &Game<Self>, keys: &TopKeys) -> Result<(), Problem> {
        keys.refuse(&["map", "legend"], "has no place in a plan, which has only rooms")
    }

    fn read_game_file(
        game: &mut Game<Self>,
        source: &Source,
        context: FileContext,
    ) -> Result<(), Problem> {
        let keys: Keys = toml_file::body(source)?;
        game.set_severities(&keys.lints, source, context.lint_rules)
    }

    fn read_level_file(
        mut game: Game<Self>,
        source: &Arc<Source>,
        context: FileContext,
    ) -> Result<PlanEntry, Problem> {
        let keys: Keys = toml_file::body(source)?;
        game.set_severities(&keys.lints, source, context.lint_rules)?;
        if keys.rooms.is_empty() {
            return Err(Problem::new(source.name(), "the plan has no rooms")
                .help("add a [[rooms]] table with a `name`"));
        }
        let (outline, links) = builder::outline(source, &game.guide, &keys)?;
        let rooms = keys.rooms.iter().map(|room| room.name.span().start).collect();
        let biomes = keys.biomes.iter().map(|biome| biome.name.span().start).collect();
        let offsets = part::part_offsets(rooms, links, biomes);
        Ok(Entry::new(source, &Arc::new(game), keys.title, Plan::new(outline), offsets))
    }

    fn schema(lint_rules: &[&str]) -> Value {
        file_schema::<Keys>(None, lint_rules)
    }

    fn add_to_digest(entry: &PlanEntry, digest: &mut Digest) {
        digest.add(&entry.level);
    }
}
