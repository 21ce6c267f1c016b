//! Push levels whose map is rows of marks.

use super::keys::Keys;
use super::settings::PushSettings;
use crate::kinds::sketch::{Look, Sketch};
use crate::level::MarkGrid;
use crate::{Entry, Game};
use levelproof_push::{Goal, Level, Thing};
use levelproof_source::{Problem, Source};
use std::sync::Arc;

/// The level of a file whose `keys` have been laid over `game`.
pub(super) fn read_level_file(
    game: Game,
    keys: Keys,
    source: &Arc<Source>,
) -> Result<Entry, Problem> {
    let game = Arc::new(game);
    let grid = MarkGrid::of_map_key(source, keys.map.as_ref(), Level::check_size)?;
    let marks = grid.rows.iter().flatten();
    let dots: Vec<_> = marks.filter(|(mark, _)| *mark == '.').map(|&(_, offset)| offset).collect();
    let entry = grid.into_entry(source, &game, &game.settings.legend, keys.title)?;
    if dots_are_meant_as_targets(&entry, dots.len()) {
        return Err(source
            .problem(dots[0], "`.` is floor in a level file, so the crates have no targets")
            .help("mark targets with `o`, or add `\".\" = \"target\"` under [legend]"));
    }
    Ok(entry)
}

/// The same file's map, whatever it lacks and whichever of its marks are unknown.
pub(super) fn sketch(
    settings: &PushSettings,
    keys: &Keys,
    source: &Source,
) -> Result<Sketch, Problem> {
    let grid = MarkGrid::of_map_key(source, keys.map.as_ref(), Level::check_size)?;
    let legend = grid.forgiving_legend(&settings.legend);
    let all = grid.cells(source, &legend)?;
    let row = |row: &[&[Thing]]| row.iter().map(|things| things.to_vec()).collect();
    let cells = all.things.chunks(all.width).map(row).collect();
    Ok(Sketch::new(&grid, &settings.legend, Look::Push { cells, theme: settings.theme }))
}

/// Whether a board was pasted from a Sokoban collection: it has a dot for each loose crate, and no
/// free target.
fn dots_are_meant_as_targets(entry: &Entry, dots: usize) -> bool {
    let level = &entry.level;
    let count_alone =
        |thing, other| level.find(thing).filter(|&at| !level.holds(at, other)).count();
    level.rules().goal == Goal::Targets
        && dots > 0
        && dots == count_alone(Thing::Crate, Thing::Target)
        && count_alone(Thing::Target, Thing::Crate) == 0
}
