//! What the editor shows of a push map, which it has even while it is refused as a level.

use super::art::{Occupant, art_layout};
use super::board::MapBoard;
use super::placed_things;
use crate::Inventory;
use crate::kinds::push::settings::PushSettings;
use crate::kinds::sketch::{Look, MapSketch};
use crate::map::{EditorMap, LegendMatcher, Space, list_elements, placed_elements};
use levelproof_push::{Level, Thing};

/// The things in each cell of a map, with none of them refused.
pub(crate) fn sketch_level(map: &EditorMap, settings: &PushSettings) -> Option<MapSketch> {
    let placed = placed_things(map, &LegendMatcher::new(&settings.selector_entries));
    let board = MapBoard::under(map, &placed);
    let (columns, rows) = board.size;
    Level::check_size(columns, rows).ok().filter(|()| columns > 0 && rows > 0)?;
    let mut cells = vec![Vec::new(); columns * rows];
    let mut occupants = Vec::new();
    for (index, thing) in placed {
        let item = &map.items[index];
        for cell in board.cells_under(map.prototype_of(item).home().shifted(item.at)) {
            let place = [(cell % columns) as u32, (cell / columns) as u32];
            occupants.push(Occupant { item: index, thing, cell: place });
            if !cells[cell].contains(&thing) {
                cells[cell].push(thing);
            }
        }
    }
    let cells = cells.chunks(columns).map(<[_]>::to_vec).collect();
    let look = Look::Push { cells, theme: settings.theme };
    Some(MapSketch { look, art: art_layout(map, &board, &occupants) })
}

/// A map's tiles and objects, with the legend's line for each.
pub(crate) fn inventory(map: &EditorMap, settings: &PushSettings) -> Inventory {
    let (space, matcher) = (Space::alone(map), LegendMatcher::new(&settings.selector_entries));
    let first_cell = MapBoard::under(map, &placed_things(map, &matcher)).corner;
    let elements = list_elements(&placed_elements(&space), &matcher, first_cell);
    let mut inventory = Inventory::new(&space, elements, &matcher, Thing::Floor);
    inventory.guessed = settings.guessed.iter().map(|part| part.word()).collect();
    inventory
}
