//! The file system as a trait.

use crate::{Problem, Source};
use std::path::Path;

/// Where files come from: the disk, an editor's unsaved texts, or files built into the program.
pub trait Files: Sync {
    /// A file's bytes.
    fn bytes(&self, path: &Path) -> Result<Vec<u8>, Problem>;

    /// Whether there is such a file.
    fn has(&self, path: &Path) -> bool {
        self.bytes(path).is_ok()
    }

    /// The names in a folder, in any order.
    fn names_in(&self, _folder: &Path) -> Vec<String> {
        Vec::new()
    }

    /// The names in a folder that have an ending, in any order. Readers ask this of every folder
    /// above a file, to find its project.
    fn names_ending(&self, folder: &Path, ending: &str) -> Vec<String> {
        self.names_in(folder).into_iter().filter(|name| name.ends_with(ending)).collect()
    }

    /// A file's text.
    fn source(&self, path: &Path) -> Result<Source, Problem> {
        Source::decode(path.display().to_string(), &self.bytes(path)?)
    }
}
