//! A level as the editor needs it: readable while it is still unfinished.

use crate::art::ArtLayout;
use crate::legend::{Legend, LegendThing};
use crate::level::MarkGrid;
use crate::{Scenery, Theme};
use levelproof_push::Thing;
use std::collections::BTreeMap;
use std::sync::Arc;

/// A level's map, and what to draw of it. It may have no start or goal yet.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Sketch {
    /// The marks as they are written, so some rows may be short.
    pub rows: Vec<Vec<char>>,
    /// The names of the things that each mark stands for.
    pub legend: BTreeMap<char, Vec<&'static str>>,
    /// What to draw.
    pub look: Look,
}

/// Enough to draw a level, for each kind that the editor can draw. It is not for proving.
#[derive(Clone, Debug)]
pub enum Look {
    /// A push puzzle.
    Push {
        /// What each cell holds, row by row. The rows are of one length.
        cells: Vec<Vec<Vec<Thing>>>,
        /// Its scenery.
        theme: Theme,
    },
    /// A platform level.
    Platform {
        /// Pieces with faults are left out, and a missing start or exit is made up.
        level: Arc<levelproof_platform::Level>,
        /// Its scenery.
        theme: Scenery,
        /// Whether the level's start is the file's.
        has_start: bool,
    },
}

/// What can be drawn of an editor's map, though it be refused as a level.
pub(crate) struct MapSketch {
    pub(crate) look: Look,
    /// The map's own pictures, if they were asked for.
    pub(crate) art: Option<ArtLayout>,
}

impl Look {
    /// Its columns and rows.
    pub fn size(&self) -> (usize, usize) {
        match self {
            Self::Push { cells, .. } => (cells.first().map_or(0, Vec::len), cells.len()),
            Self::Platform { level, .. } => (level.blueprint().columns, level.blueprint().rows),
        }
    }
}

impl Sketch {
    pub(crate) fn new<T: LegendThing>(grid: &MarkGrid, legend: &Legend<T>, look: Look) -> Self {
        let names = |things: &Vec<T>| things.iter().map(|thing| thing.name()).collect();
        Self {
            rows: grid.rows.iter().map(|row| row.iter().map(|mark| mark.0).collect()).collect(),
            legend: legend.iter().map(|(&mark, things)| (mark, names(things))).collect(),
            look,
        }
    }
}
