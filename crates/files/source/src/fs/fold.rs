//! Paths made plain without asking the disk.

use std::path::{Path, PathBuf};

/// A path in which each `..` has undone the folder before it, even if that is a link.
/// Those that lead out of a relative path stay at its start.
pub fn fold_path(path: &Path) -> PathBuf {
    let folded = path_clean::clean(path);
    // The current folder is the empty path, so that it is a prefix of the paths under it.
    if folded == Path::new(".") { PathBuf::new() } else { folded }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_parent_undoes_a_folder_but_not_a_root_or_another_parent() {
        for (path, folded) in [
            ("./maps/../tiles/./cave.tsx", "tiles/cave.tsx"),
            ("maps/..", ""),
            ("maps/../../../cave.tsx", "../../cave.tsx"),
            ("/maps/../../cave.tsx", "/cave.tsx"),
        ] {
            assert_eq!(fold_path(Path::new(path)), Path::new(folded), "{path}");
        }
    }
}
