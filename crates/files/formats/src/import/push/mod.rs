//! From an editor's map to a push level.

mod art;
mod board;
mod sketch;

pub(super) use sketch::{first_cell, sketch};

use super::loader::MAX_CELLS_PER_FILE;
use super::matching::Matcher;
use super::model::{Item, Map};
use super::physics::Role;
use super::unnamed::{Unnamed, unnamed};
use super::{MapGrid, Space};
use crate::grid::{Cells, push_entry, too_large};
use crate::selection::Selection;
use crate::{Entry, Game, Problem};
use art::Occupant;
use board::Board;
use levelproof_push::Thing;
use std::ops::Range;
use std::sync::Arc;

pub(super) fn level(
    map: &Map,
    game: &Arc<Game>,
    matcher: &Matcher<Thing>,
) -> Result<Entry, Problem> {
    if let Some(projection) = &map.projection {
        let cause = format!("a push level needs an orthogonal map, and this one is {projection}");
        return Err(map.source.problem(map.offset, cause));
    }
    let choices = matcher.choices(map);
    let things_of =
        |item: &Item| match (choices[item.sort as usize], map.sort_of(item).physics.role) {
            (Some(entry), _) => Some(&entry.things[..]),
            (None, None) => Some(&[][..]),
            (None, Some(Role::Solid)) => Some(&[Thing::Wall][..]),
            (None, Some(Role::Start)) => Some(&[Thing::Start][..]),
            (None, Some(Role::OneWay)) => None,
        };
    if let Some(item) = map.items.iter().find(|item| things_of(item).is_none()) {
        let problem =
            map.source.problem(item.offset as usize, "nothing in a push level is one-way");
        return Err(problem.help("give it another `role`, or name it in the legend"));
    }
    let chosen = map.items.iter().map(|item| things_of(item).unwrap_or_default()).enumerate();
    let placed = chosen.flat_map(|(index, things)| things.iter().map(move |&it| (index, it)));
    let placed = placed.filter(|&(_, thing)| thing != Thing::Floor);
    let board = Board::under(map, placed.clone().map(|(index, it)| (&map.items[index], it)));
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
        Cells { width: columns, things: things.iter().map(Vec::as_slice).collect(), offsets };
    let add = |thing| how_to_add(&game.settings.selections, thing, thing.name());
    let mut entry = push_entry(&map.source, game, None, cells, map.offset, add)?;
    entry.art_layout = art::art_layout(map, &board, &occupants).map(Arc::new);
    entry.map_grid = Some(MapGrid::new(&Space::alone(map), board.corner).into());
    for Unnamed { unknown, places } in unnamed(map, matcher, Thing::Floor.name()) {
        let mut is_touched = vec![false; columns * rows];
        let areas = places.into_iter().map(|(_, area)| area);
        areas.flat_map(|area| board.cells_under(area)).for_each(|cell| is_touched[cell] = true);
        let cells = entry.level.positions().zip(is_touched).filter(|&(_, is_touched)| is_touched);
        entry.unnamed.push((unknown, cells.map(|(at, _)| at).collect()));
    }
    Ok(entry)
}

/// Advice on how to put a thing, which a legend calls `name`, in an editor's map.
pub(crate) fn how_to_add<T: PartialEq>(entries: &[Selection<T>], thing: T, name: &str) -> String {
    match entries.iter().find(|entry| entry.things.contains(&thing)) {
        Some(entry) => format!("place something that `{}` matches", entry.selector),
        None => {
            let class = if name == "start" {
                "Player".to_owned()
            } else {
                name[..1].to_uppercase() + &name[1..]
            };
            format!("add a line such as `\"class:{class}\" = \"{name}\"` under [legend]")
        }
    }
}
