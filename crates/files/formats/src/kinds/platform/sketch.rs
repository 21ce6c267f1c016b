//! Making an unfinished level into one that the simulation accepts, so that it can be drawn.

use levelproof_platform::{Area, Blueprint, Cell, Level, LevelError, PIXEL, Piece, Values};

/// Changes what the simulation would refuse. Also says whether the start could be kept.
pub(super) fn drawable(
    mut blueprint: Blueprint,
    start: Option<Cell>,
) -> Result<(Level, bool), LevelError> {
    blueprint.wins_by_collecting &= !blueprint.pickups.is_empty();
    blueprint.exit_needs_pickups &= !blueprint.pickups.is_empty();
    if blueprint.exits.is_empty() {
        let far = -5_000 * PIXEL;
        blueprint.exits.push(Area { left: far, top: far, right: far + 1, bottom: far + 1 });
    }
    if let Some(start) = start {
        blueprint.start = start;
        if let Ok(level) = Level::new(blueprint.clone()) {
            return Ok((level, true));
        }
    }
    disarm_faulty_pieces(&mut blueprint);
    if let Some(level) = start.and_then(|_| Level::new(blueprint.clone()).ok()) {
        return Ok((level, true));
    }

    // A speck of a player fits wherever there is no wall.
    blueprint.change_movement(|movement| (movement.width, movement.height) = (PIXEL, PIXEL));
    let (walls, tile, columns, rows) =
        (blueprint.walls.clone(), blueprint.tile, blueprint.columns, blueprint.rows);
    let is_free = |area: Area| !walls.iter().any(|wall| wall.overlaps(area));
    let is_open = |cell: &Cell| {
        cell.column < columns && cell.row < rows && is_free(Area::of_cell(*cell, tile))
    };
    blueprint.checkpoints.retain(is_open);
    blueprint
        .watchers
        .retain(|watcher| is_free(watcher.reach().grown(1 - watcher.range, 1 - watcher.range)));
    let start = start.filter(is_open);
    let mut cells = (0..rows).flat_map(|row| (0..columns).map(move |column| Cell { column, row }));
    blueprint.start =
        start.or_else(|| cells.find(is_open)).unwrap_or(Cell { column: 0, row: rows });
    blueprint.rows = rows.max(blueprint.start.row + 1);

    let level = Level::new(blueprint.clone()).or_else(|_| {
        let mut terrain = Blueprint::new(blueprint.columns, blueprint.rows, blueprint.movement);
        terrain.tile = tile;
        terrain.start = blueprint.start;
        terrain.exits = blueprint.exits;
        terrain.walls = blueprint.walls;
        terrain.spikes = blueprint.spikes;
        terrain.lights = blueprint.lights;
        Level::new(terrain)
    });
    Ok((level?, start.is_some()))
}

/// A piece that is refused, such as a portal whose other end is yet to be drawn, loses the keys that
/// it can do without. If it is still refused it is left out.
fn disarm_faulty_pieces(blueprint: &mut Blueprint) {
    // Each try builds the level, and the editor waits for this.
    const MAX_TRIES: usize = 32;
    for _ in 0..MAX_TRIES {
        let Some(cell) = Level::new(blueprint.clone()).err().and_then(|error| error.at) else {
            return;
        };
        let area = Area::of_cell(cell, blueprint.tile);
        let Some(index) = blueprint.pieces.iter().position(|piece| piece.area.overlaps(area))
        else {
            return;
        };
        let Piece { kind, values, .. } = &mut blueprint.pieces[index];
        let optional = kind.keys.iter().filter(|key| !key.is_required);
        let bare = optional.fold(values.clone(), |all, key| Values::without(all, key.name));
        if std::mem::replace(values, bare) == *values {
            blueprint.pieces.remove(index);
        }
    }
}
