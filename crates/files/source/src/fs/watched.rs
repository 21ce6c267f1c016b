//! Noticing that a file which was read has changed.
//!
//! It polls, because that treats alike an editor that saves by renaming, a folder that is replaced
//! and a network drive, where change events are lost.

use super::disk::Disk;
use super::files::Files;
use crate::Problem;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};
use std::time::SystemTime;

/// When a file was saved and its size, or `None` while it is missing.
type Stamp = Option<(SystemTime, u64)>;

fn stamp(path: &Path) -> Stamp {
    let file = path.metadata().ok()?;
    Some((file.modified().ok()?, file.len()))
}

/// The disk, noting each file as it is read: game files, tilesets and a campaign's levels too.
#[derive(Default)]
pub struct Watched(Mutex<BTreeMap<PathBuf, Stamp>>);

impl Watched {
    /// Whether any of them is no longer as it was when first read.
    pub fn has_changed(&self) -> bool {
        let read = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        read.iter().any(|(path, then)| stamp(path) != *then)
    }

    fn note(&self, path: &Path) {
        self.0
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .entry(path.to_owned())
            .or_insert_with(|| stamp(path));
    }
}

impl Files for Watched {
    fn bytes(&self, path: &Path) -> Result<Vec<u8>, Problem> {
        self.note(path);
        Disk.bytes(path)
    }

    fn has(&self, path: &Path) -> bool {
        self.note(path);
        Disk.has(path)
    }

    /// The folder is not noted, since a home folder, say, changes all the time.
    fn names_ending(&self, folder: &Path, ending: &str) -> Vec<String> {
        Disk.names_ending(folder, ending)
    }

    fn names_in(&self, folder: &Path) -> Vec<String> {
        self.note(&Path::new(".").join(folder));
        Disk.names_in(folder)
    }
}
