//! Platform levels that were drawn in an editor.
//!
//! `spaces` groups a file's maps into levels. In each, `piece` applies the legend, `layout` turns
//! the shapes into a blueprint's boxes, and `doubts` lists what the map leaves open.

mod art;
mod buried;
mod doubts;
mod ends;
mod formulas;
mod hidden;
mod islands;
mod keyed_pieces;
mod layout;
mod marker;
mod openings;
mod paths;
mod patrols;
mod per_level;
mod piece;
mod portals;
mod properties;
mod scene;
mod scene_player;
mod sketch;
mod slopes;
mod spaces;
mod tables;

pub(crate) use layout::MapLayout;
pub(crate) use spaces::ProjectSpaces;

use super::builder::LevelBuilder;
use super::keys::Sky;
use super::settings::{PlatformGame, PlatformSettings};
use super::thing::Thing;
use super::units::{to_pixels, to_units};
use super::{PlatformEntry, unknowns};
use crate::geometry::Rect;
use crate::level::{CellOffsets, GridCells};
use crate::map::{LegendMatcher, LevelName, MapGrid, Space};
use crate::{Entry, HiddenGround};
use levelproof_platform::{Area, Blueprint, Cell, Level, Unknown, UnknownKind, Unmodelled};
use levelproof_source::Problem;
use portals::Portals;
use std::sync::Arc;

/// The side of a space's cells. It is the height of the map's, so that floors lie between rows.
pub(crate) fn tile_of(space: &Space) -> i32 {
    to_units(space.first().grid.1.clamp(2.0, 1_024.0))
}

/// The side of a level's cells: the game's if a file sets `tile`, or else the map's own.
fn tile_in_force(space: &Space, settings: &PlatformSettings) -> i32 {
    if settings.is_tile_given { settings.tile } else { tile_of(space) }
}

/// The level of one space. `could_join` says that it touches another, which may have what it lacks.
fn build_level(
    space: &Space,
    game: &PlatformGame,
    matcher: &LegendMatcher<Thing>,
    portals: &Portals,
    could_join: bool,
) -> Result<PlatformEntry, Problem> {
    let (game, player_doubts) = game_for_space(space, game, matcher)?;
    let game = Arc::new(game);
    if let Some(projection) = space.parts.iter().find_map(|part| part.map.projection.as_ref()) {
        return slanted(space, &game, projection);
    }
    let (settings, source, offset) = (&game.settings, &space.source, space.offset());
    let corner_radius = settings.controller.corner_radius.unwrap_or(0);
    let mut layout =
        MapLayout::rounded(space, matcher, settings.tile, settings.movement, corner_radius)?;
    layout.add_keyed_pieces(space, matcher, settings.value_reader(), portals)?;
    let hidden_ground = HiddenGround::find(space, matcher, &layout).map(Arc::new);
    layout.add_doubts(space, matcher, settings, player_doubts);
    let MapLayout { mut blueprint, starts, fixtures, offsets, bounds, start_boxes, .. } = layout;
    settings.add_to(&mut blueprint);

    let keys = tables::tables(&fixtures, blueprint.tile, source)?;
    let cells = GridCells { width: blueprint.columns, things: Vec::new(), offsets };
    let mut builder = LevelBuilder::new(source, &cells, blueprint);
    builder.add_ends_of_map(space, &starts, settings, could_join)?;
    let dormant = builder.add_watchers(&keys)?;
    builder.add_cipher(&keys, dormant)?;
    settings.add_open_questions(&mut builder.blueprint);
    let advice = cramped_spawn(&builder.blueprint);
    let level = builder.finish(offset).map_err(|problem| problem.maybe_help(advice))?;

    let art = art::art_layout(space, matcher, level.blueprint(), bounds, &start_boxes);
    let mut entry = Entry::new(source, &game, None, level, cells.into_offsets());
    entry.art_layout = art.map(Arc::new);
    entry.hidden_ground = hidden_ground;
    entry.corner = (bounds.left, bounds.top);
    let side = to_pixels(settings.tile);
    entry.map_grid = Some(MapGrid::new(space, Rect::new(entry.corner, (side, side))).into());
    if let Some(scene) = &space.first().scene_data {
        entry.nodes = scene.nodes.clone();
    }
    Ok(entry)
}

/// The game as it is in one space, with the map's own tile and a scene's own player. Also gives the
/// doubts about that player.
fn game_for_space(
    space: &Space,
    game: &PlatformGame,
    matcher: &LegendMatcher<Thing>,
) -> Result<(PlatformGame, Vec<Unknown>), Problem> {
    let mut game = game.for_level(LevelName::of(space.first()));
    let settings = &mut game.settings;
    settings.tile = tile_in_force(space, settings);
    let Some(scene) = &space.first().scene_data else { return Ok((game, Vec::new())) };
    let bounds = piece::grown_bounds(space, matcher, to_pixels(settings.tile));
    let mut doubts = settings.adopt(&scene.player, (bounds.left, bounds.top), &space.source)?;
    // A scene has no top, and so no ceiling but its own.
    let open = &mut settings.open_questions;
    open.sky.get_or_insert(Sky::Open);
    doubts.extend((!open.keeps_progress_on_death).then(unknowns::of_death));
    Ok((game, doubts))
}

/// Advice if the player spawns in a wall, as one of the usual size does among small tiles.
fn cramped_spawn(blueprint: &Blueprint) -> Option<String> {
    let is_cramped = |&checkpoint: &Option<usize>| {
        let body = blueprint.spawn_body(checkpoint);
        let is_past_side = body.left < 0 || body.right > blueprint.columns as i32 * blueprint.tile;
        is_past_side || blueprint.walls.iter().any(|wall| wall.overlaps(body))
    };
    // A level with more checkpoints than this is refused for that.
    let checkpoints = (0..blueprint.checkpoints.len()).take(u8::MAX.into()).map(Some);
    let cramped = [None].into_iter().chain(checkpoints).find(is_cramped)?;
    let name = if cramped.is_some() { "checkpoint" } else { "start" };
    Some(format!("move the {name}, or set `collider = [width, height]` under [movement]"))
}

/// An empty level that is unmodelled all over, for a map whose cells are not rows of rectangles.
fn slanted(
    space: &Space,
    game: &Arc<PlatformGame>,
    projection: &str,
) -> Result<PlatformEntry, Problem> {
    let (map, tile, movement) = (space.first(), game.settings.tile, game.settings.movement);
    // The player has to fit in it, well away from the exit.
    let room = (movement.width.max(movement.height) / tile + 1) as usize;
    let count = |length: f64, cell: f64| ((length / cell) as usize).max(3 * room + 2);
    let (columns, rows) =
        (count(map.bounds.size().0, map.grid.0), count(map.bounds.size().1, map.grid.1));
    let refuse = |error| space.source.problem(space.offset(), error);
    Level::check_size(columns, rows, tile).map_err(refuse)?;

    let mut blueprint = Blueprint::new(columns, rows, movement);
    (blueprint.tile, blueprint.start) = (tile, Cell { column: room, row: room });
    let exit = Area::of_cell(Cell { column: columns - 1, row: rows - 1 }, tile);
    blueprint.exits.push(exit);
    let unknown = Unknown::new(
        UnknownKind::Projection,
        format!("the whole of this {projection} map is not modelled"),
        "a platform level needs an orthogonal map",
    );
    blueprint
        .unmodelled
        .push(Unmodelled { unknown, areas: vec![Area { left: 0, top: 0, ..exit }] });
    let offsets = vec![space.offset() as u32; columns * rows];
    let cells = CellOffsets { width: columns, offsets };
    Ok(Entry::new(&space.source, game, None, Level::new(blueprint).map_err(refuse)?, cells))
}
