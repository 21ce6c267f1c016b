//! The cells of a text map whose marks give spikes or a piece a box of its own.

use super::settings::PlatformSettings;
use super::thing::Thing;
use super::tiles::merged;
use crate::grid::Grid;
use levelproof_platform::{Area, Cell, PIXEL};
use std::collections::BTreeMap;

/// Each box, by the index of its cell in reading order, and what it is for.
pub(super) struct HitBoxes(BTreeMap<(usize, Thing), Area>);

impl HitBoxes {
    pub(super) fn new(grid: &Grid, settings: &PlatformSettings) -> Self {
        let width = grid.width();
        let units = |pixels: f64| (pixels * f64::from(PIXEL)).round() as i32;
        let mut boxes = BTreeMap::new();
        for (row, marks) in grid.rows.iter().enumerate() {
            for (column, (mark, _)) in marks.iter().enumerate() {
                let details = settings.mark_details.get(mark);
                let Some(own) = details.and_then(|details| details.hit_box) else { continue };
                let cell = Area::of_cell(Cell { column, row }, settings.tile);
                let area = Area {
                    left: cell.left + units(own.left),
                    top: cell.top + units(own.top),
                    right: cell.left + units(own.right),
                    bottom: cell.top + units(own.bottom),
                };
                let things = settings.legend.get(mark).map_or(&[][..], Vec::as_slice);
                for &thing in things.iter().filter(|thing| thing.has_box_among(things)) {
                    boxes.insert((row * width + column, thing), area);
                }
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
        let own = self.0.iter().filter(|((_, own), _)| *own == thing);
        merged(own.map(|(_, area)| *area).collect(), false)
    }
}
