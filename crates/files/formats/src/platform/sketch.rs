//! As much of an unfinished platform level as can be drawn.

use super::PlatformGame;
use super::draft::Draft;
use super::hit_boxes::HitBoxes;
use super::keys::Keys;
use super::listed;
use super::thing::Thing;
use crate::grid::Grid;
use crate::level_file::map_of;
use crate::sketch::forgiving;
use crate::{Look, Problem, Reader, Sketch, Source, toml_file};
use levelproof_platform::{Area, Blueprint, Cell, Level, PIXEL, Piece, Values};

pub(crate) fn sketch(
    source: &Source,
    mut game: PlatformGame,
    reader: &Reader,
) -> Result<Sketch, Problem> {
    let keys: Keys = toml_file::body(source)?;
    keys.apply(&mut game, source, reader)?;
    let (settings, (map, locate)) = (&game.settings, map_of(source, keys.map.as_ref())?);
    let fits = |columns, rows| Level::check_size(columns, rows, settings.tile);
    let grid = Grid::from_text(source, map, locate, fits)?;
    let legend = forgiving(&settings.legend, &grid);
    let cells = grid.cells(source, &legend)?;

    let mut plan = Blueprint::new(cells.width, grid.rows.len(), settings.movement);
    plan.tile = settings.tile;
    settings.add_notes(&mut plan);
    let hit_boxes = HitBoxes::new(&grid, settings);
    let _ = listed::lay_out(&grid, &cells, settings, &hit_boxes, &mut plan);
    cells.lay_out(&mut plan, &hit_boxes);
    let starts = cells.holding(Thing::Start).into_iter().chain(settings.start);
    let start = starts.chain(plan.checkpoints.first().copied()).next();

    // The strict reader reports these faults. Each step here keeps what came before its own.
    let mut draft = Draft::new(source, &cells, plan);
    let _ = draft.add_ends(&keys, settings, grid.offset);
    let _ = draft.add_notes(&keys);
    let _ = draft.add_terrain(&keys);
    let dormant = draft.add_watchers(&keys).unwrap_or_default();
    let _ = draft.add_cipher(&keys, dormant);

    let (level, has_start) =
        drawable(draft.plan, start).map_err(|error| source.problem(grid.offset, error))?;
    let look = Look::Platform { level: level.into(), theme: settings.theme, has_start };
    Ok(Sketch::new(&grid, &settings.legend, look))
}

/// Changes what the simulation would refuse. Also says whether the start could be kept.
pub(super) fn drawable(mut plan: Blueprint, start: Option<Cell>) -> Result<(Level, bool), String> {
    plan.wins_by_collecting &= !plan.pickups.is_empty();
    plan.exit_needs_pickups &= !plan.pickups.is_empty();
    if plan.exits.is_empty() {
        let far = -5_000 * PIXEL;
        plan.exits.push(Area { left: far, top: far, right: far + 1, bottom: far + 1 });
    }
    if let Some(start) = start {
        plan.start = start;
        if let Ok(level) = Level::new(plan.clone()) {
            return Ok((level, true));
        }
    }
    disarm_faulty_pieces(&mut plan);
    if let Some(level) = start.and_then(|_| Level::new(plan.clone()).ok()) {
        return Ok((level, true));
    }

    // A speck of a player fits wherever there is no wall.
    plan.change_movement(|movement| (movement.width, movement.height) = (PIXEL, PIXEL));
    let (walls, tile, columns, rows) = (plan.walls.clone(), plan.tile, plan.columns, plan.rows);
    let is_free = |area: Area| !walls.iter().any(|wall| wall.overlaps(area));
    let is_open = |cell: &Cell| {
        cell.column < columns && cell.row < rows && is_free(Area::of_cell(*cell, tile))
    };
    plan.checkpoints.retain(is_open);
    plan.watchers
        .retain(|watcher| is_free(watcher.reach().grown(1 - watcher.range, 1 - watcher.range)));
    let start = start.filter(is_open);
    let mut cells = (0..rows).flat_map(|row| (0..columns).map(move |column| Cell { column, row }));
    plan.start = start.or_else(|| cells.find(is_open)).unwrap_or(Cell { column: 0, row: rows });
    plan.rows = rows.max(plan.start.row + 1);

    let level = Level::new(plan.clone()).or_else(|_| {
        let mut terrain = Blueprint::new(plan.columns, plan.rows, plan.movement);
        (terrain.tile, terrain.start, terrain.exits) = (tile, plan.start, plan.exits);
        (terrain.walls, terrain.spikes, terrain.lights) = (plan.walls, plan.spikes, plan.lights);
        Level::new(terrain)
    });
    Ok((level.map_err(|error| error.to_string())?, start.is_some()))
}

/// A piece that is refused, such as a portal whose other end is yet to be drawn, loses the keys that
/// it can do without. If it is still refused it is left out.
fn disarm_faulty_pieces(plan: &mut Blueprint) {
    // Each try builds the level, and the editor waits for this.
    const MAX_TRIES: usize = 32;
    for _ in 0..MAX_TRIES {
        let Some(cell) = Level::new(plan.clone()).err().and_then(|error| error.at) else { return };
        let area = Area::of_cell(cell, plan.tile);
        let Some(index) = plan.pieces.iter().position(|piece| piece.area.overlaps(area)) else {
            return;
        };
        let Piece { kind, values, .. } = &mut plan.pieces[index];
        let optional = kind.keys.iter().filter(|key| !key.is_required);
        let bare = optional.fold(values.clone(), |all, key| Values::without(all, key.name));
        if std::mem::replace(values, bare) == *values {
            plan.pieces.remove(index);
        }
    }
}
