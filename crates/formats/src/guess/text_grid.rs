//! A legend for a map that is plain text.

use super::Line;
use crate::editors::{Figure, Item, Map, Rect, Sort};
use crate::grid::Grid;
use crate::legend::Named;
use crate::platform::Thing;
use crate::selection::{Label, Rank};
use crate::{Problem, Source};
use levelproof_platform::{Level, PIXEL};
use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;

/// Text has no pixels, so its cells have those of the built-in games.
pub(super) const TILE: f64 = 36.0;

/// A mark's label goes by its code, since labels ignore letter case.
fn label(mark: char) -> Label {
    Label::new(Rank::Tile, "mark", mark as u32)
}

/// The grid as a map, and a line for each mark.
pub(super) fn read(source: &Arc<Source>) -> Result<(Map, Vec<Line>), Problem> {
    let fits = |columns, rows| Level::check_size(columns, rows, TILE as i32 * PIXEL);
    let grid = Grid::from_text(source, source.text(), |offset| offset, fits)?;
    let size = (grid.width() as f64 * TILE, grid.rows.len() as f64 * TILE);
    let name = Path::new(source.name()).file_stem().unwrap_or_default().to_string_lossy();
    let mut map = Map::new(&name, source, grid.offset, size, (TILE, TILE));
    // Each mark's sort, and its count.
    let mut marks: BTreeMap<char, (u32, usize)> = BTreeMap::new();
    for (row, written) in grid.rows.iter().enumerate() {
        for (column, &(mark, offset)) in written.iter().enumerate() {
            let (sort, count) = marks.entry(mark).or_insert_with(|| {
                map.sorts.push(Sort {
                    layers: Arc::default(),
                    labels: vec![label(mark)],
                    properties: BTreeMap::new(),
                    figure: Figure::cell(map.grid),
                    cell: Some(Rect::new((0.0, 0.0), map.grid)),
                    lattice: None,
                });
                (map.sorts.len() as u32 - 1, 0)
            });
            *count += 1;
            let at = (column as f64 * TILE, row as f64 * TILE);
            map.items.push(Item { at, sort: *sort, offset: offset as u32 });
        }
    }
    let counts = marks.into_iter().map(|(mark, (_, count))| (mark, count)).collect();
    Ok((map, lines(&counts)))
}

fn lines(counts: &BTreeMap<char, usize>) -> Vec<Line> {
    let usual = Thing::usual_legend();
    let count = |mark| counts.get(&mark).copied().unwrap_or(0);
    // In many collections `X` is the ground.
    let is_ours = counts.keys().all(|mark| usual.contains_key(mark)) && count('X') <= count('#');
    let commonest = counts.iter().max_by_key(|(_, count)| **count).map(|(mark, _)| *mark);
    let empty = "-._0 ".chars().filter(|&mark| count(mark) > 0).max_by_key(|&mark| count(mark));
    let thing = |mark: char, is_alone: bool| match mark {
        _ if is_ours => usual[&mark][0].name(),
        _ if Some(mark) == empty.or(commonest) || mark == '.' || mark.is_whitespace() => "shadow",
        '@' => "start",
        'P' | 'p' | 'M' | 'S' if is_alone && count('@') == 0 => "start",
        'X' | 'G' | 'F' if is_alone => "exit",
        'E' | 'e' => "enemy",
        'o' | 'c' | '$' | '*' => "pickup",
        '^' => "spikes",
        'H' => "ladder",
        '=' => "one-way",
        '/' | '\\' => "slope",
        _ => "wall",
    };
    let line = |(&mark, &count): (&char, &usize)| Line {
        written: mark.to_string(),
        ..Line::new(&label(mark).text, Some(thing(mark, count == 1)), count)
    };
    counts.iter().map(line).collect()
}
