//! Finding out whether a command's input uses a file.

use crate::flags::ReadFlags;
use crate::targets::Loader;
use levelproof_formats::{Disk, Files, Problem, files_named};
use same_file::is_same_file;
use std::ffi::OsStr;
use std::fmt;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

/// How the input uses a file.
pub enum Use {
    Read,
    /// This map or tileset names it. A reader opens no picture, but the designer's editor does.
    NamedBy(PathBuf),
}

impl fmt::Display for Use {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Read => write!(out, "the input uses this file, so it is not replaced"),
            Self::NamedBy(map) => {
                write!(out, "{} uses this file, so it is not replaced", map.display())
            }
        }
    }
}

/// The disk, on the watch for one file.
pub struct Inputs<'a> {
    wanted: &'a Path,
    found: OnceLock<Use>,
}

impl<'a> Inputs<'a> {
    /// How a file is used by what `read` reads, under any name.
    pub(super) fn user_of(wanted: &'a Path, read: impl FnOnce(&Inputs)) -> Option<Use> {
        let inputs = Self { wanted, found: OnceLock::new() };
        if wanted.is_file() {
            read(&inputs);
        }
        inputs.found.into_inner()
    }

    /// Reads a target as a command will. Its faults are left for the command to report.
    pub fn read_target(&self, target: &OsStr, reading: &ReadFlags) {
        if let Ok(loader) = Loader::with_files(self, reading) {
            loader.levels(target).for_each(drop);
        }
    }

    fn is_wanted(&self, path: &Path) -> bool {
        path.is_file() && is_same_file(path, self.wanted).unwrap_or(false)
    }
}

impl Files for Inputs<'_> {
    fn bytes(&self, path: &Path) -> Result<Vec<u8>, Problem> {
        // A pipe can be read only once, and the command has yet to read it.
        if !path.is_file() {
            return Err(Problem::new(path.display(), "this is not a file"));
        }
        if self.is_wanted(path) {
            _ = self.found.set(Use::Read);
        }
        let bytes = Disk.bytes(path)?;
        if files_named(path, &bytes).iter().any(|named| self.is_wanted(named)) {
            _ = self.found.set(Use::NamedBy(path.to_owned()));
        }
        Ok(bytes)
    }

    fn has(&self, path: &Path) -> bool {
        Disk.has(path)
    }

    fn names_in(&self, folder: &Path) -> Vec<String> {
        Disk.names_in(folder)
    }
}
