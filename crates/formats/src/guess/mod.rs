//! A first game file for a designer's own maps.
//!
//! `sources` gathers the maps, and a `Survey` lists all that is in them. `naming`, `markers` and
//! `ground` in turn say what each sort of thing is, and `legend` finds the lines that say so. Then
//! `platform` reads the maps with those lines, to choose a `Body` and the `Ends` that are missing.
//! `engine` looks in the project around the maps for how the player moves.

mod body;
mod ends;
mod engine;
mod ground;
mod legend;
mod markers;
mod naming;
mod platform;
mod push;
mod raster;
mod role;
mod sources;
mod summary;
mod survey;
mod text_grid;
mod vocabulary;
mod words;
mod writing;

pub(crate) use naming::seems_to_move;

use crate::editors::Space;
use crate::platform::tile_of;
use crate::{Disk, Files, Problem};
use levelproof_platform::PIXEL;
use sources::{Maps, Sources};
use std::path::Path;

/// A game file that was guessed from some maps.
#[derive(Clone, Debug, Default)]
pub struct Guess {
    /// The file, with comments.
    pub text: String,
    /// What to tell the designer: what was guessed, and what could not be.
    pub notes: Vec<String>,
}

impl Guess {
    /// Looks at a Tiled map or world, an LDtk project or a text grid, and at those of the same game
    /// that lie beside it.
    pub fn of(path: &Path, files: &dyn Files) -> Result<Self, Problem> {
        Self::of_sources(Sources::around(path, files)?, files)
    }

    /// Looks at every map on disk that a game file in this folder would serve.
    pub fn of_folder(folder: &Path) -> Result<Self, Problem> {
        Self::of_sources(Sources::under(folder)?, &Disk)
    }

    fn of_sources(sources: Sources, files: &dyn Files) -> Result<Self, Problem> {
        let Sources { folder, maps, faults } = sources;
        let mut guess = match &maps {
            Maps::PushText { game } => {
                Self { text: writing::heading(game, &[]), notes: Vec::new() }
            }
            Maps::TextGrids(grids) => platform::of_text(grids, &folder, files)?,
            Maps::Projects(projects) => {
                let maps = projects.iter().flat_map(|project| project.maps.iter().flatten());
                let spaces: Vec<_> = maps.map(Space::alone).collect();
                match push::guess(&spaces) {
                    Some(guess) => guess,
                    None => platform::of_projects(projects, &folder, files)?,
                }
            }
        };
        guess.notes.extend(summary::faults(&faults));
        Ok(guess)
    }
}

/// The side of a space's cells, in pixels.
fn tile_pixels(space: &Space) -> f64 {
    f64::from(tile_of(space)) / f64::from(PIXEL)
}

/// Refuses a space that is too large to be a level.
fn check_size(space: &Space) -> Result<(), Problem> {
    let bounds = space.parts.iter().map(|part| part.bounds()).reduce(crate::editors::Rect::hull);
    let (width, height) = bounds.unwrap_or_default().size();
    let count = |length: f64| (length / tile_pixels(space)).ceil() as usize;
    levelproof_platform::Level::check_size(count(width), count(height), tile_of(space))
        .map_err(|error| space.source.problem(space.offset(), error))
}
