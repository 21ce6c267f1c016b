//! From an editor's map to a push level.

mod art;
mod board;
mod sketch;

pub(crate) use sketch::{inventory, sketch_level};

use super::builder::{push_entry, too_large};
use crate::legend::{UsualSelector, how_to_place};
use crate::level::GridCells;
use crate::map::{
    EditorMap, Item, LegendMatcher, MAX_CELLS_PER_FILE, MapGrid, PhysicsRole, Space, Unnamed,
    find_unnamed,
};
use crate::{Entry, Game};
use art::Occupant;
use board::MapBoard;
use levelproof_push::Thing;
use levelproof_source::Problem;
use std::ops::Range;
use std::sync::Arc;

/// The level of one map. What lies between cells, or is larger than one, is refused.
pub(super) fn build_level(
    map: &EditorMap,
    game: &Arc<Game>,
    matcher: &LegendMatcher<Thing>,
) -> Result<Entry, Problem> {
    if let Some(projection) = &map.projection {
        let cause = format!("a push level needs an orthogonal map, and this one is {projection}");
        return Err(map.source.problem(map.offset, cause));
    }
    let entries = matcher.deciding_entries(map);
    let is_one_way = |item: &&Item| {
        let is_named = entries[item.prototype as usize].is_some();
        !is_named && map.prototype_of(item).physics.role == Some(PhysicsRole::OneWay)
    };
    if let Some(item) = map.items.iter().find(is_one_way) {
        let problem =
            map.source.problem(item.offset as usize, "nothing in a push level is one-way");
        return Err(problem.help("give it another `role`, or name it in the legend"));
    }
    let placed = placed_things(map, matcher);
    let board = MapBoard::under(map, &placed);
    let (columns, rows) = board.size;
    too_large(&map.source, map.offset, columns, rows)?;

    let mut things = vec![Vec::new(); columns * rows];
    let mut offsets = vec![map.offset as u32; columns * rows];
    let mut covered = 0;
    let mut occupants = Vec::new();
    for (index, thing) in placed {
        let item = &map.items[index];
        let (across, down) = board.cells_of(item, thing)?;
        let inside =
            |range: Range<i64>, count: usize| range.start.max(0)..range.end.min(count as i64);
        let (across, down) = (inside(across, columns), inside(down, rows));
        if thing != Thing::Wall && (across.is_empty() || down.is_empty()) {
            let cause = format!("this {} is outside the map", thing.name());
            return Err(map.source.problem(item.offset as usize, cause));
        }
        covered += across.clone().count() * down.clone().count();
        if covered > MAX_CELLS_PER_FILE {
            let cause =
                format!("the map is too large: its objects cover over {MAX_CELLS_PER_FILE} cells");
            return Err(map.source.problem(item.offset as usize, cause));
        }
        for row in down {
            for cell in across.clone().map(|column| row as usize * columns + column as usize) {
                if map.graphics.is_some() {
                    let cell = [(cell % columns) as u32, row as u32];
                    occupants.push(Occupant { item: index, thing, cell });
                }
                if !things[cell].contains(&thing) {
                    things[cell].push(thing);
                    offsets[cell] = item.offset;
                }
            }
        }
    }
    let cells =
        GridCells { width: columns, things: things.iter().map(Vec::as_slice).collect(), offsets };
    let add = |thing| how_to_place(&game.settings.selector_entries, thing, UsualSelector::Class);
    let mut entry = push_entry(&map.source, game, None, cells, map.offset, add)?;
    entry.art_layout = art::art_layout(map, &board, &occupants).map(Arc::new);
    entry.map_grid = Some(MapGrid::new(&Space::alone(map), board.corner).into());
    for Unnamed { unknown, places } in find_unnamed(map, matcher, Thing::Floor.name()) {
        let mut is_touched = vec![false; columns * rows];
        let areas = places.into_iter().map(|(_, area)| area);
        areas.flat_map(|area| board.cells_under(area)).for_each(|cell| is_touched[cell] = true);
        let cells = entry.level.positions().zip(is_touched).filter(|&(_, is_touched)| is_touched);
        entry.unnamed.push((unknown, cells.map(|(at, _)| at).collect()));
    }
    Ok(entry)
}

/// Each thing but floor that a map's items stand for, with the index of its item.
fn placed_things(map: &EditorMap, matcher: &LegendMatcher<Thing>) -> Vec<(usize, Thing)> {
    let entries = matcher.deciding_entries(map);
    let mut placed = Vec::new();
    for (index, item) in map.items.iter().enumerate() {
        let things = match (entries[item.prototype as usize], map.prototype_of(item).physics.role) {
            (Some(entry), _) => &entry.things[..],
            (None, Some(PhysicsRole::Solid)) => &[Thing::Wall],
            (None, Some(PhysicsRole::Start)) => &[Thing::Start],
            (None, Some(PhysicsRole::OneWay) | None) => &[],
        };
        placed.extend(things.iter().filter(|&&it| it != Thing::Floor).map(|&it| (index, it)));
    }
    placed
}
