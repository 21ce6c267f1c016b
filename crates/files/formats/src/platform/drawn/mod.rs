//! Platform levels that were drawn in an editor.

mod art;
mod buried;
mod engine;
mod formulas;
mod hidden;
mod islands;
mod layout;
mod listed;
mod marker;
mod openings;
mod paths;
mod patrols;
mod piece;
mod portals;
mod properties;
mod sketch;
mod slopes;
mod tables;
mod unsaid;

pub(super) use buried::Solids;
pub use hidden::{HiddenGround, HiddenLayer};
pub(crate) use layout::Layout;
pub(crate) use portals::Portals;
pub(crate) use sketch::{drawn_sketch, first_cell};

use super::draft::Draft;
use super::settings::Goal;
use super::unknowns::{self, Sky};
use super::{LevelName, PlatformGame, Thing, ladders};
use crate::grid::Cells;
use crate::import::{MapGrid, Matcher, Rect, Space, how_to_add};
use crate::legend::Named;
use crate::{Entry, PlatformEntry, Problem};
use levelproof_platform::{Area, Blueprint, Cell, Level, PIXEL, Unknown, UnknownKind, Unmodelled};
use std::sync::Arc;

/// The side of a space's cells. It is the height of the map's, so that floors lie between rows.
pub(crate) fn tile_of(space: &Space) -> i32 {
    (space.first().grid.1.clamp(2.0, 1_024.0) * f64::from(PIXEL)).round() as i32
}

/// `could_join` says that it touches another level, which may have what it lacks.
pub(crate) fn drawn_level(
    space: &Space,
    game: &Arc<PlatformGame>,
    matcher: &Matcher<Thing>,
    portals: &Portals,
    could_join: bool,
) -> Result<PlatformEntry, Problem> {
    let (source, offset) = (&space.source, space.offset());
    let name = LevelName::of(space.first());
    let mut game = game.for_level(name);
    if !game.settings.is_tile_given {
        game.settings.tile = tile_of(space);
    }
    let engine = space.first().engine.as_ref();
    let mut doubts = Vec::new();
    if let Some(engine) = engine {
        let bounds =
            piece::grown_bounds(space, matcher, f64::from(game.settings.tile) / f64::from(PIXEL));
        doubts = game.settings.adopt(&engine.player, (bounds.left, bounds.top), source)?;
        // A scene has no top, and so no ceiling but its own.
        let open = &mut game.settings.open_questions;
        open.sky.get_or_insert(Sky::Open);
        doubts.extend((!open.keeps_progress_on_death).then(unknowns::of_death));
    }
    let game = Arc::new(game);
    if let Some(projection) = space.parts.iter().find_map(|part| part.map.projection.as_ref()) {
        return slanted(space, &game, projection);
    }
    let settings = &game.settings;
    let corner_radius = settings.controller.corner_radius.unwrap_or(0);
    let mut layout =
        Layout::rounded(space, matcher, settings.tile, settings.movement, corner_radius)?;
    layout.add_listed(space, matcher, settings.scale(), portals)?;
    let hidden_ground = HiddenGround::find(space, matcher, &layout).map(Arc::new);
    layout.add_unnamed(space, matcher);
    let needs_pickups = matches!(settings.goal, Goal::CollectAll | Goal::CollectThenExit);
    // Nothing else is worth settling while the player cannot be played.
    let is_played = doubts.iter().all(|doubt| doubt.kind != UnknownKind::Physics);
    engine
        .into_iter()
        .filter(|_| is_played)
        .for_each(|engine| layout.add_gaps(engine, needs_pickups));
    layout
        .plan
        .unmodelled
        .extend(doubts.into_iter().map(|unknown| Unmodelled { unknown, areas: Vec::new() }));
    layout.add_sky(settings.open_questions.sky);
    layout.add_free_dashes();
    layout.add_seams(space);
    let Layout { mut plan, starts, fixtures, rough, offsets, bounds, beginnings, .. } = layout;
    match settings.open_questions.ladders_through_floors {
        Some(true) => ladders::lead_through_floors(&mut plan),
        Some(false) => {}
        None => ladders::add_doubt(&mut plan),
    }
    settings.add_notes(&mut plan);
    // Where a win needs one, touching its box proves nothing.
    let is_needed = |thing| match thing {
        Thing::Exit => matches!(settings.goal, Goal::Exit | Goal::CollectThenExit),
        Thing::Pickup => needs_pickups,
        _ => true,
    };
    for ((_, name), areas) in rough.into_iter().filter(|&((thing, _), _)| is_needed(thing)) {
        let unknown = Unknown::new(
            UnknownKind::Shape,
            format!("{name} is not modelled"),
            "draw it as a rectangle",
        );
        plan.unmodelled.push(Unmodelled { unknown, areas });
    }
    let keys = tables::tables(&fixtures, plan.tile, source)?;
    let cells = Cells { width: plan.columns, things: Vec::new(), offsets };
    let mut draft = Draft::new(source, &cells, plan);

    let lacks = |cause: &str, thing: Thing, key: &str| {
        let join = if could_join {
            "`join_levels = true` to check it with the levels that it touches, or "
        } else {
            ""
        };
        let mut add = how_to_add(&settings.selections, thing, thing.name());
        let mut key = key;
        // A scene's things go by their nodes' names, and it has no right edge.
        if engine.is_some() {
            add = add.replace("\"class:Player", "\"name:Spawn").replace("\"class:", "\"name:");
            key = if thing == Thing::Exit { "goal = [column, row]" } else { key };
        }
        source.problem(offset, cause).help(format!("{add}, or set {join}`{key}`"))
    };
    let second = starts.iter().find(|(spawn, _)| spawn.cell != starts[0].0.cell);
    (draft.plan.start, draft.plan.start_shift) = match (starts.first(), second, settings.start) {
        (Some((only, _)), None, _) if only.has_room || !settings.has_own_start(name) => {
            (only.cell, only.shift)
        }
        (.., Some(cell)) => {
            let chosen = starts.iter().find(|(spawn, _)| spawn.cell == cell && spawn.has_room);
            (draft.inside(cell, "start", offset)?, chosen.map_or((0, 0), |(spawn, _)| spawn.shift))
        }
        (_, Some((spawn, piece)), None) => {
            let Cell { column, row } = spawn.cell;
            let problem = source.problem(piece.offset, "the map has more than one start");
            return Err(problem
                .help(format!("keep only one, or choose this with `start = [{column}, {row}]`")));
        }
        (_, None, None) => {
            let first = draft.plan.checkpoints.first().zip(draft.plan.checkpoint_shifts.first());
            let (&cell, &shift) = first.ok_or_else(|| {
                lacks("the map has no start", Thing::Start, "start = [column, row]")
            })?;
            (cell, shift)
        }
    };
    draft.add_goal(settings.goal, offset, lacks)?;
    let dormant = draft.add_watchers(&keys)?;
    draft.add_cipher(&keys, dormant)?;
    settings.add_open_questions(&mut draft.plan);
    let advice = cramped_spawn(&draft.plan);
    let level = draft.finish(offset).map_err(|problem| problem.maybe_help(advice))?;
    let art = art::art_layout(space, matcher, level.blueprint(), bounds, &beginnings);
    let mut entry = Entry::new(source, &game, None, level, cells);
    entry.art_layout = art.map(Arc::new);
    entry.hidden_ground = hidden_ground;
    entry.corner = (bounds.left, bounds.top);
    let side = f64::from(settings.tile) / f64::from(PIXEL);
    entry.map_grid = Some(MapGrid::new(space, Rect::new(entry.corner, (side, side))).into());
    entry.nodes = engine.map(|engine| engine.nodes.clone()).unwrap_or_default();
    Ok(entry)
}

/// Advice if the player spawns in a wall, as one of the usual size does among small tiles.
fn cramped_spawn(plan: &Blueprint) -> Option<String> {
    let is_cramped = |&checkpoint: &Option<usize>| {
        let body = plan.spawn_body(checkpoint);
        let is_past_side = body.left < 0 || body.right > plan.columns as i32 * plan.tile;
        is_past_side || plan.walls.iter().any(|wall| wall.overlaps(body))
    };
    // A level with more checkpoints than this is refused for that.
    let checkpoints = (0..plan.checkpoints.len()).take(u8::MAX.into()).map(Some);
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

    let mut plan = Blueprint::new(columns, rows, movement);
    (plan.tile, plan.start) = (tile, Cell { column: room, row: room });
    let exit = Area::of_cell(Cell { column: columns - 1, row: rows - 1 }, tile);
    plan.exits.push(exit);
    let unknown = Unknown::new(
        UnknownKind::Projection,
        format!("the whole of this {projection} map is not modelled"),
        "a platform level needs an orthogonal map",
    );
    plan.unmodelled.push(Unmodelled { unknown, areas: vec![Area { left: 0, top: 0, ..exit }] });
    let offsets = vec![space.offset() as u32; columns * rows];
    let cells = Cells::<Thing> { width: columns, things: Vec::new(), offsets };
    Ok(Entry::new(&space.source, game, None, Level::new(plan).map_err(refuse)?, cells))
}
