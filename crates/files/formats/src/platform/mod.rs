//! Platform levels and their game files.

mod cipher;
mod codex;
mod controller;
mod draft;
mod drawn;
mod ends;
mod formula;
mod hit_boxes;
mod keys;
mod ladders;
mod level_name;
mod listed;
mod movement;
mod moves;
mod notes;
mod pieces;
mod scene_player;
mod schema;
mod script_files;
mod settings;
mod sketch;
mod thing;
mod tiles;
mod tunable;
mod units;
mod unknowns;
mod values;
mod with_moves;

pub(crate) use codex::Codex;
pub use controller::Scripted;
pub use drawn::{HiddenGround, HiddenLayer};
pub(crate) use drawn::{Layout, Portals, drawn_level, drawn_sketch, first_cell, tile_of};
pub(crate) use level_name::LevelName;
pub(crate) use moves::WALL_JUMP;
pub use pieces::UsualWatcher;
pub(crate) use schema::add_listed_to_schema;
pub use settings::{PlatformSettings, Scenery};
pub(crate) use sketch::sketch;
pub(crate) use thing::Thing;
pub use tunable::Tunable;

use crate::grid::Grid;
use crate::level_file::map_of;
use crate::{Entry, Game, PlatformEntry, Problem, Reader, Source, toml_file};
use draft::Draft;
pub(crate) use keys::Keys;
use levelproof_platform::{Blueprint, Level};
use std::path::Path;
use std::sync::Arc;
use unknowns::Sky;

type PlatformGame = Game<PlatformSettings>;

/// The keys that only platform files have, and that a game may set.
pub(crate) const GAME_KEYS: &[&str] = &[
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

/// The keys that only mean something beside a platform map.
pub(crate) const LEVEL_KEYS: &[&str] = &[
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

/// `game`, with a file's settings laid over it.
pub(crate) fn game_file(
    source: &Source,
    mut game: PlatformGame,
    reader: &Reader,
) -> Result<PlatformGame, Problem> {
    toml_file::body::<Keys>(source)?.apply(&mut game, source, reader)?;
    Ok(game)
}

pub(crate) fn level_file(
    source: &Arc<Source>,
    mut game: PlatformGame,
    reader: &Reader,
) -> Result<PlatformEntry, Problem> {
    let keys: Keys = toml_file::body(source)?;
    keys.apply(&mut game, source, reader)?;
    let (map, locate) = map_of(source, keys.map.as_ref())?;
    build(source, &Arc::new(game), &keys, map, locate)
}

pub(crate) fn bare_map(
    source: &Arc<Source>,
    game: &Arc<PlatformGame>,
) -> Result<PlatformEntry, Problem> {
    let name = Path::new(source.name()).file_stem().unwrap_or_default().to_string_lossy();
    let game = game.for_level(LevelName { name: &name, file: source.name() });
    build(source, &Arc::new(game), &Keys::default(), source.text(), |offset| offset)
}

fn build(
    source: &Arc<Source>,
    game: &Arc<PlatformGame>,
    keys: &Keys,
    map: &str,
    locate: impl Fn(usize) -> usize,
) -> Result<PlatformEntry, Problem> {
    let settings = &game.settings;
    let fits = |columns, rows| Level::check_size(columns, rows, settings.tile);
    let grid = Grid::from_text(source, map, locate, fits)?;
    let cells = grid.cells(source, &settings.legend)?;
    cells.check(source)?;

    let mut plan = Blueprint::new(cells.width, grid.rows.len(), settings.movement);
    plan.tile = settings.tile;
    settings.add_notes(&mut plan);
    let hit_boxes = hit_boxes::HitBoxes::new(&grid, settings);
    listed::lay_out(&grid, &cells, settings, &hit_boxes, &mut plan)?;
    cells.lay_out(&mut plan, &hit_boxes);

    let mut draft = Draft::new(source, &cells, plan);
    draft.add_ends(keys, settings, grid.offset)?;
    // Of two tables in one cell the later is blamed, and notes are never at fault.
    draft.add_notes(keys)?;
    draft.add_terrain(keys)?;
    let dormant = draft.add_watchers(keys)?;
    draft.add_cipher(keys, dormant)?;
    if settings.open_questions.ladders_through_floors == Some(true) {
        ladders::lead_through_floors(&mut draft.plan);
    }
    settings.add_open_questions(&mut draft.plan);
    if settings.open_questions.sky == Some(Sky::Wall) {
        let ceiling = unknowns::ceiling(0, draft.plan.columns as i32 * settings.tile, 0);
        draft.plan.walls.push(ceiling);
    }
    let level = draft.finish(grid.offset)?;
    Ok(Entry::new(source, game, keys.title.clone(), level, cells))
}

/// The nearest whole number of the simulation's units.
fn units(pixels: f64) -> i32 {
    (pixels * f64::from(levelproof_platform::PIXEL)).round() as i32
}
