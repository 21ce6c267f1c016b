//! The game file that a map takes when none is named.

use crate::game::AnyGame;
use crate::{Problem, Reader};
use std::path::{Component, Path, PathBuf};

/// The name of the game file that is found beside a map or above it.
pub const GAME_FILE: &str = "levelproof.toml";

/// A file's folder and each above it, spelled from the path as it was given.
pub(crate) fn folders_above(file: &Path) -> impl Iterator<Item = PathBuf> {
    let depth = std::path::absolute(file).as_deref().unwrap_or(file).components().count();
    let up = |folder: &PathBuf| match folder.components().next_back() {
        Some(Component::Normal(_)) => folder.parent().map(Path::to_owned),
        Some(Component::RootDir | Component::Prefix(_)) => None,
        _ => Some(folder.join("..")),
    };
    std::iter::successors(file.parent().map(Path::to_owned), up).take(depth)
}

impl Reader<'_> {
    pub(crate) fn nearest_game_folder(&self, map: &Path) -> Option<PathBuf> {
        folders_above(map).find(|folder| self.files.has(&folder.join(GAME_FILE)))
    }

    /// The game that was given, or else that of the nearest game file.
    pub(crate) fn game_for(&self, map: &Path) -> Result<Option<AnyGame>, Problem> {
        if self.game.is_some() {
            return Ok(self.game.clone());
        }
        let read = |folder: PathBuf| {
            self.game_named(GAME_FILE, &folder, 0, |cause| Problem::new(map.display(), cause))
        };
        self.nearest_game_folder(map).map(read).transpose()
    }
}
