//! The open files: their text, their backups, and a file system that shows both to the readers.

pub(crate) mod backup;
mod buffer;
mod overlay_fs;

pub(crate) use buffer::Buffer;
pub(crate) use overlay_fs::OverlayFs;

use std::path::{Path, PathBuf};

/// A path that is the same for every way of naming a file, even one that does not exist yet.
pub(crate) fn canonical_path(path: &Path) -> PathBuf {
    let whole = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
    let resolve =
        |part: &Path| Some(part.canonicalize().ok()?.join(whole.strip_prefix(part).ok()?));
    whole.ancestors().find_map(resolve).unwrap_or_else(|| whole.clone()).components().collect()
}
