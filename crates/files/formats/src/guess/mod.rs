//! A first game file for a designer's own maps.
//!
//! `sources` gathers the maps, and a `Survey` lists all that is in them. `naming`, `markers` and
//! `ground` in turn say what each sort of thing is, and `legend` finds the lines that say so. Then
//! `platform` reads the maps with those lines, to choose a `Body` and the `Ends` that are missing.
//! `engine` looks in the project around the maps for how the player moves.

mod body;
mod ends;
mod engine;
mod godot;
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

pub(crate) use godot::names_start;
pub(crate) use naming::seems_to_move;

use crate::import::godot::is_scene;
use crate::kinds::platform::tile_of;
use crate::map::Space;
use crate::nearby::{PROJECT_FILE, project_folder};
use levelproof_platform::PIXEL;
use levelproof_source::{Disk, Files, Problem};
use sources::{Maps, Sources};
use std::path::{Path, PathBuf};

/// A game file that was guessed from some maps.
#[derive(Clone, Debug, Default)]
pub struct Guess {
    /// The file, with comments.
    pub text: String,
    /// What to tell the designer: what was guessed, and what could not be.
    pub notes: Vec<String>,
}

impl Guess {
    /// Looks at a Tiled map or world, an LDtk project, the JSON form or a text grid, and at those of the same game
    /// that lie beside it.
    pub fn of(path: &Path, files: &dyn Files) -> Result<Self, Problem> {
        match Self::project_of(path, files) {
            Some(folder) => godot::guess(&folder, files),
            None => Self::of_sources(Sources::around(path, files)?, files),
        }
    }

    /// The folder of the Godot project that a scene or a `project.godot` is in. Its game file belongs there.
    pub fn project_of(path: &Path, files: &dyn Files) -> Option<PathBuf> {
        let is_godots = is_scene(path) || path.ends_with(PROJECT_FILE);
        project_folder(path, files).filter(|_| is_godots && files.has(path))
    }

    /// Looks at every map on disk that a game file in this folder would serve.
    pub fn of_folder(folder: &Path) -> Result<Self, Problem> {
        let scenes = godot::project_around(folder).map(|project| godot::guess(&project, &Disk));
        // A Godot game may have its levels drawn in Tiled or LDtk.
        let maps = || Self::of_sources(Sources::under(folder)?, &Disk);
        scenes.map_or_else(maps, |scenes| scenes.or_else(|fault| maps().map_err(|_| fault)))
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
    let bounds = space.parts.iter().map(|part| part.bounds()).reduce(crate::geometry::Rect::hull);
    let (width, height) = bounds.unwrap_or_default().size();
    let count = |length: f64| (length / tile_pixels(space)).ceil() as usize;
    levelproof_platform::Level::check_size(count(width), count(height), tile_of(space))
        .map_err(|error| space.source.problem(space.offset(), error))
}
