//! Other programs' files.
//!
//! Each of Godot, Tiled, LDtk and the JSON form has an [`Importer`], which fills the model in
//! [`map`](crate::map) for any kind of game to build its levels from. To add one, implement the
//! trait, list it in [`IMPORTERS`], and give its files' endings in `reader/format.rs`. The endings
//! are kept apart from the importers so that the web player is linked without those.
//!
//! Sokoban collections and tile arrays need no legend, and go straight to push levels.

mod document;
pub(crate) mod godot;
pub(crate) mod json_form;
mod ldtk;
mod links;
mod loader;
mod pictures;
mod properties;
mod references;
pub(crate) mod sokoban;
pub(crate) mod tile_array;
mod tiled;

pub(crate) use ldtk::is_backup;
pub use references::files_named;

use crate::kinds::AnyGame;
use crate::map::MapProject;
use document::parse_document;
use godot::{Godot, ProjectCaches};
use json_form::JsonForm;
use ldtk::Ldtk;
use levelproof_source::tree::Node;
use levelproof_source::{Files, Problem, Source};
use std::cell::OnceCell;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use tiled::Tiled;

/// The first that knows a file reads it. Tiled is last, since only parsing tells its files.
const IMPORTERS: [&dyn Importer; 4] = [&Godot, &JsonForm, &Ldtk, &Tiled];

/// Fills [`EditorMap`](crate::map::EditorMap)s from the files of one program.
trait Importer {
    /// Reads a file if it is this program's. An error is for one that is, and cannot be read at all.
    fn import(&self, request: &ImportRequest) -> Result<Imported, Problem>;
}

/// What an importer makes of a file.
enum Imported {
    Maps(MapProject),
    /// The file is its own, and is no level. A file that the user named gets a problem instead.
    NoLevel,
    /// The file is another program's.
    Foreign,
}

/// What an importer needs of whoever asks it to read a file.
pub(crate) trait ImportContext {
    fn files(&self) -> &dyn Files;

    /// Whether maps are to have their `graphics`.
    fn reads_art(&self) -> bool;

    /// What has been read of Godot projects, whose levels share most of their files.
    fn godot_projects(&self) -> Arc<ProjectCaches>;

    /// The game that was given, or else that of the game file nearest a map.
    fn game_of_map(&self, map: &Path) -> Result<Option<AnyGame>, Problem>;
}

/// One file to import. Its text and its game are read when they are first asked for.
pub(crate) struct ImportRequest<'a> {
    context: &'a dyn ImportContext,
    path: &'a Path,
    /// Whether the user named the file. If not, it was found in a folder.
    is_chosen: bool,
    source: OnceCell<Result<Arc<Source>, Problem>>,
    game: OnceCell<Result<Option<AnyGame>, Problem>>,
}

impl<'a> ImportRequest<'a> {
    pub(crate) fn new(context: &'a dyn ImportContext, path: &'a Path, is_chosen: bool) -> Self {
        Self { context, path, is_chosen, source: OnceCell::new(), game: OnceCell::new() }
    }

    /// The same, for a file whose text has been read.
    pub(crate) fn with_source(self, source: &Arc<Source>) -> Self {
        Self { source: OnceCell::from(Ok(Arc::clone(source))), ..self }
    }

    pub(crate) fn source(&self) -> Result<&Arc<Source>, Problem> {
        let read = || self.context.files().source(self.path).map(Arc::new);
        self.source.get_or_init(read).as_ref().map_err(Problem::clone)
    }

    /// The game that was given, or else that of the nearest game file.
    pub(crate) fn game(&self) -> Result<Option<AnyGame>, Problem> {
        self.game.get_or_init(|| self.context.game_of_map(self.path)).clone()
    }

    /// The same for the file's maps. A world may lie above the folder of its maps and their game file.
    pub(crate) fn game_of(&self, project: &MapProject) -> Result<Option<AnyGame>, Problem> {
        match (self.game()?, project.maps.iter().flatten().next()) {
            (None, Some(first)) => self.context.game_of_map(Path::new(first.source.name())),
            (game, _) => Ok(game),
        }
    }

    /// The root of the file, if it is JSON that has one of these keys there.
    fn json_with(&self, keys: &[&str]) -> Result<Option<Node<'_>>, Problem> {
        let source = self.source()?;
        if !keys.iter().any(|key| source.text().contains(&format!("\"{key}\""))) {
            return Ok(None);
        }
        let root = parse_document(source)?.root;
        Ok(Some(root).filter(|it| !it.is_xml() && keys.iter().any(|key| it.get(key).is_some())))
    }

    /// The file's maps, unless it is no level.
    pub(crate) fn import(&self) -> Result<Option<MapProject>, Problem> {
        for importer in IMPORTERS {
            match importer.import(self)? {
                Imported::Maps(project) => return Ok(Some(project)),
                Imported::NoLevel => return Ok(None),
                Imported::Foreign => {}
            }
        }
        let cause = "this is not a Tiled map, a Tiled world or an LDtk project";
        let help = "name the file that the editor saves, \
                    or if a script of yours wrote it, give it the key `\"levelproof\": 1`";
        Err(Problem::new(self.path.display(), cause).help(help))
    }
}

/// The maps that a Tiled world brings with it. Any other file lists none.
pub fn maps_listed(path: &Path, files: &dyn Files) -> Vec<PathBuf> {
    let is_world = path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("world"));
    let Some(source) = is_world.then(|| files.source(path).ok()).flatten() else {
        return Vec::new();
    };
    parse_document(&source).map_or(Vec::new(), |world| tiled::maps_listed(&world.root, files))
}
