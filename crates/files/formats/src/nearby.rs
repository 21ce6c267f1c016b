//! The files that are looked for beside a map and in the folders above it.

use levelproof_source::Files;
use std::path::{Component, Path, PathBuf};

/// The name of the game file that is found beside a map or above it.
pub const GAME_FILE: &str = "levelproof.toml";

/// The file that marks the root of a Godot project.
pub(crate) const PROJECT_FILE: &str = "project.godot";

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

/// The folder of the Godot project that a file is in.
pub(crate) fn project_folder(file: &Path, files: &dyn Files) -> Option<PathBuf> {
    folders_above(file).find(|folder| files.has(&folder.join(PROJECT_FILE)))
}
