//! A first game file for a designer's own maps.
//!
//! | Step | Where |
//! |---|---|
//! | Gather the maps of one game | `sources` |
//! | Say what each tile and object is | `classify`, or `text_grid` for plain text |
//! | Find the lines of a legend that say so | `legend` |
//! | Look in the project's code for how the player moves | `engine` |
//! | Read the maps with that legend, to size the player and place any start or goal they lack | `player` |
//! | Write the file, and notes for the designer | `output` |
//!
//! `platform` and `push` take those steps for each kind of game. `godot` has steps of its own,
//! because a scene already says what collides and where the player is.

mod classify;
mod engine;
mod godot;
mod legend;
mod output;
mod platform;
mod player;
mod push;
mod scale;
mod sources;
mod text_grid;

use crate::import::godot::is_scene;
use crate::map::Space;
use crate::nearby::{PROJECT_FILE, project_folder};
use levelproof_source::{Disk, Files, Problem};
use output::{game_file, notes};
use sources::{GameMaps, Sources};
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
    /// Looks at a Tiled map or world, an LDtk project, the JSON form or a text grid, and at those
    /// of the same game that lie beside it.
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
            GameMaps::PushText { game } => {
                Self { text: game_file::heading(game, &[]), notes: Vec::new() }
            }
            GameMaps::TextGrids(grids) => platform::of_text(grids, &folder, files)?,
            GameMaps::Projects(projects) => {
                let maps = projects.iter().flat_map(|project| project.maps.iter().flatten());
                let spaces: Vec<_> = maps.map(Space::alone).collect();
                match push::guess(&spaces) {
                    Some(guess) => guess,
                    None => platform::of_projects(projects, &folder, files)?,
                }
            }
        };
        guess.notes.extend(notes::faults(&faults));
        Ok(guess)
    }
}
