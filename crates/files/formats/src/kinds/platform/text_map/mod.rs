//! Platform levels whose map is rows of marks: level files, and plain text grids.

mod hit_boxes;
mod keyed_pieces;
mod tiles;

use super::builder::LevelBuilder;
use super::keys::{Keys, Sky};
use super::settings::{PlatformGame, PlatformSettings};
use super::sketch::drawable;
use super::thing::Thing;
use super::unknowns::ceiling;
use super::{PlatformEntry, ladders};
use crate::Entry;
use crate::kinds::sketch::{Look, Sketch};
use crate::level::{GridCells, MarkGrid};
use crate::map::LevelName;
use hit_boxes::HitBoxes;
use levelproof_platform::{Blueprint, Level, LevelError};
use levelproof_source::{Problem, Source};
use std::path::Path;
use std::sync::Arc;

/// The level of a file whose `keys` have been laid over `game`.
pub(super) fn read_level_file(
    game: PlatformGame,
    keys: &Keys,
    source: &Arc<Source>,
) -> Result<PlatformEntry, Problem> {
    let grid = MarkGrid::of_map_key(source, keys.map.as_ref(), fits(&game.settings))?;
    build(game, keys, &grid, source)
}

/// The level of a file that is nothing but a map.
pub(super) fn read_text_grid(
    game: &PlatformGame,
    source: &Arc<Source>,
) -> Result<PlatformEntry, Problem> {
    let name = Path::new(source.name()).file_stem().unwrap_or_default().to_string_lossy();
    let game = game.for_level(LevelName { name: &name, file: source.name() });
    let grid = MarkGrid::of_file(source, fits(&game.settings))?;
    build(game, &Keys::default(), &grid, source)
}

/// As much of a level file as can be drawn. The strict reader reports the faults that this passes
/// over, and each step here keeps what came before its own.
pub(super) fn sketch(
    settings: &PlatformSettings,
    keys: &Keys,
    source: &Source,
) -> Result<Sketch, Problem> {
    let grid = MarkGrid::of_map_key(source, keys.map.as_ref(), fits(settings))?;
    let legend = grid.forgiving_legend(&settings.legend);
    let cells = grid.cells(source, &legend)?;
    let (blueprint, _) = lay_out(&grid, &cells, settings);
    let starts = cells.holding(Thing::Start).into_iter().chain(settings.start);
    let start = starts.chain(blueprint.checkpoints.first().copied()).next();

    let mut builder = LevelBuilder::new(source, &cells, blueprint);
    let _ = builder.add_ends(keys, settings, grid.offset);
    let _ = builder.add_notes(keys);
    let _ = builder.add_terrain(keys);
    let dormant = builder.add_watchers(keys).unwrap_or_default();
    let _ = builder.add_cipher(keys, dormant);

    let (level, has_start) =
        drawable(builder.blueprint, start).map_err(|error| source.problem(grid.offset, error))?;
    let look = Look::Platform { level: level.into(), theme: settings.theme, has_start };
    Ok(Sketch::new(&grid, &settings.legend, look))
}

/// The test of a map's columns and rows, in a game's tiles.
fn fits(settings: &PlatformSettings) -> impl Fn(usize, usize) -> Result<(), LevelError> + use<> {
    let tile = settings.tile;
    move |columns, rows| Level::check_size(columns, rows, tile)
}

/// All that a map's marks say with no table, and the first fault in the keys of a mark's piece.
fn lay_out(
    grid: &MarkGrid,
    cells: &GridCells<Thing>,
    settings: &PlatformSettings,
) -> (Blueprint, Option<Problem>) {
    let mut blueprint = Blueprint::new(cells.width, grid.rows.len(), settings.movement);
    blueprint.tile = settings.tile;
    settings.add_to(&mut blueprint);
    let hit_boxes = HitBoxes::new(grid, settings);
    let fault = keyed_pieces::lay_out(grid, cells, settings, &hit_boxes, &mut blueprint).err();
    cells.lay_out(&mut blueprint, &hit_boxes);
    (blueprint, fault)
}

fn build(
    game: PlatformGame,
    keys: &Keys,
    grid: &MarkGrid,
    source: &Arc<Source>,
) -> Result<PlatformEntry, Problem> {
    let game = Arc::new(game);
    let settings = &game.settings;
    let cells = grid.cells(source, &settings.legend)?;
    cells.check(source)?;
    let (blueprint, fault) = lay_out(grid, &cells, settings);
    if let Some(fault) = fault {
        return Err(fault);
    }

    let mut builder = LevelBuilder::new(source, &cells, blueprint);
    builder.add_ends(keys, settings, grid.offset)?;
    // Of two tables in one cell the later is blamed, and notes are never at fault.
    builder.add_notes(keys)?;
    builder.add_terrain(keys)?;
    let dormant = builder.add_watchers(keys)?;
    builder.add_cipher(keys, dormant)?;
    let blueprint = &mut builder.blueprint;
    if settings.open_questions.ladders_through_floors == Some(true) {
        ladders::lead_through_floors(blueprint);
    }
    settings.add_open_questions(blueprint);
    if settings.open_questions.sky == Some(Sky::Wall) {
        blueprint.walls.push(ceiling(0, blueprint.columns as i32 * settings.tile, 0));
    }
    let level = builder.finish(grid.offset)?;
    Ok(Entry::new(source, &game, keys.title.clone(), level, cells.into_offsets()))
}
