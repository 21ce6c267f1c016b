//! From cells to a push level. Text grids, collections and editors' maps all end here.

use super::settings::PushLegend;
use crate::legend::how_to_add;
use crate::level::{GridCells, MarkGrid};
use crate::{Entry, Game, Text};
use levelproof_push::{Cell, Level, LevelError, Thing};
use levelproof_source::{Fix, Problem, Source};
use std::sync::Arc;

/// Refuses a map that is too large for a push level. `offset` is where it begins.
pub(crate) fn too_large(
    source: &Source,
    offset: usize,
    width: usize,
    height: usize,
) -> Result<(), Problem> {
    Level::check_size(width, height).map_err(|error| source.problem(offset, error))
}

impl MarkGrid {
    /// The push level that these marks make with a legend.
    pub(crate) fn into_entry(
        self,
        source: &Arc<Source>,
        game: &Arc<Game>,
        legend: &PushLegend,
        title: Option<Text>,
    ) -> Result<Entry, Problem> {
        let width = self.width();
        too_large(source, self.offset, width, self.rows.len())?;
        let cells = self.cells(source, legend)?;
        push_entry(source, game, title, cells, self.offset, |thing| how_to_add(legend, thing))
    }
}

/// The level of a map that begins at `offset`. `add` says how to put a thing in such a map.
pub(crate) fn push_entry(
    source: &Arc<Source>,
    game: &Arc<Game>,
    title: Option<Text>,
    mut cells: GridCells<Thing>,
    offset: usize,
    add: impl Fn(Thing) -> String,
) -> Result<Entry, Problem> {
    debug_assert_eq!(cells.things.len(), cells.offsets.len(), "every cell has a place");
    let things = std::mem::take(&mut cells.things);
    let level = Level::new(cells.width, things, game.settings.rules).map_err(|error| {
        let offset_of = |at: Cell| cells.offsets[at.row * cells.width + at.column] as usize;
        let fix = |thing: Thing| Fix::Add { thing: thing.name(), how: add(thing) };
        match error {
            LevelError::NoStart => source.problem(offset, &error).with_fix(fix(Thing::Start)),
            LevelError::NoNpc => source.problem(offset, &error).with_fix(fix(Thing::Npc)),
            LevelError::SecondStart(at) => {
                source.problem(offset_of(at), &error).help("keep only one")
            }
            LevelError::Clash(at, ..) => {
                source.problem(offset_of(at), &error).help("change this mark's legend")
            }
            _ => source.problem(offset, &error),
        }
    })?;
    Ok(Entry::new(
        source,
        game,
        title,
        level.with_budget(game.settings.budget),
        cells.into_offsets(),
    ))
}
