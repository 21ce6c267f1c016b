//! The maps that a game file is to be guessed from.

use super::text_grid;
use super::text_grid::TextGrid;
use crate::import::ImportRequest;
use crate::import::godot::is_scene;
use crate::map::MapProject;
use crate::reader::{FileFormat, is_editor_json};
use crate::{GAME_FILE, Reader, Target};
use levelproof_source::{Disk, Files, Problem, Source, fold_path};
use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// A game's maps, which are all of one kind.
pub(super) enum GameMaps {
    /// What importers have read. Each has a map that could be read.
    Projects(Vec<MapProject>),
    TextGrids(Vec<TextGrid>),
    /// Text in the marks of this built-in push game.
    PushText {
        game: &'static str,
    },
}

/// The maps that were gathered, and those that could not be.
pub(super) struct Sources {
    /// The folder that holds them all.
    pub(super) folder: PathBuf,
    pub(super) maps: GameMaps,
    /// What could not be read.
    pub(super) faults: Vec<Problem>,
}

/// The maps of one file.
enum MapFile {
    MapProject(MapProject),
    TextGrid(Box<TextGrid>),
    PushText { game: &'static str },
}

impl MapFile {
    fn read(source: Source, files: &dyn Files) -> Result<Self, Problem> {
        let source = Arc::new(source);
        let text = source.text();
        let path = Path::new(source.name());
        match FileFormat::of(path, text) {
            FileFormat::Editor | FileFormat::Json => {
                let no_maps = || Problem::new(source.name(), "it has no maps");
                let reader = Reader::new(files, &[]);
                let request = ImportRequest::new(&reader, path, true).with_source(&source);
                let project = request.import()?.ok_or_else(no_maps)?;
                match project.maps.first() {
                    Some(Err(fault)) if project.maps.iter().all(Result::is_err) => {
                        Err(fault.clone())
                    }
                    None => Err(no_maps()),
                    Some(_) => Ok(Self::MapProject(project)),
                }
            }
            FileFormat::Text if ['@', '$', '#'].iter().all(|&mark| text.contains(mark)) => {
                Ok(Self::PushText { game: if text.contains('N') { "aventura" } else { "sokoban" } })
            }
            FileFormat::Text => TextGrid::read(&source).map(Box::new).map(Self::TextGrid),
            _ => Err(Problem::new(source.name(), "this kind of file needs no game file")
                .help(format!("run `levelproof check {}`", source.name()))),
        }
    }

    /// Reads a file that nobody named, unless it is about something other than maps.
    fn read_if_map(path: &Path, files: &dyn Files) -> Option<Result<Self, Problem>> {
        // A Godot project is guessed as a whole, in `godot`.
        let kind = FileFormat::by_extension(path).filter(|_| !is_scene(path))?;
        if !matches!(kind, FileFormat::Editor | FileFormat::Json | FileFormat::Text) {
            return None;
        }
        let source = match files.source(path) {
            Ok(source) => source,
            Err(fault) => return (kind == FileFormat::Editor).then_some(Err(fault)),
        };
        let is_map = match kind {
            FileFormat::Json => is_editor_json(source.text()),
            FileFormat::Text => text_grid::is_grid(source.text()),
            _ => true,
        };
        is_map.then(|| Self::read(source, files))
    }
}

fn faults_of(project: &MapProject) -> impl Iterator<Item = Problem> {
    project.maps.iter().filter_map(|map| map.as_ref().err().cloned())
}

fn layer_names(project: &MapProject) -> HashSet<String> {
    let names = project.maps.iter().flatten().flat_map(|map| &map.layers);
    names.map(|name| name.to_lowercase()).collect()
}

fn map_files(project: &MapProject) -> impl Iterator<Item = PathBuf> {
    project.maps.iter().flatten().map(|map| fold_path(Path::new(map.source.name())))
}

/// Whether two files are of one game: their tiles are of a size, and a third of their layers have the
/// same names.
fn are_of_one_game(one: &MapProject, other: &MapProject) -> bool {
    let grid = |project: &MapProject| project.maps.iter().flatten().next().map(|map| map.grid);
    let (ours, theirs) = (layer_names(one), layer_names(other));
    let shared = ours.intersection(&theirs).count();
    grid(one) == grid(other) && shared > 0 && 3 * shared >= ours.len().min(theirs.len())
}

impl Sources {
    /// A file, and those of the same game in its folder.
    pub(super) fn around(path: &Path, files: &dyn Files) -> Result<Self, Problem> {
        let folder = path.parent().unwrap_or(Path::new(""));
        let named = MapFile::read(files.source(path)?, files)?;
        let mut names = files.names_in(folder);
        names.retain(|name| !name.starts_with('.') && path.file_name() != Some(name.as_ref()));
        names.sort_by(|one, other| natord::compare(one, other));
        let siblings =
            names.iter().filter_map(|name| MapFile::read_if_map(&folder.join(name), files)?.ok());
        let mut faults = Vec::new();
        let maps = match named {
            MapFile::PushText { game } => GameMaps::PushText { game },
            MapFile::TextGrid(grid) => {
                let mut grids = vec![*grid];
                for sibling in siblings {
                    match sibling {
                        MapFile::TextGrid(grid) if grid.is_like(&grids[0]) => grids.push(*grid),
                        _ => {}
                    }
                }
                GameMaps::TextGrids(grids)
            }
            MapFile::MapProject(project) => {
                faults.extend(faults_of(&project));
                let mut seen: HashSet<_> = map_files(&project).collect();
                let mut projects = vec![project];
                for sibling in siblings {
                    // A world and its maps are read once.
                    if let MapFile::MapProject(project) = sibling
                        && are_of_one_game(&projects[0], &project)
                        && !map_files(&project).any(|file| seen.contains(&file))
                    {
                        seen.extend(map_files(&project));
                        projects.push(project);
                    }
                }
                GameMaps::Projects(projects)
            }
        };
        Ok(Self { folder: folder.to_owned(), maps, faults })
    }

    /// What `check` would find in a folder, but for the maps that have a nearer game file.
    pub(super) fn under(folder: &Path) -> Result<Self, Problem> {
        let has_nearer_game = |path: &Path| {
            let mut above =
                path.ancestors().skip(1).take_while(|&it| it != folder && it.starts_with(folder));
            above.any(|it| Disk.has(&it.join(GAME_FILE)))
        };
        let mut projects = Vec::new();
        let mut grids = Vec::new();
        let mut push_game = None;
        let mut faults = Vec::new();
        for target in Target::expand(folder.as_os_str()) {
            let file = match target {
                Ok(target) if has_nearer_game(target.path()) => None,
                Ok(target) => MapFile::read_if_map(target.path(), &Disk),
                Err(fault) => Some(Err(fault)),
            };
            match file {
                Some(Ok(MapFile::MapProject(project))) => {
                    faults.extend(faults_of(&project));
                    projects.push(project);
                }
                Some(Ok(MapFile::TextGrid(grid))) => grids.push(*grid),
                Some(Ok(MapFile::PushText { game })) => push_game = push_game.or(Some(game)),
                Some(Err(fault)) => faults.push(fault),
                None => {}
            }
        }
        let maps = match push_game {
            _ if !projects.is_empty() => GameMaps::Projects(projects),
            _ if !grids.is_empty() => GameMaps::TextGrids(grids),
            Some(game) => GameMaps::PushText { game },
            None => return Err(faults.into_iter().next().unwrap_or_else(|| no_maps(folder))),
        };
        Ok(Self { folder: folder.to_owned(), maps, faults })
    }
}

fn no_maps(folder: &Path) -> Problem {
    let cause = "no Godot project, Tiled map, LDtk project, JSON map or text grid in this folder needs a game file";
    Problem::new(folder.display(), cause)
        .help("name a folder that has one, or give this as --out for a starter campaign")
}
