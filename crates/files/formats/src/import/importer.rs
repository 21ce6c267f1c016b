//! What every reader of another program's maps has in common, and the list of them.
//!
//! To add one, implement [`Importer`], list it here, and give its files' endings in `kind.rs`. The
//! endings are kept apart from this list so that the web player is linked without it.

use super::Project;
use super::document::parse_document;
use super::form::JsonForm;
use super::godot::Godot;
use super::ldtk::Ldtk;
use super::tiled::Tiled;
use crate::game::AnyGame;
use crate::{Problem, Reader, Source};
use levelproof_source::tree::Node;
use std::cell::OnceCell;
use std::path::Path;
use std::sync::Arc;

/// The first that knows a file reads it. Tiled is last, since only parsing tells its files.
const IMPORTERS: [&dyn Importer; 4] = [&Godot, &JsonForm, &Ldtk, &Tiled];

/// Fills [`Map`](super::Map)s from the files of one program.
pub(super) trait Importer {
    /// A problem is for a file of its own that cannot be read at all.
    fn import(&self, request: &Request) -> Result<Imported, Problem>;
}

pub(super) enum Imported {
    Maps(Project),
    /// The file is its own, and is no level. A file that the user named gets a problem instead.
    NoLevel,
    /// The file is another program's.
    Foreign,
}

/// One file to import. Its text and its game are read when they are first asked for.
pub(crate) struct Request<'a> {
    pub(super) reader: &'a Reader<'a>,
    pub(super) path: &'a Path,
    /// Whether the user named the file. If not, it was found in a folder.
    pub(super) is_chosen: bool,
    source: OnceCell<Result<Arc<Source>, Problem>>,
    game: OnceCell<Result<Option<AnyGame>, Problem>>,
}

impl<'a> Request<'a> {
    pub(crate) fn new(reader: &'a Reader<'a>, path: &'a Path, is_chosen: bool) -> Self {
        Self { reader, path, is_chosen, source: OnceCell::new(), game: OnceCell::new() }
    }

    /// The same, for a file whose text has been read.
    pub(crate) fn with_source(self, source: &Arc<Source>) -> Self {
        Self { source: OnceCell::from(Ok(Arc::clone(source))), ..self }
    }

    pub(crate) fn source(&self) -> Result<&Arc<Source>, Problem> {
        let read = || self.reader.files.source(self.path).map(Arc::new);
        self.source.get_or_init(read).as_ref().map_err(Problem::clone)
    }

    /// The game that was given, or else that of the nearest game file.
    pub(crate) fn game(&self) -> Result<Option<AnyGame>, Problem> {
        self.game.get_or_init(|| self.reader.game_for(self.path)).clone()
    }

    /// The same for the file's maps. A world may lie above the folder of its maps and their game file.
    pub(crate) fn game_of(&self, project: &Project) -> Result<Option<AnyGame>, Problem> {
        match (self.game()?, project.maps.iter().flatten().next()) {
            (None, Some(first)) => self.reader.game_for(Path::new(first.source.name())),
            (game, _) => Ok(game),
        }
    }

    /// The root of the file, if it is JSON that has one of these keys there.
    pub(super) fn json_with(&self, keys: &[&str]) -> Result<Option<Node<'_>>, Problem> {
        let source = self.source()?;
        if !keys.iter().any(|key| source.text().contains(&format!("\"{key}\""))) {
            return Ok(None);
        }
        let root = parse_document(source)?.root;
        Ok(Some(root).filter(|it| !it.is_xml() && keys.iter().any(|key| it.get(key).is_some())))
    }

    /// The file's maps, unless it is no level.
    pub(crate) fn import(&self) -> Result<Option<Project>, Problem> {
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
