//! The names by which a `[per_level]` table can pick a level.

use super::model::EditorMap;
use levelproof_source::fold_path;
use std::path::Path;

/// A map's file may be named with its ending or without.
const ENDINGS: [&str; 7] = ["", ".tmx", ".tmj", ".json", ".txt", ".tscn", ".scn"];

/// A level's name and file, by either of which a game file can pick it.
#[derive(Clone, Copy)]
pub(crate) struct LevelName<'a> {
    /// An LDtk level's name, or a file's without its ending.
    pub(crate) name: &'a str,
    pub(crate) file: &'a str,
}

impl<'a> LevelName<'a> {
    pub(crate) fn of(map: &'a EditorMap) -> Self {
        Self { name: &map.name, file: map.source.name() }
    }

    /// Its name when the file has this path, as in `caves/one.tmx` or `game.ldtk#Cave`.
    pub(crate) fn with_path(self, path: &Path) -> String {
        let text = path.to_string_lossy().replace('\\', "/");
        let is_whole_file = path.file_stem().is_some_and(|stem| stem == self.name);
        if is_whole_file { text } else { format!("{text}#{}", self.name) }
    }

    /// In lower case, and those that give the most of its path first.
    pub(crate) fn spellings(self) -> Vec<String> {
        let file = Path::new(self.file);
        let full = fold_path(std::path::absolute(file).as_deref().unwrap_or(file));
        let tails = full.ancestors().filter_map(|above| full.strip_prefix(above).ok());
        let mut all: Vec<_> = tails.skip(1).map(|tail| self.with_path(tail)).collect();
        all.reverse();
        all.extend(ENDINGS.map(|ending| format!("{}{ending}", self.name)));
        all.iter().map(|name| name.to_lowercase()).collect()
    }
}
