//! A push map's grid and picture, which it has even while it is refused as a level.

use super::art::{Occupant, art_layout};
use super::board::Board;
use crate::art::ArtLayout;
use crate::import::{Item, Map, Matcher, Rect, Role};
use crate::{Game, Look};
use levelproof_push::{Level, Thing};

fn placed<'a>(map: &'a Map, matcher: &Matcher<Thing>) -> Vec<(&'a Item, Thing)> {
    let choices = matcher.choices(map);
    let things_of = |item: &'a Item| {
        let things = match (choices[item.sort as usize], map.sort_of(item).physics.role) {
            (Some(entry), _) => &entry.things[..],
            (None, Some(Role::Solid)) => &[Thing::Wall],
            (None, Some(Role::Start)) => &[Thing::Start],
            (None, _) => &[],
        };
        things.iter().filter(|&&thing| thing != Thing::Floor).map(move |&thing| (item, thing))
    };
    map.items.iter().flat_map(things_of).collect()
}

/// The level's top left cell, in the map's pixels.
pub(in crate::import) fn first_cell(map: &Map, matcher: &Matcher<Thing>) -> Rect {
    Board::under(map, placed(map, matcher).into_iter()).corner
}

pub(in crate::import) fn sketch(map: &Map, game: &Game) -> Option<(Look, Option<ArtLayout>)> {
    let placed = placed(map, &Matcher::new(&game.settings.selections));
    let board = Board::under(map, placed.iter().copied());
    let (columns, rows) = board.size;
    Level::check_size(columns, rows).ok().filter(|()| columns > 0 && rows > 0)?;
    let mut cells = vec![Vec::new(); columns * rows];
    let mut occupants = Vec::new();
    for (item, thing) in placed {
        let index = map.items.element_offset(item)?;
        for cell in board.cells_under(map.sort_of(item).home().shifted(item.at)) {
            let place = [(cell % columns) as u32, (cell / columns) as u32];
            occupants.push(Occupant { item: index, thing, cell: place });
            if !cells[cell].contains(&thing) {
                cells[cell].push(thing);
            }
        }
    }
    let cells = cells.chunks(columns).map(<[_]>::to_vec).collect();
    Some((Look::Push { cells, theme: game.settings.theme }, art_layout(map, &board, &occupants)))
}
