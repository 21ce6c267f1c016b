//! The cells of a text map whose marks give a thing a box of its own.

use crate::kinds::platform::boxes::merged;
use crate::kinds::platform::settings::PlatformSettings;
use crate::kinds::platform::thing::Thing;
use crate::kinds::platform::units::{to_pixels, to_units};
use crate::level::MarkGrid;
use levelproof_platform::{Area, Cell};
use std::collections::BTreeMap;

/// Each box, by the index of its cell in reading order and the thing that it is for.
pub(super) struct HitBoxes(BTreeMap<(usize, Thing), Area>);

impl HitBoxes {
    pub(super) fn new(grid: &MarkGrid, settings: &PlatformSettings) -> Self {
        let width = grid.width();
        let side = to_pixels(settings.tile);
        let mut boxes = BTreeMap::new();
        for (row, marks) in grid.rows.iter().enumerate() {
            for (column, (mark, _)) in marks.iter().enumerate() {
                let details = settings.mark_details.get(mark);
                let Some(own) = details.and_then(|it| it.box_within((side, side))) else {
                    continue;
                };
                let cell = Area::of_cell(Cell { column, row }, settings.tile);
                let area = Area {
                    left: cell.left + to_units(own.left),
                    top: cell.top + to_units(own.top),
                    right: cell.left + to_units(own.right),
                    bottom: cell.top + to_units(own.bottom),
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
