//! The files that generated ones build on, and the paths between them.

use crate::destination::resolved;
use levelproof_design::RULE_NAMES;
use levelproof_formats::{Disk, Files, Problem, Reader};
use levelproof_generate::BaseGame;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

/// The disk, with a list of the files that have been read from it.
#[derive(Default)]
struct LoggedDisk(Mutex<BTreeSet<PathBuf>>);

impl Files for LoggedDisk {
    fn bytes(&self, path: &Path) -> Result<Vec<u8>, Problem> {
        let bytes = Disk.bytes(path)?;
        self.0.lock().unwrap_or_else(PoisonError::into_inner).insert(path.to_owned());
        Ok(bytes)
    }

    fn has(&self, path: &Path) -> bool {
        Disk.has(path)
    }

    fn names_in(&self, folder: &Path) -> Vec<String> {
        Disk.names_in(folder)
    }
}

/// Every file that a reader opens, [`resolved`].
pub fn files_read(read: impl FnOnce(Reader)) -> Vec<PathBuf> {
    let disk = LoggedDisk::default();
    read(Reader::new(&disk, &RULE_NAMES));
    let files = disk.0.into_inner().unwrap_or_else(PoisonError::into_inner);
    files.iter().map(|file| resolved(file)).collect()
}

pub fn path_between(folder: &Path, file: &Path) -> String {
    let shared = folder.iter().zip(file).take_while(|(one, other)| one == other).count();
    if shared == 0 {
        return file.display().to_string();
    }
    let up = folder.iter().skip(shared).map(|_| "..".into());
    let parts: Vec<_> = up.chain(file.iter().skip(shared).map(|it| it.to_string_lossy())).collect();
    let path = parts.join("/");
    if BaseGame::built_in(&path).is_built_in() { format!("./{path}") } else { path }
}
