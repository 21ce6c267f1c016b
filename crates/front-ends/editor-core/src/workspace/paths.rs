//! The names of files: as the user gives them, and as one file refers to another.

use crate::storage::canonical_path;
use levelproof_formats::GAMES;
use std::path::{Path, PathBuf};

pub(super) fn is_toml(path: &Path) -> bool {
    path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("toml"))
}

/// Splits `FILE#3` into the file and the choice, unless the `#` is part of the file's name.
pub(super) fn split_target(target: &Path) -> (PathBuf, Option<String>) {
    let text = target.to_str().filter(|_| !target.exists()).unwrap_or_default();
    let mut splits =
        text.match_indices('#').map(|(at, _)| (Path::new(&text[..at]), &text[at + 1..]));
    let found = splits.find(|(file, _)| file.is_file());
    found.map_or((target.to_owned(), None), |(file, choice)| (file.into(), Some(choice.into())))
}

/// The path to `file` as it would be written in the file `from`.
pub(super) fn relative(file: &Path, from: &Path) -> String {
    // A reader starts from the folder that `from` is named in, even if `from` is a link.
    let (file, from) = (canonical_path(file), canonical_path(&from.with_file_name(".")));
    let mut folders = from.ancestors().enumerate();
    let shared = folders.find_map(|(up, folder)| Some((up, file.strip_prefix(folder).ok()?)));
    let (up, rest) = shared.unwrap_or((0, &file));
    "../".repeat(up) + &rest.to_string_lossy().replace('\\', "/")
}

/// The value of a level's `game` key: a built-in name as it is, or a path from the level's folder.
pub(super) fn game_from(game: &str, level: &Path) -> String {
    if Path::new(game).is_file() { relative(Path::new(game), level) } else { game.to_owned() }
}

pub(super) fn is_built_in(game: &str) -> bool {
    GAMES.contains(&&*game.trim().to_lowercase())
}
