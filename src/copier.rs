//! Which files a reading takes.

use levelproof_formats::{Disk, Files, Problem};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

/// Each file's bytes, under the path by which it was asked for.
pub type Copies = BTreeMap<PathBuf, Vec<u8>>;

/// The disk, keeping a copy of each file that is read.
#[derive(Default)]
pub struct Copier(Mutex<Copies>);

impl Copier {
    /// Those read since the last call.
    pub fn take(&self) -> Copies {
        std::mem::take(&mut self.0.lock().unwrap_or_else(PoisonError::into_inner))
    }
}

impl Files for Copier {
    fn bytes(&self, path: &Path) -> Result<Vec<u8>, Problem> {
        let bytes = Disk.bytes(path)?;
        let mut copies = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        copies.insert(path.to_owned(), bytes.clone());
        Ok(bytes)
    }

    fn has(&self, path: &Path) -> bool {
        Disk.has(path)
    }

    fn names_in(&self, folder: &Path) -> Vec<String> {
        Disk.names_in(folder)
    }
}
