//! From an editor's map to a push level.

use super::loader::MOST_CELLS;
use super::matching::Matcher;
use super::model::Map;
use super::shape::Rect;
use crate::grid::{Cells, push_entry, too_large};
use crate::selection::Selection;
use crate::{Entry, Game, Problem};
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
    let (width, height) = map.bounds.size();
    let (columns, rows) =
        ((width / map.grid.0).ceil() as usize, (height / map.grid.1).ceil() as usize);
    too_large(&map.source, map.offset, columns, rows)?;

    let mut things = vec![Vec::new(); columns * rows];
    let mut offsets = vec![map.offset as u32; columns * rows];
    let (choices, mut covered) = (matcher.choices(map), 0);
    for item in &map.items {
        let Some(entry) = choices[item.sort as usize] else { continue };
        let sort = map.sort_of(item);
        let area = sort.home().shifted(item.at).shifted((-map.bounds.left, -map.bounds.top));
        for &thing in entry.things.iter().filter(|&&thing| thing != Thing::Floor) {
            let is_ground = !matches!(
                thing,
                Thing::Start | Thing::Crate | Thing::Enemy | Thing::Npc | Thing::Key
            );
            if let Some(form) = sort.figure.outline.form.filter(|_| thing == Thing::Wall) {
                let problem = map.source.problem(
                    item.offset as usize,
                    format!("a push level cannot have {form} as a wall"),
                );
                return Err(problem.help("use rectangles or tiles"));
            }
            let (across, down) = cells_of(area, map, is_ground);
            let inside =
                |range: Range<i64>, count: usize| range.start.max(0)..range.end.min(count as i64);
            let (across, down) = (inside(across, columns), inside(down, rows));
            if thing != Thing::Wall && (across.is_empty() || down.is_empty()) {
                let cause = format!("this {} is outside the map", thing.name());
                return Err(map.source.problem(item.offset as usize, cause));
            }
            covered += across.clone().count() * down.clone().count();
            if covered > MOST_CELLS {
                let cause =
                    format!("the map is too large: its objects cover over {MOST_CELLS} cells");
                return Err(map.source.problem(item.offset as usize, cause));
            }
            for row in down {
                for cell in across.clone().map(|column| row as usize * columns + column as usize) {
                    if !things[cell].contains(&thing) {
                        things[cell].push(thing);
                        offsets[cell] = item.offset;
                    }
                }
            }
        }
    }
    let cells =
        Cells { width: columns, things: things.iter().map(Vec::as_slice).collect(), offsets };
    let add = |thing| how_to_add(&game.settings.selections, thing, thing.name());
    push_entry(&map.source, game, None, cells, map.offset, add)
}

/// The columns and rows whose centres a box holds if it `spreads`, or else those of its own centre.
fn cells_of(area: Rect, map: &Map, spreads: bool) -> (Range<i64>, Range<i64>) {
    let along = |low: f64, high: f64, cell: f64| {
        let covered = (low / cell - 0.5).ceil() as i64..(high / cell - 0.5).ceil() as i64;
        let middle = (low.midpoint(high) / cell).floor() as i64;
        if spreads && !covered.is_empty() { covered } else { middle..middle.saturating_add(1) }
    };
    (along(area.left, area.right, map.grid.0), along(area.top, area.bottom, map.grid.1))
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
