//! Reading one level of an editor's file for an editor of its game file, which needs it even while
//! the legend leaves it without a start or a goal.

use super::Reader;
use super::format::FileFormat;
use super::sniff::is_editor_json;
use crate::import::{ImportRequest, godot};
use crate::kinds::{AnyGame, MapSketch, with_game};
use crate::map::MapProject;
use crate::{GAME_FILE, Inventory, LevelKind, Look, maps_listed};
use std::path::{Path, PathBuf};

impl Reader<'_> {
    /// Whether a file is a Tiled map or world, an LDtk project, a Godot scene or in the JSON form.
    pub fn is_editors_map(&self, path: &Path) -> bool {
        let by_text = |text: &str| match FileFormat::of(path, text) {
            FileFormat::Json => is_editor_json(text),
            format => format == FileFormat::Editor,
        };
        FileFormat::by_extension(path) == Some(FileFormat::Editor)
            || self.files.source(path).is_ok_and(|source| by_text(source.text()))
    }

    /// The game file that an editor's map takes when none is named.
    pub fn game_file_near(&self, map: &Path) -> Option<PathBuf> {
        let of_world = || self.nearest_game_folder(maps_listed(map, self.files).first()?);
        self.nearest_game_folder(map).or_else(of_world).map(|folder| folder.join(GAME_FILE))
    }

    /// What is in the level of an editor's file that has this index, if the file and its game can be read.
    pub fn inventory(&self, path: &Path, index: usize) -> Option<Inventory> {
        let request = ImportRequest::new(self, path, true);
        let (project, game) = project_and_game(&request)?;
        let objects =
            if godot::is_scene(path) { Some(godot::scene_elements(&request)?) } else { None };
        with_game!(game, game => game.settings.inventory(&project, index, objects.as_deref()))
    }

    /// As much of that level as can be drawn, when [`Reader::read`] refuses it.
    pub fn sketch_of_map(&self, path: &Path, index: usize) -> Option<Look> {
        Some(self.map_sketch(path, index)?.look)
    }

    pub(super) fn map_sketch(&self, path: &Path, index: usize) -> Option<MapSketch> {
        let (project, game) = project_and_game(&ImportRequest::new(self, path, true))?;
        with_game!(&game, game => LevelKind::sketch_map(game, &project, index))
    }
}

fn project_and_game(request: &ImportRequest) -> Option<(MapProject, AnyGame)> {
    let project = request.import().ok()??;
    let game = request.game_of(&project).ok()??;
    Some((project, game))
}
