//! The cells of a text map whose marks give a thing a box of its own.

use super::settings::PlatformSettings;
use super::thing::Thing;
use super::tiles::merged;
use super::units;
use crate::Problem;
use crate::grid::Grid;
use crate::legend::Named;
use levelproof_platform::{Area, Cell, PIXEL};
use std::collections::BTreeMap;

/// Each box, by the index of its cell in reading order and the thing that it is for.
pub(super) struct HitBoxes(BTreeMap<(usize, Thing), Area>);

impl HitBoxes {
    pub(super) fn new(grid: &Grid, settings: &PlatformSettings) -> Self {
        let width = grid.width();
        let side = f64::from(settings.tile) / f64::from(PIXEL);
        let mut boxes = BTreeMap::new();
        for (row, marks) in grid.rows.iter().enumerate() {
            for (column, (mark, _)) in marks.iter().enumerate() {
                let details = settings.mark_details.get(mark);
                let Some(own) = details.and_then(|it| it.box_within((side, side))) else {
                    continue;
                };
                let cell = Area::of_cell(Cell { column, row }, settings.tile);
                let area = Area {
                    left: cell.left + units(own.left),
                    top: cell.top + units(own.top),
                    right: cell.left + units(own.right),
                    bottom: cell.top + units(own.bottom),
                };
                let things = settings.legend.get(mark).map_or(&[][..], Vec::as_slice);
                let takers = things.iter().filter(|thing| thing.takes_box_among(things));
                boxes.extend(takers.map(|&thing| ((row * width + column, thing), area)));
            }
        }
        Self(boxes)
    }

    /// The box of a thing in a cell, if it has its own there.
    pub(super) fn at(&self, index: usize, thing: Thing) -> Option<Area> {
        self.0.get(&(index, thing)).copied()
    }

    pub(super) fn has(&self, index: usize, thing: Thing) -> bool {
        self.at(index, thing).is_some()
    }

    /// The boxes of one thing.
    pub(super) fn of(&self, thing: Thing) -> Vec<Area> {
        let own = self.0.iter().filter(|((_, taker), _)| *taker == thing);
        merged(own.map(|(_, area)| *area).collect(), thing.stacks())
    }
}

/// Refuses a box on a mark that the player spawns at, since a text map has only cells for those.
pub(super) fn check_marks(settings: &PlatformSettings) -> Result<(), Problem> {
    for (mark, details) in settings.mark_details.iter().filter(|(_, details)| details.has_box()) {
        let things = settings.legend.get(mark).map_or(&[][..], Vec::as_slice);
        let mut takers = things.iter().filter(|thing| thing.takes_box_among(things));
        let spawn = takers.find(|thing| matches!(thing, Thing::Start | Thing::Checkpoint));
        if let Some((thing, place)) = spawn.zip(details.place.as_ref()) {
            let cause = format!("in a text map, `{}` takes no `box` or `inset`", thing.name());
            return Err(place.problem(cause).help("remove it"));
        }
    }
    Ok(())
}
