//! A level file as an editor needs it: readable while it is still unfinished.

use crate::game::AnyGame;
use crate::grid::Grid;
use crate::legend::{Legend, Named};
use crate::level_file::map_of;
use crate::settings::Settings;
use crate::{Loaded, Problem, Reader, Scenery, Theme, platform, toml_file};
use levelproof_push::{Cell, Level, Thing};
use std::collections::BTreeMap;
use std::path::Path;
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

/// Enough to draw a level. It is not for proving.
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

impl Look {
    /// The look of a finished level. A plan has none.
    pub fn of(level: &Loaded) -> Option<Self> {
        match level {
            Loaded::Push(entry) => {
                let level = &entry.level;
                let cell = |column, row| {
                    let at = Cell { column, row };
                    Thing::ALL.into_iter().filter(|&thing| level.holds(at, thing)).collect()
                };
                let row = |row| (0..level.width()).map(|column| cell(column, row)).collect();
                let cells = (0..level.height()).map(row).collect();
                Some(Self::Push { cells, theme: entry.game.settings.theme })
            }
            Loaded::Platform(entry) => Some(Self::Platform {
                level: Arc::new(entry.level.clone()),
                theme: entry.game.settings.theme,
                has_start: true,
            }),
            Loaded::Plan(_) => None,
        }
    }

    /// Its columns and rows.
    pub fn size(&self) -> (usize, usize) {
        match self {
            Self::Push { cells, .. } => (cells.first().map_or(0, Vec::len), cells.len()),
            Self::Platform { level, .. } => (level.blueprint().columns, level.blueprint().rows),
        }
    }
}

impl Sketch {
    pub(crate) fn new<T: Named>(grid: &Grid, legend: &Legend<T>, look: Look) -> Self {
        let names = |things: &Vec<T>| things.iter().map(|thing| thing.name()).collect();
        Self {
            rows: grid.rows.iter().map(|row| row.iter().map(|mark| mark.0).collect()).collect(),
            legend: legend.iter().map(|(&mark, things)| (mark, names(things))).collect(),
            look,
        }
    }
}

/// The same legend, with each unknown mark of a map standing for nothing.
pub(crate) fn forgiving<T: Clone>(legend: &Legend<T>, grid: &Grid) -> Legend<T> {
    let mut legend = legend.clone();
    grid.rows.iter().flatten().for_each(|mark| _ = legend.entry(mark.0).or_default());
    legend
}

impl Reader<'_> {
    /// Reads a TOML level file, passing over faults in its map and pieces. Its keys must be sound.
    pub fn sketch(&self, path: &Path) -> Result<Sketch, Problem> {
        let source = self.files.source(path)?;
        toml_file::outline(&source)?;
        match self.base_game(path, &source, 0)? {
            AnyGame::Push(game) => {
                let mut game = Arc::unwrap_or_clone(game);
                let keys: Settings = toml_file::body(&source)?;
                keys.apply(&mut game, &source, self.rules)?;
                let (map, locate) = map_of(&source, keys.map.as_ref())?;
                let grid = Grid::from_text(&source, map, locate, Level::check_size)?;
                let legend = forgiving(&game.settings.legend, &grid);
                let all = grid.cells(&source, &legend)?;
                let row = |row: &[&[Thing]]| row.iter().map(|things| things.to_vec()).collect();
                let cells = all.things.chunks(all.width).map(row).collect();
                let look = Look::Push { cells, theme: game.settings.theme };
                Ok(Sketch::new(&grid, &game.settings.legend, look))
            }
            AnyGame::Platform(game) => platform::sketch(&source, Arc::unwrap_or_clone(game), self),
            AnyGame::Plan(_) => Err(Problem::new(source.name(), "a plan has no map to draw on")
                .help("edit its text, with `check --watch` beside it")),
        }
    }
}
