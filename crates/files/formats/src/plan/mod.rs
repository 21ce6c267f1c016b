//! Plans, their game files, and their routes.

mod draft;
mod keys;
mod register;
mod route;
mod terms;

pub use route::read_route;

use crate::{Entry, Game, Guide, Place, Problem, Source, toml_file};
pub(crate) use keys::Keys;
use levelproof_plan::Plan;
use std::collections::BTreeMap;
use std::sync::Arc;

/// A plan's game has nothing but its guide and its severities.
#[derive(Clone, Copy, Debug)]
pub struct PlanSettings;

/// A plan, and all that its file says about it.
pub type PlanEntry = Entry<Plan, PlanSettings>;

type PlanGame = Game<PlanSettings>;

/// Something in a plan, by its index.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Part {
    Room(usize),
    Link(usize),
    Biome(usize),
}

impl Part {
    /// The column and row that stand for it where a level of another kind has a cell.
    pub fn cell(self) -> (usize, usize) {
        match self {
            Self::Room(index) => (0, index),
            Self::Link(index) => (1, index),
            Self::Biome(index) => (2, index),
        }
    }

    /// The part that a column and row stand for.
    pub fn at(column: usize, row: usize) -> Self {
        [Self::Room, Self::Link, Self::Biome][column.min(2)](row)
    }
}

impl PlanEntry {
    /// Where a part is written.
    pub fn place_of(&self, part: Part) -> Option<Place> {
        let (column, row) = part.cell();
        self.place_at(column, row)
    }
}

impl PlanGame {
    pub(crate) fn plan() -> Self {
        Self {
            name: "plan",
            title: None,
            severities: BTreeMap::new(),
            guide: Guide::default(),
            settings: PlanSettings,
            texts: Vec::new(),
        }
    }
}

/// `game`, with a file's settings laid over it.
pub(crate) fn game_file(
    source: &Source,
    mut game: PlanGame,
    rules: &[&str],
) -> Result<PlanGame, Problem> {
    game.set_severities(&toml_file::body::<Keys>(source)?.lints, source, rules)?;
    Ok(game)
}

pub(crate) fn level_file(
    source: &Arc<Source>,
    mut game: PlanGame,
    rules: &[&str],
) -> Result<PlanEntry, Problem> {
    let written: Keys = toml_file::body(source)?;
    game.set_severities(&written.lints, source, rules)?;
    if written.rooms.is_empty() {
        return Err(Problem::new(source.name(), "the plan has no rooms")
            .help("add a [[rooms]] table with a `name`"));
    }
    let (outline, links) = draft::outline(source, &game.guide, &written)?;
    let plan = Plan::new(outline);

    let rooms = written.rooms.iter().map(|room| room.name.span().start).collect();
    let biomes = written.biomes.iter().map(|biome| biome.name.span().start).collect();
    let columns: [Vec<_>; 3] = [rooms, links, biomes];
    let rows = 0..columns.iter().map(Vec::len).max().unwrap_or(0);
    let cells = rows.flat_map(|row| columns.iter().map(move |column| column.get(row)));
    let offsets = cells.map(|offset| offset.map_or(0, |&offset| offset as u32)).collect();
    Ok(Entry::with_offsets(source, &Arc::new(game), written.title, plan, offsets, columns.len()))
}

pub(crate) fn not_a_plan(source: &Source) -> Problem {
    Problem::new(source.name(), "this kind of file holds a map, and a plan has none")
        .help("name a push or platform game for it")
}
