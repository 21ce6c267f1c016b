//! All the maps of one file.

use super::model::EditorMap;
use super::space::Space;
use levelproof_source::Problem;

/// The most cells of all a project's layers, and of all the levels that are made of them.
pub(crate) const MAX_CELLS_PER_FILE: usize = 32_000_000;

/// A file's maps, in order. One that cannot be read keeps its place among the others.
pub(crate) type Maps = Vec<Result<EditorMap, Problem>>;

/// The maps of a file: one for a Tiled map or a scene, and perhaps many for a world or a project.
pub(crate) struct MapProject {
    pub(crate) maps: Maps,
    /// Whether each map has a name of its own, which is then its level's title.
    pub(crate) is_named: bool,
}

impl MapProject {
    pub(crate) fn of_map(map: EditorMap) -> Self {
        Self { maps: vec![Ok(map)], is_named: false }
    }

    /// The maps that could be read.
    pub(crate) fn readable(&self) -> Vec<&EditorMap> {
        self.maps.iter().flatten().collect()
    }

    /// Whether every map could be read.
    pub(crate) fn is_whole(&self) -> bool {
        self.maps.iter().all(Result::is_ok)
    }

    /// A space for each map, with none joined to another.
    pub(crate) fn each_alone(&self) -> Vec<Result<Space<'_>, Problem>> {
        self.maps.iter().map(|map| map.as_ref().map(Space::alone).map_err(Problem::clone)).collect()
    }
}
