//! The old copies of a project that LDtk keeps.

use levelproof_source::{Disk, Files};
use regex_lite::Regex;
use std::path::Path;
use std::sync::LazyLock;

/// How LDtk names the folder of one copy, and knows it again, wherever backups are set to go.
static DATED: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"_\d{4}-\d\d-\d\d_\d\d-\d\d-\d\d(_crash)?$").expect("the pattern is valid")
});

fn is_project(path: &Path) -> bool {
    let has_version = || Disk.source(path).is_ok_and(|it| it.text().contains("\"jsonVersion\""));
    match path.extension().and_then(|ending| ending.to_str()) {
        Some("ldtk") => path.is_file(),
        Some("json") => has_version(),
        _ => false,
    }
}

/// Whether a folder on disk holds backups.
pub(crate) fn is_backup(folder: &Path) -> bool {
    let name = folder.file_name().unwrap_or_default().to_string_lossy();
    if name == "backups" {
        // Those of `game.ldtk` are in `game/backups` by default, where early versions had no folders.
        let owner = folder.parent().unwrap_or(folder);
        return ["ldtk", "json"].iter().any(|end| is_project(&owner.with_added_extension(end)));
    }
    DATED.is_match(&name) && Disk.names_in(folder).iter().any(|it| is_project(&folder.join(it)))
}
